package rollout

import (
	"example.com/bestmove/internal/word/eval/leave"
	"example.com/bestmove/internal/word/game"
	"example.com/bestmove/internal/word/movegen"
	"example.com/bestmove/internal/word/search/formula"
	"example.com/bestmove/internal/word/search/race"
)

// A player plays the playouts of one thread.
type player struct {
	*Judge
	position   Position
	candidates []leave.Turn
	plies      int
	seed       uint64

	atlas  *movegen.Atlas
	board  *movegen.Board
	dealer *formula.Dealer
	deals  []deal
	spare  *leave.Player
	state  state
}

// A deal is the work that candidates share in one iteration: all of them the
// opponent's rack and its survey, and those with the same leave our next rack.
type deal struct {
	iteration    uint64
	opponent     game.Rack
	bag          []game.Tile
	theirs, ours *leave.Player
	replies      movegen.Survey
}

func (j *Judge) newPlayer(position Position, candidates []leave.Turn, atlas *movegen.Atlas, o Options) *player {
	p := &player{
		Judge: j, position: position, candidates: candidates, plies: o.Plies, seed: o.Seed,
		atlas: atlas, board: movegen.NewBoard(j.Rules, j.Lexicon, position.Board), dealer: j.problem(position).Dealer(o.Seed), spare: j.newStatic(),
	}
	p.deals = make([]deal, p.dealer.BatchSize())
	for i := range p.deals {
		p.deals[i].theirs, p.deals[i].ours = j.newStatic(), j.newStatic()
	}
	return p
}

func (p *player) Deal(batch, size int) {
	p.dealer.Shuffle(batch)
	for i := range size {
		d := &p.deals[i]
		d.iteration = uint64(batch*len(p.deals) + i)
		if d.opponent, d.bag = p.dealer.Deal(i); len(d.bag) >= p.Rules.RackSize {
			d.theirs.Hold(d.opponent, len(d.bag), game.Rack{})
			p.board.Survey(&d.replies, d.theirs.Hand())
		}
	}
}

func (p *player) Play(candidate int, outcomes []race.Outcome) {
	turn := &p.candidates[candidate]
	p.atlas.Play(p.board, candidate, &turn.Move, len(outcomes))
	for i := range outcomes {
		outcomes[i] = p.playOut(turn, &p.deals[i])
	}
	p.board.Undo()
}

// playOut goes on from a candidate that is already on the board.
func (p *player) playOut(candidate *leave.Turn, d *deal) race.Outcome {
	s := &p.state
	*s = state{
		rules: p.Rules, racks: [2]game.Rack{p.position.Rack, d.opponent},
		spread: p.position.Spread, scoreless: p.position.Scoreless, bag: d.bag, room: s.room,
	}
	s.random.Seed(p.seed, d.iteration)
	s.take(candidate)

	var turn leave.Turn
	var reply int64
	plies := 0
	for ; !s.over && (plies < p.plies || len(s.bag) == 0); plies++ {
		if plies > 0 { // the last turn is never laid, as nobody answers it
			p.board.Play(&turn.Move)
		}
		if turn = p.choose(plies, d); plies == 0 {
			reply = turn.Move.Score
		}
		s.take(&turn)
	}
	for range plies - 1 {
		p.board.Undo()
	}

	outlook := p.Model.Final(s.spread)
	if !s.over {
		outlook = p.Model.Forecast(lead(s.spread, s.worths), len(s.bag)+s.racks[1].Len())
	}
	if plies%2 == 0 {
		outlook = outlook.Reversed()
	}
	return race.Outcome{Value: p.Model.Value(outlook), Details: [3]float64{outlook.Chance, outlook.Spread, float64(reply)}}
}

// choose is the turn of the side on turn, so many plies after the candidate.
func (p *player) choose(plies int, d *deal) leave.Turn {
	static, s := p.spare, &p.state
	plenty := len(s.bag) >= p.Rules.RackSize // and so the size of the bag makes no difference to a turn
	switch {
	case plies == 0 && plenty:
		return d.theirs.OrExchange(p.board.Reply(&d.replies))
	case plies == 1:
		static = d.ours
	}
	if ready := plenty && static.MayExchange() && static.Hand().Rack() == s.racks[0]; !ready {
		static.Hold(s.racks[0], len(s.bag), s.racks[1])
	}
	return static.Best(p.board)
}
