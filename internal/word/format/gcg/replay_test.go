package gcg

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.com/bestmove/internal/base/fault"
	"example.com/bestmove/internal/word/game"
)

func describe(rules *game.Rules, p Position) string {
	var words []string
	for _, word := range p.Board.Words() {
		words = append(words, rules.Alphabet.Spell(word.Tiles...))
	}
	return fmt.Sprintf("%v %d:%s %v %d", words, p.Player, rules.Alphabet.Spell(p.Rack.Tiles()...), p.Scores, p.Scoreless)
}

func TestEveryKindOfEvent(t *testing.T) {
	rules := smallRules()
	played := mustReplay(t, fixture(t), rules)
	var got []string
	for _, e := range played.Events {
		tiles := rules.Alphabet.Spell(slices.Concat(e.Move.Tiles(), e.Tiles)...)
		got = append(got, fmt.Sprintf("line %d turn %d %s: %s %s/%d %+d %t",
			e.Line, e.Turn, describe(rules, e.Position), e.Kind, tiles, e.Exchanged, e.Recomputed, e.Withdrawn))
	}
	want := []string{
		"line 7 turn 1 [] 0:ACEHRST [0 0] 0: play CAT/0 +10 false",
		"line 12 turn 2 [CAT] 1:DEGOQS? [10 0] 0: play OGs/0 +6 true",
		"line 13 turn 2 [CAT COGs] 1:DEGOQS? [10 6] 0: withdrawal OGs/0 -6 false",
		"line 14 turn 3 [CAT] 0:EEHIRST [10 0] 1: exchange EI/2 +0 false",
		"line 15 turn 4 [CAT] 1:DEGOQS? [10 0] 2: exchange /3 +0 false",
		"line 16 turn 5 [CAT] 0:EHNORST [10 0] 3: pass /0 +0 false",
		"line 17 turn 6 [CAT] 1: [10 0] 4: play S/0 +6 false",
		"line 18 turn 6 [CATS] 1: [10 6] 0: challenge bonus /0 +5 false",
		"line 19 turn 7 [CATS] 0:EHNORST [10 11] 0: play HO/0 +10 false",
		"line 20 turn 7 [HOT CATS] 0: [20 11] 0: end rack QI/0 +22 false",
		"line 21 turn 7 [HOT CATS] 1: [42 11] 0: time penalty /0 -10 false",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got\n%s\nwant\n%s", strings.Join(got, "\n"), strings.Join(want, "\n"))
	}
	if us, them := played.Final.Standing(); us != 1 || them != 42 || !played.Over() {
		t.Errorf("final standing %d-%d, over %t", us, them, played.Over())
	}
	if note := played.Events[0].Note; note != "A quiet start.\n#1 choice was longer,\n> or so it seemed." {
		t.Errorf("note %q", note)
	}
}

func TestSpellingsOfOnePlay(t *testing.T) {
	rules := smallRules()
	want := mustReplay(t, opening+">two: ERST 4B S...ER +8 8", rules).Events[1].Move
	for _, event := range []string{
		">two: ERST 4b SCATER +8 8",
		">two: ERST 4B ScatER +8 8",
		">two: ERST 4B S(CAT)ER +8 8",
		">two: ERST 4B S(C)(A)(T)ER +8 8",
		">two: ERST 4B S[CAT]ER +8 8",
		">two: ERST 4B S(...)ER +8 8",
		">two: 4B S...ER +8 8",
		">two:erst\t4B\tS...ER\t+8\t8 ",
		"  > Two: ERST 4B S...ER +8 8",
	} {
		if got := mustReplay(t, opening+event, rules).Events[1].Move; got != want {
			t.Errorf("%s: got %v, want %v", event, got, want)
		}
	}
}

func TestTilesOfSeveralLetters(t *testing.T) {
	rules := smallRules("CH", "NY", "L·L")
	for _, event := range []string{
		"[CH][NY][L·L]AEO? 4B [CH]A[NY][l·l]E[L·L] +34 34",
		"|CH||NY||L·L|AEO? 4B |CH|A|NY||l·l|E|L·L| +34 34",
		"CHNYL·LAEO? 4B CHANYl·lEL·L +34 34",
	} {
		got := describe(rules, mustReplay(t, header+">one: "+event, rules).Final)
		if want := "[[CH]A[NY][l·l]E[L·L]] 1: [34 0] 0"; got != want {
			t.Errorf("%s: got %s, want %s", event, got, want)
		}
	}
}

