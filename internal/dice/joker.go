package dice

import "fmt"

// ExplainJoker says how the joker rule bears on a roll. It is empty if the rule does not apply.
func (r Rules) ExplainJoker(card Card, roll Dice) string {
	if !r.JokerApplies(card, roll) {
		return ""
	}
	const inFull = "full house and the straights pay in full"
	var rule string
	switch own := ownBox(roll); {
	case r == Forced && card.Open.Has(own):
		rule = fmt.Sprintf("must go in %s while that box is open", r.Name(own))
	case card.Open.Has(own):
		rule = fmt.Sprintf("may go in any open box, but are no joker while %s is open: full house and the straights pay 0", r.Name(own))
	case r == Free:
		rule = "are a joker that may go in any open box; " + inFull
	case card.Open&^UpperSection != 0:
		rule = "are a joker that must go in an open lower box; " + inFull
	default:
		rule = fmt.Sprintf("must go as 0 in an upper box, as %s and every lower box are filled too", r.Name(own))
	}
	text := fmt.Sprintf("The Yahtzee box is filled, so five %ds %s.", roll.FiveAlike(), rule)
	if card.Fifty {
		text += fmt.Sprintf(" They earn %d more for the %d in the Yahtzee box.", ExtraPoints, YahtzeePoints)
	}
	return text
}
