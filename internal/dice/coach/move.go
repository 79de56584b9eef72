package coach

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"example.com/bestmove/internal/base/fault"
	"example.com/bestmove/internal/base/textfile"
	"example.com/bestmove/internal/dice"
)

// A Kind is what happens in a Move. Its text is the word for it in a saved game.
type Kind string

// The kinds of move. The first three are a turn told in full. The others tell less, or correct a card.
const (
	Roll    Kind = "roll"    // roll 11334
	Keep    Kind = "keep"    // keep 33
	Score   Kind = "score"   // score threes
	Reroll  Kind = "reroll"  // reroll 33356, with no word of what was kept
	Left    Kind = "left"    // left 1, the rerolls that the turn still has
	Write   Kind = "write"   // write threes 9 for 2, on the second card
	Erase   Kind = "erase"   // erase threes for 2
	Bonuses Kind = "bonuses" // bonuses 1 for 2, the number of Yahtzee bonuses
)

func (k Kind) inFull() bool { return k == Roll || k == Keep || k == Score }
func (k Kind) byHand() bool { return k == Write || k == Erase || k == Bonuses }

// A Move is a fall of the dice, a decision, or something written on a card by hand.
type Move struct {
	Kind   Kind
	Dice   dice.Dice // for Roll and Reroll, all five on the table afterwards; for Keep, those held
	Box    dice.Box
	Number int
	For    int // the card that is written on, from 1; 0 for that of the player whose turn it is
}

func (m Move) String() string {
	words := []string{string(m.Kind)}
	switch m.Kind {
	case Roll, Keep, Reroll:
		words = append(words, cmp.Or(m.Dice.String(), "nothing"))
	case Score, Erase:
		words = append(words, m.Box.String())
	case Write:
		words = append(words, m.Box.String(), strconv.Itoa(m.Number))
	case Left, Bonuses:
		words = append(words, strconv.Itoa(m.Number))
	}
	if m.For > 0 {
		words = append(words, fmt.Sprint("for ", m.For))
	}
	return strings.Join(words, " ")
}

// Parse reads what Move.String writes. A player may be named instead of numbered.
func (s State) Parse(text string) (move Move, err error) {
	word, rest := firstWord(text)
	move.Kind = Kind(word)
	if what, who, named := strings.Cut(rest, " for "); named && move.Kind.byHand() {
		if move.For, err = strconv.Atoi(who); err != nil || move.For > s.seats {
			move.For = 1 + s.seatOf(who)
		}
		if rest, err = what, nil; move.For < 1 {
			return move, fault.Input("there is no player %s", textfile.Quote(who))
		}
	}
	switch move.Kind {
	case Roll, Keep, Reroll:
		if move.Kind == Keep && (rest == "nothing" || rest == "none") {
			break
		}
		if move.Dice, err = dice.Parse(rest); err != nil {
			err = fault.Input("in %s, %w", textfile.Quote(rest), err)
		}
	case Score, Erase:
		move.Box, err = s.Rules.ParseBox(rest)
	case Write:
		box, points := lastWord(rest)
		if move.Number, err = wholeNumber(points); err == nil {
			move.Box, err = s.Rules.ParseBox(box)
		}
	case Left, Bonuses:
		move.Number, err = wholeNumber(rest)
	default:
		err = fault.Input("a move starts with roll, keep, score, reroll, left, write, erase or bonuses, not %s", textfile.Quote(word))
	}
	return move, err
}

func wholeNumber(text string) (int, error) {
	number, err := strconv.ParseUint(text, 10, 16)
	if err != nil {
		return 0, fault.Input("%s is not a number that a card can hold", textfile.Quote(text))
	}
	return int(number), nil
}

func firstWord(text string) (word, rest string) {
	word, rest, _ = strings.Cut(tidy(text), " ")
	return strings.ToLower(word), strings.ToLower(rest)
}

func lastWord(text string) (rest, word string) {
	space := strings.LastIndex(text, " ")
	return text[:max(space, 0)], text[space+1:]
}

func tidy(text string) string { return strings.Join(strings.Fields(text), " ") }
