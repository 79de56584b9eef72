package rollout

import (
	"example.com/bestmove/internal/word/eval"
	"example.com/bestmove/internal/word/game"
	"example.com/bestmove/internal/word/movegen"
	"example.com/bestmove/internal/word/search/deals"
	"example.com/bestmove/internal/word/search/race"
)

// A player plays the playouts of one thread.
type player struct {
	*eval.Evaluator
	view       *game.View
	candidates []eval.Candidate
	plies      int
	seed       uint64

	atlas  *movegen.Atlas
	board  *movegen.Board
	dealer *deals.Dealer
	deals  []deal
	spare  *eval.Player
	state  state
	// The last candidate's leave, and how many in a row have had it on these deals.
	kept    game.Rack
	repeats int
	shared  bool // others have or will; if not, the spare player holds our rack, and stays in the processor's cache
}

// A deal is the work that candidates share in one iteration: all of them the
// opponent's rack and its survey, and those with the same leave our next rack.
type deal struct {
	iteration      uint64
	opponent       game.Rack
	bag            []game.Tile
	theirs, ours   *eval.Player
	replies, nexts movegen.Survey
	surveyed       bool // nexts is that of our rack
}

func newPlayer(e *eval.Evaluator, v *game.View, candidates []eval.Candidate, atlas *movegen.Atlas, o Options) *player {
	p := &player{
		Evaluator: e, view: v, candidates: candidates, plies: o.Plies, seed: o.Seed,
		atlas: atlas, board: e.NewBoard(v.Board), dealer: deals.NewDealer(v, o.Seed).Given(o.Kept), spare: e.NewPlayer(),
	}
	p.deals = make([]deal, p.dealer.BatchSize())
	for i := range p.deals {
		p.deals[i].theirs, p.deals[i].ours = e.NewPlayer(), e.NewPlayer()
	}
	return p
}

func (p *player) Deal(batch, size int) {
	p.dealer.Shuffle(batch)
	p.repeats = 0
	for i := range size {
		d := &p.deals[i]
		d.iteration = uint64(batch*len(p.deals) + i)
		d.opponent, d.bag = p.dealer.Deal(i)
		d.theirs.Hold(d.opponent, len(d.bag), game.Rack{})
		p.board.Survey(&d.replies, d.theirs.Hand())
	}
}

func (p *player) Play(candidate, peers int, outcomes []race.Outcome) {
	c := &p.candidates[candidate]
	if c.Leave != p.kept {
		p.kept, p.repeats = c.Leave, 0
	}
	p.shared = p.repeats+peers > 0
	if p.repeats++; p.repeats == movegen.SurveyedRepeats {
		for i := range outcomes {
			d := &p.deals[i]
			p.board.Survey(&d.nexts, d.ours.Hand())
			d.surveyed = true
		}
	}
	p.atlas.Play(p.board, candidate, &c.Move, len(outcomes))
	for i := range outcomes {
		outcomes[i] = p.playOut(c, &p.deals[i])
	}
	p.board.Undo()
}

// playOut goes on from a candidate that is already on the board.
func (p *player) playOut(candidate *eval.Candidate, d *deal) race.Outcome {
	s := &p.state
	*s = state{Standing: p.view.Standing, rules: p.Rules, racks: [2]game.Rack{p.view.Rack, d.opponent}, bag: d.bag, room: s.room}
	s.random.Seed(p.seed, d.iteration)

	var turn eval.Candidate
	var reply int64
	plies, end := 0, s.take(candidate)
	for ; end == game.NotOver && (plies < p.plies || s.Bag == 0); plies++ {
		if plies > 0 { // the last turn is never laid, as nobody answers it
			p.board.Play(&turn.Move)
		}
		if turn = p.choose(plies, d); plies == 0 {
			reply = turn.Move.Score
		}
		end = s.take(&turn)
	}
	for range plies - 1 {
		p.board.Undo()
	}

	outlook := s.outlook(p.Model, end)
	if plies%2 == 0 {
		outlook = outlook.Reversed()
	}
	return race.Outcome{Value: p.Model.Value(outlook), Details: [3]float64{outlook.Chance, outlook.Spread, float64(reply)}}
}

// choose is the turn of the side on turn, so many plies after the candidate.
func (p *player) choose(plies int, d *deal) eval.Candidate {
	static, s := p.spare, &p.state
	switch {
	case plies == 0 && s.Bag > 0:
		move, equity := p.board.Reply(&d.replies)
		return d.theirs.OrExchange(move, equity, &s.Standing)
	case plies == 1 && p.shared:
		static = d.ours
	}
	if s.Bag == 0 || !static.Holds(s.racks[0]) {
		static.Hold(s.racks[0], s.Bag, s.racks[1])
		d.surveyed = d.surveyed && static != d.ours
	}
	if static == d.ours && d.surveyed {
		move, equity := p.board.Reply(&d.nexts)
		return static.OrExchange(move, equity, &s.Standing)
	}
	return static.Best(p.board, &s.Standing)
}
