package rollout

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"example.com/bestmove/internal/word/eval"
	"example.com/bestmove/internal/word/eval/leave"
	"example.com/bestmove/internal/word/game"
	"example.com/bestmove/internal/word/gametest"
	"example.com/bestmove/internal/word/search/deals"
)

// randomPosition has a few racks' worth of tiles in the bag, or just one tile, and half the time an odd ending.
func randomPosition(seed uint64) (*gametest.Game, *eval.Evaluator, *game.View) {
	g := gametest.New(seed, 6, 4)
	if seed%2 == 1 {
		g.RandomEnding()
	}
	e := &eval.Evaluator{Rules: g.Rules, Lexicon: g.Lexicon, Leaves: leave.Estimate(g.Rules, g.Lexicon), Model: eval.Model{Score: 20, Variance: 300, Tiles: 2}}
	return g, e, g.View(g.Rules.RackSize, 1+g.IntN(5*g.Rules.RackSize))
}

func candidatesOf(t testing.TB, e *eval.Evaluator, p *game.View) []eval.Candidate {
	t.Helper()
	candidates, err := e.Candidates(t.Context(), p)
	if err != nil {
		t.Fatal(err)
	}
	return candidates
}

func TestPlayoutsMatchThePlainTwin(t *testing.T) {
	seen := map[string]int{}
	for seed := range uint64(150) {
		g, e, p := randomPosition(seed)
		candidates := candidatesOf(t, e, p)
		g.Shuffle(len(candidates), func(a, b int) { candidates[a], candidates[b] = candidates[b], candidates[a] })
		candidates = candidates[:min(len(candidates), 4)]
		dealer := deals.NewDealer(p, seed)
		o := Options{Solutions: 4, Iterations: dealer.BatchSize() + 1, Plies: 1 + g.IntN(4), Seed: seed, Threads: 1}
		for _, got := range Run(t.Context(), e, p, candidates, o).Best {
			var want [3]float64
			for i, deal := range dealer.Deals(0, o.Iterations) {
				twin := plainGame{Evaluator: e, words: g.Words, view: *p, opponent: deal.Opponent, bag: deal.Bag, random: rand.NewPCG(seed, uint64(i)), seen: seen}
				outlook, reply := twin.playOut(got.Action, o.Plies)
				want = [3]float64{want[0] + outlook.Chance, want[1] + outlook.Spread, want[2] + float64(reply)}
			}
			for i, mean := range []float64{got.Chance, got.Spread, got.Reply} {
				if plain := want[i] / float64(o.Iterations); math.Abs(mean-plain) > 1e-9*max(1, math.Abs(plain)) {
					t.Fatalf("seed %d: figure %d of %+v should be %v", seed, i, got, plain)
				}
			}
		}
	}
	for _, event := range []string{"horizon", "exchanged tile", "going out", "a stall", "last turns"} {
		if seen[event] < 50 {
			t.Errorf("%s came up only %d times", event, seen[event])
		}
	}
}

func TestCandidatesAreEveryDifferentTurn(t *testing.T) {
	for seed := range uint64(200) {
		_, e, p := randomPosition(2 * seed)
		want := 1 // different parts of the rack
		for tile := range game.Blank + 1 {
			others := slices.DeleteFunc(slices.Clone(p.Rack.Tiles()), func(t game.Tile) bool { return t == tile })
			want *= p.Rack.Len() - len(others) + 1
		}
		if len(p.Unseen) < 2*e.Rules.RackSize {
			want = 1 // the pass
		}
		candidates, listed, different := candidatesOf(t, e, p), 0, map[game.Rack]bool{}
		for i, turn := range candidates {
			if turn.Move.IsPass() {
				listed, different[turn.Exchanged] = listed+1, true
			}
			whole := turn.Leave
			whole.Add(slices.Concat(turn.Move.Tiles(), turn.Exchanged.Tiles())...)
			equity := turn.Move.Score*leave.Point + int64(e.Leaves.Value(turn.Leave))
			if whole != p.Rack || turn.Equity != equity || i > 0 && equity > candidates[i-1].Equity {
				t.Fatalf("seed %d: candidate %d is %+v", seed, i, turn)
			}
		}
		if listed != want || len(different) != want {
			t.Fatalf("seed %d: %d turns lay no tile, %d of them different; want %d", seed, listed, len(different), want)
		}
	}
}

func TestShortlistKeepsTheBestOfManyLeavesAndThePass(t *testing.T) {
	cut := 0
	for seed := range uint64(100) {
		_, e, p := randomPosition(seed)
		candidates, taken := candidatesOf(t, e, p), map[game.Rack]int{}
		kept := eval.Shortlist(candidates, 6, 2)
		if len(candidates) <= 6 {
			if !slices.Equal(kept, candidates) {
				t.Fatalf("seed %d: kept %d of %d", seed, len(kept), len(candidates))
			}
			continue
		}
		cut++
		for _, turn := range kept {
			if taken[turn.Leave]++; taken[turn.Leave] > 2 {
				t.Fatalf("seed %d: too many keep %v", seed, turn.Leave.Tiles())
			}
		}
		if len(kept) > 7 || kept[0] != candidates[0] || taken[p.Rack] != 1 {
			t.Fatalf("seed %d: kept %+v", seed, kept)
		}
	}
	if cut < 20 {
		t.Errorf("only %d lists were cut", cut)
	}
}

func TestFiguresOweNothingToThreadsOrRivals(t *testing.T) {
	for seed := range uint64(30) {
		_, e, p := randomPosition(seed)
		candidates, o := candidatesOf(t, e, p), Options{Solutions: 2, Iterations: 150, Plies: 3, Seed: seed, Threads: 1}
		alone := Run(t.Context(), e, p, candidates, o)
		o.Threads = 5
		if shared := Run(t.Context(), e, p, candidates, o); !reflect.DeepEqual(shared, alone) {
			t.Fatalf("seed %d: five threads give %+v, and one gives %+v", seed, shared, alone)
		}
		if single := Run(t.Context(), e, p, []eval.Candidate{alone.Best[0].Candidate}, o); !reflect.DeepEqual(single.Best[0], alone.Best[0]) {
			t.Fatalf("seed %d: without rivals %+v, and with them %+v", seed, single.Best[0], alone.Best[0])
		}
	}
}

func TestCancelling(t *testing.T) {
	_, e, p := randomPosition(2)
	ctx, cancel := context.WithCancel(t.Context())
	o := Options{Solutions: 1, Iterations: math.MaxInt32, Plies: 2, Progress: func(r Result) {
		if len(r.Best) > 0 {
			cancel()
		}
	}}
	if result := Run(ctx, e, p, candidatesOf(t, e, p), o); !result.Partial || len(result.Best) != 1 {
		t.Errorf("got %+v, want the leader so far", result)
	}
	if err := e.Calibrate(ctx); !errors.Is(err, context.Canceled) {
		t.Errorf("Calibrate gave %v", err)
	}
}
