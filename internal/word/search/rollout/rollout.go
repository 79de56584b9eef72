// Package rollout ranks actions by the chance of winning, while the bag has tiles.
//
// A candidate is played, and then both sides play by score plus leave for a few
// plies, or to the end once the bag is empty. A model turns the position
// reached into a chance of winning. Candidates are raced on shared deals.
package rollout

import (
	"context"

	"example.com/bestmove/internal/word/eval"
	"example.com/bestmove/internal/word/eval/leave"
	"example.com/bestmove/internal/word/game"
	"example.com/bestmove/internal/word/movegen"
	"example.com/bestmove/internal/word/search/deals"
	"example.com/bestmove/internal/word/search/race"
	"example.com/bestmove/internal/word/search/schedule"
)

// Options says how hard to look. Solutions, Iterations and Plies are at least 1.
type Options struct {
	Solutions, Iterations    int
	Plies                    int // turns played after the candidate
	Threads                  int // 0 for every core
	Seed                     uint64
	Exhaustive, Hasty, Timed bool            // as for a race.Race
	Kept                     []deals.Holding // by the opponent
	// Progress, if not nil, gets the standings so far some ten times a second.
	Progress func(Result)
}

// A Result is the best candidates, best first.
type Result struct {
	Best     []eval.Estimate
	Playouts int64
	Done     float64 // an estimate, from 0 to 1
	Partial  bool    // the run is not over, or was cancelled
}

// Run finds the best of the candidates. If the context is cancelled, it gives the best so far.
// A candidate's figures do not depend on the others, so those of two runs with one seed can be compared.
func Run(ctx context.Context, e *eval.Evaluator, v *game.View, candidates []eval.Candidate, o Options) Result {
	result := func(standings race.Standings) Result {
		r := Result{Playouts: standings.Playouts, Done: standings.Done, Partial: standings.Partial}
		for _, s := range standings.Best {
			details := s.Outcome.Details
			r.Best = append(r.Best, eval.Estimate{
				Candidate: candidates[s.Candidate], Outlook: eval.Outlook{Chance: details[0], Spread: details[1]},
				Value: s.Outcome.Value, Error: s.Error, Reply: details[2], Iterations: s.Iterations,
			})
		}
		return r
	}
	atlas := movegen.NewAtlas(e.Lexicon, len(candidates))
	r := race.Race{
		Groups:  race.GroupBy(candidates, func(c eval.Candidate) game.Rack { return c.Leave }),
		Winners: o.Solutions, Iterations: o.Iterations, BatchSize: deals.NewDealer(v, o.Seed).BatchSize(),
		Surprise: surprise(e.Model, v, candidates), Exhaustive: o.Exhaustive, Hasty: o.Hasty, Timed: o.Timed, Threads: o.Threads,
		NewPlayer: func() race.Player {
			s := &script{Evaluator: e, view: v, candidates: candidates, plies: o.Plies, seed: o.Seed, spare: e.NewPlayer()}
			return schedule.NewPlayer(e.Lexicon, v, atlas, deals.NewDealer(v, o.Seed).Given(o.Kept), s)
		},
	}
	if o.Progress != nil {
		r.Progress = func(standings race.Standings) { o.Progress(result(standings)) }
	}
	return result(r.Run(ctx))
}

// surprise is the most that a lucky draw for either side can change the value of the likely best candidate.
func surprise(m eval.Model, v *game.View, candidates []eval.Candidate) float64 {
	best := int64(0)
	for i := range candidates {
		best = max(best, candidates[i].Equity/leave.Point)
	}
	value := func(luck float64) float64 { return m.Value(m.Forecast(luck-float64(v.Spread()+best), len(v.Unseen))) }
	swing := deals.Surprise(v)
	return max(value(swing)-value(0), value(0)-value(-swing))
}
