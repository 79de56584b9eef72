package solver

import (
	"context"
	"fmt"
	"slices"
	"sync/atomic"

	"example.com/bestmove/internal/dice"
	"example.com/bestmove/internal/dice/vector"
)

// From this many open boxes a chase takes long enough to be cached, and to be
// worth the doubled speed of float32, which leaves its chances good to five digits.
const longChase = 10

// Chase values each entry on the card at the chance of success, when playing for nothing
// else to the end of the game. Progress hears the share done, from 0 to 1.
func (table *Table) Chase(ctx context.Context, card dice.Card, payoff Payoff, progress func(float64)) (Worth, error) {
	question := fmt.Sprint(table.rules, table.upper.position(card), payoff)
	chances, err := table.chases.recall(question, func() ([]float64, error) {
		if card.Open.Len() < longChase {
			return chaseIn[float64](ctx, table.game, card, payoff, progress)
		}
		return cachedAlone(ctx, "dice-target", question, func() ([]float64, error) {
			return chaseIn[float32](ctx, table.game, card, payoff, progress)
		})
	})
	if err != nil {
		return nil, err
	}
	return func(entry dice.Entry) float64 { return chances[table.number(entry)] }, nil
}

// A chase solves the game once more, with the points needed as part of the position.
// A lane is a need, so the worth of an entry is a run of the next position's curve.
type chase[T vector.Number] struct {
	*game
	crew   crew[T]
	layers [][]dice.Card
	curves [][]curve[T] // by layout, then upper class
}

// chaseIn returns the chance after each entry, by its number.
func chaseIn[T vector.Number](ctx context.Context, g *game, card dice.Card, payoff Payoff, progress func(float64)) ([]float64, error) {
	c := &chase[T]{g, newCrew[T](g), layers(g.rules, card), make([][]curve[T], layoutCount(g.rules))}
	for _, card := range slices.Concat(c.layers...) {
		c.curves[layoutOf(card)] = make([]curve[T], len(g.upper.of(card.Open).totals))
	}
	end := curve[T]{least: 1}
	for _, chance := range slices.Backward(payoff) {
		end.chances = append(end.chances, T(chance))
	}
	for _, full := range c.layers[0] {
		*c.curve(full) = end
	}
	c.curve(card).needs = oneNeed(len(payoff))
	if err := c.solveLayers(ctx, progress); err != nil {
		return nil, err
	}
	chances := make([]float64, len(g.entries))
	for number, entry := range g.entries {
		if card.Open.Has(entry.Box) {
			next, gain := g.rules.Write(card, entry)
			chances[number] = float64(c.curve(next).at(len(payoff) - gain))
		}
	}
	return chances, nil
}

func (c *chase[T]) curve(card dice.Card) *curve[T] {
	return &c.curves[layoutOf(card)][c.upper.of(card.Open).of(card.Upper)]
}

// solveLayers goes forward to learn which needs arise, and then back as far as the layer after the first card.
func (c *chase[T]) solveLayers(ctx context.Context, progress func(float64)) error {
	top, total := len(c.layers)-1, 0
	for open := top; open > 1; open-- {
		for _, card := range c.layers[open] {
			if err := ctx.Err(); err != nil {
				return err
			}
			c.passOnNeeds(c.crew[0], card)
		}
		total += len(c.layers[open-1])
	}
	var done atomic.Int64
	for open := 1; open < top; open++ {
		err := c.crew.each(ctx, c.layers[open], func(t *turn[T], card dice.Card) {
			c.solve(t, card)
			if done := done.Add(1); t == c.crew[0] { // which is the caller's goroutine
				progress(float64(done) / float64(total))
			}
		})
		if err != nil {
			return err
		}
		for _, card := range c.layers[open-1] {
			c.curves[layoutOf(card)] = nil // only two layers are ever held
		}
	}
	return nil
}

// passOnNeeds takes a layout's needs to the positions that follow.
func (c *chase[T]) passOnNeeds(t *turn[T], card dice.Card) {
	t.prepare(card)
	for class, from := range c.curves[layoutOf(card)] {
		if from.needs.from(1) == 0 {
			continue
		}
		card.Upper = c.upper.of(card.Open).totals[class]
		for _, entry := range t.usable {
			next, gain := c.rules.Write(card, c.entries[entry])
			c.curve(next).needs.addLess(from.needs, gain)
		}
	}
}

// solve works out the curves of one layout.
func (c *chase[T]) solve(t *turn[T], card dice.Card) {
	type step struct {
		worth []T
		next  *curve[T]
		gain  int
	}
	t.prepare(card)
	steps, lanes := make([]step, len(t.usable)), vector.Lanes[T]()
	var chances []T
	for _, card.Upper = range c.upper.of(card.Open).totals {
		here := c.curve(card)
		if here.least = here.needs.from(1); here.least == 0 {
			continue
		}
		for i, entry := range t.usable {
			next, gain := c.rules.Write(card, c.entries[entry])
			steps[i] = step{t.worth(entry), c.curve(next), gain}
		}
		chances = chances[:0]
		for need := here.least; need != 0; need = here.needs.from(need + lanes) {
			for _, step := range steps {
				step.next.read(step.worth, need-step.gain)
			}
			chances = append(chances, make([]T, need-here.least-len(chances))...)
			chances = append(chances, t.play()...)
			last := need + lanes - 1
			for !here.needs.has(last) {
				last--
			}
			if chances[last-here.least] == 0 {
				break // a greater need has no better chance
			}
		}
		here.chances = slices.Clone(chances)
	}
}
