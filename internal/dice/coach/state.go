package coach

import (
	"context"
	"encoding/binary"
	"math/rand/v2"
	"slices"

	"example.com/bestmove/internal/base/fault"
	"example.com/bestmove/internal/dice"
	"example.com/bestmove/yahtzee"
)

// A State is where a game stands.
type State struct {
	Rules   dice.Rules
	Seat    int       // whose turn it is, from 0
	Dice    dice.Dice // the five that fell last, or none before the turn's first roll
	Rerolls int       // how many were left when they fell
	Held    dice.Dice // the turn's latest keep
	Kept    bool      // that keep is from these Dice, so the others must fall again

	cards [dice.MaxPlayers]Card
	seats int
}

// Cards is in the order of play.
func (s State) Cards() []Card { return s.cards[:s.seats] }

// Card is that of the player whose turn it is.
func (s State) Card() Card { return s.cards[s.Seat] }

// Over reports whether every card is full.
func (s State) Over() bool { return s.Card().Open == 0 }

// RollDue reports whether dice must fall before the next decision.
func (s State) RollDue() bool { return !s.Over() && (s.Dice == 0 || s.Kept) }

// TurnNumber counts from 1, on each card.
func (s State) TurnNumber() int { return s.Card().Filled() + 1 }

// Players is the cards as the solver takes them.
func (s State) Players() (players []yahtzee.Player) {
	for _, card := range s.Cards() {
		players = append(players, card.Player())
	}
	return players
}

func (s State) turn() yahtzee.Turn {
	return yahtzee.Turn{Card: s.Card().Player().Card, Dice: s.Dice.String(), Rerolls: s.Rerolls}
}

// Advise ranks what can be done with the dice: for the target if it is not 0, else to beat the
// other players, or for points if there are none. The solver must be that of the state's rules.
func (s State) Advise(ctx context.Context, solver *yahtzee.Solver, target int, progress func(float64)) (yahtzee.Advice, error) {
	goal := yahtzee.Goal{Target: target, Total: s.Card().Total(), Progress: progress}
	switch {
	case s.Dice == 0:
		return yahtzee.Advice{}, fault.Input("there is nothing to decide now")
	case target == 0 && s.seats == 1:
		return solver.Advise(s.turn())
	case target == 0:
		goal.Rivals = slices.Delete(s.Players(), s.Seat, s.Seat+1)
	}
	return solver.Chase(ctx, s.turn(), goal)
}

// throw is the roll that is due, made by the program. It depends on the seed and the
// moment alone, so taking a move back does not bring other dice.
func (s State) throw(seed uint64) Move {
	var key [32]byte
	binary.LittleEndian.PutUint64(key[:], seed)
	key[8], key[9], key[10] = byte(s.TurnNumber()), byte(dice.Rerolls-s.rerollsAfterRoll()), byte(s.Seat)
	source, roll := rand.NewChaCha8(key), s.Held
	for roll.Len() < dice.InRoll {
		roll += dice.Of(1 + int(source.Uint64()%dice.Faces))
	}
	return Move{Kind: Roll, Dice: roll}
}

func (s State) rerollsAfterRoll() int {
	if s.Dice == 0 {
		return s.Rerolls
	}
	return s.Rerolls - 1
}

// seatFor is the card that a move bears on.
func (s State) seatFor(move Move) int {
	if move.For == 0 {
		return s.Seat
	}
	return move.For - 1
}

// play may leave the state half changed if it fails.
func (s *State) play(move Move) error {
	switch {
	case move.Kind.byHand():
		return s.writeByHand(move)
	case s.Over():
		return fault.Input("the game is over")
	case move.Kind == Roll:
		return s.roll(move.Dice)
	case move.Kind == Left && move.Number > dice.Rerolls:
		return fault.Input("the rerolls left are 0, 1 or 2, not %d", move.Number)
	case move.Kind == Left && !s.Kept:
		s.Rerolls = move.Number
		return nil
	case s.RollDue():
		return fault.Input("a roll must come before %q", move)
	case move.Kind == Score:
		err := s.cards[s.Seat].score(s.Dice, move.Box)
		s.passTheDice()
		return err
	case s.Rerolls == 0:
		return fault.Input("no reroll is left, so a box must be scored")
	case move.Kind == Reroll:
		s.Held, s.Kept = 0, true
		return s.roll(move.Dice)
	case !s.Dice.Contains(move.Dice):
		return fault.Input("%s cannot be kept from %s", move.Dice, s.Dice)
	case move.Dice == s.Dice:
		return fault.Input("to keep all five dice, score a box")
	}
	s.Held, s.Kept = move.Dice, true
	return nil
}

func (s *State) roll(roll dice.Dice) error {
	switch held := s.Held; {
	case !s.RollDue():
		return fault.Input("%s is on the table, so a keep or a score must come before another roll", s.Dice)
	case roll.Len() == dice.InRoll-held.Len(): // just the new dice
		roll += held
	case roll.Len() != dice.InRoll && held == 0:
		return fault.Input("a roll is %d dice, not %d", dice.InRoll, roll.Len())
	case roll.Len() != dice.InRoll:
		return fault.Input("with %s kept, give the %d new dice or all five, not %d", held, dice.InRoll-held.Len(), roll.Len())
	case !roll.Contains(held):
		return fault.Input("%s lacks the %s that was kept", roll, held)
	}
	s.Dice, s.Rerolls, s.Kept = roll, s.rerollsAfterRoll(), false
	return nil
}

// writeByHand ends the turn if it fills one of the player's open boxes. A correction leaves the dice where they are.
func (s *State) writeByHand(move Move) (err error) {
	card := &s.cards[s.seatFor(move)]
	fills := move.Kind == Write && s.seatFor(move) == s.Seat && card.Open.Has(move.Box)
	switch move.Kind {
	case Write:
		err = card.write(move.Box, move.Number)
	case Erase:
		card.erase(move.Box)
	default:
		err = card.claim(move.Number)
	}
	if fills || s.Dice == 0 {
		s.passTheDice()
	}
	return err
}

// passTheDice gives them to the first player with the most boxes open. That goes round the
// table, and also finds whose turn it is after cards are copied in or corrected.
func (s *State) passTheDice() {
	s.Seat, s.Dice, s.Rerolls, s.Held, s.Kept = 0, 0, dice.Rerolls, 0, false
	for seat, card := range s.Cards() {
		if card.Open.Len() > s.Card().Open.Len() {
			s.Seat = seat
		}
	}
}
