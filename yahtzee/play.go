package yahtzee

import (
	"example.com/bestmove/internal/base/fault"
	"example.com/bestmove/internal/dice"
)

// An Entry is what a turn earns.
type Entry struct {
	Points       int // in the box
	UpperBonus   int // if the turn brings the upper section to 63
	YahtzeeBonus int // the 100 for five alike, if the Yahtzee box holds 50
}

// Total is all that the entry adds to the card.
func (e Entry) Total() int { return e.Points + e.UpperBonus + e.YahtzeeBonus }

// Score ends a turn: it writes five dice in a box, and returns the card that results. The game is
// over when that has no open box. A box that is filled, or that the joker rule forbids, is an error.
func (r Rules) Score(card Card, roll string, box Box) (Card, Entry, error) {
	rules, err := r.parse()
	if err != nil {
		return card, Entry{}, err
	}
	moment, err := Turn{Card: card, Dice: roll}.parse(rules)
	if err != nil {
		return card, Entry{}, err
	}
	chosen, err := rules.ParseBox(string(box))
	switch {
	case err != nil:
		return card, Entry{}, err
	case !moment.Card.Open.Has(chosen):
		return card, Entry{}, fault.Input("the box %s is already filled", rules.Name(chosen))
	case !rules.Allowed(moment.Card, moment.Roll).Has(chosen):
		return card, Entry{}, fault.Input("the box %s is not allowed. %s", rules.Name(chosen), rules.ExplainJoker(moment.Card, moment.Roll))
	}
	entry := rules.Entry(moment.Card, moment.Roll, chosen)
	next, gain := rules.Write(moment.Card, entry)
	card.Open, card.Upper = boxesIn(next.Open), next.Upper
	if chosen == dice.Yahtzee {
		card.YahtzeeBox = entry.Points
	}
	return card, Entry{entry.Points, gain - entry.Points - entry.Extra, entry.Extra}, nil
}

func boxesIn(set dice.Boxes) (boxes []Box) {
	for box := range set.All() {
		boxes = append(boxes, Box(box.String()))
	}
	return boxes
}
