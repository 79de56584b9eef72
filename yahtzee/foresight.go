package yahtzee

import "example.com/bestmove/internal/dice"

// BestScore is the most that one turn can score when the coming dice are known.
//
// Rolls is exactly 15 digits: the first roll, then the next ten dice in the order they
// would fall. Any dice may be rerolled, up to twice. The final hand scores the best of:
// four or more alike, the sum of all five; full house, 25; four in a row, 30; five in a
// row, 40; five alike, 50; otherwise 0.
func BestScore(rolls string) (int, error) {
	stream, err := dice.ParseStream(rolls)
	if err != nil {
		return 0, err
	}
	return stream.Foresee().Points, nil
}

// A Plan is a way to reach the best score with as few rerolls as possible.
type Plan struct {
	Score   int      `json:"score"`
	Box     Box      `json:"box,omitempty"` // empty if nothing scores
	Roll    string   `json:"roll"`          // the first roll, as it fell
	Rerolls []Reroll `json:"rerolls"`
}

// A Reroll is one step of a [Plan].
type Reroll struct {
	Keep string `json:"keep"` // the dice held
	Fall string `json:"fall"` // the new dice, as they fall
	Hand string `json:"hand"` // both together, in rising order
}

// Foresee is [BestScore] with the way to reach it.
func Foresee(rolls string) (Plan, error) {
	stream, err := dice.ParseStream(rolls)
	if err != nil {
		return Plan{}, err
	}
	line := stream.Foresee()
	plan := Plan{Score: line.Points, Roll: rolls[:dice.InRoll], Rerolls: []Reroll{}}
	if line.Points > 0 {
		plan.Box = Box(line.Box.String())
	}
	used := dice.InRoll
	for _, keep := range line.Keeps[:line.Rerolls] {
		hand, next := keep, used+dice.InRoll-keep.Len()
		for _, die := range stream[used:next] {
			hand += die
		}
		plan.Rerolls = append(plan.Rerolls, Reroll{keep.String(), rolls[used:next], hand.String()})
		used = next
	}
	return plan, nil
}
