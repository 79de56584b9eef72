// Package coach keeps a dice game move by move, saves it as text, and reviews it.
package coach

import (
	"encoding/binary"
	"math/rand/v2"

	"example.com/bestmove/internal/base/fault"
	"example.com/bestmove/internal/dice"
	"example.com/bestmove/yahtzee"
)

// A Kind is what happens in a Move. Its text is the word for it in a saved game.
type Kind string

// The kinds of move.
const (
	Roll  Kind = "roll"
	Keep  Kind = "keep"
	Score Kind = "score"
)

// A Move is a fall of the dice or a decision.
type Move struct {
	Kind Kind
	Dice dice.Dice // for Roll, all five on the table afterwards; for Keep, those held
	Box  dice.Box  // for Score
}

// A State is where a game stands.
type State struct {
	Rules    dice.Rules
	Card     dice.Card
	Points   [dice.BoxCount]int // in the filled boxes
	Extra    int                // for five alike after the Yahtzee box
	Total    int
	Dice     dice.Dice // on the table: five if a decision is due, else those held
	RollsHad int       // in this turn
}

// Over reports whether the card is full.
func (s State) Over() bool { return s.Card.Open == 0 }

// RollDue reports whether dice must fall before the next decision.
func (s State) RollDue() bool { return !s.Over() && s.Dice.Len() < dice.InRoll }

// TurnNumber counts from 1.
func (s State) TurnNumber() int { return s.Rules.Boxes().Len() - s.Card.Open.Len() + 1 }

// Turn is the decision that is due, as the solver takes it.
func (s State) Turn() yahtzee.Turn {
	card := yahtzee.Card{Upper: s.Card.Upper, YahtzeeBox: s.Points[dice.Yahtzee]}
	for box := range s.Card.Open.All() {
		card.Open = append(card.Open, yahtzee.Box(box.String()))
	}
	return yahtzee.Turn{Card: card, Dice: s.Dice.String(), Rerolls: 1 + dice.Rerolls - s.RollsHad}
}

// Throw is the roll that is due, made by the program. It depends on the seed and the
// moment alone, so taking a move back does not bring other dice.
func (s State) Throw(seed uint64) Move {
	var key [32]byte
	binary.LittleEndian.PutUint64(key[:], seed)
	key[8], key[9] = byte(s.TurnNumber()), byte(s.RollsHad)
	source, roll := rand.NewChaCha8(key), s.Dice
	for roll.Len() < dice.InRoll {
		roll += dice.Of(1 + int(source.Uint64()%dice.Faces))
	}
	return Move{Kind: Roll, Dice: roll}
}

func (s State) after(move Move) (State, error) {
	switch {
	case s.Over():
		return s, fault.Input("the game is over")
	case move.Kind == Roll:
		return s.afterRoll(move.Dice)
	case s.RollDue():
		return s, fault.Input("a roll must come before %q", move)
	case move.Kind == Keep:
		return s.afterKeep(move.Dice)
	}
	return s.afterScore(move.Box)
}

func (s State) afterRoll(roll dice.Dice) (State, error) {
	switch held := s.Dice; {
	case !s.RollDue():
		return s, fault.Input("%s is on the table, so a keep or a score must come before another roll", s.Dice)
	case roll.Len() == dice.InRoll-held.Len(): // just the new dice
		roll += held
	case roll.Len() != dice.InRoll && held == 0:
		return s, fault.Input("a roll is %d dice, not %d", dice.InRoll, roll.Len())
	case roll.Len() != dice.InRoll:
		return s, fault.Input("with %s kept, give the %d new dice or all five, not %d", held, dice.InRoll-held.Len(), roll.Len())
	case !roll.Contains(held):
		return s, fault.Input("%s lacks the %s that was kept", roll, held)
	}
	s.Dice = roll
	s.RollsHad++
	return s, nil
}

func (s State) afterKeep(keep dice.Dice) (State, error) {
	switch {
	case s.RollsHad > dice.Rerolls:
		return s, fault.Input("no reroll is left, so a box must be scored")
	case !s.Dice.Contains(keep):
		return s, fault.Input("%s cannot be kept from %s", keep, s.Dice)
	case keep == s.Dice:
		return s, fault.Input("to keep all five dice, score a box")
	}
	s.Dice = keep
	return s, nil
}

func (s State) afterScore(box dice.Box) (State, error) {
	if !s.Card.Open.Has(box) {
		return s, fault.Input("the box %s is already filled", box)
	}
	if !s.Rules.Allowed(s.Card, s.Dice).Has(box) {
		return s, fault.Input("the box %s is not allowed. %s", box, s.Rules.ExplainJoker(s.Card, s.Dice))
	}
	entry, gain := s.Rules.Entry(s.Card, s.Dice, box), 0
	s.Card, gain = s.Rules.Write(s.Card, entry)
	s.Points[box] = entry.Points
	s.Extra += entry.Extra
	s.Total += gain
	s.Dice, s.RollsHad = 0, 0
	return s, nil
}

// A Game is the moves so far. They are always legal.
type Game struct {
	moves    []Move
	states   []State // before each move, and now
	comments []comment
}

// NewGame starts with an empty card.
func NewGame(rules dice.Rules) *Game {
	return &Game{states: []State{{Rules: rules, Card: dice.Card{Open: rules.Boxes()}}}}
}

// Now is where the game stands.
func (g *Game) Now() State { return g.states[len(g.moves)] }

// Play makes a move, or says why it is not legal. A roll may give just the new dice.
func (g *Game) Play(move Move) error {
	next, err := g.Now().after(move)
	if err != nil {
		return err
	}
	if move.Kind == Roll {
		move.Dice = next.Dice
	}
	g.moves, g.states = append(g.moves, move), append(g.states, next)
	return nil
}

// Len is the number of moves.
func (g *Game) Len() int { return len(g.moves) }

// Undo takes back the last move. There must be one.
func (g *Game) Undo() Move {
	last := len(g.moves) - 1
	move := g.moves[last]
	g.moves, g.states = g.moves[:last], g.states[:last+1]
	return move
}
