// Package strategy plays to win: it chooses the search that a position gets, and keeps the clock.
// It also has the players that a match can name.
//
// With an empty bag the endgame is solved. Otherwise the opponent's leave is inferred and the
// candidates are rolled out; with only a few tiles in the bag, that just orders them for the pre-endgame search.
package strategy

import (
	"cmp"
	"context"
	"time"

	"example.com/bestmove/internal/base/fault"
	"example.com/bestmove/internal/word/eval"
	"example.com/bestmove/internal/word/game"
	"example.com/bestmove/internal/word/search/deals"
	"example.com/bestmove/internal/word/search/inference"
	"example.com/bestmove/internal/word/search/preendgame"
	"example.com/bestmove/internal/word/search/rollout"
)

const (
	// MaxIterations keeps every count of playouts far from overflowing.
	MaxIterations = 1_000_000_000
	defaultPlies  = 2
	// defaultLeaves is how many of the opponent's possible leaves inference tries.
	defaultLeaves = 3000
)

// Options says how hard to look. Solutions and Iterations are at least 1.
type Options struct {
	Solutions, Iterations int
	Plies                 int // turns played after the candidate; 0 for the default
	Threads               int // 0 for every core
	Seed                  uint64
	Exhaustive, Hasty     bool // as for a race.Race
	NoInference           bool
	// Time and Nodes, if above 0, cut a solver off. Only the second does so repeatably.
	Time  time.Duration
	Nodes int64
	// Think, if above 0, is how long to search. It takes the place of Iterations and Time.
	Think time.Duration
	// Progress, if not nil, gets the standings as they change.
	Progress func(Result)

	leaves int // in place of defaultLeaves
}

// An Estimate is how the game is expected to end after a candidate.
type Estimate struct {
	eval.Estimate
	Proven bool              // the chance is exact
	Line   []game.Move       // in an endgame, both sides' turns to the end, this one first
	Draws  []preendgame.Draw // for a play that empties the bag
}

// A Result is the best candidates, best first.
type Result struct {
	Best     []Estimate
	Playouts int64
	Done     float64 // an estimate, from 0 to 1
	Partial  bool    // the run is not over, or was cancelled
	// Endgame says that the bag is empty, so that the figures come from a search; Proven, that they are exact.
	Endgame, Proven bool
	// PreEndgame says that the chances come from that search; Finished, that it was not cut off.
	PreEndgame, Finished bool
	// Inference says what the opponent probably kept, if that was inferred.
	Inference string
}

// Rank finds the best of the candidates, which come highest equity first. It gives at least one,
// unless the context is cancelled: then it gives the best so far.
func Rank(ctx context.Context, e *eval.Evaluator, v *game.View, candidates []eval.Candidate, o Options) (Result, error) {
	if err := cmp.Or(v.CheckKnown(), v.CheckPlayable()); err != nil {
		return Result{}, fault.Input("%w", err)
	}
	if v.Bag == 0 {
		return solveEndgame(ctx, e, v, candidates, o)
	}
	t := turn{Evaluator: e, view: v, Options: o, began: time.Now(), kept: deals.Known(v)}
	if o.Think > 0 {
		candidates = t.plan(candidates)
	}
	if !o.NoInference {
		t.kept = inference.Kept(ctx, e, v, cmp.Or(t.leaves, defaultLeaves), o.Seed)
		t.inference = inference.Describe(v, t.kept)
	}
	if preendgame.Applies(v) {
		return t.solvePreEndgame(ctx, candidates), nil
	}
	return t.rollOut(ctx, candidates, t.rollouts(), 1), nil
}

// Shortlist is eval.Shortlist, but a solver keeps all its candidates, as it is slowed little by bad ones.
func Shortlist(v *game.View, candidates []eval.Candidate, limit, perLeave int) []eval.Candidate {
	if v.Bag == 0 || preendgame.Applies(v) {
		return candidates
	}
	return eval.Shortlist(candidates, limit, perLeave)
}

// A turn is the work on one position whose bag has tiles.
type turn struct {
	*eval.Evaluator
	Options
	view      *game.View
	began     time.Time
	kept      []deals.Holding // by the opponent
	inference string
}

func (t *turn) rollouts() rollout.Options {
	return rollout.Options{
		Solutions: t.Solutions, Iterations: t.Iterations, Plies: cmp.Or(t.Plies, defaultPlies), Threads: t.Threads, Seed: t.Seed,
		Exhaustive: t.Exhaustive, Hasty: t.Hasty, Kept: t.kept,
	}
}

// rollOut races the candidates: for their iterations or, when thinking, until this share of the time has passed.
func (t *turn) rollOut(ctx context.Context, candidates []eval.Candidate, o rollout.Options, share float64) Result {
	if t.Progress != nil {
		o.Progress = func(found rollout.Result) { t.report(t.resultOf(found)) }
	}
	if t.Think == 0 {
		return t.resultOf(rollout.Run(ctx, t.Evaluator, t.view, candidates, o))
	}
	timed, cancel := t.until(ctx, share)
	defer cancel()
	o.Timed, o.Iterations = true, MaxIterations
	found := rollout.Run(timed, t.Evaluator, t.view, candidates, o)
	if len(found.Best) == 0 { // however short the time, there is an answer
		o.Timed, o.Iterations = false, 1
		found = rollout.Run(ctx, t.Evaluator, t.view, candidates[:min(len(candidates), o.Solutions)], o)
	}
	found.Done, found.Partial = 1, ctx.Err() != nil
	return t.resultOf(found)
}

func (t *turn) resultOf(found rollout.Result) Result {
	r := Result{Playouts: found.Playouts, Done: found.Done, Partial: found.Partial, Inference: t.inference}
	for _, estimate := range found.Best {
		r.Best = append(r.Best, Estimate{Estimate: estimate})
	}
	return r
}

// report tells the standings of a run that is not over. Against a clock, that says how much is done.
func (t *turn) report(standings Result) {
	limit := t.Think
	if preendgame.Applies(t.view) {
		limit = cmp.Or(limit, t.Time)
	}
	if standings.Partial = true; limit > 0 {
		standings.Done = min(float64(time.Since(t.began))/float64(limit), 1)
	}
	t.Progress(standings)
}
