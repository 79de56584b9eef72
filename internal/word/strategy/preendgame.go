package strategy

import (
	"cmp"
	"context"
	"slices"
	"time"

	"example.com/bestmove/internal/base/poll"
	"example.com/bestmove/internal/word/eval"
	"example.com/bestmove/internal/word/search/preendgame"
	"example.com/bestmove/internal/word/search/rollout"
)

// Rollouts order the likeliest candidates for the pre-endgame search, and give the spread, which it does not find.
const (
	rolledOut, rolledOutPerLeave = 40, 8
	ordered, orderingIterations  = 10, 96
	// A turn may need several such searches, so each gets a share of the positions that an endgame would.
	preEndgameShare = 4
	// Their share of the time to think grows with the bag, as the search gets through fewer candidates.
	orderingShare, sharePerTile = 0.15, 0.05
)

func (t *turn) solvePreEndgame(ctx context.Context, candidates []eval.Candidate) Result {
	o := t.rollouts()
	o.Solutions, o.Iterations, o.Hasty = max(t.Solutions, ordered), min(t.Iterations, orderingIterations), false
	rolled := t.rollOut(ctx, eval.Shortlist(candidates, max(rolledOut, t.Solutions), max(rolledOutPerLeave, t.Solutions)), o, orderingShare+sharePerTile*float64(t.view.Bag))
	if rolled.Partial {
		rolled.Best = rolled.Best[:min(len(rolled.Best), t.Solutions)]
		return rolled
	}
	var order []eval.Candidate
	for _, estimate := range rolled.Best {
		order = append(order, estimate.Candidate)
	}
	order = append(order, slices.DeleteFunc(slices.Clone(candidates), func(c eval.Candidate) bool { return slices.Contains(order, c) })...)

	limited := ctx
	if limit := cmp.Or(t.Think, t.Time); limit > 0 {
		var cancel context.CancelFunc
		limited, cancel = poll.WithTimeout(ctx, limit-time.Since(t.began))
		defer cancel()
	}
	options := preendgame.Options{Solutions: t.Solutions, Threads: t.Threads, Seed: t.Seed, Kept: t.kept, MaxNodes: t.Nodes / preEndgameShare}
	if t.Progress != nil {
		options.Progress = func(found preendgame.Result) { t.report(t.combine(ctx, order, rolled, found)) }
	}
	result := t.combine(ctx, order, rolled, preendgame.Solve(limited, t.Evaluator, t.view, order, options))
	result.Partial = !result.Finished && ctx.Err() != nil
	return result
}

// combine puts the search's chances in place of the rollouts'. If it was cut off early, their best fill the list.
func (t *turn) combine(ctx context.Context, order []eval.Candidate, rolled Result, found preendgame.Result) Result {
	result := rolled
	result.Best, result.PreEndgame, result.Finished = nil, len(found.Best) > 0, found.Finished
	for _, chance := range found.Best {
		e := Estimate{Proven: chance.Proven, Draws: chance.Draws}
		if chance.Candidate < len(rolled.Best) {
			e.Estimate = rolled.Best[chance.Candidate].Estimate
		} else {
			o := t.rollouts()
			o.Solutions, o.Iterations = 1, min(t.Iterations, orderingIterations)
			e.Estimate = rollout.Run(context.WithoutCancel(ctx), t.Evaluator, t.view, order[chance.Candidate:][:1], o).Best[0]
		}
		e.Chance, e.Error = chance.Chance, chance.Error
		e.Value = t.Model.Value(e.Outlook)
		result.Best = append(result.Best, e)
	}
	for _, e := range rolled.Best {
		if len(result.Best) < t.Solutions && !slices.ContainsFunc(result.Best, func(other Estimate) bool { return other.Candidate == e.Candidate }) {
			result.Best = append(result.Best, e)
		}
	}
	return result
}
