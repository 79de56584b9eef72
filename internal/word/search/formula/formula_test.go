package formula

import (
	"math"
	"math/bits"
	"reflect"
	"slices"
	"testing"

	"example.com/bestmove/internal/word/game"
	"example.com/bestmove/internal/word/gametest"
	"example.com/bestmove/internal/word/movegen"
	"example.com/bestmove/internal/word/search/deals"
)

// A trial is a small random position, with the plain rules at hand.
type trial struct {
	*gametest.Game
	view  *game.View
	moves []game.Move
}

// trials yields positions with a choice of moves, and from 0 up to so many unseen tiles.
func trials(count, mostUnseen int) func(func(trial) bool) {
	return func(yield func(trial) bool) {
		for seed, made := uint64(0), 0; made < count; seed++ {
			g := gametest.New(seed, 7, 4)
			p := &game.View{Rules: g.Rules, Board: g.Board(), Rack: g.Rack()}
			for len(p.Unseen) < mostUnseen-made%(mostUnseen+1) {
				p.Unseen = append(p.Unseen, g.Tiles(1)...)
			}
			if moves := movegen.Plain(g.Rules, g.Words, p.Board, p.Rack); len(moves) >= 8 && moves[0].Score > 0 && len(g.Words) < 100 {
				if made++; !yield(trial{g, p, moves}) {
					return
				}
			}
		}
	}
}

func (t trial) highest(board *game.Board, rack game.Rack) game.Move {
	return append(movegen.Plain(t.Rules, t.Words, board, rack), game.Move{})[0]
}

// playout is one iteration, word for word.
func (t trial) playout(move game.Move, theirs game.Rack, drawn []game.Tile) float64 {
	board := t.view.Board.After(move)
	reply := t.highest(board, theirs)
	ours, _ := t.view.Rack.Without(move.Tiles())
	ours.Add(drawn[:min(len(drawn), t.Rules.RackSize-ours.Len())]...)
	return float64(move.Score+t.highest(board.After(reply), ours).Score)/2 - float64(reply.Score)
}

// draws yields every way to take n of the tiles, or all if there are fewer, with the rest.
func draws(tiles []game.Tile, n int) func(func(drawn, rest []game.Tile) bool) {
	return func(yield func(drawn, rest []game.Tile) bool) {
		for chosen := range uint(1) << len(tiles) {
			var sides [2][]game.Tile
			for i, tile := range tiles {
				sides[chosen>>i&1] = append(sides[chosen>>i&1], tile)
			}
			if bits.OnesCount(chosen) == min(n, len(tiles)) && !yield(sides[1], sides[0]) {
				return
			}
		}
	}
}

func (t trial) exactValue(move game.Move) float64 {
	sum, count := 0.0, 0.0
	for theirs, bag := range draws(t.view.Unseen, t.Rules.RackSize) {
		for ours := range draws(bag, t.Rules.RackSize-t.view.Rack.Len()+len(move.Tiles())) {
			sum, count = sum+t.playout(move, game.NewRack(theirs...), ours), count+1
		}
	}
	return sum / count
}

func TestValuesAreUnbiased(t *testing.T) {
	misses, uncertain := 0.0, 0.0
	for trial := range trials(40, 7) {
		move := trial.moves[trial.IntN(len(trial.moves))]
		got := Run(t.Context(), trial.Lexicon, trial.view, []game.Move{move}, Options{Solutions: 1, Iterations: 4000, Seed: trial.Uint64()}).Best[0]
		want := trial.exactValue(move)
		if math.Abs(got.Value-want) > 4.5*got.Error+math.Abs(want)*1e-3 {
			t.Errorf("%v ± %v, but every draw gives %v", got.Value, got.Error, want)
		}
		if formula := (float64(move.Score)+got.Next)/2 - got.Opponent; math.Abs(formula-got.Value) > 1e-9*(got.Next+got.Opponent) {
			t.Errorf("the means of %+v do not add up", got)
		}
		if got.Error > 0 {
			misses, uncertain = misses+(got.Value-want)/got.Error, uncertain+1
		}
	}
	if uncertain < 10 || math.Abs(misses) > 3*math.Sqrt(uncertain) {
		t.Errorf("%v estimates miss by %.1f standard errors in all", uncertain, misses)
	}
}

func TestPlayoutsMatchThePlainOnes(t *testing.T) {
	for trial := range trials(12, 40) {
		moves, dealer := trial.moves[:min(len(trial.moves), 20)], deals.NewDealer(trial.view, 5)
		iterations := dealer.BatchSize() + 3
		result := Run(t.Context(), trial.Lexicon, trial.view, moves, Options{Solutions: len(moves), Iterations: iterations, Seed: 5})
		if len(result.Best) != len(moves) || result.Playouts != int64(iterations*len(moves)) {
			t.Fatalf("%d moves from %d playouts", len(result.Best), result.Playouts)
		}
		for _, got := range result.Best {
			sum := 0.0
			for _, deal := range dealer.Deals(0, iterations) {
				sum += trial.playout(got.Move, deal.Opponent, deal.Bag)
			}
			if want := sum / float64(iterations); got.Value != want {
				t.Fatalf("%v is worth %v, want %v", got.Move, got.Value, want)
			}
		}
	}
}

func TestOnlyTheSeedChangesAResult(t *testing.T) {
	differing := 0
	for trial := range trials(8, 30) {
		run := func(seed uint64, threads int) Result {
			return Run(t.Context(), trial.Lexicon, trial.view, trial.moves, Options{Solutions: 3, Iterations: 300, Seed: seed, Threads: threads})
		}
		one := run(1, 1)
		if many := run(1, 5); !reflect.DeepEqual(one, many) {
			t.Errorf("five threads give %+v, and one gives %+v", many, one)
		}
		if !reflect.DeepEqual(one, run(2, 1)) {
			differing++
		}
	}
	if differing == 0 {
		t.Error("another seed never gave another result")
	}
}

func TestRepliesCoverTheSquaresOfTheKnownReply(t *testing.T) {
	for trial := range trials(10, 1) {
		after := trial.view.Board.After(trial.moves[0])
		want := make([]float64, after.Rows*after.Cols)
		for _, square := range after.Covered(trial.highest(after, game.NewRack(trial.view.Unseen...))) {
			want[square.Row*after.Cols+square.Col] = 1
		}
		if got := Replies(t.Context(), trial.Lexicon, trial.view, trial.moves[0], 20, 1); !slices.Equal(got, want) {
			t.Errorf("got %v, want %v", got, want)
		}
	}
}
