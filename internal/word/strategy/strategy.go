// Package strategy plays to win: it chooses the search that a position gets, and keeps the clock.
// It also has the players that a match can name.
package strategy

import (
	"context"
	"time"

	"example.com/bestmove/internal/base/fault"
	"example.com/bestmove/internal/word/eval"
	"example.com/bestmove/internal/word/game"
	"example.com/bestmove/internal/word/search/rollout"
)

// MaxIterations keeps every count of playouts far from overflowing.
const MaxIterations = 1_000_000_000

// Options says how hard to look. Solutions, Iterations and Plies are at least 1.
type Options struct {
	Solutions, Iterations int
	Plies                 int // turns played after the candidate
	Threads               int // 0 for every core
	Seed                  uint64
	Exhaustive, Hasty     bool // as for a race.Race
	// Time and Nodes, if above 0, cut a solver off. Only the second does so repeatably.
	Time  time.Duration
	Nodes int64
	// Progress, if not nil, gets the standings so far some ten times a second.
	Progress func(Result)
}

// An Estimate is how the game is expected to end after a candidate.
type Estimate struct {
	eval.Estimate
	Line []game.Move // in an endgame, both sides' turns to the end, this one first
}

// A Result is the best candidates, best first.
type Result struct {
	Best     []Estimate
	Playouts int64
	Done     float64 // an estimate, from 0 to 1
	Partial  bool    // the run is not over, or was cancelled
	// Endgame says that the bag is empty, so that the figures come from a search; Proven, that they are exact.
	Endgame, Proven bool
}

// Rank finds the best of the candidates. If the context is cancelled, it gives the best so far.
func Rank(ctx context.Context, e *eval.Evaluator, v *game.View, candidates []eval.Candidate, o Options) (Result, error) {
	if err := v.CheckPlayable(); err != nil {
		return Result{}, fault.Input("%w", err)
	}
	if v.Bag == 0 {
		return solveEndgame(ctx, e, v, candidates, o)
	}
	return rollOut(ctx, e, v, candidates, o), nil
}

// Shortlist is eval.Shortlist, but an endgame keeps all its candidates, as its search is not slowed by bad ones.
func Shortlist(v *game.View, candidates []eval.Candidate, limit, perLeave int) []eval.Candidate {
	if v.Bag == 0 {
		return candidates
	}
	return eval.Shortlist(candidates, limit, perLeave)
}

func rollOut(ctx context.Context, e *eval.Evaluator, v *game.View, candidates []eval.Candidate, o Options) Result {
	result := func(found rollout.Result) Result {
		r := Result{Playouts: found.Playouts, Done: found.Done, Partial: found.Partial}
		for _, estimate := range found.Best {
			r.Best = append(r.Best, Estimate{Estimate: estimate})
		}
		return r
	}
	options := rollout.Options{
		Solutions: o.Solutions, Iterations: o.Iterations, Plies: o.Plies, Threads: o.Threads, Seed: o.Seed, Exhaustive: o.Exhaustive, Hasty: o.Hasty,
	}
	if o.Progress != nil {
		options.Progress = func(found rollout.Result) { o.Progress(result(found)) }
	}
	return result(rollout.Run(ctx, e, v, candidates, options))
}
