package movegen

import (
	"math/bits"

	"example.com/bestmove/internal/word/game"
	"example.com/bestmove/internal/word/lexicon"
)

// vectorLeads is how far past the last lead the vector code may read and write.
const vectorLeads = 8

const (
	scanSquares = 256                                    // the most that one scan takes, counting the one past each lane
	scanLeads   = scanSquares*game.MaxRack + vectorLeads // the most that it writes
)

// An anchorSet is one or more anchors of a lane. The vector code reads it by its offsets.
type anchorSet struct {
	anchors uint64
	lane    int
}

// A scanStep is an empty square, and the run after it, as they look to one rack.
type scanStep struct {
	// What the old tiles and the dearest allowed tile earn beyond its face value. Only
	// one tile is worth more than the second dearest, so its excess counts on one square only.
	letters, cross            int32
	letterExcess, crossExcess int32
	wordFactor                int16
	square, end               uint8 // this empty square and the next
	allowed, run              lexicon.Letters
	special                   bool // there is a run, a cross-word or a bonus
}

// A scanner is the scratch space of scanLanesGo.
type scanner struct {
	rack  *summary
	floor lead
	leads *[scanLeads]lead
	count int
	steps [laneRoom]scanStep
}

// scanLanesGo is the twin of scanLanesAVX2. It writes a lead for each slot that covers
// one of the anchors and that the rack may fill, if it is above the floor, and counts them.
func (s *scanner) scanLanesGo(lanes []lane, masks []laneMasks, sets []anchorSet, rack *summary, floor lead, leads *[scanLeads]lead) int {
	s.rack, s.floor, s.leads, s.count = rack, floor, leads, 0
	for _, set := range sets {
		s.scanLane(&lanes[set.lane], masks[set.lane].around(set.anchors), set.anchors)
	}
	return s.count
}

func (s *scanner) scanLane(l *lane, empty, anchors uint64) {
	size := int(s.rack.size)
	fits, anchored := s.gather(l, empty, anchors)
	for ; anchored != 0; anchored &^= 1 << uint(bits.Len64(anchored)-1) {
		// The slots whose first anchor this is start on it or to its left, and share the way there.
		anchor := bits.Len64(anchored) - 1
		end := anchor + bits.TrailingZeros64(^fits>>uint(anchor&63))
		stops := (^fits | anchored) & between(0, anchor)
		before := scanSum{factor: 1}
		for first := anchor; first >= max(bits.Len64(stops), anchor+1-size); first-- {
			step := &s.steps[first&63]
			if first < anchor && step.special {
				before.add(step, first)
			}
			s.scanFrom(&l.cells[step.square&63], &before, first, anchor, min(end, first+size))
		}
	}
}

// gather makes the steps, and has a bit for each that some tile fits and for each of those that is an anchor.
func (s *scanner) gather(l *lane, empty, anchors uint64) (fits, anchored uint64) {
	x, letters := bits.TrailingZeros64(empty), s.rack.letters
	for n, rest := uint(0), empty&(empty-1); rest != 0; n, rest = n+1, rest&(rest-1) {
		end := bits.TrailingZeros64(rest)
		c, next, step := &l.cells[x&63], &l.cells[end&63], &s.steps[n&63]
		step.square, step.end = uint8(x), uint8(end)
		if c.allowed&letters != 0 {
			fits |= 1 << (n & 63)
			anchored |= anchors >> uint(x&63) & 1 << (n & 63)
			step.allowed = c.allowed
			if step.special = uint32(next.runLetter)|uint32(c.letterExtra|c.crossFactor|(c.wordFactor-1)) != 0; step.special {
				step.describe(c, next, s.rack)
			}
		}
		x = end
	}
	return fits, anchored
}

func (s *scanStep) describe(c, next *cell, rack *summary) {
	value := rack.dearest(c.allowed)
	low := min(value, rack.secondValue)
	s.letters, s.letterExcess = next.runScore+c.letterExtra*low, c.letterExtra*(value-low)
	s.cross, s.crossExcess = c.crossScore+c.crossFactor*low, c.crossFactor*(value-low)
	s.wordFactor, s.run = int16(c.wordFactor), next.runLetter
}

// A scanSum is a slot as it grows.
type scanSum struct {
	letters, cross, letterExcess, crossExcess int32
	factor                                    int64
	kind                                      int
	throughStep                               int // the step just before the last run that was added
	through                                   lexicon.Letters
}

func (s *scanSum) add(step *scanStep, n int) {
	s.letters += step.letters
	s.cross += step.cross
	s.factor *= int64(step.wordFactor)
	s.letterExcess, s.crossExcess = max(s.letterExcess, step.letterExcess), max(s.crossExcess, step.crossExcess)
	if step.run != 0 {
		s.kind, s.through, s.throughStep = min(s.kind+runKind(step.run), throughMany), step.run, n
	}
}

// scanFrom scans the slots that begin on the first step, whose cell that is, and stop
// on the anchor or after it but before the end. The sum of the steps before the anchor is given.
func (s *scanner) scanFrom(c *cell, before *scanSum, first, anchor, end int) {
	rack, sum := s.rack, new(*before)
	if c.runLetter != 0 {
		sum.add(&scanStep{letters: c.runScore, wordFactor: 1, run: c.runLetter}, first-1)
	}
	for last := anchor; last < end; last++ {
		step, size := &s.steps[last&63], last-first+1
		if step.special {
			sum.add(step, last)
		}
		place := (sum.throughStep - first + 1) & 7
		kind, letters, cross := sum.kind, sum.letters+sum.letterExcess, sum.cross+sum.crossExcess
		switch {
		case kind == throughMany || size > lexicon.MaxProfile:
		case kind == throughNone:
			if !maySpellAlone(&rack.spells[size&7].alone, s.steps[first:last+1]) {
				continue
			}
		case rack.spells[size&7].dear[place]&sum.through != 0:
		case rack.spells[size&7].through[place]&sum.through != 0:
			kind, letters, cross = throughOneCheaply, sum.letters, sum.cross
		default:
			continue
		}
		most := rack.gains[size][kind&3]
		// The word and the cross-words are capped, so that an unfillable slot's bound is below 0.
		bound := sum.factor*int64(min(letters, unbounded)+int32(most.points)) + int64(min(cross, unbounded)+int32(most.extra))
		found := newLead(max(bound, -1), c.id+slotID(step.end)) | lead(sum.kind>>1)
		s.leads[s.count] = found
		s.count += int(bit(found > s.floor))
	}
}

func maySpellAlone(alone *lexicon.Profile, steps []scanStep) bool {
	for p := len(steps) - 1; p >= 0; p-- { // from the anchor's side, where a refusal is likeliest
		if alone[p&7]&steps[p].allowed == 0 {
			return false
		}
	}
	return true
}

func runKind(runLetter lexicon.Letters) int {
	return int(bit(runLetter != 0) + bit(runLetter == lexicon.AnyLetter))
}

func (s *summary) dearest(allowed lexicon.Letters) int32 {
	value := func(level int) int32 { return s.levelValues[level] & -int32(bit(s.levelLetters[level]&allowed != 0)) }
	return max(value(0), value(1), value(2), value(3))
}
