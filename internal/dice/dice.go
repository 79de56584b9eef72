// Package dice holds the words of Yahtzee and Yatzy (dice, box, card, rules) and their scoring.
package dice

import (
	"iter"
	"math/bits"
	"strings"
	"unicode"

	"example.com/bestmove/internal/base/fault"
)

// The sizes of a turn.
const (
	Faces   = 6
	InRoll  = 5
	Rerolls = 2
)

// Dice is up to five dice in no order. It holds the count of each face in four bits,
// ones lowest, so + puts dice together and - takes some away.
type Dice uint32

const oneOfEach Dice = 0x111111

// Of is the dice that show these faces.
func Of(faces ...int) (d Dice) {
	for _, face := range faces {
		d += 1 << (4 * uint(face-1))
	}
	return d
}

// Hands is every hand of up to five dice.
func Hands() []Dice {
	all := []Dice{0}
	for face := 1; face <= Faces; face++ {
		for i := 0; i < len(all); i++ {
			if all[i].Len() < InRoll {
				all = append(all, all[i]+Of(face))
			}
		}
	}
	return all
}

// Count is how many of the dice show face.
func (d Dice) Count(face int) int { return int(d >> (4 * uint(face-1)) & 15) }

// Len is the number of dice.
func (d Dice) Len() int { return (d * oneOfEach).Count(Faces) }

// Variety is the number of different faces.
func (d Dice) Variety() int { return d.atLeast(1).Len() }

// Sum adds up the faces.
func (d Dice) Sum() (sum int) {
	for face := 1; face <= Faces; face++ {
		sum += face * d.Count(face)
	}
	return sum
}

// Contains reports whether all of part is among the dice.
func (d Dice) Contains(part Dice) bool { return (d+8*oneOfEach-part)>>3&oneOfEach == oneOfEach }

// atLeast is one die of each face that shows n or more times.
func (d Dice) atLeast(n Dice) Dice { return (d + (8-n)*oneOfEach) >> 3 & oneOfEach }

// highest is the highest face, or 0 for no dice.
func (d Dice) highest() int { return (bits.Len32(uint32(d)) + 3) / 4 }

// FiveAlike is the face that all five dice show, or 0.
func (d Dice) FiveAlike() int { return d.atLeast(InRoll).highest() }

// Keeps yields each distinct way to keep some of the dice and reroll at least one.
func (d Dice) Keeps() iter.Seq[Dice] {
	return func(yield func(Dice) bool) {
		for keep := d; keep != 0; {
			// Count down as an odometer does: the lowest face kept loses a die, and those under it fill up.
			die := Dice(1) << (bits.TrailingZeros32(uint32(keep)) &^ 3)
			keep += d&(die-1) - die
			if !yield(keep) {
				return
			}
		}
	}
}

// String is the faces in rising order, such as "11334".
func (d Dice) String() string {
	var text strings.Builder
	for face := 1; face <= Faces; face++ {
		for range d.Count(face) {
			text.WriteByte('0' + byte(face))
		}
	}
	return text.String()
}

// Parse reads up to five dice. Spaces and commas may stand between them.
func Parse(text string) (Dice, error) {
	var faces []int
	for i, char := range []rune(text) {
		if char == ',' || unicode.IsSpace(char) {
			continue
		}
		if err := checkFace(char, i); err != nil {
			return 0, err
		}
		faces = append(faces, int(char-'0'))
	}
	if len(faces) > InRoll {
		return 0, fault.Input("there are %d dice, not %d", InRoll, len(faces))
	}
	return Of(faces...), nil
}

// ParseRoll reads exactly five dice.
func ParseRoll(text string) (Dice, error) {
	roll, err := Parse(text)
	if err == nil && roll.Len() != InRoll {
		return 0, fault.Input("a roll is %d dice, such as 11334, not %d", InRoll, roll.Len())
	}
	return roll, err
}

func checkFace(char rune, index int) error {
	if char < '1' || char > '6' {
		return fault.Input("character %d is %q, but a die shows 1 to 6", index+1, char)
	}
	return nil
}
