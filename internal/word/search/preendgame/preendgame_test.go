package preendgame

import (
	"context"
	"math"
	"math/bits"
	"reflect"
	"slices"
	"testing"

	"example.com/bestmove/internal/word/eval"
	"example.com/bestmove/internal/word/eval/leave"
	"example.com/bestmove/internal/word/game"
	"example.com/bestmove/internal/word/gametest"
	"example.com/bestmove/internal/word/movegen"
	"example.com/bestmove/internal/word/search/deals"
)

func randomPosition(seed uint64) (*eval.Evaluator, *game.View) {
	g := gametest.New(seed, 6, 3)
	if seed%2 == 1 {
		g.RandomEnding()
	}
	v := g.View(g.Rules.RackSize, 1+g.IntN(3))
	v.Rack.Add(g.Tiles(g.Rules.RackSize - v.Rack.Len())...)
	if v.Held[0] = v.Rack.Len(); seed%3 == 0 {
		v.Known.Add(v.Unseen[g.IntN(len(v.Unseen))])
	}
	return &eval.Evaluator{Rules: g.Rules, Lexicon: g.Lexicon, Leaves: leave.Estimate(g.Rules, g.Lexicon)}, v
}

// minimax is the result for seat 0 by trying every line.
func minimax(e *eval.Evaluator, s game.State, budget *int) float64 {
	if scores := s.Scores(); s.End() != game.NotOver {
		return e.Model.Final(scores[0] - scores[1]).Chance
	}
	if *budget--; *budget < 0 {
		return 0
	}
	moves, _ := movegen.All(context.Background(), s.Rules, e.Lexicon, s.Board, s.Mover().Rack)
	best := float64(s.Player)
	for _, move := range append(moves, game.Move{}) {
		if result := minimax(e, s.After(game.Action{Move: move}), budget); s.Player == 0 {
			best = max(best, result)
		} else {
			best = min(best, result)
		}
		if best == float64(1-s.Player) {
			break
		}
	}
	return best
}

// bruteForce goes through every choice of single tiles for the bag.
func bruteForce(e *eval.Evaluator, v *game.View, action game.Action, budget *int) float64 {
	free, _ := game.Remove(v.Unseen, v.Known.Tiles())
	sum, count := 0.0, 0.0
	for chosen := range uint(1) << len(free) {
		if bits.OnesCount(chosen) != v.Bag {
			continue
		}
		opponent, bag := v.Known, []game.Tile{}
		for i, tile := range free {
			if chosen>>i&1 == 0 {
				opponent.Add(tile)
			} else {
				bag = append(bag, tile)
			}
		}
		sum, count = sum+minimax(e, v.Deal(opponent, bag, nil).After(action), budget), count+1
	}
	return sum / count
}

func TestChancesAgreeWithBruteForce(t *testing.T) {
	compared, uncertain := 0, 0
	for seed := range uint64(400) {
		e, v := randomPosition(seed)
		candidates, _ := e.Candidates(t.Context(), v)
		candidates = slices.DeleteFunc(candidates, func(c eval.Candidate) bool { return len(c.Move.Tiles()) < v.Bag })
		candidates = candidates[:min(len(candidates), 6)]
		var want []Chance
		budget := 1500
		for i, c := range candidates {
			want = append(want, Chance{Candidate: i, Chance: bruteForce(e, v, c.Action, &budget)})
		}
		if budget < 0 || len(want) == 0 {
			continue
		}
		slices.SortFunc(want, func(a, b Chance) int { return compareChances(a.Chance, a.Candidate, b.Chance, b.Candidate) })
		for _, solutions := range []int{1, 2, 6} {
			got := Solve(t.Context(), e, v, candidates, Options{Solutions: solutions, Kept: deals.Known(v), Threads: 1 + solutions%3})
			if !got.Finished || len(got.Best) != min(solutions, len(want)) {
				t.Fatalf("seed %d: got %+v", seed, got)
			}
			for i, c := range got.Best {
				byDraws := 0.0
				for _, draw := range c.Draws {
					byDraws += draw.Weight * draw.Result
				}
				if !c.Proven || c.Candidate != want[i].Candidate || math.Abs(c.Chance-want[i].Chance)+math.Abs(byDraws-c.Chance) > 1e-9 {
					t.Fatalf("seed %d: number %d of %d is %+v, want %+v", seed, i+1, solutions, c, want[i])
				}
			}
		}
		if compared++; want[0].Chance > 0 && want[len(want)-1].Chance < 1 {
			uncertain++
		}
	}
	if compared < 80 || uncertain < 15 {
		t.Errorf("only %d positions were compared, and %d of them were open", compared, uncertain)
	}
}

func TestEstimatesAreMarkedAndOweNothingToThreads(t *testing.T) {
	estimates := 0
	for seed := range uint64(60) {
		e, v := randomPosition(seed)
		candidates, _ := e.Candidates(t.Context(), v)
		o := Options{Solutions: 3, Kept: deals.Known(v), Threads: 1}
		alone := Solve(t.Context(), e, v, candidates, o)
		o.Threads = 4
		if shared := Solve(t.Context(), e, v, candidates, o); !alone.Finished || !reflect.DeepEqual(alone.Best, shared.Best) {
			t.Fatalf("seed %d: four threads give %+v, and one gives %+v", seed, shared, alone)
		}
		for _, c := range alone.Best {
			if empties := len(candidates[c.Candidate].Move.Tiles()) >= v.Bag; c.Proven != empties || empties != (c.Error == 0) {
				t.Fatalf("seed %d: got %+v", seed, c)
			} else if !empties {
				estimates++
			}
		}
	}
	if estimates < 30 {
		t.Errorf("only %d estimates came up", estimates)
	}
}
