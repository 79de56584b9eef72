// Package formula values moves by simulation: we play the move for s1, the opponent
// plays the highest-scoring reply from a random rack for opp, and we refill and
// play our highest-scoring move for s2. The value is the mean of (s1+s2)/2 - opp.
package formula

import (
	"context"

	"example.com/bestmove/internal/word/game"
	"example.com/bestmove/internal/word/lexicon"
	"example.com/bestmove/internal/word/movegen"
	"example.com/bestmove/internal/word/search/race"
)

// A Problem is a position as the player on turn sees it.
type Problem struct {
	Rules   *game.Rules
	Lexicon *lexicon.Lexicon
	Board   *game.Board
	Rack    game.Rack
	Unseen  []game.Tile
}

// Options says how hard to look. Solutions and Iterations are at least 1.
type Options struct {
	Solutions, Iterations int
	Threads               int // 0 for every core
	Seed                  uint64
	Exhaustive            bool
	// Progress, if not nil, gets the standings so far some ten times a second.
	Progress func(Result)
}

// An Estimate is a move's value, its standard error, and the means of opp and s2.
type Estimate struct {
	Move                         game.Move
	Value, Error, Opponent, Next float64
	Iterations                   int
}

// A Result is the best moves, best first.
type Result struct {
	Best     []Estimate
	Playouts int64
	Done     float64 // an estimate, from 0 to 1
	Partial  bool    // the run is not over, or was cancelled
}

// Run finds the best of the candidates. If the context is cancelled, it gives the best so far.
func Run(ctx context.Context, p Problem, candidates []game.Move, o Options) Result {
	result := func(standings race.Standings) Result {
		r := Result{Playouts: standings.Playouts, Done: standings.Done, Partial: standings.Partial}
		for _, s := range standings.Best {
			r.Best = append(r.Best, Estimate{
				Move: candidates[s.Candidate], Value: s.Outcome.Value, Error: s.Error,
				Opponent: s.Outcome.Details[0], Next: s.Outcome.Details[1], Iterations: s.Iterations,
			})
		}
		return r
	}
	atlas := movegen.NewAtlas(p.Lexicon, len(candidates), o.Iterations)
	r := race.Race{
		Groups: race.GroupBy(candidates, p.leave), Winners: o.Solutions, Iterations: o.Iterations,
		BatchSize: p.Dealer(o.Seed).BatchSize(), Surprise: p.Surprise(), Exhaustive: o.Exhaustive, Threads: o.Threads,
		NewPlayer: func() race.Player { return newPlayer(&p, candidates, atlas, o.Seed) },
	}
	if o.Progress != nil {
		r.Progress = func(standings race.Standings) { o.Progress(result(standings)) }
	}
	return result(r.Run(ctx))
}

// Dealer deals the unseen tiles.
func (p *Problem) Dealer(seed uint64) *Dealer { return NewDealer(p.Unseen, p.Rules.RackSize, seed) }

// Surprise is what a bingo or a dear tile on a good square can swing. It is 0
// when the opponent holds all unseen tiles: one deal then proves which move is better.
func (p *Problem) Surprise() float64 {
	if len(p.Unseen) <= p.Rules.RackSize {
		return 0
	}
	swing := p.Rules.Bingo
	for _, value := range p.Rules.Values {
		swing = max(swing, 5*value)
	}
	return float64(swing)
}

// leave is what a move keeps. Moves with the same leave draw to the same rack.
func (p *Problem) leave(move game.Move) game.Rack {
	leave, _ := p.Rack.Without(move.Tiles())
	return leave
}
