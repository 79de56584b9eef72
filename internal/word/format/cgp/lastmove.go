package cgp

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"example.com/bestmove/internal/base/textfile"
	"example.com/bestmove/internal/word/format/spelling"
	"example.com/bestmove/internal/word/game"
)

// WithLastMove is the position with what the operation lm, if there is one, tells of the turn before it.
// That is "8G.S(CAT)TER 10", "ex.2", "ex.QU", "pass" or "phony.8G.WORD"; older writers have a space for the first dot.
func (o Operations) WithLastMove(rules *game.Rules, p game.Position) (game.Position, error) {
	text := o.Get("lm")
	if text == "" {
		return p, nil
	}
	speller, previous := spelling.New(rules.Alphabet), (p.Player+len(p.Seats)-1)%len(p.Seats)
	seen := &game.SeenTurn{Board: p.Board, Before: game.Standing{Bag: p.Bag}}
	head, rest := cutField(text)
	var err error
	switch strings.ToLower(head) {
	case "pass":
	case "ex":
		tiles, _, _ := strings.Cut(rest, " ")
		if seen.Exchanged, err = strconv.Atoi(tiles); err != nil {
			var rack game.Rack
			rack, err = speller.RecordedRack(tiles, rules.RackSize)
			seen.Exchanged = rack.Len()
		}
		if err == nil && (seen.Exchanged < 1 || seen.Exchanged > rules.RackSize) {
			err = fmt.Errorf("an exchange is of 1 to %d tiles", rules.RackSize)
		}
	case "phony":
		var move game.Move
		position, word := cutField(rest)
		if _, move, err = readPlay(rules, speller, p.Board, position, word, false); err == nil && p.Seats[previous].Shown.Len() == 0 {
			p = p.WithSeat(previous, func(seat *game.Seat) { seat.Shown = game.NewRack(move.Tiles()...) })
		}
		seen = nil
	default:
		seen.Board, seen.Move, err = readPlay(rules, speller, p.Board, head, rest, true)
		seen.Before.Bag += len(seen.Move.Tiles())
	}
	if err != nil {
		return p, fmt.Errorf("the last move %s is ignored: %w", textfile.Quote(text), err)
	}
	p.Last = seen
	return p, nil
}

func cutField(text string) (field, rest string) {
	if at := strings.IndexAny(text, ". "); at >= 0 {
		return text[:at], strings.TrimSpace(text[at+1:])
	}
	return text, ""
}

// readPlay gives a move and the board before it. Tiles that it played through are dots, or stand in parentheses.
func readPlay(rules *game.Rules, speller *spelling.Speller, board *game.Board, position, text string, onBoard bool) (*game.Board, game.Move, error) {
	text, _, _ = strings.Cut(text, " ") // the score follows
	text = regexp.MustCompile(`\([^)]*\)`).ReplaceAllStringFunc(text, func(through string) string {
		tiles, _ := speller.Played(strings.Trim(through, "()")) // if they are no tiles, the word will not fit
		return strings.Repeat(".", len(tiles))
	})
	word, err := speller.Play(position, text)
	if err != nil {
		return nil, game.Move{}, err
	}
	before := board.Clone()
	for i, tile := range word.Tiles {
		if square := word.Start.Step(word.Direction, i); onBoard && tile != game.NoTile {
			if board.At(square) != tile {
				return nil, game.Move{}, errors.New("the board does not show it")
			}
			before.Set(square, game.NoTile)
		}
	}
	move, err := rules.Lay(before, word)
	if err == nil {
		err = rules.CheckPlace(before, move)
	}
	return before, move, err
}
