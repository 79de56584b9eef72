package yahtzee

import (
	"cmp"
	"context"
	"slices"
	"strconv"

	"example.com/bestmove/internal/base/fault"
	"example.com/bestmove/internal/dice"
	"example.com/bestmove/internal/dice/solver"
)

// A Turn is a moment at which the player must choose.
type Turn struct {
	Card    Card
	Dice    string // the five dice on the table
	Rerolls int    // how many are left: 0, 1 or 2
}

// Advice is all there is to know about a [Turn].
type Advice struct {
	// Options is every box allowed and every different keep, best first. Keeping all
	// five dice is not listed, as it never beats them.
	Options []Option `json:"options"`
	// Odds has an entry for each open box, in the card's order.
	Odds []Odds `json:"odds"`
	// Sacrifice is the box in which a zero hurts least, if any can take one.
	// With no rerolls left, only boxes in which the dice do score zero count.
	Sacrifice Box `json:"sacrifice,omitempty"`
	// Joker says in words how the joker rule bears on these dice, if it does.
	Joker string `json:"joker,omitempty"`
	// Estimated is set if the options' chances against rivals are not exact.
	Estimated bool `json:"estimated,omitempty"`
}

// Odds is the chance of making a box this turn when playing for nothing else. To make a
// lower box is to score in it; to make an upper box is to have three or more of its face.
type Odds struct {
	Box    Box     `json:"box"`
	Chance float64 `json:"chance"`
}

// Advise ranks the options by expected score. It takes well under a millisecond.
func (s *Solver) Advise(turn Turn) (Advice, error) {
	moment, err := turn.parse(s.rules)
	if err != nil {
		return Advice{}, err
	}
	return adviser{Moment: moment, points: s.table.Worth(moment.Card)}.advise(), nil
}

// A Goal is either a final score to reach, or up to seven rivals to beat.
type Goal struct {
	Target int
	Total  int // the card's total so far, with any bonuses already earned
	// Progress, if set, hears the share of the search done, from 0 to 1, on the caller's goroutine.
	Progress func(done float64)
	// Rivals are taken to play for the highest average. A shared first place is half a win.
	Rivals []Player
}

// Chase ranks the options by the chance of the goal, and equal chances by expected score.
//
// For a target it searches all of the game that remains. That is instant with a few boxes open, but
// takes seconds on an empty card. From ten open boxes the search is cached for the rest of the
// turn, and its chances are good to five digits; otherwise to ten.
//
// Against rivals it takes under a second. It is exact with up to seven boxes open on the
// card and eight on each rival's, and earlier an estimate.
func (s *Solver) Chase(ctx context.Context, turn Turn, goal Goal) (Advice, error) {
	moment, err := turn.parse(s.rules)
	if err != nil {
		return Advice{}, err
	}
	switch rivals := len(goal.Rivals); {
	case rivals == 0 && goal.Target < 1:
		return Advice{}, fault.Input("the target must be 1 or more, not %d", goal.Target)
	case rivals > 0 && goal.Target != 0:
		return Advice{}, fault.Input("play either for a target or against rivals, not both")
	case rivals >= dice.MaxPlayers:
		return Advice{}, fault.Input("there can be %d rivals at most, not %d", dice.MaxPlayers-1, rivals)
	}
	if err := s.rules.CheckTotal(moment.Card, goal.Total); err != nil {
		return Advice{}, err
	}
	if goal.Progress == nil {
		goal.Progress = func(float64) {}
	}
	a := adviser{Moment: moment, points: s.table.Worth(moment.Card)}
	field, estimated, err := s.field(ctx, "rival", goal.Rivals)
	switch {
	case err != nil:
	case len(field) == 0:
		a.chance, err = s.table.Chase(ctx, moment.Card, solver.Need(goal.Target-goal.Total), goal.Progress)
	default:
		a.estimated = estimated || moment.Card.Open.Len() > solver.ExactRace
		a.chance, err = s.table.Race(ctx, moment.Card, solver.Beat(goal.Total, field), goal.Progress)
	}
	if err != nil {
		return Advice{}, err
	}
	return a.advise(), nil
}

func (t Turn) parse(rules dice.Rules) (solver.Moment, error) {
	roll, err := dice.ParseRoll(t.Dice)
	if err != nil {
		return solver.Moment{}, fault.Input("the dice: %w", err)
	}
	if t.Rerolls < 0 || t.Rerolls > dice.Rerolls {
		return solver.Moment{}, fault.Input("the rerolls left are 0, 1 or 2, not %d", t.Rerolls)
	}
	card, err := t.Card.parse(rules)
	return solver.Moment{Rules: rules, Card: card, Roll: roll, Rerolls: t.Rerolls}, err
}

type adviser struct {
	solver.Moment
	points    solver.Worth
	chance    solver.Worth // nil without a goal
	estimated bool
}

func (a adviser) advise() Advice {
	advice := Advice{Options: a.options(), Sacrifice: a.sacrifice(), Joker: a.Rules.ExplainJoker(a.Card, a.Roll), Estimated: a.estimated}
	for box := range a.Card.Open.All() {
		advice.Odds = append(advice.Odds, Odds{Box(box.String()), tidyChance(a.Odds(box))})
	}
	return advice
}

func (a adviser) options() []Option {
	var options []Option
	highest := 0.0
	for _, choice := range a.Choices(a.points) {
		options = append(options, a.option(choice))
		highest = max(highest, tidyPoints(choice.Value))
	}
	for i := range options {
		options[i].Loss = tidyPoints(highest - options[i].Value)
	}
	if a.chance != nil {
		for i, choice := range a.Choices(a.chance) {
			options[i].Chance, options[i].chased = claim(choice.Value, a.estimated), true
		}
	}
	slices.SortStableFunc(options, bestFirst)
	return options
}

func (a adviser) option(choice solver.Choice) Option {
	value := tidyPoints(choice.Value)
	if choice.Reroll {
		return Option{Action: Keep, Dice: choice.Keep.String(), Value: value}
	}
	entry := choice.Entry
	_, gain := a.Rules.Write(a.Card, entry)
	return Option{Action: Score, Box: Box(entry.Box.String()), Points: entry.Points, Bonus: gain - entry.Points, Value: value}
}

func (a adviser) sacrifice() Box {
	var zeros []Option
	for _, entry := range a.Zeros() {
		zero := a.option(solver.Choice{Entry: entry, Value: a.points(entry)})
		if a.chance != nil {
			zero.Chance = tidyChance(a.chance(entry))
		}
		zeros = append(zeros, zero)
	}
	if len(zeros) == 0 {
		return ""
	}
	return slices.MinFunc(zeros, bestFirst).Box
}

func bestFirst(a, b Option) int {
	return cmp.Or(cmp.Compare(b.Chance, a.Chance), cmp.Compare(b.Value, a.Value))
}

// tidyChance is as tidyPoints, but keeps the digits of a long shot.
func tidyChance(chance float64) float64 {
	tidy, _ := strconv.ParseFloat(strconv.FormatFloat(chance, 'e', 11, 64), 64) // it reads what it wrote
	return tidy
}
