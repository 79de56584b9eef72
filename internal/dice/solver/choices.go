package solver

import (
	"slices"

	"example.com/bestmove/internal/dice"
)

// Worth values the ways in which a turn can end.
type Worth func(dice.Entry) float64

// A Choice is something to do with a roll: keep some dice and reroll, or write an entry.
type Choice struct {
	Reroll bool
	Keep   dice.Dice
	Entry  dice.Entry
	Value  float64 // the mean worth of the turn's end, if the rest of the turn is played for it
}

// A Moment is a point in a turn at which the player must choose.
type Moment struct {
	Rules   dice.Rules
	Card    dice.Card
	Roll    dice.Dice
	Rerolls int
}

// Choices lists the entries, last box first, and then the keeps. That order settles ties, and does not depend on worth.
func (m Moment) Choices(worth Worth) []Choice {
	var choices []Choice
	for box := range m.Rules.Allowed(m.Card, m.Roll).All() {
		entry := m.Rules.Entry(m.Card, m.Roll, box)
		choices = append(choices, Choice{Entry: entry, Value: worth(entry)})
	}
	slices.Reverse(choices)
	if m.Rerolls == 0 {
		return choices
	}
	values := handValues(m.Rerolls, func(roll dice.Dice) (best float64) {
		for box := range m.Rules.Allowed(m.Card, roll).All() {
			best = max(best, worth(m.Rules.Entry(m.Card, roll, box)))
		}
		return best
	})
	for keep := range m.Roll.Keeps() {
		choices = append(choices, Choice{Reroll: true, Keep: keep, Value: values.keep[theLattice().number[keep]]})
	}
	return choices
}

// Zeros is the entries of no points in which the turn may end, last box first.
func (m Moment) Zeros() (zeros []dice.Entry) {
	if m.Rerolls > 0 {
		for box := range (m.Card.Open &^ (1 << dice.Chance)).All() {
			zeros = append(zeros, dice.Entry{Box: box})
		}
	} else {
		for box := range m.Rules.Allowed(m.Card, m.Roll).All() {
			if entry := m.Rules.Entry(m.Card, m.Roll, box); entry.Points == 0 {
				zeros = append(zeros, entry)
			}
		}
	}
	slices.Reverse(zeros)
	return zeros
}

// par is how many of its face an upper box needs, if all are to add up to the bonus.
const par = 3

// Odds is the chance of making a box this turn when playing for nothing else. To make a
// lower box is to score in it; to make an upper box is to have three or more of its face.
func (m Moment) Odds(box dice.Box) float64 {
	enough := max(1, par*box.Face())
	values := handValues(m.Rerolls, func(roll dice.Dice) float64 {
		if m.Rules.Allowed(m.Card, roll).Has(box) && m.Rules.Entry(m.Card, roll, box).Points >= enough {
			return 1
		}
		return 0
	})
	return values.best[theLattice().number[m.Roll]]
}

type values struct {
	keep [handCount]float64 // if just this hand is kept
	best [handCount]float64 // if the best part of it is kept
}

// handValues is the plain twin of the expect and choose steps, for one position.
func handValues(rerolls int, final func(dice.Dice) float64) (v values) {
	hands := &theLattice().hands
	for roll := range rollCount {
		v.best[roll] = final(hands[roll].dice)
	}
	for range rerolls {
		copy(v.keep[:rollCount], v.best[:])
		for keep := rollCount; keep < handCount; keep++ {
			sum := 0.0
			for _, larger := range hands[keep].larger {
				sum += v.keep[larger]
			}
			v.keep[keep] = float64(sum * (1.0 / dice.Faces))
		}
		for i := handCount - 1; i >= 0; i-- {
			v.best[i] = v.keep[i]
			for _, smaller := range hands[i].smaller {
				v.best[i] = max(v.best[i], v.best[smaller])
			}
		}
	}
	return v
}
