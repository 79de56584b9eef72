package rollout

import (
	"context"
	"time"

	"example.com/bestmove/internal/base/fault"
	"example.com/bestmove/internal/word/eval/leave"
	"example.com/bestmove/internal/word/game"
	"example.com/bestmove/internal/word/movegen"
	"example.com/bestmove/internal/word/search/endgame"
	"example.com/bestmove/internal/word/search/race"
)

// Options says how hard to look. Solutions, Iterations and Plies are at least 1.
type Options struct {
	Solutions, Iterations int
	Plies                 int // turns played after the candidate
	Threads               int // 0 for every core
	Seed                  uint64
	Exhaustive, Hasty     bool // as for a race.Race
	// EndgameTime and EndgameNodes, if above 0, cut an endgame off. Only the second does so repeatably.
	EndgameTime  time.Duration
	EndgameNodes int64
	// Progress, if not nil, gets the standings so far some ten times a second.
	Progress func(Result)
}

// An Estimate is how the game is expected to end after a turn.
type Estimate struct {
	Turn leave.Turn
	Outlook
	Value, Error float64 // see Model.Value; and its standard error
	Reply        float64 // the opponent's mean score
	Iterations   int
	Line         []game.Move // in an endgame, both sides' turns to the end, this one first
}

// A Result is the best turns, best first.
type Result struct {
	Best     []Estimate
	Playouts int64
	Done     float64 // an estimate, from 0 to 1
	Partial  bool    // the run is not over, or was cancelled
	// Endgame says that the bag is empty, so that the figures come from a search; Proven, that they are exact.
	Endgame, Proven bool
}

// Rank finds the best of the candidates. If the context is cancelled, it gives the best so far.
// A candidate's figures do not depend on the others, so those of two runs with one seed can be compared.
func (j *Judge) Rank(ctx context.Context, p Position, candidates []leave.Turn, o Options) (Result, error) {
	switch {
	case p.Rack.Len() == 0:
		return Result{}, fault.Input("the rack is empty")
	case p.Scoreless >= endgame.MaxScoreless:
		return Result{}, fault.Input("the game is over: %d scoreless turns in a row end it", endgame.MaxScoreless)
	case j.Bag(p) == 0:
		return j.solve(ctx, p, candidates, o)
	}
	return j.race(ctx, p, candidates, o), nil
}

func (j *Judge) race(ctx context.Context, p Position, candidates []leave.Turn, o Options) Result {
	result := func(standings race.Standings) Result {
		r := Result{Playouts: standings.Playouts, Done: standings.Done, Partial: standings.Partial}
		for _, s := range standings.Best {
			details := s.Outcome.Details
			r.Best = append(r.Best, Estimate{
				Turn: candidates[s.Candidate], Outlook: Outlook{details[0], details[1]},
				Value: s.Outcome.Value, Error: s.Error, Reply: details[2], Iterations: s.Iterations,
			})
		}
		return r
	}
	atlas := movegen.NewAtlas(j.Lexicon, len(candidates), o.Iterations)
	r := race.Race{
		Groups:  race.GroupBy(candidates, func(turn leave.Turn) game.Rack { return turn.Leave }),
		Winners: o.Solutions, Iterations: o.Iterations, BatchSize: j.problem(p).Dealer(o.Seed).BatchSize(),
		Surprise: j.surprise(p, candidates), Exhaustive: o.Exhaustive, Hasty: o.Hasty, Threads: o.Threads,
		NewPlayer: func() race.Player { return j.newPlayer(p, candidates, atlas, o) },
	}
	if o.Progress != nil {
		r.Progress = func(standings race.Standings) { o.Progress(result(standings)) }
	}
	return result(r.Run(ctx))
}

// surprise is the most that a lucky draw for either side can change the value of the likely best candidate.
func (j *Judge) surprise(p Position, candidates []leave.Turn) float64 {
	best := int64(0)
	for i := range candidates {
		best = max(best, candidates[i].Equity/leave.Point)
	}
	value := func(luck float64) float64 {
		return j.Model.Value(j.Model.Forecast(luck-float64(p.Spread+best), len(p.Unseen)))
	}
	swing := j.problem(p).Surprise()
	return max(value(swing)-value(0), value(0)-value(-swing))
}
