package movegen

import (
	"slices"

	"example.com/bestmove/internal/word/game"
)

// A Survey remembers what one hand can do on a board, so that its best move after
// each of many lines of play costs little more than the slots which that line changed.
type Survey struct {
	hand   *Hand
	number uint64  // among those of its board
	sieve  sieve   // for the placements of a chart, which the leads leave out
	since  moment  // that of the chart
	leads  []lead  // their bounds fall as searches learn more
	bests  []found // the best moves of some slots
}

// Survey starts a survey of the board as it stands. Only this board may use it, and only while the hand
// is unchanged, the moves now on the board stay there, and no other line's chart replaces one that it goes by.
func (b *Board) Survey(survey *Survey, hand *Hand) {
	b.surveys++
	survey.number = b.surveys
	b.search.begin(hand)
	c, since := b.latestChart()
	if c == nil {
		b.search.scanAll()
	} else {
		b.search.scanRich(c.rich, since)
	}
	survey.sieve.begin(c)
	survey.hand, survey.since, survey.leads, survey.bests = hand, since, append(survey.leads[:0], b.search.leads...), survey.bests[:0]
	survey.leads = slices.Grow(survey.leads, vectorLeads)
}

// Reply is Best for the surveyed hand, after any moves played since the survey.
func (b *Board) Reply(survey *Survey) (game.Move, int64) {
	s, since := &b.search, survey.since
	s.begin(survey.hand)
	for i := range survey.bests {
		if unchanged(b.masks, survey.bests[i].slot, since) {
			s.offer(&survey.bests[i])
		}
	}
	known := s.best.slot
	s.leads, s.places = resized(s.leads, len(survey.leads)), resized(s.places, len(survey.leads)+vectorLeads)
	chosen := choose(b.masks, since, survey.leads, s.floor, s.places, s.leads)
	s.leads = s.leads[:chosen]
	switch {
	case since == sinceFirst && b.lineChart != nil:
		s.scanRich(b.lineChart.newRich, sinceLine)
		s.scanChanges(sinceLine)
		s.follow(s.sieve.begin(b.lineChart), sinceLine)
	case since == sinceFirst && b.laneTable != nil:
		s.scanNewLanes(survey)
		s.follow(&survey.sieve, sinceFirst)
		s.followOldLanes()
	default:
		s.scanChanges(since)
		s.follow(&survey.sieve, since)
	}

	if s.best.slot != known && unchanged(b.masks, s.best.slot, since) {
		survey.bests = append(survey.bests, s.best)
	}
	// No slot that was followed holds anything better than the best.
	ceiling := newLead((s.best.equity+EquityScale-1)/EquityScale, lastSlot)
	for _, i := range s.places[:chosen] {
		l := survey.leads[i]
		survey.leads[i] = min(l, ceiling|l&(1<<(slotBits+1)-1))
	}
	return s.result()
}

// chooseGo is the twin of chooseAVX2. It lists the leads above the floor whose
// slots are unchanged, and their places, and counts them. It may list them in place.
func chooseGo(masks []laneMasks, since moment, leads []lead, floor lead, places []int32, chosen []lead) int {
	above := 0
	for i, l := range leads {
		places[above] = int32(i)
		above += int(bit(l > floor))
	}
	n := 0
	for _, i := range places[:above] {
		places[n], chosen[n] = i, leads[i]
		n += int(bit(unchanged(masks, chosen[n].slot(), since)))
	}
	return n
}
