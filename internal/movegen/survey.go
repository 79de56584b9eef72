package movegen

import "example.com/bestmove/internal/game"

// A Survey remembers what one hand can do on a board, so that its best reply to
// each of many moves costs little more than the lanes which that move changed.
type Survey struct {
	hand  *Hand
	leads []surveyed // in the queue's order
	moves []found
}

type surveyed struct {
	lead    lead
	ceiling lead  // starts as the lead, and falls as searches learn more of the slot
	best    int32 // the slot's best move in moves, or -1 if that is not known
}

// Survey starts a survey of the board as it stands. The hand must not change while it is in use.
func (b *Board) Survey(survey *Survey, hand *Hand) {
	survey.hand, survey.leads, survey.moves = hand, survey.leads[:0], survey.moves[:0]
	b.search.begin(hand)
	b.search.scan(allLanes)
	for l := range b.search.queue.descend {
		survey.leads = append(survey.leads, surveyed{l, l, -1})
	}
}

// Reply is Best for the surveyed hand, when exactly one move has been played since the survey.
func (b *Board) Reply(survey *Survey) (game.Move, int64) {
	s := &b.search
	s.begin(survey.hand)
	for i := range survey.leads {
		known := &survey.leads[i]
		if known.lead.bucket() < s.floor.bucket() {
			break
		}
		id := known.lead.slot()
		if known.ceiling <= s.floor || b.changed.has(id.lane()) {
			continue
		}
		if known.best >= 0 {
			s.offer(&survey.moves[known.best])
			continue
		}
		if s.try(id); s.best.slot == id {
			known.best = int32(len(survey.moves))
			survey.moves = append(survey.moves, s.best)
		}
		// Whatever the slot holds is no better than the best now.
		known.ceiling = min(known.ceiling, newLead((s.best.equity+EquityScale-1)/EquityScale, id))
	}
	s.run(b.changed)
	return s.result()
}
