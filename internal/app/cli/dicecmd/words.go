package dicecmd

import (
	"fmt"

	"example.com/bestmove/internal/dice"
	"example.com/bestmove/yahtzee"
)

// words puts the solver's answers as a printed card has them.
type words struct{ rules dice.Rules }

func (w words) box(box yahtzee.Box) string {
	parsed, _ := w.rules.ParseBox(string(box)) // the solver's own word
	return w.rules.Name(parsed)
}

func (w words) option(option yahtzee.Option) string {
	if option.Action == yahtzee.Score {
		option.Box = yahtzee.Box(w.box(option.Box))
	}
	return option.String()
}

// percent never rounds a possibility to 0 or 100.
func percent(chance float64) string {
	switch {
	case chance > 0 && chance < 0.0001:
		return fmt.Sprintf("%.2g%%", 100*chance)
	case chance < 1 && chance > 0.9999:
		return ">99.99%"
	}
	return fmt.Sprintf("%.2f%%", 100*chance)
}

func loss(points float64) string {
	if points < 0.01 {
		return "under 0.01"
	}
	return fmt.Sprintf("%.2f", points)
}
