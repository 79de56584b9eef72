// Package formula values moves by simulation: we play the move for s1, the opponent
// plays the highest-scoring reply from a random rack for opp, and we refill and
// play our highest-scoring move for s2. The value is the mean of (s1+s2)/2 - opp.
package formula

import (
	"context"

	"example.com/bestmove/internal/word/game"
	"example.com/bestmove/internal/word/lexicon"
	"example.com/bestmove/internal/word/movegen"
	"example.com/bestmove/internal/word/search/deals"
	"example.com/bestmove/internal/word/search/race"
	"example.com/bestmove/internal/word/search/schedule"
)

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
func Run(ctx context.Context, lex *lexicon.Lexicon, v *game.View, candidates []game.Move, o Options) Result {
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
	atlas := movegen.NewAtlas(lex, len(candidates))
	r := race.Race{
		Groups:  race.GroupBy(candidates, func(m game.Move) game.Rack { return v.Leave(game.Action{Move: m}) }),
		Winners: o.Solutions, Iterations: o.Iterations,
		BatchSize: deals.NewDealer(v, o.Seed).BatchSize(), Surprise: deals.Surprise(v), Exhaustive: o.Exhaustive, Threads: o.Threads,
		NewPlayer: func() race.Player {
			return schedule.NewPlayer(lex, v, atlas, deals.NewDealer(v, o.Seed), &script{v.Rules, lex, candidates})
		},
	}
	if o.Progress != nil {
		r.Progress = func(standings race.Standings) { o.Progress(result(standings)) }
	}
	return result(r.Run(ctx))
}

type script struct {
	rules      *game.Rules
	lex        *lexicon.Lexicon
	candidates []game.Move
}

type turn = schedule.Turn[*movegen.Hand]

func (s *script) Action(candidate int) game.Action { return game.Action{Move: s.candidates[candidate]} }

func (s *script) NewHolder() *movegen.Hand { return movegen.NewHand(s.rules, s.lex) }

func (*script) Hold(hand *movegen.Hand, rack game.Rack) *movegen.Hand {
	hand.Set(rack, nil)
	return hand
}

func (*script) EndsWithReply() bool { return false }

func (*script) Reply(t *turn) game.Move {
	reply, _ := t.Best()
	return reply
}

func (s *script) FollowUp(t *turn, reply *game.Move) race.Outcome {
	t.Board.Play(reply)
	next, _ := t.Best()
	t.Board.Undo()
	return race.Outcome{
		Value:   float64(s.candidates[t.Candidate].Score+next.Score-2*reply.Score) / 2,
		Details: [3]float64{float64(reply.Score), float64(next.Score)},
	}
}
