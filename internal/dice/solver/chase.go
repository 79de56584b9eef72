package solver

import (
	"context"
	"fmt"

	"example.com/bestmove/internal/dice"
	"example.com/bestmove/internal/dice/sheet"
)

// LongChase is the number of open boxes from which a chase is worth caching.
const LongChase = 9

// beyondReach is more than any game can score.
const beyondReach = 2000

// Chase values each entry on the card at the chance of gaining need points or more by the
// end of the game, when playing for nothing else. Progress hears the share done, from 0 to 1.
func Chase(ctx context.Context, rules dice.Rules, card dice.Card, need int, progress func(float64)) (Worth, error) {
	g := gameOf(rules)
	need = min(max(need, 0), beyondReach)
	search := func() ([]float64, error) { return newChase(g).run(ctx, card, need, progress) }
	var chances []float64
	var err error
	if card.Open.Len() < LongChase {
		chances, err = search()
	} else {
		chances, _, err = cached("dice-target", fmt.Sprint(rules, g.upper.position(card), need), search)
	}
	if err != nil {
		return nil, err
	}
	return func(entry dice.Entry) float64 { return chances[g.number(entry)] }, nil
}

// A curve is the chance of success in one position, by the points still needed.
// It covers only the needs that can arise there.
type curve struct {
	least, most int32     // most is 0 if no need can
	chances     []float64 // from least up, ending early where the chance falls to 0
}

func (c *curve) at(need int) float64 {
	if need <= 0 {
		return 1
	}
	if i := need - int(c.least); i >= 0 && i < len(c.chances) {
		return c.chances[i]
	}
	return 0
}

// read fills the lanes with the chances for need, need+1 and so on.
func (c *curve) read(row *sheet.Row, need int) {
	if i := need - int(c.least); i >= 0 && i+sheet.Lanes <= len(c.chances) {
		*row = sheet.Row(c.chances[i:])
		return
	}
	for lane := range row {
		row[lane] = c.at(need + lane)
	}
}

func (c *curve) cover(least, most int32) {
	if c.most > 0 {
		least, most = min(least, c.least), max(most, c.most)
	}
	if most > 0 {
		c.least, c.most = max(least, 1), most
	}
}

// A chase solves the game once more, with the points needed as part of the position.
// A lane is a need, so the worth of an entry is a run of the next position's curve.
type chase struct {
	*game
	curves [][]curve // by layout, then upper class
}

func newChase(g *game) *chase { return &chase{g, make([][]curve, layoutCount(g.rules))} }

func (c *chase) curve(card dice.Card) *curve {
	return &c.curves[layoutOf(card)][c.upper.of(card.Open).of(card.Upper)]
}

// run returns the chance after each entry, by its number.
func (c *chase) run(ctx context.Context, card dice.Card, need int, progress func(float64)) ([]float64, error) {
	crew, layers := newCrew(c.game), layers(c.rules, card)
	layers[0] = []dice.Card{{}, {Fifty: c.rules.HasJoker()}}
	for _, cards := range layers {
		for _, card := range cards {
			c.curves[layoutOf(card)] = make([]curve, len(c.upper.of(card.Open).totals))
		}
	}
	c.curve(card).cover(int32(need), int32(need))
	cost := make([]int, len(layers))
	total := 0
	for open := len(layers) - 1; open > 0; open-- {
		for _, card := range layers[open] {
			cost[open] += c.spreadNeeds(crew[0], card)
		}
		total += cost[open]
	}

	done := 0
	for open := 1; open < len(layers)-1; open++ {
		cards := layers[open]
		if err := crew.each(ctx, cards, func(t *turn, i int) { c.solve(t, cards[i]) }); err != nil {
			return nil, err
		}
		for _, card := range layers[open-1] {
			c.curves[layoutOf(card)] = nil // only two layers are ever held
		}
		done += cost[open]
		progress(float64(done+1) / float64(total+1))
	}

	chances := make([]float64, len(c.entries))
	for number, entry := range c.entries {
		if card.Open.Has(entry.Box) {
			next, gain := c.rules.Write(card, entry)
			chances[number] = c.curve(next).at(need - gain)
		}
	}
	return chances, nil
}

// spreadNeeds passes a layout's needs on to the positions that follow, and counts them.
func (c *chase) spreadNeeds(t *turn, card dice.Card) (count int) {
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
func (c *chase) solve(t *turn, card dice.Card) {
	type step struct {
		next *curve
		gain int
	}
	steps, chances := make([]step, len(t.usable)), make([]float64, 0, beyondReach+sheet.Lanes)
	for _, card.Upper = range c.upper.of(card.Open).totals {
		here := c.curve(card)
		if here.most == 0 {
			continue
		}
		for i, entry := range t.usable {
			next, gain := c.rules.Write(card, c.entries[entry])
			steps[i] = step{c.curve(next), gain}
		}
		chances = chances[:0]
		for need := int(here.least); need <= int(here.most); need += sheet.Lanes {
			for i, step := range steps {
				step.next.read(t.worth(t.usable[i]), need-step.gain)
			}
			row := t.play()
			if chances = append(chances, row[:]...); row[sheet.Lanes-1] == 0 {
				break // a greater need has no better chance
			}
		}
		here.chances = append([]float64(nil), chances...)
	}
}
