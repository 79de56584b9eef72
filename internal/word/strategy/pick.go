package strategy

import (
	"cmp"
	"context"
	"slices"

	"example.com/bestmove/internal/word/eval"
	"example.com/bestmove/internal/word/eval/leave"
	"example.com/bestmove/internal/word/game"
	"example.com/bestmove/internal/word/search/preendgame"
)

// Pick's effort, which is small enough to play thousands of games.
const (
	pickCandidates = 10
	pickIterations = 960
	pickLeaves     = 1000
	pickNodes      = 40_000
	// pickMargin is how far, as a share of a turn's score, a candidate's equity may be below the best.
	pickMargin = 0.5
)

// Pick chooses an action in a few hundredths of a second, on one thread, and the same one for the same seed.
func Pick(ctx context.Context, e *eval.Evaluator, v *game.View, seed uint64, infer bool) (game.Action, error) {
	candidates, err := e.Candidates(ctx, v)
	if err != nil {
		return game.Action{}, err
	}
	switch least := candidates[0].Equity - int64(pickMargin*leave.Point*e.Model.Score); {
	case v.Bag <= preendgame.MaxBag:
	default:
		candidates = slices.DeleteFunc(candidates[:min(len(candidates), pickCandidates)], func(c eval.Candidate) bool { return c.Equity < least })
	}
	if len(candidates) == 1 {
		return candidates[0].Action, nil
	}
	result, err := Rank(ctx, e, v, candidates, Options{
		Solutions: 1, Iterations: pickIterations, NoInference: !infer, leaves: pickLeaves, Threads: 1, Seed: seed, Hasty: true, Nodes: pickNodes,
	})
	if err = cmp.Or(err, ctx.Err()); err != nil {
		return game.Action{}, err
	}
	return result.Best[0].Action, nil
}
