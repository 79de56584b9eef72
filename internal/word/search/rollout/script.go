package rollout

import (
	"example.com/bestmove/internal/word/eval"
	"example.com/bestmove/internal/word/game"
	"example.com/bestmove/internal/word/movegen"
	"example.com/bestmove/internal/word/search/race"
	"example.com/bestmove/internal/word/search/schedule"
)

// A script plays the playouts of one thread.
type script struct {
	*eval.Evaluator
	view       *game.View
	candidates []eval.Candidate
	plies      int
	seed       uint64

	spare *eval.Player // for turns after the first two, and those with an empty bag
	state state
}

type turn = schedule.Turn[*eval.Player]

func (p *script) Action(candidate int) game.Action { return p.candidates[candidate].Action }

func (p *script) NewHolder() *eval.Player { return p.NewPlayer() }

func (p *script) Hold(static *eval.Player, rack game.Rack) *movegen.Hand {
	static.Hold(rack, p.view.Bag, game.Rack{})
	return static.Hand()
}

func (p *script) EndsWithReply() bool { return p.plies == 1 }

func (p *script) Reply(t *turn) eval.Candidate {
	c, after := &p.candidates[t.Candidate], p.view.Standing
	if p.Rules.Advance(&after, c.Kind(), len(c.Used()), c.Move.Score); after.Bag == 0 {
		return eval.Candidate{} // the spare player finds it
	}
	return best(t, &after)
}

func best(t *turn, s *game.Standing) eval.Candidate {
	move, equity := t.Best()
	return t.Holder.OrExchange(move, equity, s)
}

func (p *script) FollowUp(t *turn, reply *eval.Candidate) race.Outcome {
	s := &p.state
	*s = state{Standing: p.view.Standing, rules: p.Rules, racks: [2]game.Rack{p.view.Rack, t.Deal.Opponent}, bag: t.Deal.Bag, room: s.room}
	s.random.Seed(p.seed, uint64(t.Deal.Number))

	var last eval.Candidate
	var replyScore int64
	plies, end := 0, s.take(&p.candidates[t.Candidate])
	for ; end == game.NotOver && (plies < p.plies || s.Bag == 0); plies++ {
		if plies > 0 { // the last turn is never laid, as nobody answers it
			t.Board.Play(&last.Move)
		}
		switch {
		case plies > 1 || s.Bag == 0:
			p.spare.Hold(s.racks[0], s.Bag, s.racks[1])
			last = p.spare.Best(t.Board, &s.Standing)
		case plies == 1:
			last = best(t, &s.Standing)
		default:
			last = *reply
		}
		if end = s.take(&last); plies == 0 {
			replyScore = last.Move.Score
		}
	}
	for range plies - 1 {
		t.Board.Undo()
	}

	outlook := s.outlook(p.Model, end)
	if plies%2 == 0 {
		outlook = outlook.Reversed()
	}
	return race.Outcome{Value: p.Model.Value(outlook), Details: [3]float64{outlook.Chance, outlook.Spread, float64(replyScore)}}
}
