package strategy

import (
	"cmp"
	"context"
	"math"
	"runtime"
	"time"

	"example.com/bestmove/internal/base/poll"
	"example.com/bestmove/internal/word/eval"
	"example.com/bestmove/internal/word/search/preendgame"
)

// The plan goes by a rough speed, as it is only to be in the right range.
const (
	playoutTime = 20 * time.Microsecond
	// inferenceShare of the time goes to inference, at about a playout's time for each leave.
	inferenceShare = 0.1
	// Two more plies see further but add noise. deepPlayouts is a few times what it takes for them to draw level.
	deepPlayouts, deepPlies = 500_000, 4
)

// plan fits the effort to the time to think, and returns the candidates that it has time for.
func (t *turn) plan(candidates []eval.Candidate) []eval.Candidate {
	t.leaves = min(max(int(inferenceShare*float64(t.Think/playoutTime)), 1), 4*defaultLeaves)
	playouts := float64(t.Think/playoutTime) * float64(min(cmp.Or(t.Threads, runtime.NumCPU()), runtime.NumCPU()))
	if t.Plies == 0 && playouts >= deepPlayouts {
		t.Plies = deepPlies
	}
	if t.Exhaustive || preendgame.Applies(t.view) {
		return candidates
	}
	count := max(int(math.Sqrt(playouts)/5), t.Solutions, 2)
	return eval.Shortlist(candidates, count, max(count/3, t.Solutions))
}

// until is a context that ends when this share of the time to think has passed.
func (t *turn) until(ctx context.Context, share float64) (context.Context, context.CancelFunc) {
	return poll.WithTimeout(ctx, time.Duration(share*float64(t.Think))-time.Since(t.began))
}
