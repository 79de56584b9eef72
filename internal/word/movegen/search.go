// Package movegen finds moves: the best one very fast, or all of them.
//
// A slot is a stretch of a lane that a move could fill. A search bounds every
// slot for the rack without looking at a word (scan.go), then tries slots from
// the highest bound down (try.go) until no bound can beat the best move found.
// A position that is searched very often gets a chart (chart.go), which spares most of that.
// Plain is the twin that shows what the answer must be.
package movegen

import (
	"math"
	"slices"

	"example.com/bestmove/internal/word/game"
	"example.com/bestmove/internal/word/lexicon"
)

// A search is the state of one question to a Board.
type search struct {
	board       *Board
	hand        *Hand
	scanner     scanner
	queued      [128]anchorSet // with room for every lane
	queueLength int
	lanesAtOnce int // so many fit one scan
	leads, kept []lead
	places      []int32 // in a survey
	richPlaces  []int32 // scratch for choose
	sieve       sieve
	shots       []shot
	hits        []hit
	slot        slot
	visits      []visit
	filler      lexicon.Filler

	best  found
	floor lead // no lead up to this one can beat best

	listing bool // keep every move, and leave the floor down
	moves   []game.Move
	poll    func() // may set stopped; nil in playouts, which are short
	stopped error
}

// A found move's equity counts from the hand's worst leave.
type found struct {
	move   game.Move
	equity int64
	slot   slotID
}

func (s *search) begin(hand *Hand) {
	s.hand, s.best, s.floor, s.listing = hand, found{equity: -1}, -1, false
	s.leads = s.leads[:0]
}

// offer keeps the move if it is the best so far.
func (s *search) offer(f *found) {
	if f.equity < s.best.equity || f.equity == s.best.equity && game.ComparePlaces(f.move, s.best.move) >= 0 {
		return
	}
	s.best = *f
	switch points := f.equity / EquityScale; {
	case points >= unbounded:
		s.floor = newLead(unbounded, lastSlot) - 1
	case f.equity%EquityScale != 0:
		s.floor = newLead(points, 0) | longShot
	default:
		s.floor = newLead(points, f.slot) | longShot
	}
}

// queue has the next scan take in the slots that cover one of these anchors.
func (s *search) queue(lane int, anchors uint64) {
	s.queued[s.queueLength&127] = anchorSet{anchors, lane}
	s.queueLength += int(bit(anchors != 0))
}

// scanQueued adds the leads of those slots. Lanes go together, as one alone leaves much of a vector empty.
func (s *search) scanQueued() {
	b := s.board
	for sets := range slices.Chunk(s.queued[:s.queueLength], s.lanesAtOnce) {
		n := len(s.leads)
		s.leads = slices.Grow(s.leads, scanLeads)
		room := (*[scanLeads]lead)(s.leads[n : n+scanLeads])
		s.leads = s.leads[:n+s.scanner.scanLanes(b.lanes, b.masks, sets, &s.hand.summary, s.floor, room)]
	}
	s.queueLength = 0
}

func (s *search) scanAll() {
	for lane := range s.board.masks {
		s.queue(lane, s.board.masks[lane].anchors())
	}
	s.scanQueued()
}

// scanRich adds the leads of those of a chart's rich slots that are unchanged since it was made.
func (s *search) scanRich(rows []richRow, since moment) {
	n, room := len(s.leads), vectorLeads*(len(rows)+1)
	s.leads = slices.Grow(s.leads, room)
	leads := s.leads[n : n+room]
	count := scanRows(rows, &s.hand.summary, s.floor, leads)
	if s.board.movedSince(since) {
		s.richPlaces = resized(s.richPlaces, room)
		count = choose(s.board.masks, since, leads[:count], s.floor, s.richPlaces, leads)
	}
	s.leads = s.leads[:n+count]
}

// scanChanges covers the slots that have changed since then.
func (s *search) scanChanges(since moment) {
	masks := s.board.masks
	for lane := range masks {
		s.queue(lane, masks[lane].changedAnchors(since))
	}
	s.scanQueued()
}

// follow tries the likely leads from the top down, which raises the floor fast, then
// the placements of the sieve's chart, if there is one, and last the long shots that remain, all at once.
func (s *search) follow(v *sieve, since moment) {
	s.leads = slices.Grow(s.leads, vectorLeads)
	s.kept = resized(s.kept, len(s.leads)+vectorLeads)
	n, top := keepBetween(s.kept, s.leads, 0, s.floor, math.MaxInt32)
	if s.listing {
		for _, l := range s.kept[:n] {
			s.tryLikely(l.slot())
		}
	} else {
		for ; n > 0; n, top = keepBetween(s.kept, s.kept[:n], 0, s.floor, top) {
			s.tryLikely(top.slot())
		}
	}
	if v != nil && v.chart != nil {
		s.tryPlacements(v, since)
	}
	n, _ = keepBetween(s.kept, s.leads, longShot, s.floor, math.MaxInt32)
	s.tryLongShots(s.kept[:n])
}

// result is the best move and its true equity.
func (s *search) result() (game.Move, int64) {
	if s.best.move.IsPass() {
		return game.Move{}, int64(s.hand.leaveAfter(0))
	}
	return s.best.move, s.best.equity + int64(s.hand.worstLeave)
}

// Best is the move of highest equity, and that equity; ties go by
// game.ComparePlaces. It is a pass only if no move is legal.
func (b *Board) Best(hand *Hand) (game.Move, int64) {
	s := &b.search
	s.begin(hand)
	c, since := b.latestChart()
	if c == nil {
		s.scanAll()
	} else {
		s.scanRich(c.rich, since)
		s.scanChanges(since)
	}
	s.follow(s.sieve.begin(c), since)
	return s.result()
}
