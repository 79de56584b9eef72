package coach

import (
	"bytes"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.com/bestmove/internal/base/fault"
	"example.com/bestmove/internal/dice"
	"example.com/bestmove/yahtzee"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func describe(s State) string {
	var totals []string
	for _, card := range s.Cards() {
		totals = append(totals, fmt.Sprint(card.Name, " ", card.Total()))
	}
	return fmt.Sprintf("%s; %s has %s, holds %s, rerolls %d", strings.Join(totals, ", "), s.Card().Name, s.Dice, s.Held, s.Rerolls)
}

func TestWhatPlayersDo(t *testing.T) {
	const twoYahtzees = "33333; yahtzee; chance 20; 66666; 6s; aces 2; "
	for typed, want := range map[string]string{
		"11334; 33; 356":                                       "A 0, B 0; A has 33356, holds 33, rerolls 1",
		"11334; 33; 33356":                                     "A 0, B 0; A has 33356, holds 33, rerolls 1",
		"11334; 33; 12456":                                     "A 0, B 0; A has 12456, holds , rerolls 1",
		"11334; 33; 356; roll 112":                             "A 0, B 0; A has 11233, holds 33, rerolls 0",
		"11334; roll 12345; roll 23456":                        "A 0, B 0; A has 23456, holds , rerolls 0",
		"11334; 33; chance 9 for b; keep 11; 126":              "A 0, B 9; A has 11126, holds 11, rerolls 1",
		"11334; 33; threes":                                    "A 6, B 0; B has , holds , rerolls 2",
		"11334; chance 24":                                     "A 24, B 0; B has , holds , rerolls 2",
		"11334; chance 24; undo":                               "A 0, B 0; A has 11334, holds , rerolls 2",
		"ones 3; twos 4; 11334; ones 2":                        "A 2, B 4; A has 11334, holds , rerolls 2",
		"ones 3; twos 4; erase twos for B":                     "A 3, B 0; B has , holds , rerolls 2",
		twoYahtzees + "left 0":                                 "A 180, B 22; A has , holds , rerolls 0",
		twoYahtzees + "sixes 24":                               "A 74, B 22; A has , holds , rerolls 2",
		twoYahtzees + "erase sixes; 66666; sixes 30":           "A 180, B 22; A has , holds , rerolls 2",
		twoYahtzees + "yahtzee 0":                              "A 30, B 22; A has , holds , rerolls 2",
		twoYahtzees + "yahtzee 0; yahtzee 50":                  "A 180, B 22; A has , holds , rerolls 2",
		twoYahtzees + "bonuses 0; fives 25; bonuses 200 for a": "A 305, B 22; B has , holds , rerolls 2",
	} {
		game := must(NewGame(dice.Forced, "A", "B"))
		for line := range strings.SplitSeq(typed, "; ") {
			if line == "undo" {
				must(game.Undo(false))
			} else if err := game.PlayLoosely(must(game.Now().Understand(line))); err != nil {
				t.Fatalf("%s, at %s: %v", typed, line, err)
			}
		}
		if got := describe(game.Now()); got != want {
			t.Errorf("%s:\n got %s\nwant %s", typed, got, want)
		}
	}
}

func TestEnginesAreNumberedAndTheirTurnsUndone(t *testing.T) {
	game := must(read(start + "players Ann, engine, Engine\nroll 12345\nscore ones\nroll 12345\nscore ones\nroll 12345"))
	if names := game.Now().Names(); !slices.Equal(names, []string{"Ann", "engine", "Engine 2"}) {
		t.Errorf("got %q", names)
	}
	if must(game.Undo(true)); len(game.Moves()) != 1 {
		t.Errorf("left %v", game.Moves())
	}
	if move, err := game.Undo(true); !errors.Is(err, fault.ErrInput) {
		t.Errorf("took back the program's %s", move)
	}
}

// Every other game is played perfectly. In the rest, anything that can be typed is tried.
func TestWholeGames(t *testing.T) {
	t.Setenv("BESTMOVE_CACHE", t.TempDir())
	solver := must(yahtzee.Load(t.Context(), yahtzee.Forced))
	for seed := range uint64(12) {
		perfect, random := seed%2 == 0, rand.New(rand.NewPCG(seed, 0))
		game := must(NewGame(dice.Forced, []string{"A", "B", "C"}[:seed%4]...))
		for now := game.Now(); !now.Over(); now = game.Now() {
			move := now.throw(seed)
			if !now.RollDue() {
				move = now.MoveOf(must(solver.Advise(now.turn())).Options[0])
			}
			if !perfect && random.IntN(3) > 0 {
				move = anyMove(random, now)
			}
			if err := game.PlayLoosely(move); err != nil && (perfect || !errors.Is(err, fault.ErrInput)) {
				t.Fatal(err)
			}
		}
		standings := must(solver.Standings(t.Context(), game.Now().Players()))
		for seat, r := range must(game.Review(t.Context(), solver)) {
			if math.Abs(r.Expected+r.Luck-r.Lost+r.Untold-float64(r.Score)) > 1e-6 || r.Score != game.Now().Cards()[seat].Total() ||
				(r.Lost == 0 && r.Untold == 0 && len(r.Turns) == 13) != perfect {
				t.Errorf("seed %d: got %+v", seed, r)
			}
			if won := slices.Contains(game.Now().Winners(), r.Name); seed%4 > 1 && won != (standings.Chances[seat] > 0) {
				t.Errorf("seed %d: %v win, with the chances %v", seed, game.Now().Winners(), standings.Chances)
			}
		}
		if again := must(read(string(game.Record()))); again.Now() != game.Now() || !bytes.Equal(again.Record(), game.Record()) {
			t.Errorf("seed %d: the game does not read back", seed)
		}
	}
}

func anyMove(random *rand.Rand, now State) Move {
	kinds := []Kind{Roll, Roll, Keep, Keep, Score, Reroll, Left, Write, Write, Erase, Bonuses}
	move := Move{Kind: kinds[random.IntN(len(kinds))]}
	hand := dice.Of(slices.Repeat([]int{1 + random.IntN(dice.Faces)}, 1+random.IntN(dice.InRoll))...)
	box := dice.Box(random.IntN(now.Rules.Boxes().Len()))
	switch move.Kind {
	case Roll, Keep, Reroll:
		move.Dice = hand
	case Score, Erase:
		move.Box = box
	case Write:
		move.Box, move.Number = box, now.Rules.Points(box, hand)
	default:
		move.Number = random.IntN(3)
	}
	if move.Kind.byHand() {
		move.For = random.IntN(1 + len(now.Cards()))
	}
	return move
}
