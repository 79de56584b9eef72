package solver

import (
	"context"
	"math"
	"slices"

	"example.com/bestmove/internal/dice"
)

// A Spread is how perfectly played games turn out.
type Spread struct {
	UpperBonus float64   // the chance of earning it
	Chances    []float64 // of each final score from 0 up
}

// Spread works out the chances, or finds them in the cache.
func (table *Table) Spread(ctx context.Context) (Spread, error) {
	numbers, err := cachedAlone(ctx, "dice-spread", table.rules.String(), func() ([]float64, error) {
		spread, err := table.spreadFrom(ctx, dice.Card{Open: table.rules.Boxes()}, false)
		return append([]float64{spread.UpperBonus}, spread.Chances...), err
	})
	if err != nil {
		return Spread{}, err
	}
	return Spread{numbers[0], numbers[1:]}, nil
}

// A tally is the chance of being in one position with each score, and where play goes from there.
type tally struct {
	least   int
	chances []float64 // from the least score up; none if perfect play never comes here
	bonus   float64   // the chance of being here with the upper bonus
	exits   []exit
}

func (t tally) reached() bool { return len(t.chances) > 0 }

type exit struct {
	entry  uint8
	chance float64
}

// A census follows every game forward from one card, a layer at a time.
type census struct {
	*Table
	tallies [][]tally // by layout, then upper class
}

// spreadFrom is exact unless it is told to thin each layer, which leaves the upper bonus untold.
func (table *Table) spreadFrom(ctx context.Context, card dice.Card, thin bool) (Spread, error) {
	c := census{table, make([][]tally, layoutCount(table.rules))}
	classes := table.upper.of(card.Open)
	c.tallies[layoutOf(card)] = make([]tally, len(classes.totals))
	c.tallies[layoutOf(card)][classes.of(card.Upper)].chances = []float64{1}

	crew, layers := newCrew[float64](table.game), layers(table.rules, card)
	for open := len(layers) - 1; open > 0; open-- {
		if thin {
			c.thin(layers[open])
		}
		if err := crew.each(ctx, layers[open], c.findExits); err != nil {
			return Spread{}, err
		}
		if err := crew.each(ctx, layers[open-1], c.gather); err != nil {
			return Spread{}, err
		}
		for _, card := range layers[open] {
			c.tallies[layoutOf(card)] = nil
		}
	}

	var spread Spread
	for _, card := range layers[0] {
		for _, end := range c.tallies[layoutOf(card)] {
			missing := end.least + len(end.chances) - len(spread.Chances)
			spread.Chances = append(spread.Chances, make([]float64, max(missing, 0))...)
			addScaled(spread.Chances[end.least:], end.chances, 1)
			spread.UpperBonus += end.bonus
		}
	}
	return spread, nil
}

// findExits learns how the turn ends in each position of a layout.
func (c census) findExits(t *turn[float64], card dice.Card) {
	tallies := c.tallies[layoutOf(card)]
	if !slices.ContainsFunc(tallies, tally.reached) {
		return
	}
	t.prepare(card)
	var p policy
	exits := make([]exit, 0, 256)
	for first := 0; first < len(tallies); first += lanes {
		skip := slices.IndexFunc(tallies[first:], tally.reached)
		if skip < 0 {
			break
		}
		first += skip
		c.setWorth(t, card, first)
		p.learn(t)
		p.follow(t)
		for lane := range min(lanes, len(tallies)-first) {
			if here := &tallies[first+lane]; here.reached() {
				exits = exits[:0]
				for _, entry := range t.usable {
					if chance := t.worth(entry)[lane]; chance > 0 {
						exits = append(exits, exit{uint8(entry), chance})
					}
				}
				here.exits = append([]exit(nil), exits...)
			}
		}
	}
}

// An arrival is an exit, seen from the layout that it leads to.
type arrival struct {
	from       *tally
	chance     float64
	class      int
	least      int // the score of the first of from.chances, once here
	earnsBonus bool
}

// gather adds up all that arrives in a layout, in an order that threads cannot change.
func (c census) gather(_ *turn[float64], card dice.Card) {
	var tallies []tally
	var end [dice.BonusAt + 1]int
	c.arrivals(card, func(a arrival) {
		if tallies == nil {
			tallies = slices.Repeat([]tally{{least: math.MaxInt}}, len(c.upper.of(card.Open).totals))
		}
		tallies[a.class].least = min(tallies[a.class].least, a.least)
		end[a.class] = max(end[a.class], a.least+len(a.from.chances))
	})
	if tallies == nil {
		return
	}
	for i := range tallies {
		tallies[i].least = min(tallies[i].least, end[i])
		tallies[i].chances = make([]float64, end[i]-tallies[i].least)
	}
	c.arrivals(card, func(a arrival) {
		to := &tallies[a.class]
		addScaled(to.chances[a.least-to.least:], a.from.chances, a.chance)
		withBonus := a.from.bonus
		if a.earnsBonus {
			withBonus = sum(a.from.chances)
		}
		to.bonus += float64(withBonus * a.chance)
	})
	c.tallies[layoutOf(card)] = tallies
}

func (c census) arrivals(card dice.Card, visit func(arrival)) {
	classes := c.upper.of(card.Open)
	for box := range (c.rules.Boxes() &^ card.Open).All() {
		before := dice.Card{Open: card.Open | 1<<box, Fifty: card.Fifty && box != dice.Yahtzee}
		tallies := c.tallies[layoutOf(before)]
		for class := range tallies {
			from := &tallies[class]
			if from.exits == nil {
				continue
			}
			before.Upper = c.upper.of(before.Open).totals[class]
			for _, exit := range from.exits {
				entry := &c.entries[exit.entry]
				if entry.Box != box {
					continue
				}
				if next, gain := c.rules.Write(before, *entry); next.Fifty == card.Fifty {
					visit(arrival{from, exit.chance, classes.of(next.Upper), from.least + gain, gain > entry.Points+entry.Extra})
				}
			}
		}
	}
}

func addScaled(to, from []float64, scale float64) {
	to = to[:len(from)]
	for i, value := range from {
		to[i] += float64(value * scale) // the conversion forbids fusing, which only some processors do
	}
}

func sum(values []float64) (total float64) {
	for _, value := range values {
		total += value
	}
	return total
}
