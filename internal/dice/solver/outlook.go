package solver

import (
	"cmp"
	"context"
	"math"
	"slices"

	"example.com/bestmove/internal/dice"
)

const (
	// ExactRace is the most open boxes with which Race is exact.
	ExactRace = 7
	// ExactOutlook is the same for Outlook. A rival who plays after us has one more box open than we will.
	ExactOutlook = ExactRace + 1
	// samples is the most positions of each layer that an estimate follows.
	samples = 160
)

// Outlook is the chance of each number of points still to come on a card, from 0 up, when playing
// for the highest average. The result is shared, and must not be changed.
func (table *Table) Outlook(ctx context.Context, card dice.Card) ([]float64, error) {
	return table.outlooks.recall(table.upper.position(card), func() ([]float64, error) {
		spread, err := table.spreadFrom(ctx, card, card.Open.Len() > ExactOutlook)
		return spread.Chances, err
	})
}

// Race is Chase for a payoff that differs from turn to turn, and so must be quick. With more than
// ExactRace boxes open it estimates: this turn is played for the payoff, and the rest for the average.
func (table *Table) Race(ctx context.Context, card dice.Card, payoff Payoff, progress func(float64)) (Worth, error) {
	if card.Open.Len() <= ExactRace {
		return table.Chase(ctx, card, payoff, progress)
	}
	// What is left of the Yahtzee box does most to shape an outlook. So one typical entry stands for all
	// that leave it alike, and each of those moves that entry's outlook by the difference in what they expect.
	t, points := newTurn[float64](table.game), table.Worth(card)
	t.prepare(card)
	surprise := func(entry int) float64 { return math.Abs(points(table.entries[entry]) - table.Expected(card)) }
	slices.SortStableFunc(t.usable, func(a, b int) int { return cmp.Compare(surprise(a), surprise(b)) })

	var typical [yahtzeeStates]struct {
		outlook []float64
		toCome  float64
	}
	chances := make([]float64, len(table.entries))
	for _, number := range t.usable {
		next, _ := table.rules.Write(card, table.entries[number])
		like := &typical[yahtzeeState(next)]
		if like.outlook == nil {
			outlook, err := table.Outlook(ctx, next)
			if err != nil {
				return nil, err
			}
			like.outlook, like.toCome = outlook, table.Expected(next)
		}
		shift := points(table.entries[number]) - like.toCome
		whole := math.Floor(shift)
		low, high := payoff.Mean(like.outlook, int(whole)), payoff.Mean(like.outlook, int(whole)+1)
		chances[number] = low + float64((shift-whole)*(high-low))
	}
	return func(entry dice.Entry) float64 { return chances[table.number(entry)] }, nil
}

const yahtzeeStates = 3

// yahtzeeState tells apart an open Yahtzee box, one that earns bonuses, and one that does not.
func yahtzeeState(card dice.Card) int {
	switch {
	case card.Open.Has(dice.Yahtzee):
		return 0
	case card.Fifty:
		return 1
	}
	return 2
}

func mean(outlook []float64) (total float64) {
	for points, chance := range outlook {
		total += float64(float64(points) * chance)
	}
	return total
}

// thin cuts a layer down by systematic resampling: with its positions in order of the final score
// that they expect, it keeps those at even steps of chance, and gives each the chance of its steps.
func (c census) thin(layer []dice.Card) {
	type position struct {
		*tally
		yahtzee       int
		chance, final float64
	}
	var positions []position
	for _, card := range layer {
		for class := range c.tallies[layoutOf(card)] {
			if here := &c.tallies[layoutOf(card)][class]; here.reached() {
				chance := sum(here.chances)
				final := float64(here.least) + mean(here.chances)/chance + c.values[c.upper.start(card)+class]
				positions = append(positions, position{here, yahtzeeState(card), chance, final})
			}
		}
	}
	slices.SortStableFunc(positions, func(a, b position) int { return cmp.Or(a.yahtzee-b.yahtzee, cmp.Compare(a.final, b.final)) })
	passed := 0.5
	for _, p := range positions {
		passed += float64(p.chance * samples)
		steps := math.Floor(passed)
		if passed -= steps; steps == 0 {
			p.chances = nil
		}
		for i := range p.chances {
			p.chances[i] *= steps / samples / p.chance
		}
	}
}
