package dice

import (
	"example.com/bestmove/internal/base/fault"
)

// A Stream is the dice of one turn in the order they would fall: enough to reroll all five twice.
type Stream [InRoll * (1 + Rerolls)]Dice

// ParseStream reads exactly 15 digits.
func ParseStream(text string) (stream Stream, err error) {
	index := 0
	for _, char := range text {
		if err := checkFace(char, index); err != nil {
			return stream, err
		}
		if index < len(stream) {
			stream[index] = Of(int(char - '0'))
		}
		index++
	}
	if index != len(stream) {
		return stream, fault.Input("foresight needs exactly %d dice (the first roll, then the next ten), not %d", len(stream), index)
	}
	return stream, nil
}

// A Line is one way to play a turn.
type Line struct {
	Rerolls int
	Keeps   [Rerolls]Dice // what is held before each reroll
	Box     Box           // meaningless if Points is 0
	Points  int
}

// Foresee finds the line that scores most, and of those one with the fewest rerolls.
func (s *Stream) Foresee() Line {
	var f foresight
	for i, die := range s {
		f.fallen[i+1] = f.fallen[i] + die
	}
	f.explore(f.fallen[InRoll], InRoll, 0)
	return f.best
}

type foresight struct {
	fallen [len(Stream{}) + 1]Dice // the first n dice together; no count can pass 15, so none spills
	keeps  [Rerolls]Dice
	best   Line
}

func (f *foresight) explore(roll Dice, used, rerolls int) {
	box, points := bestPattern(roll)
	if points > f.best.Points || points == f.best.Points && rerolls < f.best.Rerolls {
		f.best = Line{rerolls, f.keeps, box, points}
	}
	if rerolls == Rerolls {
		return
	}
	for keep := range roll.Keeps() {
		next := used + InRoll - keep.Len()
		f.keeps[rerolls] = keep
		f.explore(keep+f.fallen[next]-f.fallen[used], next, rerolls+1)
	}
}

// bestPattern scores a roll in the boxes that foresight counts. Only five alike and a
// large straight fit two of them, so the first fit is the best.
func bestPattern(roll Dice) (Box, int) {
	if roll.FiveAlike() != 0 {
		return Yahtzee, YahtzeePoints
	}
	for box := LargeStraight; box >= FourKind; box-- {
		if roll.fits(box) {
			return box, patternPoints(box, roll)
		}
	}
	return 0, 0
}
