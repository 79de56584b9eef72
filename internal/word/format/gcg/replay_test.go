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

func describe(rules *game.Rules, p game.Position) string {
	var words []string
	for _, word := range p.Board.Words() {
		words = append(words, rules.Alphabet.Spell(word.Tiles...))
	}
	var scores []int64
	for _, seat := range p.Seats {
		scores = append(scores, seat.Score)
	}
	return fmt.Sprintf("%v %d:%s %v %d", words, p.Player, rules.Alphabet.Spell(p.Seats[p.Player].Rack.Tiles()...), scores, p.Run.Scoreless)
}

func TestEveryKindOfEvent(t *testing.T) {
	rules := smallRules()
	played := mustReplay(t, fixture(t), rules)
	var got []string
	for _, e := range played.History.Events {
		tiles := rules.Alphabet.Spell(slices.Concat(e.Used(), e.Tiles)...)
		got = append(got, fmt.Sprintf("turn %d %s: %s %s/%d %+d %t",
			e.Turn, describe(rules, e.Before), e.Kind, tiles, e.Count, e.Score, e.Withdrawn))
	}
	want := []string{
		"turn 1 [] 0:ACEHRST [0 0] 0: play CAT/0 +10 false",
		"turn 2 [CAT] 1:DEGOQS? [10 0] 0: play OGs/0 +6 true",
		"turn 2 [CAT COGs] 1: [10 6] 0: withdrawal OGs/0 -6 false",
		"turn 3 [CAT] 0:EEHIRST [10 0] 1: exchange EI/2 +0 false",
		"turn 4 [CAT] 1:DEGOQS? [10 0] 2: exchange /3 +0 false",
		"turn 5 [CAT] 0:EHNORST [10 0] 3: pass /0 +0 false",
		"turn 6 [CAT] 1: [10 0] 4: play S/0 +6 false",
		"turn 6 [CATS] 1: [10 6] 0: challenge bonus /0 +5 false",
		"turn 7 [CATS] 0:EHNORST [10 11] 0: play HO/0 +10 false",
		"turn 7 [HOT CATS] 0: [20 11] 0: end rack QI/0 +22 false",
		"turn 7 [HOT CATS] 1: [42 11] 0: time penalty /0 -10 false",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got\n%s\nwant\n%s", strings.Join(got, "\n"), strings.Join(want, "\n"))
	}
	if scores := played.History.Now.Standing().Scores; scores != [2]int64{1, 42} || !played.History.Settled() {
		t.Errorf("final scores %v, over %t", scores, played.History.Settled())
	}
}

func TestSpellingsOfOnePlay(t *testing.T) {
	rules := smallRules()
	want := mustReplay(t, opening+">two: ERST 4B S...ER +8 8", rules).History.Events[1].Move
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
		if got := mustReplay(t, opening+event, rules).History.Events[1].Move; got != want {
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
		got := describe(rules, mustReplay(t, header+">one: "+event, rules).History.Now)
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
			if got := describe(rules, mustReplay(t, c.text, rules).History.Now); got != c.want {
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
		if position, err := played.History.Before(turn); err != nil || describe(rules, position) != want {
			t.Errorf("turn %d: got %v, %v; want %s", turn, position, err, want)
		}
	}
	for _, turn := range []int{0, 9} {
		if _, err := played.History.Before(turn); err == nil || !strings.Contains(err.Error(), "1 to 8") {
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
		opening + ">two: 1A AT +2 2":            "line 4: it touches no tile",
		opening + ">one: -- -9 1":               "line 4: the withdrawal is recorded as -9 but scores -10",
		opening + ">one: (Q) +15 25":            "line 4: the end rack is recorded as +15 but scores +20",
		opening + ">two: Q (Q) -20 -20":         "line 4: the end rack is recorded as -20 but scores -10",
		header + ">one: ACEHRST 1A CAT +5 5\n ": "line 3: the first move must cover D4",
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
		">two: 4F SEAT +4 4":           "runs off the board of 7×7",
		">two: 4C COTS +6 6":           "square D4 already holds A",
		">two: 5C .T +2 2":             "through the empty square C5",
		">two: 4C CAT +5 5":            "lays no new tile",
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

func TestWithdrawnTilesAreKnownUntilPlayedOrExchanged(t *testing.T) {
	const withdrawn = opening + ">two: DEGOQSS C4 .OGS +7 7\n>two: -- -7 0\n"
	for later, want := range map[string]string{
		"":                                     "GOS",
		">one: - +0 10\n>two: - +0 0":          "GOS",
		">one: - +0 10\n>two: 4C ...S +6 6":    "GO",
		">one: - +0 10\n>two: DEGOQSS -Q +0 0": "",
		">one: - +0 10\n>two: C4 .ODS +6 6\n>two: -- -6 0": "DGOS",
	} {
		rules := smallRules()
		if seen := mustReplay(t, withdrawn+later, rules).History.Now.AsSeen(); rules.Alphabet.Spell(seen.Seats[1].Rack.Tiles()...) != want {
			t.Errorf("%q: got %v, want %s", later, seen.Seats[1], want)
		}
	}
}
