package solver

import (
	"context"
	"fmt"
	"slices"

	"example.com/bestmove/internal/dice"
	"example.com/bestmove/internal/dice/vector"
)

// From this many open boxes a chase takes long enough to be cached, and to be
// worth the doubled speed of float32, which leaves its chances good to five digits.
const longChase = 10

// beyondReach is more than any game can score.
const beyondReach = 2000

// Chase values each entry on the card at the chance of gaining need points or more by the
// end of the game, when playing for nothing else. Progress hears the share done, from 0 to 1.
func Chase(ctx context.Context, rules dice.Rules, card dice.Card, need int, progress func(float64)) (Worth, error) {
	g := gameOf(rules)
	need = min(max(need, 0), beyondReach)
	search := chaseCached
	if card.Open.Len() < longChase {
		search = chaseIn[float64]
	}
	chances, err := search(ctx, g, card, need, progress)
	if err != nil {
		return nil, err
	}
	return func(entry dice.Entry) float64 { return chances[g.number(entry)] }, nil
}

func chaseCached(ctx context.Context, g *game, card dice.Card, need int, progress func(float64)) ([]float64, error) {
	return cachedAlone(ctx, "dice-target", fmt.Sprint(g.rules, g.upper.position(card), need), func() ([]float64, error) {
		return chaseIn[float32](ctx, g, card, need, progress)
	})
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
func chaseIn[T vector.Number](ctx context.Context, g *game, card dice.Card, need int, progress func(float64)) ([]float64, error) {
	c := &chase[T]{g, newCrew[T](g), layers(g.rules, card), make([][]curve[T], layoutCount(g.rules))}
	for _, card := range slices.Concat(c.layers...) {
		c.curves[layoutOf(card)] = make([]curve[T], len(g.upper.of(card.Open).totals))
	}
	c.curve(card).cover(int32(need), int32(need))
	if err := c.solveLayers(ctx, progress); err != nil {
		return nil, err
	}
	chances := make([]float64, len(g.entries))
	for number, entry := range g.entries {
		if card.Open.Has(entry.Box) {
			next, gain := g.rules.Write(card, entry)
			chances[number] = float64(c.curve(next).at(need - gain))
		}
	}
	return chances, nil
}

func (c *chase[T]) curve(card dice.Card) *curve[T] {
	return &c.curves[layoutOf(card)][c.upper.of(card.Open).of(card.Upper)]
}

// solveLayers goes forward to learn which needs arise, and then back as far as the layer after the first card.
func (c *chase[T]) solveLayers(ctx context.Context, progress func(float64)) error {
	top := len(c.layers) - 1
	work, total := make([]int, top+1), 0
	for open := top; open > 0 && ctx.Err() == nil; open-- {
		for _, card := range c.layers[open] {
			work[open] += c.passOnNeeds(c.crew[0], card)
		}
		total += work[open]
	}
	done := work[top]
	for open := 1; open < top; open++ {
		if err := c.crew.each(ctx, c.layers[open], c.solve); err != nil {
			return err
		}
		for _, card := range c.layers[open-1] {
			c.curves[layoutOf(card)] = nil // only two layers are ever held
		}
		done += work[open]
		progress(float64(done+1) / float64(total+1))
	}
	return nil
}

// passOnNeeds takes a layout's needs to the positions that follow, and counts them.
func (c *chase[T]) passOnNeeds(t *turn[T], card dice.Card) (count int) {
	t.prepare(card)
	for class, from := range c.curves[layoutOf(card)] {
		if from.most == 0 {
			continue
		}
		count += int(from.most-from.least) + 1
		card.Upper = c.upper.of(card.Open).totals[class]
		for _, entry := range t.usable {
			next, gain := c.rules.Write(card, c.entries[entry])
			c.curve(next).cover(from.least-int32(gain), from.most-int32(gain))
		}
	}
	return count
}

// solve works out the curves of one layout.
func (c *chase[T]) solve(t *turn[T], card dice.Card) {
	type step struct {
		worth []T
		next  *curve[T]
		gain  int
	}
	t.prepare(card)
	steps := make([]step, len(t.usable))
	for _, card.Upper = range c.upper.of(card.Open).totals {
		here := c.curve(card)
		if here.most == 0 {
			continue
		}
		for i, entry := range t.usable {
			next, gain := c.rules.Write(card, c.entries[entry])
			steps[i] = step{t.worth(entry), c.curve(next), gain}
		}
		chances := make([]T, 0, int(here.most-here.least)+vector.Lanes[T]())
		for need := int(here.least); need <= int(here.most); need += vector.Lanes[T]() {
			for _, step := range steps {
				step.next.read(step.worth, need-step.gain)
			}
			if chances = append(chances, t.play()...); chances[len(chances)-1] == 0 {
				break // a greater need has no better chance
			}
		}
		here.chances = chances
	}
}
