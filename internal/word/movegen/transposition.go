package movegen

import (
	"math"
	"math/bits"
)

// A laneTable is a transposition table of lanes. Lines of play often leave a lane in the same state:
// many candidates lay the same tile on a square, and most get the same reply. A survey's search
// passes over a lane in which an earlier one found nothing better than its own best move.
type laneTable [1 << 13]laneBound

func (t *laneTable) at(key uint64) *laneBound { return &t[key%uint64(len(t))] }

// A laneBound says that no move in the changed slots of a lane, for the hand of one survey,
// beats a move with this equity in this slot.
type laneBound struct {
	key    uint64
	equity int32
	slot   slotID
}

// A visit is a changed lane in one search.
type visit struct {
	key    uint64
	lane   int
	bound  laneBound // what the table had in its place
	putOff bool      // until the best move of the other lanes is known
}

// mayBeat reports whether the lane may hold a better move.
func (v *visit) mayBeat(best *found) bool {
	return v.bound.key != v.key || int64(v.bound.equity) >= best.equity+int64(bit(v.bound.slot >= best.slot))
}

// laneKey hashes all that the lane's moves depend on, beyond the survey's first position.
func (b *Board) laneKey(survey *Survey, lane int) uint64 {
	masks, cells := &b.masks[lane], &b.lanes[lane].cells
	key := mix(mix(mix(0, survey.number), masks.changedAnchors(sinceFirst)), masks.empty)
	for rest := masks.changed[sinceFirst]; rest != 0; rest &= rest - 1 {
		c := &cells[bits.TrailingZeros64(rest)&63]
		key = mix(key, uint64(c.runScore)<<32|uint64(c.allowed))
		key = mix(key, uint64(c.crossScore)<<32|uint64(c.crossFactor)<<slotBits|uint64(c.id))
	}
	return key
}

func mix(key, more uint64) uint64 { return bits.RotateLeft64((key^more)*0x9e3779b97f4a7c15, 32) }

// scanNewLanes scans the changed lanes, but puts off those in the table that did not hold the best move then.
func (s *search) scanNewLanes(survey *Survey) {
	b := s.board
	s.visits = s.visits[:0]
	for lane := range b.masks {
		if b.masks[lane].changedAnchors(sinceFirst) != 0 {
			key := b.laneKey(survey, lane)
			s.visits = append(s.visits, visit{key: key, lane: lane, bound: *b.laneTable.at(key)})
		}
	}
	for i := range s.visits {
		v := &s.visits[i]
		if v.putOff = v.bound.key == v.key && v.bound.slot.lane() != v.lane; !v.putOff && v.mayBeat(&s.best) {
			s.queue(v.lane, b.masks[v.lane].changedAnchors(sinceFirst))
		}
	}
	s.scanQueued()
}

// followOldLanes searches those of the lanes put off that may still matter, and brings the table up to date.
func (s *search) followOldLanes() {
	b := s.board
	s.leads = s.leads[:0]
	for i := range s.visits {
		if v := &s.visits[i]; v.putOff && v.mayBeat(&s.best) {
			s.queue(v.lane, b.masks[v.lane].changedAnchors(sinceFirst))
		}
	}
	s.scanQueued()
	if len(s.leads) > 0 {
		s.follow(nil, sinceFirst)
	}
	// Where letters share bits, a lane's cells do not tell all about its moves.
	if !b.lex.Exact() || s.best.equity > math.MaxInt32 {
		return
	}
	for i := range s.visits {
		if v := &s.visits[i]; v.mayBeat(&s.best) {
			*b.laneTable.at(v.key) = laneBound{v.key, int32(s.best.equity), s.best.slot}
		}
	}
}
