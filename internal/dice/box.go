package dice

import (
	"iter"
	"math/bits"
)

// A Box is a line of the score card.
type Box uint8

// The boxes. The first six are the upper section; the last two are Yatzy's alone.
const (
	Ones Box = iota
	Twos
	Threes
	Fours
	Fives
	Sixes
	ThreeKind
	FourKind
	FullHouse
	SmallStraight
	LargeStraight
	Yahtzee
	Chance
	Pair
	TwoPairs
	BoxCount = iota
)

// Face is the face that an upper box counts, or 0 for a lower box.
func (b Box) Face() int {
	if b > Sixes {
		return 0
	}
	return int(b) + 1
}

// Boxes is a set of boxes, a bit for each.
type Boxes uint16

// UpperSection is the boxes from Ones to Sixes.
const UpperSection Boxes = 1<<Faces - 1

// Has reports whether box is in the set.
func (s Boxes) Has(box Box) bool { return s>>box&1 != 0 }

// Len is the number of boxes.
func (s Boxes) Len() int { return bits.OnesCount16(uint16(s)) }

// All yields the boxes in the card's order.
func (s Boxes) All() iter.Seq[Box] {
	return func(yield func(Box) bool) {
		for rest := s; rest != 0 && yield(rest.First()); {
			rest &= rest - 1
		}
	}
}

// First is the first box of a set that has any.
func (s Boxes) First() Box { return Box(bits.TrailingZeros16(uint16(s))) }

// Totals reports, for each number, whether the upper boxes of the set can add up to it.
func (s Boxes) Totals() (possible [MaxUpper + 1]bool) {
	possible[0] = true
	for box := range (s & UpperSection).All() {
		for total := MaxUpper; total >= 0; total-- {
			for count := 1; count <= InRoll && possible[total]; count++ {
				possible[total+count*box.Face()] = true
			}
		}
	}
	return possible
}
