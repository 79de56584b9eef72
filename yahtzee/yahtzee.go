// Package yahtzee plays Yahtzee and Yatzy: for the highest average, for a target, or to beat rivals.
//
// [BestScore] and [Foresee] play one turn whose dice are known in advance, and need no
// set-up. For real play, [Load] a [Solver] and ask it for advice; [Rules.Score] ends each turn.
//
// Dice are written as digits, such as "11334". Everything here is safe for concurrent use.
package yahtzee

import (
	"cmp"

	"example.com/bestmove/internal/base/fault"
	"example.com/bestmove/internal/dice"
)

// ErrInput matches, under [errors.Is], every error that wrong arguments cause:
// bad dice, unknown rules, an impossible card. Their messages are fit to show to a player.
var ErrInput = fault.ErrInput

// Rules names a rule set. The empty string means [Forced].
type Rules string

// The rule sets.
const (
	// Forced is official Yahtzee. Once the Yahtzee box is filled, five alike must go to its
	// own upper box, else as a joker to a lower box, else as 0 to an upper box. It earns
	// 100 more if the Yahtzee box holds 50.
	Forced Rules = "forced"
	// Free is as Forced, but five alike may go to any open box.
	Free Rules = "free"
	// Plain has no joker and no 100 points for a further five alike.
	Plain Rules = "plain"
	// Yatzy is the Scandinavian game of 15 boxes.
	Yatzy Rules = "yatzy"
)

func (r Rules) parse() (dice.Rules, error) { return dice.ParseRules(string(cmp.Or(r, Forced))) }

// Boxes lists the boxes of an empty card, or none if the rules are unknown.
func (r Rules) Boxes() []Box {
	rules, err := r.parse()
	if err != nil {
		return nil
	}
	return boxesIn(rules.Boxes())
}

// A Box is a line of the score card. Where one is given, the name on a printed card will do too, such as "3 of a kind".
type Box string

// The boxes. Only [Yatzy] has Pair and TwoPairs.
const (
	Ones          Box = "ones"
	Twos          Box = "twos"
	Threes        Box = "threes"
	Fours         Box = "fours"
	Fives         Box = "fives"
	Sixes         Box = "sixes"
	ThreeKind     Box = "three_kind"
	FourKind      Box = "four_kind"
	FullHouse     Box = "full_house"
	SmallStraight Box = "small_straight"
	LargeStraight Box = "large_straight"
	Yahtzee       Box = "yahtzee"
	Chance        Box = "chance"
	Pair          Box = "pair"
	TwoPairs      Box = "two_pairs"
)

// A Card is as much of a score card as bears on the rest of the game.
type Card struct {
	Open       []Box // the boxes not yet filled; [Rules.Boxes] for a new game
	Upper      int   // the upper section's total, without its bonus
	YahtzeeBox int   // 50 if the Yahtzee box holds that, else 0
}

func (c Card) parse(rules dice.Rules) (dice.Card, error) {
	if len(c.Open) == 0 {
		return dice.Card{}, fault.Input("there is no open box, so the game is over")
	}
	return c.parseFull(rules)
}

// parseFull takes a finished card too.
func (c Card) parseFull(rules dice.Rules) (dice.Card, error) {
	names := make([]string, len(c.Open))
	for i, box := range c.Open {
		names[i] = string(box)
	}
	return rules.NewCard(names, c.Upper, c.YahtzeeBox)
}
