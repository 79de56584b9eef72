package movegen

import (
	"math/bits"

	"example.com/bestmove/internal/game"
	"example.com/bestmove/internal/lexicon"
)

// vectorLeads is how far past the last lead the vector code may read and write.
const vectorLeads = 8

// laneLeads is the most leads that scanning a lane writes.
const laneLeads = game.MaxSide*game.MaxRack + vectorLeads

// A scanStep is an empty square, and the run after it, as they look to one rack.
type scanStep struct {
	// What the old tiles and the dearest allowed tile earn beyond its face value. Only
	// one tile is worth more than the second dearest, so its excess counts on one square only.
	letters, cross            int32
	letterExcess, crossExcess int32
	wordFactor                int16
	end                       uint8 // the next empty square
	allowed, run              lexicon.Letters
	special                   bool // there is a run, a cross-word or a bonus
}

// A scanner is the scratch space of scanLaneGo.
type scanner struct {
	rack  *summary
	floor lead
	leads *[laneLeads]lead
	count int
	steps [laneRoom]scanStep
}

// scanLaneGo is the twin of scanLaneAVX2. It writes a lead for each slot of the
// lane that covers an anchor and that the rack may fill, if it is above the floor,
// and counts them.
func (s *scanner) scanLaneGo(l *lane, empty, anchors uint64, rack *summary, floor lead, leads *[laneLeads]lead) int {
	s.rack, s.floor, s.leads, s.count = rack, floor, leads, 0
	fits, anchored := s.gather(l, empty, anchors)
	first := bits.TrailingZeros64(empty)
	for n := uint(0); anchored != 0; n++ {
		least := bits.TrailingZeros64(anchored) + 1
		if most := min(bits.TrailingZeros64(^fits), int(rack.size)); least <= most {
			s.scanFrom(&l.cells[first&63], s.steps[n:][:most], least)
		}
		first, fits, anchored = int(s.steps[n&63].end), fits>>1, anchored>>1
	}
	return s.count
}

// gather makes the steps, and has a bit for each that some tile fits and for each of those that is an anchor.
func (s *scanner) gather(l *lane, empty, anchors uint64) (fits, anchored uint64) {
	x, letters := bits.TrailingZeros64(empty), s.rack.letters
	for n, rest := uint(0), empty&(empty-1); rest != 0; n, rest = n+1, rest&(rest-1) {
		end := bits.TrailingZeros64(rest)
		c, next, step := &l.cells[x&63], &l.cells[end&63], &s.steps[n&63]
		step.end = uint8(end)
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
	kind, throughPlace                        int
	through                                   lexicon.Letters
}

func (s *scanSum) add(step *scanStep, size int) {
	s.letters += step.letters
	s.cross += step.cross
	s.factor *= int64(step.wordFactor)
	s.letterExcess, s.crossExcess = max(s.letterExcess, step.letterExcess), max(s.crossExcess, step.crossExcess)
	if step.run != 0 {
		s.kind, s.through, s.throughPlace = min(s.kind+runKind(step.run), throughMany), step.run, size
	}
}

// scanFrom scans the slots that begin on the first cell and have at least so many tiles.
func (s *scanner) scanFrom(first *cell, steps []scanStep, least int) {
	rack := s.rack
	sum := &scanSum{letters: first.runScore, factor: 1, kind: runKind(first.runLetter), through: first.runLetter}
	for i := range steps {
		size := i + 1
		if steps[i].special {
			sum.add(&steps[i], size)
		}
		if size < least {
			continue
		}
		kind, letters, cross := sum.kind, sum.letters+sum.letterExcess, sum.cross+sum.crossExcess
		switch {
		case kind == throughMany || size > lexicon.MaxProfile:
		case kind == throughNone:
			if !maySpellAlone(&rack.spells[size&7], steps[:size]) {
				continue
			}
		case rack.dearThrough[size&7][sum.throughPlace&7]&sum.through != 0:
		case rack.spells[size&7].Sets[lexicon.Through+sum.throughPlace&7]&sum.through != 0:
			kind, letters, cross = throughOneCheaply, sum.letters, sum.cross
		default:
			continue
		}
		bound := min(sum.factor*int64(letters+rack.points[size][kind&3]), unbounded) + int64(cross+rack.extra[size][kind&3])
		found := newLead(max(bound, -1), first.id+slotID(steps[i].end)) | lead(sum.kind>>1)
		s.leads[s.count] = found
		s.count += int(bit(found > s.floor))
	}
}

func maySpellAlone(spells *lexicon.Profile, steps []scanStep) bool {
	for p := range steps {
		if spells.Sets[lexicon.Alone+p]&steps[p].allowed == 0 {
			return false
		}
	}
	return true
}

func runKind(runLetter lexicon.Letters) int {
	return int(bit(runLetter != 0) + bit(runLetter == lexicon.AnyLetter))
}

func (s *summary) dearest(allowed lexicon.Letters) int32 {
	for level, letters := range &s.levelLetters {
		if letters&allowed != 0 {
			return s.levelValues[level]
		}
	}
	return 0
}
