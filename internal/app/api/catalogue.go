package api

import (
	"example.com/bestmove/solve"
	"example.com/bestmove/yahtzee"
)

// A catalogue is all that a request may choose from.
type catalogue struct {
	Games         []solve.Preset `json:"games"`
	WordLists     []wordList     `json:"word_lists"`
	Defaults      gameChoice     `json:"defaults"`
	Iterations    int            `json:"iterations"`
	MaxIterations int            `json:"max_iterations"`
	// DiceBoxes is the boxes of the card, under each set of rules.
	DiceBoxes map[yahtzee.Rules][]yahtzee.Box `json:"dice_boxes"`
}

func (s *Service) catalogue(*call) (any, error) {
	boxes := map[yahtzee.Rules][]yahtzee.Box{}
	for _, rules := range diceRules() {
		boxes[rules] = rules.Boxes()
	}
	return catalogue{solve.Presets(), s.lists.offered, s.defaults(), s.config.Iterations, s.config.MaxIterations, boxes}, nil
}
