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

// A step of a scan is an empty square as it looks to one rack.
type scanStep struct {
	*cell
	fits, anchor bool
	// What the dearest allowed tile earns here beyond its face value. Only one tile
	// is worth more than the second dearest, so the excess counts on one square only.
	letter, cross             int32
	letterExcess, crossExcess int32
}

// scanLaneGo is the twin of scanLaneAVX2. It writes a lead for each slot of the
// lane that the rack may fill, if it is above the floor, and counts them.
func scanLaneGo(l *lane, empty, anchors uint64, rack *summary, floor lead, leads *[laneLeads]lead) int {
	var steps [laneRoom]scanStep
	n, firstAnchor, lastAnchor := 0, laneRoom, -1
	for rest := empty; rest != 0; rest &= rest - 1 {
		x := bits.TrailingZeros64(rest) & 63
		c, s := &l.cells[x], &steps[n&63]
		s.cell, s.fits = c, c.allowed&rack.letters != 0
		if s.anchor = s.fits && anchors>>x&1 != 0; s.anchor {
			firstAnchor, lastAnchor = min(firstAnchor, n), n
		}
		if c.letterExtra|c.crossFactor != 0 {
			value := rack.dearest(c.allowed)
			low := min(value, rack.secondValue)
			s.letter, s.letterExcess = c.letterExtra*low, c.letterExtra*(value-low)
			s.cross, s.crossExcess = c.crossScore+c.crossFactor*low, c.crossFactor*(value-low)
		}
		n++
	}
	count := 0
	for first := max(firstAnchor-int(rack.size)+1, 0); first <= lastAnchor; first++ {
		count = scanFrom(steps[first:n], rack, floor, leads, count)
	}
	return count
}

// scanFrom scans the slots that begin on the first of the steps.
func scanFrom(steps []scanStep, rack *summary, floor lead, leads *[laneLeads]lead, count int) int {
	letters, kind := steps[0].runScore, runKind(steps[0].runLetter)
	var cross, letterExcess, crossExcess int32
	factor, anchored := int64(1), false
	for size := 1; size <= int(rack.size) && steps[size-1].fits; size++ {
		s, next := &steps[size-1], &steps[size]
		letters, cross = letters+s.letter+next.runScore, cross+s.cross
		letterExcess, crossExcess = max(letterExcess, s.letterExcess), max(crossExcess, s.crossExcess)
		factor *= int64(s.wordFactor)
		kind = min(kind+runKind(next.runLetter), throughMany)
		if anchored = anchored || s.anchor; !anchored {
			continue
		}
		word := min(factor*int64(letters+letterExcess+rack.points[size][kind&3]), unbounded)
		bound := word + int64(cross+crossExcess+rack.extra[size][kind&3])
		if found := newLead(max(bound, 0), steps[0].id+slotID(next.id.first())) | lead(kind>>1); bound >= 0 && found > floor && rack.maySpell(steps[:size+1], kind) {
			leads[count] = found
			count++
		}
	}
	return count
}

func runKind(runLetter lexicon.Letters) int {
	return min(bits.OnesCount32(uint32(runLetter)), throughMany)
}

func (s *summary) dearest(allowed lexicon.Letters) int32 {
	value := int32(0)
	for level := valueLevels - 1; level >= 0; level-- {
		if s.levelLetters[level]&allowed != 0 {
			value = s.levelValues[level]
		}
	}
	return value
}

// maySpell holds a slot, and the square after it, against what the rack can spell.
func (s *summary) maySpell(steps []scanStep, kind int) bool {
	size := len(steps) - 1
	if size > lexicon.MaxProfile || kind == throughMany {
		return true
	}
	spells := &s.spells[size]
	if kind == throughOne {
		through := lexicon.Letters(0)
		for p := range steps {
			through |= spells.Sets[lexicon.Through+p] & steps[p].runLetter
		}
		return through != 0
	}
	for p := range size {
		if spells.Sets[lexicon.Alone+p]&steps[p].allowed == 0 {
			return false
		}
	}
	return true
}
