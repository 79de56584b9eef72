package strategy

import (
	"flag"
	"fmt"
	"math"
	"slices"
	"testing"
	"time"

	"example.com/bestmove/internal/word/eval"
	"example.com/bestmove/internal/word/game"
)

// lateViews is positions of self-play with so many tiles in the bag, in which neither side is far ahead.
func lateViews(e *eval.Evaluator, bag, count int) (views []*game.View) {
	player, board := e.NewPlayer(), e.NewBoard(e.Rules.NewBoard())
	for number := 0; len(views) < count; number++ {
		state := e.Rules.Deal(game.Luck(7, number))
		for state.Bag > bag && state.End() == game.NotOver {
			state = state.After(player.Choose(board, new(state.View())).Action)
		}
		if v := state.View(); v.Bag == bag && state.End() == game.NotOver && (bag == 0 || math.Abs(float64(v.Spread()+15)) < 50) {
			views = append(views, &v)
		}
	}
	return views
}

var benchPositions = flag.Int("positions", 21, "how many positions BenchmarkProof takes")

// BenchmarkProof gives the median time on one thread to prove the best play, and the share proven within a limit.
func BenchmarkProof(b *testing.B) {
	e := calibrated(b)
	for bag, limit := range []time.Duration{3 * time.Second, 5 * time.Second, 10 * time.Second} {
		b.Run(fmt.Sprint("bag=", bag), func(b *testing.B) {
			var seconds []float64
			proven := 0
			for _, v := range lateViews(e, bag, *benchPositions) {
				began := time.Now()
				result, err := Rank(b.Context(), e, v, candidatesOf(b, e, v), Options{Solutions: 1, Iterations: 1000, Threads: 1, Time: limit, NoInference: true})
				if err != nil {
					b.Fatal(err)
				}
				if seconds = append(seconds, time.Since(began).Seconds()); result.Proven || result.Finished {
					proven++
				}
			}
			slices.Sort(seconds)
			b.ReportMetric(seconds[len(seconds)/2], "median-s")
			b.ReportMetric(100*float64(proven)/float64(len(seconds)), "%proven")
		})
	}
}
