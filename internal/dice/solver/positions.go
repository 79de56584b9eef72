package solver

import (
	"slices"
	"sync"

	"example.com/bestmove/internal/dice"
)

// A layout is a card without its upper total: the open boxes, and a bit above them for Card.Fifty.
type layout uint16

// Yatzy has no use for Card.Fifty, and Yahtzee has none for this box's bit.
const fiftyBit layout = 1 << dice.Pair

func layoutOf(card dice.Card) layout {
	if card.Fifty {
		return layout(card.Open) | fiftyBit
	}
	return layout(card.Open)
}

func layoutCount(rules dice.Rules) int {
	if rules.HasJoker() {
		return int(2 * fiftyBit)
	}
	return int(rules.Boxes()) + 1
}

// layers lists, by number of open boxes, a card for each layout that can follow from the given one.
func layers(rules dice.Rules, from dice.Card) [][]dice.Card {
	all := make([][]dice.Card, from.Open.Len()+1)
	for open := range from.Open + 1 {
		if open&^from.Open != 0 {
			continue
		}
		layer := &all[open.Len()]
		*layer = append(*layer, dice.Card{Open: open, Fifty: from.Fifty})
		if rules.HasJoker() && (from.Open &^ open).Has(dice.Yahtzee) {
			*layer = append(*layer, dice.Card{Open: open, Fifty: true})
		}
	}
	return all
}

// upperClasses groups the upper totals that play alike, given which upper boxes are open.
// A total matters only for the bonus: with just sixes open, 52 and 56 both need two of them.
// Class 0 is the totals whose bonus is settled, being either earned or out of reach.
// Totals that the filled boxes cannot make have no class of their own.
type upperClasses struct {
	totals []int // a total that stands for each class
	class  [dice.BonusAt + 1]uint8
	first  int // how many classes the earlier sets of upper boxes have
}

type upperIndex struct {
	sets  [dice.UpperSection + 1]upperClasses
	count int
}

var theUpperIndex = sync.OnceValue(func() *upperIndex {
	index := new(upperIndex)
	for open := range index.sets {
		index.sets[open] = classify(dice.Boxes(open))
		index.sets[open].first = index.count
		index.count += len(index.sets[open].totals)
	}
	return index
})

func classify(open dice.Boxes) upperClasses {
	c := upperClasses{totals: []int{dice.BonusAt}}
	made, toCome := (dice.UpperSection &^ open).Totals(), open.Totals()
	lastEnough := 0
	for total := range dice.BonusAt {
		gap := dice.BonusAt - total
		excess := slices.Index(toCome[gap:], true)
		if !made[total] || excess < 0 {
			continue
		}
		if enough := gap + excess; enough != lastEnough {
			c.totals, lastEnough = append(c.totals, total), enough
		}
		c.class[total] = uint8(len(c.totals) - 1)
	}
	return c
}

func (u *upperIndex) of(open dice.Boxes) *upperClasses { return &u.sets[open&dice.UpperSection] }

func (c *upperClasses) of(total int) int { return int(c.class[min(total, dice.BonusAt)]) }

// start is where a layout's positions, one for each class, begin in a table.
func (u *upperIndex) start(card dice.Card) int {
	return int(layoutOf(card)>>dice.Faces)*u.count + u.of(card.Open).first
}

// position is a card's place in a table.
func (u *upperIndex) position(card dice.Card) int {
	return u.start(card) + u.of(card.Open).of(card.Upper)
}

func (u *upperIndex) positions(rules dice.Rules) int {
	return layoutCount(rules) >> dice.Faces * u.count
}
