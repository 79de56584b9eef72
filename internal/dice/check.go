package dice

import (
	"slices"

	"example.com/bestmove/internal/base/fault"
)

// NewCard makes a card from what a player says of it, or tells why no game can lead to it.
func (r Rules) NewCard(open []string, upper, yahtzeeBox int) (Card, error) {
	card := Card{Upper: upper, Fifty: yahtzeeBox == YahtzeePoints && r.HasJoker()}
	for _, name := range open {
		box, err := r.ParseBox(name)
		if err != nil {
			return Card{}, err
		}
		if card.Open.Has(box) {
			return Card{}, fault.Input("the box %s is named twice", box)
		}
		card.Open |= 1 << box
	}
	switch {
	case card.Open == 0:
		return Card{}, fault.Input("there is no open box, so the game is over")
	case yahtzeeBox != 0 && yahtzeeBox != YahtzeePoints:
		return Card{}, fault.Input("the Yahtzee box holds 0 or %d, not %d", YahtzeePoints, yahtzeeBox)
	case yahtzeeBox != 0 && card.Open.Has(Yahtzee):
		return Card{}, fault.Input("the Yahtzee box cannot both be open and hold %d", yahtzeeBox)
	}
	return card, checkUpper(UpperSection&^card.Open, upper)
}

func checkUpper(filled Boxes, upper int) error {
	possible := filled.Totals()
	most := MaxUpper
	for !possible[most] {
		most--
	}
	switch {
	case upper < 0:
		return fault.Input("the upper total cannot be negative (%d)", upper)
	case upper > 0 && filled == 0:
		return fault.Input("the upper total cannot be %d, as every upper box is still open", upper)
	case upper > most:
		return fault.Input("the filled upper boxes (%s) cannot make an upper total of %d; they hold %d at most", filled, upper, most)
	case !possible[upper]:
		below := upper
		for !possible[below] {
			below--
		}
		return fault.Input("the filled upper boxes (%s) cannot make an upper total of %d; the nearest are %d and %d",
			filled, upper, below, upper+slices.Index(possible[upper:], true))
	}
	return nil
}

// CheckTotal refuses a total, bonuses included, that is too low or too high for the card.
func (r Rules) CheckTotal(card Card, total int) error {
	least, filled := card.Upper, r.Boxes()&^card.Open
	if card.Upper >= BonusAt {
		least += r.UpperBonus()
	}
	most := least
	for box := range (filled &^ UpperSection).All() {
		switch {
		case box == Yahtzee && card.Fifty:
			least += YahtzeePoints
			most += YahtzeePoints + ExtraPoints*(filled.Len()-1)
		case box == Yahtzee && r.HasJoker(): // it holds 0
		case box == Chance:
			least += InRoll
			fallthrough
		default:
			most += r.mostPoints(box)
		}
	}
	if total < least || total > most {
		return fault.Input("the total cannot be %d, as this card holds from %d to %d points", total, least, most)
	}
	return nil
}

func (r Rules) mostPoints(box Box) (most int) {
	for _, roll := range []Dice{Of(6, 6, 6, 6, 6), Of(5, 5, 6, 6, 6), oneToFive, twoToSix} {
		most = max(most, r.Points(box, roll))
	}
	return most
}
