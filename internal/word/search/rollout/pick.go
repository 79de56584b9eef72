package rollout

import (
	"context"
	"slices"

	"example.com/bestmove/internal/word/eval/leave"
)

// Pick's effort, which is small enough to play thousands of games.
const (
	pickCandidates = 10
	pickIterations = 960
	pickPlies      = 2
	pickNodes      = 40_000
	// pickMargin is how far, as a share of a turn's score, a candidate's equity may be below the best.
	pickMargin = 0.5
)

// Pick chooses a turn in a few hundredths of a second, on one thread, and the same one for the same seed.
func (j *Judge) Pick(ctx context.Context, p Position, seed uint64) (leave.Turn, error) {
	candidates, err := j.Candidates(p)
	if err != nil {
		return leave.Turn{}, err
	}
	switch least := candidates[0].Equity - int64(pickMargin*leave.Point*j.Model.Score); {
	case j.Bag(p) == 0:
	case !j.MayExchange(p): // equity says little so near the end
		candidates = candidates[:min(len(candidates), 2*pickCandidates)]
	default:
		candidates = slices.DeleteFunc(candidates[:min(len(candidates), pickCandidates)], func(t leave.Turn) bool { return t.Equity < least })
	}
	if len(candidates) == 1 {
		return candidates[0], nil
	}
	result, err := j.Rank(ctx, p, candidates, Options{
		Solutions: 1, Iterations: pickIterations, Plies: pickPlies, Threads: 1, Seed: seed, Hasty: true, EndgameNodes: pickNodes,
	})
	if err == nil {
		err = ctx.Err()
	}
	if err != nil {
		return leave.Turn{}, err
	}
	return result.Best[0].Turn, nil
}
