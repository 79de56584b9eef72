package coach

import (
	"context"
	"slices"

	"example.com/bestmove/yahtzee"
)

// A Review splits one player's score into what was to be expected, luck and decisions:
//
//	Score + ToCome = Expected + Luck − Lost + Untold
//
// Each roll moves the final score that play for the highest average would expect from there,
// and that is luck. Each decision leaves it as it was or lowers it, and that is lost. The moves that
// tell less than a turn in full may hide either, and what they do to it is untold.
type Review struct {
	Name     string       `json:"name,omitempty"`
	Score    int          `json:"score"`
	ToCome   float64      `json:"to_come"` // expected from the rest of an unfinished game
	Expected float64      `json:"expected"`
	Luck     float64      `json:"luck"`
	Lost     float64      `json:"lost"`
	Untold   float64      `json:"untold,omitempty"`
	Turns    []TurnReview `json:"turns"` // those in which dice were entered
}

// A TurnReview is one turn's share of a Review.
type TurnReview struct {
	Number    int        `json:"number"`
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

// Judge finds a legal keep or score in the state's advice.
func (s State) Judge(advice yahtzee.Advice, move Move) Decision {
	chosen := slices.IndexFunc(advice.Options, func(option yahtzee.Option) bool { return s.MoveOf(option) == move })
	return Decision{s.Dice.String(), s.Rerolls, advice.Options[chosen], advice.Options[0]}
}

// MoveOf is the move that takes one of the solver's options.
func (s State) MoveOf(option yahtzee.Option) Move {
	move, _ := s.Parse(string(option.Action) + " " + option.Dice + string(option.Box)) // the solver's own words
	return move
}

// Review goes over the game so far, for each player. The solver must be that of the game's rules.
func (g *Game) Review(ctx context.Context, solver *yahtzee.Solver) ([]Review, error) {
	expected, err := solver.Expected(g.states[0].turn().Card)
	if err != nil {
		return nil, err
	}
	var reviews []Review
	for _, card := range g.states[0].Cards() {
		reviews = append(reviews, Review{Name: card.Name, ToCome: expected, Expected: expected, Turns: []TurnReview{}})
	}
	for i, move := range g.moves {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		if err := reviews[g.states[i].seatFor(move)].add(solver, g.states[i], move, g.states[i+1]); err != nil {
			return nil, err
		}
	}
	return reviews, nil
}

// add accounts for one of the player's moves.
func (r *Review) add(solver *yahtzee.Solver, before State, move Move, after State) error {
	seat := before.seatFor(move)
	toCome, err := after.toCome(solver, seat)
	if err != nil {
		return err
	}
	score := after.cards[seat].Total()
	change := float64(score-r.Score) + toCome - r.ToCome
	r.Score, r.ToCome = score, toCome
	if !move.Kind.inFull() {
		r.Untold += change
		return nil
	}
	if before.Dice == 0 {
		r.Turns = append(r.Turns, TurnReview{Number: before.TurnNumber(), Decisions: []Decision{}})
	}
	turn := &r.Turns[len(r.Turns)-1]
	if move.Kind == Roll {
		turn.Luck, r.Luck = turn.Luck+change, r.Luck+change
		return nil
	}
	advice, err := solver.Advise(before.turn())
	if err != nil {
		return err
	}
	decision := before.Judge(advice, move)
	turn.Decisions = append(turn.Decisions, decision)
	turn.Lost, r.Lost = turn.Lost+decision.Chosen.Loss, r.Lost+decision.Chosen.Loss
	return nil
}

// toCome is the points that a card can still expect.
func (s State) toCome(solver *yahtzee.Solver, seat int) (float64, error) {
	switch card := s.cards[seat]; {
	case card.Open == 0:
		return 0, nil
	case seat != s.Seat || s.Dice == 0:
		return solver.Expected(card.Player().Card)
	}
	advice, err := solver.Advise(s.turn())
	switch {
	case err != nil:
		return 0, err
	case s.Kept:
		return s.Judge(advice, Move{Kind: Keep, Dice: s.Held}).Chosen.Value, nil
	}
	return advice.Options[0].Value, nil
}
