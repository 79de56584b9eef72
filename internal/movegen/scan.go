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
	wordFactor                int32
	allowed                   lexicon.Letters
	next                      *cell
}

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
func scanLaneGo(l *lane, empty, anchors uint64, rack *summary, floor lead, leads *[laneLeads]lead) int {
	s := scanner{rack: rack, floor: floor, leads: leads}
	var fits, anchored uint64 // a bit per step
	first := &l.cells[bits.TrailingZeros64(empty)]
	for n, rest := uint(0), empty; rest&(rest-1) != 0; n++ {
		x := uint(bits.TrailingZeros64(rest)) & 63
		rest &= rest - 1
		c, next := &l.cells[x], &l.cells[bits.TrailingZeros64(rest)]
		fits |= bit(c.allowed&rack.letters != 0) << (n & 63)
		anchored |= anchors >> x & 1 << (n & 63)
		s.steps[n&63] = scanStep{letters: next.runScore, wordFactor: c.wordFactor, allowed: c.allowed, next: next}
		if c.letterExtra|c.crossFactor != 0 {
			s.steps[n&63].addPremium(c, rack)
		}
	}
	anchored &= fits
	for n := uint(0); anchored>>(n&63) != 0; n++ {
		least := bits.TrailingZeros64(anchored>>(n&63)) + 1
		if most := min(bits.TrailingZeros64(^fits>>(n&63)), int(rack.size)); least <= most {
			s.scanFrom(first, s.steps[n:][:most], least)
		}
		first = s.steps[n&63].next
	}
	return s.count
}

func (s *scanStep) addPremium(c *cell, rack *summary) {
	value := rack.dearest(c.allowed)
	low := min(value, rack.secondValue)
	s.letters, s.letterExcess = s.letters+c.letterExtra*low, c.letterExtra*(value-low)
	s.cross, s.crossExcess = c.crossScore+c.crossFactor*low, c.crossFactor*(value-low)
}

// scanFrom scans the slots that begin on the first cell and have at least so many tiles.
func (s *scanner) scanFrom(first *cell, steps []scanStep, least int) {
	// The slot so far, kept in memory: Go runs out of registers, and then spills them all at every step.
	sum := &scanSum{letters: first.runScore, factor: 1, kind: runKind(first.runLetter), through: first.runLetter}
	for i := range steps {
		step := &steps[i]
		sum.letters += step.letters
		sum.cross += step.cross
		sum.factor *= int64(step.wordFactor)
		if step.letterExcess|step.crossExcess != 0 {
			sum.letterExcess, sum.crossExcess = max(sum.letterExcess, step.letterExcess), max(sum.crossExcess, step.crossExcess)
		}
		if run := step.next.runLetter; run != 0 {
			sum.kind, sum.through, sum.throughPlace = min(sum.kind+runKind(run), throughMany), run, i+1
		}
		size := i + 1
		if size < least || sum.kind != throughMany && size <= lexicon.MaxProfile && !sum.maySpell(&s.rack.spells[size], steps[:size]) {
			continue
		}
		word := sum.factor * int64(sum.letters+sum.letterExcess+s.rack.points[size][sum.kind&3])
		bound := min(word, unbounded) + int64(sum.cross+sum.crossExcess+s.rack.extra[size][sum.kind&3])
		found := newLead(max(bound, -1), first.id+slotID(step.next.id.first())) | lead(sum.kind>>1)
		s.leads[s.count] = found
		s.count += int(bit(found > s.floor))
	}
}

type scanSum struct {
	letters, cross, letterExcess, crossExcess int32
	factor                                    int64
	kind, throughPlace                        int
	through                                   lexicon.Letters
}

// maySpell holds a slot through at most one tile against what the rack can spell.
func (s *scanSum) maySpell(spells *lexicon.Profile, steps []scanStep) bool {
	if s.kind == throughOne {
		return spells.Sets[lexicon.Through+s.throughPlace&7]&s.through != 0
	}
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
	value := int32(0)
	for level := valueLevels - 1; level >= 0; level-- {
		if s.levelLetters[level]&allowed != 0 {
			value = s.levelValues[level]
		}
	}
	return value
}
