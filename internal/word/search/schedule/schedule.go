// Package schedule orders the searches of a race's playouts so that they share their work.
//
// All replies are found first, and then all follow-ups, each in order of rack. A rack that comes
// up again is so made ready just once, and the next one needs much the same parts of the index.
package schedule

import (
	"slices"

	"example.com/bestmove/internal/word/game"
	"example.com/bestmove/internal/word/lexicon"
	"example.com/bestmove/internal/word/movegen"
	"example.com/bestmove/internal/word/search/deals"
	"example.com/bestmove/internal/word/search/race"
)

// A Script says what happens in a playout. A Holder is what it holds a rack with.
type Script[Holder, Reply any] interface {
	Action(candidate int) game.Action
	NewHolder() Holder
	Hold(Holder, game.Rack) *movegen.Hand
	// Reply is the opponent's turn.
	Reply(*Turn[Holder]) Reply
	// FollowUp is the rest, with our next rack. It leaves the board as it found it.
	FollowUp(*Turn[Holder], *Reply) race.Outcome
	// EndsWithReply says that FollowUp never asks for that rack's move. It then gets an empty one.
	EndsWithReply() bool
}

// A Turn is one side's chance to search in a playout.
type Turn[Holder any] struct {
	Candidate int
	Deal      *deals.Deal
	Board     *movegen.Board // with the candidate on it
	Holder    Holder

	hand   *movegen.Hand
	survey *movegen.Survey // may be nil
}

// Best is the rack's best move on the board as it stands, and its equity.
func (t *Turn[Holder]) Best() (game.Move, int64) {
	if t.survey == nil {
		return t.Board.Best(t.hand)
	}
	return t.Board.Reply(t.survey)
}

const (
	// blockRacks are ready at one time. More would not stay in the processor's cache.
	blockRacks = 16
	// So many candidates with the same rack repay its survey of the position before them.
	surveyedCandidates = 3
	// So many turns, of which a playout has two, pass between reports to the race.
	reportedTurns = 16
)

type player[Holder, Reply any] struct {
	view   *game.View
	atlas  *movegen.Atlas
	dealer *deals.Dealer
	script Script[Holder, Reply]

	task         *race.Task
	deals        []deals.Deal
	replies      []Reply // beside the task's outcomes
	sorter       sorter
	theirs, ours [blockRacks]seat[Holder]
	runSurvey    movegen.Survey
	turn         Turn[Holder]
	turns        int
}

// A seat keeps a rack ready, from one task to the next too.
type seat[Holder any] struct {
	holder   Holder
	hand     *movegen.Hand
	survey   movegen.Survey // of the position before any candidate
	surveyed bool
}

// NewPlayer plays a script on one thread. Only the atlas may be shared with others.
func NewPlayer[Holder, Reply any](lex *lexicon.Lexicon, v *game.View, atlas *movegen.Atlas, dealer *deals.Dealer, script Script[Holder, Reply]) race.Player {
	p := &player[Holder, Reply]{view: v, atlas: atlas, dealer: dealer, script: script}
	p.turn.Board = movegen.NewBoard(v.Rules, lex, v.Board)
	return p
}

func (p *player[Holder, Reply]) Play(task *race.Task) {
	p.task, p.deals = task, p.dealer.Deals(task.From, task.To)
	p.replies = slices.Grow(p.replies[:0], len(task.Outcomes))[:len(task.Outcomes)]
	p.atlas.Expect(len(task.Outcomes))
	reply := func(playout int) { p.replies[playout] = p.script.Reply(&p.turn) }
	followUp := func(playout int) { task.Outcomes[playout] = p.script.FollowUp(&p.turn, &p.replies[playout]) }

	runs := p.sorter.runs(p.deals, func(d *deals.Deal) game.Rack { return d.Opponent })
	going := p.takeTurns(0, len(task.Candidates), runs, &p.theirs, reply)
	for from, to := 0, 0; going && from < len(task.Candidates); from = to {
		leave := p.leaveAt(from)
		for to++; to < len(task.Candidates) && p.leaveAt(to) == leave; {
			to++
		}
		runs = p.sorter.runs(p.deals, func(d *deals.Deal) game.Rack { return p.nextRack(leave, d) })
		going = p.takeTurns(from, to, runs, &p.ours, followUp)
	}
}

func (p *player[Holder, Reply]) leaveAt(place int) game.Rack {
	return p.view.Leave(p.script.Action(p.task.Candidates[place]))
}

func (p *player[Holder, Reply]) nextRack(rack game.Rack, d *deals.Deal) game.Rack {
	if p.script.EndsWithReply() {
		return game.Rack{}
	}
	rack.Add(d.Bag[:min(p.view.Rules.RackSize-rack.Len(), len(d.Bag))]...)
	return rack
}

// takeTurns gives the racks their turns after the candidates in some places of the task, and reports whether to go on.
func (p *player[Holder, Reply]) takeTurns(from, to int, runs []run, seats *[blockRacks]seat[Holder], take func(playout int)) bool {
	t := &p.turn
	for block := range slices.Chunk(runs, blockRacks) {
		for i := range block {
			p.prepare(&seats[i], block[i].rack, to-from)
		}
		for place := from; place < to; place++ {
			t.Candidate = p.task.Candidates[place]
			action, going := p.script.Action(t.Candidate), true
			p.atlas.Play(t.Board, t.Candidate, &action.Move, p.task.Prospects[place])
			for i := 0; i < len(block) && going; i++ {
				going = p.takeRun(place, block[i].deals, &seats[i], take)
			}
			if t.Board.Undo(); !going {
				return false
			}
		}
	}
	return true
}

func (p *player[Holder, Reply]) prepare(s *seat[Holder], rack game.Rack, candidates int) {
	if s.hand == nil {
		s.holder = p.script.NewHolder()
	}
	if s.hand == nil || s.hand.Rack() != rack {
		s.hand, s.surveyed = p.script.Hold(s.holder, rack), false
	}
	if !s.surveyed && candidates >= surveyedCandidates {
		p.turn.Board.Survey(&s.survey, s.hand)
		s.surveyed = true
	}
}

func (p *player[Holder, Reply]) takeRun(place int, run []sortKey, s *seat[Holder], take func(playout int)) bool {
	t := &p.turn
	t.Holder, t.hand, t.survey = s.holder, s.hand, nil
	if s.surveyed {
		t.survey = &s.survey
	} else if len(run) > 1 {
		t.survey = &p.runSurvey
		t.Board.Survey(t.survey, s.hand)
	}
	for _, key := range run {
		t.Deal = &p.deals[key.deal()]
		take(place*len(p.deals) + key.deal())
		if p.turns++; p.turns%reportedTurns == 0 && !p.task.Going(reportedTurns/2) {
			return false
		}
	}
	return true
}
