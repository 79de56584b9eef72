package coach

import (
	"slices"

	"example.com/bestmove/yahtzee"
)

// A Review splits a score into what was to be expected, luck and decisions:
//
//	Score + ToCome = Expected + Luck − Lost
//
// Each roll moves the final score that perfect play would expect from there, and that is
// luck. Each decision leaves it as it was or lowers it, and that is lost.
type Review struct {
	Score    int          `json:"score"`
	ToCome   float64      `json:"to_come"` // expected from the rest of an unfinished game
	Expected float64      `json:"expected"`
	Luck     float64      `json:"luck"`
	Lost     float64      `json:"lost"`
	Turns    []TurnReview `json:"turns"`
}

// A TurnReview is one turn's share of a Review.
type TurnReview struct {
	Luck      float64    `json:"luck"`
	Lost      float64    `json:"lost"`
	Decisions []Decision `json:"decisions"`
}

// A Decision is what was done with a roll, beside what was best.
type Decision struct {
	Dice    string         `json:"dice"`
	Rerolls int            `json:"rerolls"`
	Chosen  yahtzee.Option `json:"chosen"`
	Best    yahtzee.Option `json:"best"`
}

// Judge weighs a legal keep or score. The solver must be that of the state's rules.
func (s State) Judge(solver *yahtzee.Solver, move Move) (Decision, error) {
	turn := s.Turn()
	advice, err := solver.Advise(turn)
	if err != nil {
		return Decision{}, err
	}
	chosen := slices.IndexFunc(advice.Options, func(option yahtzee.Option) bool { return s.MoveOf(option) == move })
	return Decision{turn.Dice, turn.Rerolls, advice.Options[chosen], advice.Options[0]}, nil
}

// MoveOf is the move that takes one of the solver's options.
func (s State) MoveOf(option yahtzee.Option) Move {
	move, _ := ParseMove(s.Rules, string(option.Action)+" "+option.Dice+string(option.Box)) // the solver's own words
	return move
}

// Review goes over the game so far. The solver must be that of the game's rules.
func (g *Game) Review(solver *yahtzee.Solver) (Review, error) {
	expected, err := solver.Expected(g.states[0].Turn().Card)
	if err != nil {
		return Review{}, err
	}
	review := Review{Score: g.Now().Total, Expected: expected, Turns: []TurnReview{}}
	outlook := expected // the final score that perfect play expects from here
	for i, move := range g.moves {
		if g.states[i].RollsHad == 0 {
			review.Turns = append(review.Turns, TurnReview{Decisions: []Decision{}})
		}
		if outlook, err = review.Turns[len(review.Turns)-1].add(solver, g.states[i], move, g.states[i+1], outlook); err != nil {
			return Review{}, err
		}
	}
	for _, turn := range review.Turns {
		review.Luck += turn.Luck
		review.Lost += turn.Lost
	}
	if !g.Now().Over() {
		review.ToCome = outlook - float64(review.Score)
	}
	return review, nil
}

// add accounts for one move, and returns the outlook after it.
func (t *TurnReview) add(solver *yahtzee.Solver, before State, move Move, after State, outlook float64) (float64, error) {
	if move.Kind == Roll {
		advice, err := solver.Advise(after.Turn())
		if err != nil {
			return 0, err
		}
		next := float64(after.Total) + advice.Options[0].Value
		t.Luck += next - outlook
		return next, nil
	}
	decision, err := before.Judge(solver, move)
	t.Decisions = append(t.Decisions, decision)
	t.Lost += decision.Chosen.Loss
	return outlook - decision.Chosen.Loss, err
}
