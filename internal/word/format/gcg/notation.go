package gcg

import (
	"errors"
	"fmt"
	"strings"

	"example.com/bestmove/internal/word/format/spelling"
	"example.com/bestmove/internal/word/game"
)

// notation turns the fields of a play into a move.
type notation struct {
	rules   *game.Rules
	speller *spelling.Speller
}

func (n notation) spell(tiles []game.Tile) string { return n.rules.Alphabet.Spell(tiles...) }

// move lays a word on the board and keeps the tiles that are new.
func (n notation) move(board *game.Board, position, word string) (game.Move, error) {
	start, direction, err := spelling.Position(position)
	if err != nil {
		return game.Move{}, err
	}
	tiles, err := n.word(word)
	if err != nil {
		return game.Move{}, err
	}
	var first game.Square
	var laid []game.Tile
	for i, tile := range tiles {
		square := start.Step(direction, i)
		if err := n.checkSquare(board, square, tile); err != nil {
			return game.Move{}, err
		}
		if board.At(square) == game.NoTile {
			if laid = append(laid, tile); len(laid) == 1 {
				first = square
			}
		}
	}
	if len(laid) == 0 || len(laid) > n.rules.RackSize {
		return game.Move{}, fmt.Errorf("it lays %d new tiles, and a play lays 1 to %d", len(laid), n.rules.RackSize)
	}
	move := game.NewMove(first, direction, laid, 0)
	move.Score = n.rules.Score(board, move).Total
	return move, nil
}

func (n notation) checkSquare(board *game.Board, square game.Square, tile game.Tile) error {
	switch old := board.At(square); {
	case !board.Holds(square):
		return fmt.Errorf("it runs off the %d×%d board", board.Rows, board.Cols)
	case old == game.NoTile && tile == game.NoTile:
		return errors.New("it plays through the empty square " + square.Position(game.Across))
	case old != game.NoTile && tile != game.NoTile && old.Letter() != tile.Letter():
		return fmt.Errorf("square %s holds %s", square.Position(game.Across), n.rules.Alphabet.Spell(old))
	}
	return nil
}

// word reads one tile for each square, and NoTile for a dot. Tiles played
// through may also be letters, bare or in brackets: the board tells which are old.
func (n notation) word(text string) ([]game.Tile, error) {
	var plain strings.Builder
	for _, character := range spelling.Characters(unbar(text)) {
		if _, err := n.speller.Tile(character); err != nil {
			character = strings.Trim(character, "()[]")
		}
		plain.WriteString(character)
	}
	var tiles []game.Tile
	for i, run := range strings.Split(plain.String(), ".") {
		if i > 0 {
			tiles = append(tiles, game.NoTile)
		}
		played, err := n.speller.Played(run)
		if err != nil {
			return nil, err
		}
		tiles = append(tiles, played...)
	}
	return tiles, nil
}

// unbar turns Quackle's |CH| into [CH].
func unbar(text string) string {
	chars, bars := []byte(text), 0
	for i, c := range chars {
		if c == '|' {
			chars[i] = "[]"[bars%2]
			bars++
		}
	}
	return string(chars)
}
