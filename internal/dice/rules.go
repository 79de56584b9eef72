package dice

import (
	"strings"

	"example.com/bestmove/internal/base/fault"
)

// Figures that every rule set shares.
const (
	BonusAt       = 63  // the upper total that earns the bonus
	MaxUpper      = 105 // five of every face
	YahtzeePoints = 50
	ExtraPoints   = 100 // for five alike when the Yahtzee box holds 50
	MaxPlayers    = 8
)

// Rules is one of the four rule sets.
type Rules uint8

// The rule sets.
const (
	Forced     Rules = iota // official: the joker rule dictates the box
	Free                    // the joker may go anywhere
	Plain                   // no joker and no extra points
	Yatzy                   // Scandinavian
	RulesCount = iota
)

var rulesNames = [RulesCount]string{"forced", "free", "plain", "yatzy"}

func (r Rules) String() string { return rulesNames[r] }

// ParseRules finds a rule set by its name.
func ParseRules(name string) (Rules, error) {
	for r := range Rules(RulesCount) {
		if strings.EqualFold(name, r.String()) {
			return r, nil
		}
	}
	return 0, fault.Input("no rules are called %.40q; choose from %s", name, strings.Join(rulesNames[:], ", "))
}

// Boxes is every box of the card.
func (r Rules) Boxes() Boxes {
	if r == Yatzy {
		return 1<<BoxCount - 1
	}
	return 1<<Pair - 1
}

// UpperBonus is what an upper total of BonusAt earns.
func (r Rules) UpperBonus() int {
	if r == Yatzy {
		return 50
	}
	return 35
}

// UpperBonusFor is what an upper total has earned.
func (r Rules) UpperBonusFor(upper int) int {
	if upper < BonusAt {
		return 0
	}
	return r.UpperBonus()
}

// HasJoker reports whether five alike is special once the Yahtzee box is filled.
func (r Rules) HasJoker() bool { return r == Forced || r == Free }

// Points is what a roll scores in a box, the joker aside.
func (r Rules) Points(box Box, roll Dice) int {
	switch {
	case box <= Sixes:
		return box.Face() * roll.Count(box.Face())
	case box == Chance:
		return roll.Sum()
	case box == Yahtzee && roll.FiveAlike() != 0:
		return YahtzeePoints
	case r == Yatzy:
		return yatzyPoints(box, roll)
	case roll.fits(box):
		return patternPoints(box, roll)
	}
	return 0
}

// fits reports whether a roll has the pattern that a lower box of Yahtzee asks for.
func (d Dice) fits(box Box) bool {
	faces := d.atLeast(1)
	switch box {
	case ThreeKind:
		return d.atLeast(3) != 0
	case FourKind:
		return d.atLeast(4) != 0
	case FullHouse:
		return d.atLeast(2).Len() == 2 && d.atLeast(3) != 0
	case SmallStraight:
		return faces&(faces>>4)&(faces>>8)&(faces>>12) != 0
	case LargeStraight:
		return d == oneToFive || d == twoToSix
	}
	return false
}

const (
	oneToFive Dice = 0x011111
	twoToSix  Dice = 0x111110
)

// patternPoints is what a lower box of Yahtzee pays for a roll that fits it, or for a joker.
func patternPoints(box Box, roll Dice) int {
	switch box {
	case FullHouse:
		return 25
	case SmallStraight:
		return 30
	case LargeStraight:
		return 40
	}
	return roll.Sum()
}

func yatzyPoints(box Box, roll Dice) int {
	switch pairs := roll.atLeast(2); {
	case box == Pair:
		return 2 * pairs.highest()
	case box == TwoPairs && pairs.Len() == 2:
		return 2 * pairs.Sum()
	case box == ThreeKind:
		return 3 * roll.atLeast(3).highest()
	case box == FourKind:
		return 4 * roll.atLeast(4).highest()
	case box == FullHouse && roll.fits(FullHouse),
		box == SmallStraight && roll == oneToFive,
		box == LargeStraight && roll == twoToSix:
		return roll.Sum()
	}
	return 0
}