func TestFinalPosition(t *testing.T) {
	rules := smallRules()
	for name, c := range map[string]struct{ text, want string }{
		"no events":     {header + "#rack1 ABC", "[] 0:ABC [0 0] 0"},
		"rack pragmas":  {opening + "#rack1 AB\n#rack2 DE?", "[CAT] 1:DE? [10 0] 0"},
		"after a note":  {opening + "#note Hm.\n#rack2 DE", "[CAT] 1:DE [10 0] 0"},
		"incomplete":    {opening + "#incomplete DE", "[CAT] 1:DE [10 0] 0"},
		"unknown rack":  {"#incomplete\n" + opening, "[CAT] 1: [10 0] 0"},
		"stale pragma":  {"#rack1 ACT\n" + opening + ">two: DE - +0 0", "[CAT] 0: [10 0] 1"},
		"kept by pass":  {opening + ">two: DE - +0 0\n>one: -2 +0 10", "[CAT] 1:DE [10 0] 2"},
		"taken back":    {opening + ">one: -- -10 0\n>two: - +0 0", "[] 0:ACEHRST [0 0] 2"},
		"old take-back": {opening + ">one: ACEHRST -- +0 0", "[] 1: [0 0] 1"},
		"racks counted once": {
			opening + ">one: (QI) +11 21\n>two: QI (QI) -11 -11", "[CAT] 1: [21 -11] 0"},
		"nobody goes out": {
			header + ">one: C (C) +-3 -3\n>two: TIME (TIME) -4 -4", "[] 0: [-3 -4] 0"},
		"challenge after the last play": {
			opening + ">one:  (challenge) +5 15\n>one:  (Q) +20 35", "[CAT] 1: [35 0] 0"},
		"no player lines":     {">a: 4C CAT +10 10\n>b: 4C ...S +6 6", "[CATS] 0: [10 6] 0"},
		"second player first": {header + ">two: 4C CAT +10 10", "[CAT] 0: [0 10] 0"},
		"three players":       {opening + "#player3 three\n>two: - +0 0", "[CAT] 2: [10 0 0] 1"},
		"one nickname for both": {
			"#player1 x\n#player2 x\n>x: 4C CAT +10 10\n>x: 4C ...S +6 6\n>x: (challenge) +5 11\n>x: (time) -10 0",
			"[CATS] 0: [0 11] 0"},
	} {
		t.Run(name, func(t *testing.T) {
			if got := describe(rules, mustReplay(t, c.text, rules).Final); got != c.want {
				t.Errorf("got %s, want %s", got, c.want)
			}
		})
	}
}

func TestBeforeCountsOnlyTurns(t *testing.T) {
	rules := smallRules()
	played := mustReplay(t, fixture(t), rules)
	for turn, want := range map[int]string{
		1: "[] 0:ACEHRST [0 0] 0",
		3: "[CAT] 0:EEHIRST [10 0] 1",
		8: "[HOT CATS] 1: [42 1] 0",
	} {
		if position, err := played.Before(turn); err != nil || describe(rules, position) != want {
			t.Errorf("turn %d: got %v, %v; want %s", turn, position, err, want)
		}
	}
	for _, turn := range []int{0, 9} {
		if _, err := played.Before(turn); !errors.Is(err, fault.ErrInput) || !strings.Contains(err.Error(), "1 to 8") {
			t.Errorf("turn %d: got %v", turn, err)
		}
	}
}

func TestWarnings(t *testing.T) {
	for text, want := range map[string]string{
		opening + ">two: S 4C ...S +7 7":        "line 4: the play is recorded as +7 but scores +6",
		opening + ">two: S 4C ...S +6 16":       "line 4: the total is recorded as 16, but 0+6 is 6",
		opening + ">two: E 4C ...S +6 6":        "line 4: the rack E does not hold S",
		opening + ">two: ABC -BD +0 0":          "line 4: the rack ABC does not hold BD",
		opening + ">two: ABCDEFGH - +0 0":       "line 4: the rack ABCDEFGH has more than 7 tiles",
		opening + ">two: 1A AT +2 2":            "line 4: the play touches no other tile",
		opening + ">one: -- -9 1":               "line 4: the withdrawal is recorded as -9 but scores -10",
		opening + ">one: (Q) +15 25":            "line 4: the end rack is recorded as +15 but scores +20",
		opening + ">two: Q (Q) -20 -20":         "line 4: the end rack is recorded as -20 but scores -10",
		header + ">one: ACEHRST 1A CAT +5 5\n ": "line 3: the first play does not cover 4D",
	} {
		played, err := replayText(text, smallRules())
		if err != nil {
			t.Errorf("%q: %v", text, err)
		} else if !slices.Equal(played.Warnings, []string{"game.gcg, " + want}) {
			t.Errorf("got %q, want %q", played.Warnings, want)
		}
	}
}

func TestErrorsNameFileLineAndCause(t *testing.T) {
	for added, cause := range map[string]string{
		">two: 4F SEAT +4 4":           "runs off the 7×7 board",
		">two: 4C COTS +6 6":           "square 4D holds A",
		">two: 5C .T +2 2":             "through the empty square 5C",
		">two: 4C CAT +5 5":            "lays 0 new tiles",
		">two: 44 AT +2 2":             "not a square",
		">two: 5C AZ +2 2":             `"Z" is not a letter`,
		">two: ABCDEFGHIJKLM - +0 0":   "limit of 12",
		">two: -8 +0 0":                "cannot exchange 8 tiles",
		">two: -- -10 0":               `no play by "two"`,
		">three: - +0 0":               `no #player line names "three"`,
		">two: ABC 5C AT":              "ends with its score",
		">two: ABC AT +2 2":            "is not a play",
		">two: A B 5C AT +2 2":         "is not a rack",
		">two ABC 5C AT +2 2":          "a nickname",
		"two: ABC 5C AT +2 2":          "neither an event",
		"#player1 again":               "given twice",
		"#rack3 ABC":                   "does not have",
		"#character-encoding SJIS\x82": "character encoding",
	} {
		_, err := replayText(opening+added, smallRules())
		if !errors.Is(err, fault.ErrInput) || !strings.HasPrefix(err.Error(), "game.gcg, line 4: ") || !strings.Contains(err.Error(), cause) {
			t.Errorf("%q: got %v, want %q", added, err, cause)
		}
	}
}

func TestBrokenEventDoesNotHideInANote(t *testing.T) {
	for _, event := range []string{">two: ABC 5C AT", ">two ABC 5C AT +2 2", ">three: - +0 0"} {
		if _, err := parseText(opening + "#note Hm.\n" + event); err == nil || !strings.Contains(err.Error(), "line 5") {
			t.Errorf("%q: got %v", event, err)
		}
	}
}
