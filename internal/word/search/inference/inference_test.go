package inference

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.com/bestmove/internal/word/eval"
	"example.com/bestmove/internal/word/eval/leave"
	"example.com/bestmove/internal/word/game"
	"example.com/bestmove/internal/word/setup/english"
)

func TestMain(m *testing.M) { english.Main(m) }

// The true leaves of both kinds of player should be likelier by inference than by chance, tile for tile.
func TestInferenceComesCloserToTheTrueLeave(t *testing.T) {
	e := english.Evaluator(t)
	e.Model.Score = 36
	noLeaves := eval.NewPlayer(e.Rules, e.Lexicon, leave.NewTable(e.Leaves.Origin(), nil))
	for name, c := range map[string]struct {
		player *eval.Player
		most   float64
	}{"score plus leave": {e.NewPlayer(), 0.95}, "highest score": {noLeaves, 1}} {
		var inferred, drawn float64 // Brier scores
		board := e.NewBoard(e.Rules.NewBoard())
		for number := range 4 {
			var kept game.Rack
			for state := e.Rules.Deal(game.Luck(3, number)); state.Bag > 0; {
				view := state.View()
				if leaves := Kept(t.Context(), e, &view, 400, 1); len(leaves) > 1 {
					for _, o := range tileOdds(&view, leaves) {
						truth := map[bool]float64{true: 1}[slices.Contains(kept.Tiles(), o.tile)]
						inferred += (truth - o.inferred) * (truth - o.inferred)
						drawn += (truth - o.drawn) * (truth - o.drawn)
					}
				}
				best := c.player.Choose(board, &view)
				state, kept = state.After(best.Action), best.Leave
			}
		}
		if t.Logf("%s: %.3f of the error by chance", name, inferred/drawn); !(inferred < c.most*drawn) {
			t.Errorf("%s: the error is %v by inference and %v by chance", name, inferred, drawn)
		}
	}
}

func TestWhatAFishTells(t *testing.T) {
	e := english.Evaluator(t)
	e.Model.Score = 36
	view := english.View(t, e.Rules, "15/15/15/15/15/15/15/15/15/15/15/15/15/15/15 AEIIOOT/Z 0/0 0")
	if got := Kept(t.Context(), e, view, 100, 1); len(got) != 1 || got[0].Tiles != view.Known || Describe(view, got) != "" {
		t.Errorf("with no last turn: %v", got)
	}
	view.Known, view.Last = game.Rack{}, &game.SeenTurn{Board: view.Board, Before: game.Standing{Bag: 86}, Exchanged: 4}
	if got := Describe(view, Kept(t.Context(), e, view, 1000, 1)); !strings.HasPrefix(got, "The opponent kept 3 tiles, more likely ") || !regexp.MustCompile(`[ERS] \(`).MatchString(got) {
		t.Errorf("after an exchange of four: %s", got)
	}
	view.Known, view.Last.Exchanged, view.Last.Move = game.NewRack(26), 0, game.NewMove(view.Rules.Layout.Start, game.Across, []game.Tile{8, 15, 21, 19, 5}, 18)
	for _, kept := range Kept(t.Context(), e, view, 1000, 1) {
		if _, holds := kept.Tiles.Without(view.Known.Tiles()); !holds || kept.Tiles.Len() != 2 {
			t.Fatalf("with a known Z: %v", kept)
		}
	}
}
