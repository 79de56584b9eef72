package coach

import (
	"bytes"
	"errors"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"example.com/bestmove/internal/base/fault"
	"example.com/bestmove/internal/base/textfile"
	"example.com/bestmove/internal/dice"
	"example.com/bestmove/yahtzee"
)

const start = "bestmove dice game 1\nrules forced\n"

func read(text string) (*Game, error) { return Read(textfile.File{Name: "game", Data: []byte(text)}) }

func TestVersion1(t *testing.T) {
	file, err := textfile.Read("testdata/version1.txt")
	if err != nil {
		t.Fatal(err)
	}
	clean := string(file.Data)
	for _, text := range []string{
		clean,
		"\ufeff" + strings.ReplaceAll(clean, "\n", "\r\n\r\n"),
		strings.NewReplacer("roll 44444", "  ROLL\t4, 4, 4 ", "fours", "Fours").Replace(clean),
	} {
		game, err := read(text)
		if err != nil {
			t.Fatal(err)
		}
		if now := game.Now(); now.Total != 170 || now.Turn().Rerolls != 1 || string(game.Record()) != clean {
			t.Errorf("got %+v, saved as\n%s", now, game.Record())
		}
	}
}

func TestFaultyRecords(t *testing.T) {
	const fifty = start + "roll 33333\nscore yahtzee\nroll 22222\n"
	for text, says := range map[string]string{
		"":                                              "a saved game starts with",
		"shopping list":                                 "line 1: this is not a saved dice game",
		"bestmove dice game 2":                          "newer bestmove",
		"bestmove dice game 1\nroll 12345":              "line 2: a line such as",
		start + "keep 1":                                "line 3: a roll must come",
		start + "roll 12347":                            "character 5 is '7'",
		start + "roll 1234":                             "5 dice, not 4",
		start + "roll 12345\nroll 12345":                "line 4: 12345 is on the table",
		start + "roll 12345\nkeep 11":                   "11 cannot be kept",
		start + "roll 12345\nkeep 12345":                "score a box",
		start + "roll 12345\nkeep 1\nroll 22222":        "lacks the 1",
		start + "roll 12345\nkeep 1\nroll 22":           "4 new dice or all five",
		start + strings.Repeat("roll 12345\nkeep\n", 3): "no reroll is left",
		fifty + "score yahtzee":                         "already filled",
		fifty + "score chance":                          "must go in twos",
	} {
		if _, err := read(text); !errors.Is(err, fault.ErrInput) || !strings.Contains(err.Error(), says) {
			t.Errorf("%q: got %v, want %q", text, err, says)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add(start + "roll 12446 # hm\nkeep 44\nroll 444\nscore full house\n")
	f.Fuzz(func(t *testing.T, text string) {
		game, err := read(text)
		if err != nil {
			if !errors.Is(err, fault.ErrInput) {
				t.Fatal(err)
			}
			return
		}
		if again, err := read(string(game.Record())); err != nil || again.Now() != game.Now() {
			t.Fatalf("%q does not read back: %v", game.Record(), err)
		}
	})
}

func TestReviewAddsUp(t *testing.T) {
	t.Setenv("BESTMOVE_CACHE", t.TempDir())
	solver, err := yahtzee.Load(t.Context(), yahtzee.Forced)
	if err != nil {
		t.Fatal(err)
	}
	for seed := range uint64(20) {
		perfect := seed%2 == 0
		game := play(t, solver, seed, perfect)
		r, err := game.Review(solver)
		if err != nil || math.Abs(r.Expected+r.Luck-r.Lost-float64(r.Score)) > 1e-6 || (r.Lost == 0) != perfect || len(r.Turns) != 13 {
			t.Errorf("seed %d: got %+v, %v", seed, r, err)
		}
		record, last := game.Record(), game.Undo()
		if err := game.Play(last); err != nil || !bytes.Equal(record, game.Record()) {
			t.Errorf("seed %d: undoing and redoing changed the game (%v)", seed, err)
		}
	}
}

func play(t *testing.T, solver *yahtzee.Solver, seed uint64, perfect bool) *Game {
	t.Helper()
	game, random := NewGame(dice.Forced), rand.New(rand.NewPCG(seed, 0))
	for now := game.Now(); !now.Over(); now = game.Now() {
		move := now.Throw(seed)
		if !now.RollDue() {
			advice, err := solver.Advise(now.Turn())
			if err != nil {
				t.Fatal(err)
			}
			if move = now.MoveOf(advice.Options[0]); !perfect {
				move = now.MoveOf(advice.Options[random.IntN(len(advice.Options))])
			}
		}
		if err := game.Play(move); err != nil {
			t.Fatal(err)
		}
	}
	return game
}
