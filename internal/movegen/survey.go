package movegen

import "example.com/bestmove/internal/game"

// A Survey remembers what one hand can do on a board, so that its best reply to
// each of many moves costs little more than the slots which that move changed.
type Survey struct {
	hand   *Hand
	leads  []lead  // their bounds fall as searches learn more
	bests  []found // the best moves of some slots
	chosen []int32 // the leads that the search in progress follows
}

// Survey starts a survey of the board as it stands. The hand must not change while it is in use.
func (b *Board) Survey(survey *Survey, hand *Hand) {
	b.search.begin(hand)
	b.search.scanAll()
	survey.hand, survey.leads, survey.bests = hand, append(survey.leads[:0], b.search.leads...), survey.bests[:0]
}

// Reply is Best for the surveyed hand, when exactly one move has been played since the survey.
func (b *Board) Reply(survey *Survey) (game.Move, int64) {
	s := &b.search
	s.begin(survey.hand)
	for i := range survey.bests {
		if b.unchanged(survey.bests[i].slot) {
			s.offer(&survey.bests[i])
		}
	}
	known := s.best.slot
	for _, i := range survey.choose(b, s.floor) {
		s.leads = append(s.leads, survey.leads[i])
	}
	for lane := range b.masks {
		s.scan(lane, b.masks[lane].anchors&b.masks[lane].changed)
	}
	s.follow()

	if s.best.slot != known && b.unchanged(s.best.slot) {
		survey.bests = append(survey.bests, s.best)
	}
	ceiling := (s.best.equity + EquityScale - 1) / EquityScale
	for _, i := range survey.chosen {
		l := &survey.leads[i]
		*l = min(*l, newLead(ceiling, l.slot())|*l&longShot)
	}
	return s.result()
}

// choose finds the leads above the floor whose slots the last move left alone.
func (s *Survey) choose(b *Board, floor lead) []int32 {
	chosen, above := resized(s.chosen, len(s.leads)), 0
	for i, l := range s.leads {
		chosen[above] = int32(i)
		above += int(bit(l > floor))
	}
	n := 0
	for _, i := range chosen[:above] {
		chosen[n] = i
		n += int(bit(b.unchanged(s.leads[i].slot())))
	}
	s.chosen = chosen[:n]
	return s.chosen
}

// unchanged reports whether the slot holds the same moves as before the last move.
// A new tile beside a slot changes a square within it, so looking inside is enough.
func (b *Board) unchanged(id slotID) bool {
	return b.masks[id.lane()].changed&between(id.first(), id.end()) == 0
}
