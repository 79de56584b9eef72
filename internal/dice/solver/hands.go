// Package solver plays solitaire Yahtzee perfectly.
//
// A position is a card between turns. Its value follows from those of the positions one
// entry on, so the game is solved backwards, a layer of equally full cards at a time. One
// turn is the same few thousand means and maxima for any position, so it is compiled into
// a vector.Program and run on eight positions at once.
package solver

import (
	"cmp"
	"slices"
	"sync"

	"example.com/bestmove/internal/dice"
)

const (
	rollCount = 252  // hands of five dice
	handCount = 462  // hands of up to five
	rollWays  = 7776 // the ways in which five dice can fall
)

// A hand is up to five dice, with its neighbours.
type hand struct {
	dice    dice.Dice
	larger  [dice.Faces]int // with one more die, unless it is a roll
	smaller []int           // with one die fewer
	ways    int             // the orders in which these dice can fall
}

// A lattice numbers the hands from the largest down, so the rolls come first and no dice last.
type lattice struct {
	hands  [handCount]hand
	number map[dice.Dice]int
}

var theLattice = sync.OnceValue(func() *lattice {
	l := &lattice{number: make(map[dice.Dice]int, handCount)}
	for i, d := range allHands() {
		l.hands[i].dice, l.number[d] = d, i
	}
	l.hands[handCount-1].ways = 1
	for i := handCount - 1; i >= rollCount; i-- {
		keep := &l.hands[i]
		for face := range dice.Faces {
			keep.larger[face] = l.number[keep.dice+dice.Of(face+1)]
			larger := &l.hands[keep.larger[face]]
			larger.smaller = append(larger.smaller, i)
			larger.ways += keep.ways
		}
	}
	return l
})

// allHands puts hands with as many different faces side by side: they have as many
// smaller neighbours, and so share a batch of the program.
func allHands() []dice.Dice {
	all := dice.Hands()
	slices.SortFunc(all, func(a, b dice.Dice) int {
		return cmp.Or(b.Len()-a.Len(), a.Variety()-b.Variety(), cmp.Compare(a, b))
	})
	return all
}
