// Package coach keeps a dice game of up to eight players move by move, saves it as text, and reviews it.
package coach

import (
	"slices"

	"example.com/bestmove/internal/base/fault"
	"example.com/bestmove/internal/dice"
)

// maxMoves leaves room for many corrections: the longest game told in full has 720.
const maxMoves = 2000

// A Game is the moves so far. They are always legal.
type Game struct {
	moves    []Move
	states   []State // before each move, and now
	comments []comment
}

// NewGame starts with an empty card for each name, or with a single one for none.
func NewGame(rules dice.Rules, names ...string) (*Game, error) {
	start := State{Rules: rules, Rerolls: dice.Rerolls}
	for _, name := range names {
		if err := start.seat(name); err != nil {
			return nil, err
		}
	}
	if len(names) == 0 {
		start.cards[0], start.seats = Card{Rules: rules, Open: rules.Boxes()}, 1
	}
	return &Game{states: []State{start}}, nil
}

// Now is where the game stands.
func (g *Game) Now() State { return g.states[len(g.moves)] }

// Moves is all that has been played. It must not be changed.
func (g *Game) Moves() []Move { return g.moves }

// Play makes a move, or says why it is not legal. A roll may give just the new dice, and
// writing in a box what the dice on the table score there is scoring them.
func (g *Game) Play(move Move) error {
	if len(g.moves) == maxMoves {
		return fault.Input("a game has %d moves at most", maxMoves)
	}
	now := g.Now()
	if move.Kind == Write && now.seatFor(move) == now.Seat && !now.RollDue() {
		if entry, err := now.Card().entry(now.Dice, move.Box); err == nil && entry.Points == move.Number {
			move = Move{Kind: Score, Box: move.Box}
		}
	}
	next := now
	if err := next.play(move); err != nil {
		return err
	}
	switch {
	case move.Kind == Roll:
		move.Dice = next.Dice
	case now.seats == 1:
		move.For = 0
	case move.Kind.byHand():
		move.For = 1 + now.seatFor(move)
	}
	g.moves, g.states = append(g.moves, move), append(g.states, next)
	return nil
}

// PlayLoosely is Play for players who skip a step or change their minds. Until the dice fall, a keep
// gives way to any other choice. Dice that fall with no keep before them either go with
// those that are held already or, if they are five, are a Reroll.
func (g *Game) PlayLoosely(move Move) error {
	allFive := move.Kind == Roll && move.Dice.Len() == dice.InRoll
	if now := g.Now(); now.Kept && (move.Kind == Keep || move.Kind == Score || move.Kind == Left || allFive && !move.Dice.Contains(now.Held)) {
		if err := g.dropKeep(); err != nil {
			return err
		}
	}
	switch now := g.Now(); {
	case move.Kind != Roll || now.RollDue():
	case allFive:
		move.Kind = Reroll
	default:
		if err := g.Play(Move{Kind: Keep, Dice: now.Held}); err != nil {
			return err
		}
	}
	return g.Play(move)
}

// Throw has the program roll the dice that are neither held nor have fallen already.
// With no keep made, the dice that were held stay held.
func (g *Game) Throw(seed uint64, fallen dice.Dice) error {
	if now := g.Now(); !now.RollDue() {
		if err := g.Play(Move{Kind: Keep, Dice: now.Held}); err != nil {
			return err
		}
	}
	now := g.Now()
	if now.Held.Len()+fallen.Len() > dice.InRoll { // all five were being given
		now.Held = 0
	}
	now.Held += fallen
	return g.PlayLoosely(now.throw(seed))
}

// LastEntry is the box that was filled last, unless one was erased since.
func (g *Game) LastEntry() (seat int, box dice.Box, found bool) {
	for i, move := range slices.Backward(g.moves) {
		if move.Kind == Score || move.Kind == Write || move.Kind == Erase {
			return g.states[i].seatFor(move), move.Box, move.Kind != Erase
		}
	}
	return 0, 0, false
}

// dropKeep takes out the last keep, but not the corrections that came after it.
func (g *Game) dropKeep() error {
	keep := len(g.moves) - 1
	for g.moves[keep].Kind != Keep {
		keep--
	}
	later := slices.Clone(g.moves[keep+1:])
	g.rewind(keep)
	for _, move := range later {
		if err := g.Play(move); err != nil {
			return err
		}
	}
	return nil
}

// Undo takes back the last move that a player made, and what the program did after it: the
// engines' turns, and if it makes them, the rolls.
func (g *Game) Undo(programRolls bool) (Move, error) {
	for i, move := range slices.Backward(g.moves) {
		if move.Kind.byHand() || !g.states[i].Card().IsEngine() && (move.Kind != Roll || !programRolls) {
			g.rewind(i)
			return move, nil
		}
	}
	return Move{}, fault.Input("there is nothing to take back")
}

func (g *Game) rewind(moves int) { g.moves, g.states = g.moves[:moves], g.states[:moves+1] }
