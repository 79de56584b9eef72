package solver

import (
	"math"
	"sync"

	"example.com/bestmove/internal/dice"
	"example.com/bestmove/internal/dice/vector"
)

// The vector machine finds maxima but not where they came from. So a label replaces the lowest bits
// of each value, and the maximum carries it along. Those bits hold a part in 10^11 and all
// the rounding error, so values that ought to be equal are, and the highest label wins:
// of two equal boxes, the later one, as in the advice.
const labelMask = 1<<16 - 1

func setLabel(row []float64, label int) {
	for lane, value := range row {
		// Adding a third keeps round numbers off the edge between two steps, and zero from becoming a slow denormal.
		row[lane] = math.Float64frombits(math.Float64bits(value+1.0/3)&^labelMask | uint64(label))
	}
}

// picks is the label that won, for each roll and lane.
type picks [rollCount * lanes]uint16

const lanes = 8 // of float64

// learn takes a step that chooses among count rows from first: once with labels, and once in earnest.
func (p *picks) learn(t *turn[float64], first, count int, step func()) {
	var saved [handCount * lanes]float64
	rows := t.machine.Span(first, count)
	copy(saved[:], rows)
	for label := range count {
		setLabel(rows[label*lanes:][:lanes], label)
	}
	step()
	for i, value := range t.machine.Span(0, rollCount) {
		p[i] = uint16(math.Float64bits(value))
	}
	copy(rows, saved[:])
	step()
}

// A policy is all that the perfect player does in one turn.
type policy struct {
	entries picks
	keeps   [dice.Rerolls]picks // by rerolls left, less one; a roll that is kept whole stands
}

// learn plays a turn whose worths are set.
func (p *policy) learn(t *turn[float64]) {
	p.entries.learn(t, entryRow, len(t.entries), t.score)
	for i := range p.keeps {
		t.machine.Run(&theSteps().expect)
		p.keeps[i].learn(t, 0, handCount, func() { t.machine.Run(&theSteps().choose) })
	}
}

// follow leaves in the worth of each entry the chance that the turn ends in it.
func (p *policy) follow(t *turn[float64]) {
	t.machine.Fill(sixthRow, 1.0/dice.Faces)
	for roll, hand := range theLattice().hands[:rollCount] {
		t.machine.Fill(roll, float64(hand.ways)/rollWays)
	}
	for i := range p.keeps {
		p.keeps[len(p.keeps)-1-i].pour(t, 0, handCount)
		t.machine.Run(theReroll())
	}
	p.entries.pour(t, entryRow, len(t.entries))
}

// pour moves the chance of each roll to the row that it picks, among count rows from first.
func (p *picks) pour(t *turn[float64], first, count int) {
	chances := [rollCount * lanes]float64(t.machine.Span(0, rollCount))
	rows := t.machine.Span(first, count)
	clear(rows)
	for i, label := range p {
		rows[int(label)*lanes+i%lanes] += chances[i]
	}
}

// theReroll takes the chances of the keeps to the rolls that they lead to, a die at a time.
var theReroll = sync.OnceValue(func() *vector.Program {
	program := new(vector.Program)
	for i := handCount - 2; i >= 0; i-- {
		terms := [][2]int{{i, waysRow + 1}}
		for _, smaller := range theLattice().hands[i].smaller {
			terms = append(terms, [2]int{smaller, sixthRow})
		}
		program.Dot(i, terms...)
	}
	return program
})
