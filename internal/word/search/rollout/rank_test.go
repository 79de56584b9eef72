package rollout

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"example.com/bestmove/internal/base/fault"
	"example.com/bestmove/internal/word/eval/leave"
	"example.com/bestmove/internal/word/game"
	"example.com/bestmove/internal/word/gametest"
)

// randomPosition has a few racks' worth of tiles in the bag, or just one tile.
func randomPosition(seed uint64) (*gametest.Game, *Judge, Position) {
	g := gametest.New(seed, 6, 4)
	size := g.Rules.RackSize
	j := &Judge{Rules: g.Rules, Lexicon: g.Lexicon, Leaves: leave.Estimate(g.Rules, g.Lexicon), Model: Model{Score: 20, Variance: 300, Tiles: 2}}
	p := Position{
		Board: g.Board(), Rack: game.NewRack(g.Tiles(max(size-g.IntN(2), 1))...), Unseen: g.Tiles(size + 1 + g.IntN(5*size)),
		Spread: g.Int64N(61) - 30, Scoreless: g.IntN(6),
	}
	slices.Sort(p.Unseen)
	return g, j, p
}

func candidatesOf(t testing.TB, j *Judge, p Position) []leave.Turn {
	t.Helper()
	candidates, err := j.Candidates(p)
	if err != nil {
		t.Fatal(err)
	}
	return candidates
}

func rank(t testing.TB, j *Judge, p Position, candidates []leave.Turn, o Options) Result {
	t.Helper()
	result, err := j.Rank(t.Context(), p, candidates, o)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func TestPlayoutsMatchThePlainTwin(t *testing.T) {
	seen := map[string]int{}
	for seed := range uint64(100) {
		g, j, p := randomPosition(seed)
		candidates := candidatesOf(t, j, p)
		g.Shuffle(len(candidates), func(a, b int) { candidates[a], candidates[b] = candidates[b], candidates[a] })
		candidates = candidates[:min(len(candidates), 4)]
		dealer := j.problem(p).Dealer(seed)
		o := Options{Solutions: 4, Iterations: dealer.BatchSize() + 1, Plies: 1 + g.IntN(4), Seed: seed, Threads: 1}
		for _, got := range rank(t, j, p, candidates, o).Best {
			var want [3]float64
			for i := range o.Iterations {
				dealer.Shuffle(i / dealer.BatchSize())
				opponent, bag := dealer.Deal(i % dealer.BatchSize())
				twin := plainGame{
					Judge: j, words: g.Words, board: p.Board, racks: [2]game.Rack{p.Rack, opponent}, scores: [2]int64{p.Spread, 0},
					bag: slices.Clone(bag), random: rand.NewPCG(seed, uint64(i)), scoreless: p.Scoreless, seen: seen,
				}
				outlook, reply := twin.playOut(got.Turn, o.Plies)
				want = [3]float64{want[0] + outlook.Chance, want[1] + outlook.Spread, want[2] + float64(reply)}
			}
			for i, mean := range []float64{got.Chance, got.Spread, got.Reply} {
				if plain := want[i] / float64(o.Iterations); math.Abs(mean-plain) > 1e-9*max(1, math.Abs(plain)) {
					t.Fatalf("seed %d: figure %d of %+v should be %v", seed, i, got, plain)
				}
			}
		}
	}
	for _, event := range []string{"horizon", "exchanged tile", "going out", "six scoreless turns"} {
		if seen[event] < 100 {
			t.Errorf("%s came up only %d times", event, seen[event])
		}
	}
}

func TestCandidatesAreEveryDifferentTurn(t *testing.T) {
	for seed := range uint64(200) {
		_, j, p := randomPosition(seed)
		want := 1 // different parts of the rack
		for tile := range game.Blank + 1 {
			others := slices.DeleteFunc(slices.Clone(p.Rack.Tiles()), func(t game.Tile) bool { return t == tile })
			want *= p.Rack.Len() - len(others) + 1
		}
		if len(p.Unseen) < 2*j.Rules.RackSize {
			want = 1 // the pass
		}
		candidates, listed, different := candidatesOf(t, j, p), 0, map[game.Rack]bool{}
		for i, turn := range candidates {
			if turn.Move.IsPass() {
				listed, different[turn.Exchanged] = listed+1, true
			}
			whole := turn.Leave
			whole.Add(slices.Concat(turn.Move.Tiles(), turn.Exchanged.Tiles())...)
			equity := turn.Move.Score*leave.Point + int64(j.Leaves.Value(turn.Leave))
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
		_, j, p := randomPosition(seed)
		candidates, taken := candidatesOf(t, j, p), map[game.Rack]int{}
		kept := j.Shortlist(p, candidates, 6, 2)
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
		_, j, p := randomPosition(seed)
		candidates, o := candidatesOf(t, j, p), Options{Solutions: 2, Iterations: 150, Plies: 3, Seed: seed, Threads: 1}
		alone := rank(t, j, p, candidates, o)
		o.Threads = 5
		if shared := rank(t, j, p, candidates, o); !reflect.DeepEqual(shared, alone) {
			t.Fatalf("seed %d: five threads give %+v, and one gives %+v", seed, shared, alone)
		}
		if single := rank(t, j, p, []leave.Turn{alone.Best[0].Turn}, o); !reflect.DeepEqual(single.Best[0], alone.Best[0]) {
			t.Fatalf("seed %d: without rivals %+v, and with them %+v", seed, single.Best[0], alone.Best[0])
		}
	}
}

func TestAGameThatIsOverIsRefused(t *testing.T) {
	_, j, p := randomPosition(1)
	candidates := candidatesOf(t, j, p)
	for name, edit := range map[string]func(*Position){
		"six scoreless turns":  func(p *Position) { p.Scoreless = 6 },
		"we are out":           func(p *Position) { p.Rack = game.Rack{} },
		"the other player out": func(p *Position) { p.Unseen = nil },
	} {
		over := p
		edit(&over)
		if _, err := j.Rank(t.Context(), over, candidates, Options{Solutions: 1, Iterations: 1, Plies: 1}); !errors.Is(err, fault.ErrInput) {
			t.Errorf("%s: got %v, want an input error", name, err)
		}
	}
}

func TestCancelling(t *testing.T) {
	_, j, p := randomPosition(2)
	ctx, cancel := context.WithCancel(t.Context())
	o := Options{Solutions: 1, Iterations: math.MaxInt32, Plies: 2, Progress: func(r Result) {
		if len(r.Best) > 0 {
			cancel()
		}
	}}
	if result, err := j.Rank(ctx, p, candidatesOf(t, j, p), o); err != nil || !result.Partial || len(result.Best) != 1 {
		t.Errorf("Rank gave %+v, %v; want the leader so far", result, err)
	}
	if _, err := NewJudge(ctx, j.Rules, j.Lexicon, j.Leaves); !errors.Is(err, context.Canceled) {
		t.Errorf("NewJudge gave %v", err)
	}
}
