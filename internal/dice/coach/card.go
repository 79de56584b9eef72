package coach

import (
	"example.com/bestmove/internal/base/fault"
	"example.com/bestmove/internal/dice"
	"example.com/bestmove/yahtzee"
)

// A Card is one player's score card.
type Card struct {
	Name   string // empty for a lone player who gave none
	Rules  dice.Rules
	Open   dice.Boxes
	Points [dice.BoxCount]int // in the filled boxes

	claimed int        // Yahtzee bonuses, earned or written in
	bonused dice.Boxes // those whose dice earned one
}

// Upper is the upper section's total, without its bonus.
func (c Card) Upper() (upper int) {
	for box := range dice.UpperSection.All() {
		upper += c.Points[box]
	}
	return upper
}

// Bonuses is how many Yahtzee bonuses count. A corrected card may no longer have room for all that were claimed.
func (c Card) Bonuses() int { return min(c.claimed, c.mostBonuses()) }

func (c Card) mostBonuses() int {
	if !c.Rules.HasJoker() || c.Points[dice.Yahtzee] == 0 {
		return 0
	}
	return c.Filled() - 1
}

// Filled is the number of boxes that are not open.
func (c Card) Filled() int { return c.Rules.Boxes().Len() - c.Open.Len() }

// Total includes the bonuses.
func (c Card) Total() int {
	total := c.Rules.UpperBonusFor(c.Upper()) + dice.ExtraPoints*c.Bonuses()
	for _, points := range c.Points {
		total += points
	}
	return total
}

// Player is the card as the solver takes it.
func (c Card) Player() yahtzee.Player {
	card := yahtzee.Card{Upper: c.Upper(), YahtzeeBox: c.Points[dice.Yahtzee]}
	for box := range c.Open.All() {
		card.Open = append(card.Open, yahtzee.Box(box.String()))
	}
	return yahtzee.Player{Card: card, Total: c.Total()}
}

func (c Card) entry(roll dice.Dice, box dice.Box) (yahtzee.Entry, error) {
	_, entry, err := yahtzee.Rules(c.Rules.String()).Score(c.Player().Card, roll.String(), yahtzee.Box(box.String()))
	return entry, err
}

func (c *Card) score(roll dice.Dice, box dice.Box) error {
	entry, err := c.entry(roll, box)
	if err != nil {
		return err
	}
	if box == dice.Yahtzee {
		c.claimed, c.bonused = 0, 0 // they were for a 50 that has been erased
	}
	if entry.YahtzeeBonus > 0 {
		c.claimed, c.bonused = c.Bonuses()+1, c.bonused|1<<box
	}
	c.Open, c.Points[box] = c.Open&^(1<<box), entry.Points
	return nil
}

func (c *Card) write(box dice.Box, points int) error {
	if err := c.Rules.CheckPoints(box, points); err != nil {
		return err
	}
	if points != c.Points[box] {
		c.erase(box)
	}
	c.Open, c.Points[box] = c.Open&^(1<<box), points
	return nil
}

// erase takes away the box's Yahtzee bonus with it.
func (c *Card) erase(box dice.Box) {
	if c.bonused.Has(box) {
		c.claimed, c.bonused = max(c.claimed-1, 0), c.bonused&^(1<<box)
	}
	c.Open, c.Points[box] = c.Open|1<<box, 0
}

// claim takes the number of Yahtzee bonuses, or their points.
func (c *Card) claim(bonuses int) error {
	if bonuses%dice.ExtraPoints == 0 {
		bonuses /= dice.ExtraPoints
	}
	switch {
	case bonuses > 0 && !c.Rules.HasJoker():
		return fault.Input("the %s rules have no Yahtzee bonus", c.Rules)
	case bonuses > c.mostBonuses():
		return fault.Input("each Yahtzee bonus needs 50 in the Yahtzee box and another filled box, so this card has %d at most", c.mostBonuses())
	}
	c.claimed = bonuses
	return nil
}
