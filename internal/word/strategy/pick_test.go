package strategy

import (
	"cmp"
	"errors"
	"testing"

	"example.com/bestmove/internal/base/fault"
	"example.com/bestmove/internal/word/eval"
	"example.com/bestmove/internal/word/eval/leave"
	"example.com/bestmove/internal/word/game"
	"example.com/bestmove/internal/word/gametest"
	"example.com/bestmove/internal/word/search/rollout"
	"example.com/bestmove/internal/word/setup/english"
)

func TestMain(m *testing.M) { english.Main(m) }

func calibrated(tb testing.TB) *eval.Evaluator {
	tb.Helper()
	e := english.Evaluator(tb)
	if err := e.Calibrate(tb.Context()); err != nil {
		tb.Fatal(err)
	}
	return e
}

func candidatesOf(tb testing.TB, e *eval.Evaluator, v *game.View) []eval.Candidate {
	tb.Helper()
	candidates, err := e.Candidates(tb.Context(), v)
	if err != nil {
		tb.Fatal(err)
	}
	return candidates
}

func TestPickPlaysAWholeGameAndRepeats(t *testing.T) {
	e, unlikeStatic := calibrated(t), 0
	for state := e.Rules.Deal(game.Luck(1)); state.End() == game.NotOver; {
		view := state.View()
		action, err := Pick(t.Context(), e, &view, 7, true)
		if err = cmp.Or(err, view.Check(action, e.Lexicon)); err != nil {
			t.Fatalf("picked %+v, %v", action, err)
		}
		if action != candidatesOf(t, e, &view)[0].Action {
			unlikeStatic++
			if again, _ := Pick(t.Context(), e, &view, 7, true); again != action {
				t.Fatalf("picked %+v, and then %+v", action, again)
			}
		}
		state = state.After(action)
	}
	if unlikeStatic == 0 {
		t.Error("every pick was the turn of highest equity")
	}
}

func TestAGameThatIsOverIsRefused(t *testing.T) {
	g := gametest.New(1, 6, 4)
	e := &eval.Evaluator{Rules: g.Rules, Lexicon: g.Lexicon, Leaves: leave.Estimate(g.Rules, g.Lexicon)}
	for name, edit := range map[string]func(*game.View){
		"six scoreless turns":  func(v *game.View) { v.Scoreless = 6 },
		"we have no tiles":     func(v *game.View) { v.Rack = game.Rack{} },
		"the other player out": func(v *game.View) { v.Unseen, v.Bag, v.Held[1] = nil, 0, 0 },
	} {
		over := g.View(g.Rules.RackSize, 9)
		edit(over)
		if _, err := Rank(t.Context(), e, over, []eval.Candidate{{}}, Options{Solutions: 1, Iterations: 1, Plies: 1}); !errors.Is(err, fault.ErrInput) {
			t.Errorf("%s: got %v, want an input error", name, err)
		}
	}
}

// BenchmarkPlayout plays the five turns of highest equity two plies on, in each position of a game up to its last two racks' worth.
func BenchmarkPlayout(b *testing.B) {
	e := calibrated(b)
	var views []game.View
	var candidates [][]eval.Candidate
	for state := e.Rules.Deal(game.Luck(1)); state.Bag > 2*e.Rules.RackSize; {
		view := state.View()
		best := candidatesOf(b, e, &view)[:5]
		views, candidates, state = append(views, view), append(candidates, best), state.After(best[0].Action)
	}
	playouts := int64(0)
	for b.Loop() {
		for i := range views {
			playouts += rollout.Run(b.Context(), e, &views[i], candidates[i], rollout.Options{Solutions: 5, Iterations: 200, Plies: 2, Threads: 1}).Playouts
		}
	}
	b.ReportMetric(float64(b.Elapsed().Microseconds())/float64(playouts), "µs/playout")
}
