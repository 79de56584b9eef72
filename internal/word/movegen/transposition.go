package movegen

import (
	"math"
	"math/bits"
)

// Lines of play often leave a lane in the same state: many candidates lay the same tile on a square,
// and most get the same reply. So a board keeps a transposition table of lanes, and a survey's
// search passes over a lane in which an earlier one found nothing better than its own best move.

// A laneBound says that no move among some slots of a lane, for the hand of one survey,
// beats a move with this equity in this slot.
type laneBound struct {
	key    uint64
	equity int32
	slot   slotID
}

type laneTable [1 << 13]laneBound

func (t *laneTable) at(key uint64) *laneBound { return &t[key%uint64(len(t))] }

// A visit is a changed lane in one search.
type visit struct {
	key     uint64
	lane    int
	anchors uint64
	bound   laneBound // what the table had in its place
	putOff  bool      // until the best move of the other lanes is known
}

// laneKey hashes all that the moves over these anchors depend on, beyond the survey's first position.
func (b *Board) laneKey(survey uint64, lane int, anchors uint64) uint64 {
	mix := func(key, more uint64) uint64 { return bits.RotateLeft64((key^more)*0x9e3779b97f4a7c15, 32) }
	pair := func(high, low int32) uint64 { return uint64(high)<<32 | uint64(uint32(low)) }
	masks, cells := &b.masks[lane], &b.lanes[lane].cells
	key := mix(mix(mix(0, survey<<8|uint64(lane)), anchors), masks.empty)
	for rest := masks.changed[sinceFirst]; rest != 0; rest &= rest - 1 {
		c := &cells[bits.TrailingZeros64(rest)&63]
		key = mix(mix(key, pair(c.runScore, int32(c.allowed))), pair(c.crossScore, c.crossFactor<<slotBits|int32(c.id)))
	}
	return key
}

// mayBeat reports whether the lane may hold a better move.
func (v *visit) mayBeat(best *found) bool {
	return v.bound.key != v.key || int64(v.bound.equity) >= best.equity+int64(bit(v.bound.slot >= best.slot))
}

// scanNewLanes scans the changed lanes, but puts off those in the table that did not hold the best move then.
func (s *search) scanNewLanes(survey *Survey, since moment) {
	b := s.board
	for lane := range b.masks {
		if anchors := b.masks[lane].anchors & b.masks[lane].changed[since]; anchors != 0 {
			key := b.laneKey(survey.number, lane, anchors)
			s.visits = append(s.visits, visit{key: key, lane: lane, anchors: anchors, bound: *b.laneTable.at(key)})
		}
	}
	for i := range s.visits {
		v := &s.visits[i]
		if v.putOff = v.bound.key == v.key && v.bound.slot.lane() != v.lane; !v.putOff && v.mayBeat(&s.best) {
			s.scan(v.lane, v.anchors)
		}
	}
}

// followOldLanes searches those of the lanes put off that may still matter, and brings the table up to date.
func (s *search) followOldLanes() {
	s.leads = s.leads[:0]
	for i := range s.visits {
		if v := &s.visits[i]; v.putOff && v.mayBeat(&s.best) {
			s.scan(v.lane, v.anchors)
		}
	}
	if len(s.leads) > 0 {
		s.follow(nil, nil)
	}
	// Where letters share bits, a lane's cells do not tell all about its moves.
	if !s.board.lex.Exact() || s.best.equity > math.MaxInt32 {
		return
	}
	for i := range s.visits {
		if v := &s.visits[i]; v.mayBeat(&s.best) {
			*s.board.laneTable.at(v.key) = laneBound{v.key, int32(s.best.equity), s.best.slot}
		}
	}
}
