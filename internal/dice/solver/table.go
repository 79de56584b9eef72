package solver

import (
	"context"

	"example.com/bestmove/internal/dice"
	"example.com/bestmove/internal/dice/vector"
)

// A Table holds, for every position, the points still to come under perfect play.
// It is safe for concurrent use.
type Table struct {
	*game
	values []float64
	// Each decision of a turn asks the same questions, and so does each turn of the other players.
	chases   memo[string]
	outlooks memo[int]
}

// Solve works out the table on every core.
func Solve(ctx context.Context, rules dice.Rules) (*Table, error) {
	g := gameOf(rules)
	table := &Table{game: g, values: make([]float64, g.upper.positions(rules))}
	crew := newCrew[float64](g)
	for _, cards := range layers(rules, dice.Card{Open: rules.Boxes()})[1:] {
		if err := crew.each(ctx, cards, table.solve); err != nil {
			return nil, err
		}
	}
	return table, nil
}

// Expected is the points still to come on a card, before the turn's first roll.
func (table *Table) Expected(card dice.Card) float64 {
	return table.values[table.upper.position(card)]
}

// Worth values an entry at its points and all that are expected after it.
func (table *Table) Worth(card dice.Card) Worth {
	return func(entry dice.Entry) float64 {
		next, gain := table.rules.Write(card, entry)
		return float64(gain) + table.Expected(next)
	}
}

// solve fills in the positions of one layout.
func (table *Table) solve(t *turn[float64], card dice.Card) {
	t.prepare(card)
	values := table.values[table.upper.start(card):][:len(table.upper.of(card.Open).totals)]
	for first := 0; first < len(values); first += vector.Lanes[float64]() {
		table.setWorth(t, card, first)
		copy(values[first:], t.play())
	}
}

// setWorth is Worth for every usable entry, with a lane for each upper class from the
// first one given. Lanes past the last class keep stale numbers, which do no harm.
func (table *Table) setWorth(t *turn[float64], card dice.Card, first int) {
	totals := table.upper.of(card.Open).totals[first:]
	totals = totals[:min(len(totals), vector.Lanes[float64]())]
	bonus := table.rules.UpperBonus()
	for _, number := range t.usable {
		entry, row := table.entries[number], t.worth(number)
		next, _ := table.rules.Write(card, entry)
		values, points := table.values[table.upper.start(next):], entry.Points+entry.Extra
		if entry.Box.Face() == 0 { // the classes stay as they are
			for lane, value := range values[first:][:len(totals)] {
				row[lane] = float64(points) + value
			}
			continue
		}
		classes := table.upper.of(next.Open)
		for lane, total := range totals {
			gain := points
			if total < dice.BonusAt && total+entry.Points >= dice.BonusAt {
				gain += bonus
			}
			row[lane] = float64(gain) + values[classes.of(total+entry.Points)]
		}
	}
}
