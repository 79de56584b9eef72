package yahtzee

import (
	"cmp"
	"encoding/json"
	"fmt"
)

// An Action is one of the two things to do with a roll.
type Action string

// The actions.
const (
	Keep  Action = "keep"  // hold some dice, or none, and reroll the rest
	Score Action = "score" // end the turn in a box
)

// An Option is one thing to do with a roll.
type Option struct {
	Action Action `json:"action"`
	Dice   string `json:"dice"`   // for Keep: the dice to hold, in rising order
	Box    Box    `json:"box"`    // for Score
	Points int    `json:"points"` // for Score: what goes in the box
	Bonus  int    `json:"bonus"`  // for Score: the upper bonus and the 100 for five alike, if it earns them

	// Value is the expected points still to come, this turn and bonuses not yet earned
	// included, if play from here on is for the highest expected score.
	Value float64 `json:"value"`
	// Loss is how far Value falls short of the highest among the options.
	Loss float64 `json:"loss"`
	// Chance is the chance of the goal if play from here on is for that.
	// Only [Solver.Chase] sets it.
	Chance float64 `json:"chance"`

	chased bool
}

// String is the option in words, such as "keep 33" or "score 25 in full_house".
func (o Option) String() string {
	switch {
	case o.Action == Keep:
		return "keep " + cmp.Or(o.Dice, "nothing")
	case o.Bonus > 0:
		return fmt.Sprintf("score %d in %s, +%d bonus", o.Points, o.Box, o.Bonus)
	}
	return fmt.Sprintf("score %d in %s", o.Points, o.Box)
}

// MarshalJSON leaves out the fields that do not apply, but not a zero that does.
func (o Option) MarshalJSON() ([]byte, error) {
	return json.Marshal(struct {
		Action Action   `json:"action"`
		Dice   *string  `json:"dice,omitempty"`
		Box    Box      `json:"box,omitempty"`
		Points *int     `json:"points,omitempty"`
		Bonus  int      `json:"bonus,omitempty"`
		Value  float64  `json:"value"`
		Loss   float64  `json:"loss"`
		Chance *float64 `json:"chance,omitempty"`
	}{
		o.Action, when(o.Action == Keep, o.Dice), o.Box, when(o.Action == Score, o.Points),
		o.Bonus, o.Value, o.Loss, when(o.chased, o.Chance),
	})
}

func when[T any](applies bool, value T) *T {
	if !applies {
		return nil
	}
	return &value
}
