package dice

import (
	"slices"
	"strconv"
	"strings"

	"example.com/bestmove/internal/base/fault"
)

// NewCard makes a card from what a player says of it, or tells why no game can lead to it. It may be full.
func (r Rules) NewCard(open []string, upper, yahtzeeBox int) (Card, error) {
	card := Card{Upper: upper, Fifty: yahtzeeBox == YahtzeePoints && r.HasJoker()}
	for _, name := range open {
		box, err := r.ParseBox(name)
		if err != nil {
			return Card{}, err
		}
		if card.Open.Has(box) {
			return Card{}, fault.Input("the box %s is named twice", r.Name(box))
		}
		card.Open |= 1 << box
	}
	switch {
	case yahtzeeBox != 0 && yahtzeeBox != YahtzeePoints:
		return Card{}, fault.Input("the Yahtzee box holds 0 or %d, not %d", YahtzeePoints, yahtzeeBox)
	case yahtzeeBox != 0 && card.Open.Has(Yahtzee):
		return Card{}, fault.Input("the Yahtzee box cannot both be open and hold %d", yahtzeeBox)
	}
	return card, r.checkUpper(UpperSection&^card.Open, upper)
}

func (r Rules) checkUpper(filled Boxes, upper int) error {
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
		return fault.Input("the filled upper boxes (%s) cannot make an upper total of %d; they hold %d at most", r.Names(filled), upper, most)
	case !possible[upper]:
		below := upper
		for !possible[below] {
			below--
		}
		return fault.Input("the filled upper boxes (%s) cannot make an upper total of %d; the nearest are %d and %d",
			r.Names(filled), upper, below, upper+slices.Index(possible[upper:], true))
	}
	return nil
}

// CheckTotal refuses a total, bonuses included, that is too low or too high for the card.
// What no longer bears on the game need not have been given.
func (r Rules) CheckTotal(card Card, total int) error {
	least, filled := card.Upper+r.UpperBonusFor(card.Upper), r.Boxes()&^card.Open
	most := least
	if card.Upper == 0 && card.Open&UpperSection == 0 {
		most = MaxUpper + r.UpperBonus()
	}
	if card.Open == 0 && !card.Fifty && r.HasJoker() {
		most += YahtzeePoints + ExtraPoints*(filled.Len()-1)
	}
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
			most += slices.Max(r.possiblePoints(box))
		}
	}
	if total >= least && total <= most {
		return nil
	}
	given := "these boxes filled and an upper total of " + strconv.Itoa(card.Upper)
	if r.HasJoker() && filled.Has(Yahtzee) && card.Open != 0 && !card.Fifty {
		given = "0 in the Yahtzee box, " + given
	}
	return fault.Input("the total cannot be %d, as a card with %s holds from %d to %d points", total, given, least, most)
}

// CheckPoints refuses points that no roll scores in the box.
func (r Rules) CheckPoints(box Box, points int) error {
	possible := r.possiblePoints(box)
	if slices.Contains(possible, points) {
		return nil
	}
	var words []string
	for _, n := range possible {
		switch before, after := slices.Contains(possible, n-1), slices.Contains(possible, n+1); {
		case !before:
			words = append(words, strconv.Itoa(n))
		case !after:
			words[len(words)-1] += " to " + strconv.Itoa(n)
		}
	}
	list := words[len(words)-1]
	if len(words) > 1 {
		list = strings.Join(words[:len(words)-1], ", ") + " or " + list
	}
	return fault.Input("%s holds %s, not %d", r.Name(box), list, points)
}

// possiblePoints is in rising order. A joker scores nothing that some other roll could not.
func (r Rules) possiblePoints(box Box) (possible []int) {
	for _, hand := range Hands() {
		if points := r.Points(box, hand); hand.Len() == InRoll && !slices.Contains(possible, points) {
			possible = append(possible, points)
		}
	}
	slices.Sort(possible)
	return possible
}
