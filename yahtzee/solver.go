package yahtzee

import (
	"context"
	"math"

	"example.com/bestmove/internal/dice"
	"example.com/bestmove/internal/dice/solver"
)

// A Solver knows the value of every card under one rule set. It holds a few megabytes
// and no open file: make one with [Load] and share it.
type Solver struct {
	rules dice.Rules
	table *solver.Table
	note  string
}

// Load reads the solved game from the user's cache folder, or from the folder that the
// environment variable BESTMOVE_CACHE names. The first time, it solves the game on every
// core, which takes a fraction of a second.
func Load(ctx context.Context, rules Rules) (*Solver, error) {
	parsed, err := rules.parse()
	if err != nil {
		return nil, err
	}
	table, note, err := solver.Load(ctx, parsed)
	if err != nil {
		return nil, err
	}
	return &Solver{parsed, table, note}, nil
}

// Note says why the solved game could not be cached. It is empty if all went well.
func (s *Solver) Note() string { return s.note }

// Expected is the points still to come on a card between turns, under perfect play.
func (s *Solver) Expected(card Card) (float64, error) {
	parsed, err := card.parse(s.rules)
	if err != nil {
		return 0, err
	}
	return tidyPoints(s.table.Expected(parsed)), nil
}

// tidyPoints drops the rounding error, so that equal values compare as equal.
func tidyPoints(points float64) float64 { return math.Round(points*1e10) / 1e10 }

// A Distribution is how perfectly played games turn out. It is worked out, not sampled.
type Distribution struct {
	Deviation  float64   `json:"deviation"` // the standard deviation of the final score
	Median     int       `json:"median"`
	UpperBonus float64   `json:"upper_bonus"` // the chance of earning it
	Chances    []float64 `json:"chances"`     // Chances[n] is the chance of exactly n points
}

// Distribution takes some seconds the first time, and is then read from the cache.
func (s *Solver) Distribution(ctx context.Context) (Distribution, error) {
	spread, err := s.table.Spread(ctx)
	if err != nil {
		return Distribution{}, err
	}
	d := Distribution{UpperBonus: spread.UpperBonus, Chances: spread.Chances}
	mean := s.table.Expected(dice.Card{Open: s.rules.Boxes()})
	below, variance := 0.0, 0.0
	for score, chance := range d.Chances {
		if below < 0.5 {
			d.Median = score
		}
		below += chance
		gap := float64(score) - mean
		variance += float64(chance * gap * gap) // the conversion forbids fusing, which only some processors do
	}
	d.Deviation = math.Sqrt(variance)
	return d, nil
}
