package solve

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/bestmove/internal/base/fault"
	"example.com/bestmove/internal/base/textfile"
	"example.com/bestmove/internal/word/format/spelling"
	"example.com/bestmove/internal/word/game"
)

// parseMove reads a move such as "8D PApER" and holds it to the rules. It does not look the move
// up among the legal ones, as their list leaves out mirrored openings and cannot say what is wrong.
func (p *Position) parseMove(text string) (game.Move, error) {
	words, release, err := p.game.parts().Lexicon()
	if err != nil {
		return game.Move{}, err
	}
	defer release()
	move, err := p.readMove(text)
	if err == nil {
		err = p.judge(&move, words.Contains)
	}
	if err != nil {
		return game.Move{}, fault.Input("%s is not a legal move: %w", textfile.Quote(text), err)
	}
	return move, nil
}

func (p *Position) readMove(text string) (game.Move, error) {
	fields := strings.Fields(text)
	if len(fields) != 2 {
		return game.Move{}, errors.New(`write a position and a word, like "8H WORD" across or "H8 WORD" down`)
	}
	start, direction, err := spelling.Position(fields[0])
	if err != nil {
		return game.Move{}, err
	}
	tiles, err := p.game.parts().Speller().Played(fields[1])
	if err != nil {
		return game.Move{}, err
	}
	word := game.Word{Start: start, Direction: direction, Tiles: tiles}
	move, err := p.lay(word)
	if err != nil && !slices.ContainsFunc(tiles, func(t game.Tile) bool { return !t.IsBlank() }) {
		// A word typed wholly in lower case, and not made of blanks, is ordinary tiles.
		for i, tile := range tiles {
			tiles[i] = tile.Letter()
		}
		return p.lay(word)
	}
	return move, err
}

// lay finds the tiles of a main word that have to come from the rack.
func (p *Position) lay(word game.Word) (game.Move, error) {
	var first game.Square
	var laid []game.Tile
	for i, tile := range word.Tiles {
		square := word.Start.Step(word.Direction, i)
		switch old := p.board.At(square); {
		case !p.board.Holds(square):
			return game.Move{}, errors.New("it runs off the board")
		case old == game.NoTile:
			if laid = append(laid, tile); len(laid) == 1 {
				first = square
			}
		case old.Letter() != tile.Letter():
			return game.Move{}, fmt.Errorf("square %s already holds %s", square.Position(game.Down), p.rules.Alphabet.Spell(old))
		}
	}
	if len(laid) == 0 {
		return game.Move{}, errors.New("it lays no new tile")
	}
	if err := p.checkHeld(laid); err != nil {
		return game.Move{}, err
	}
	move := game.NewMove(first, word.Direction, laid, 0)
	if len(p.board.MainWord(move).Tiles) != len(word.Tiles) {
		position, whole := p.rules.Notation(p.board, move)
		return game.Move{}, fmt.Errorf("with the tiles next to it, it reads %s %s", position, whole)
	}
	return move, nil
}

func (p *Position) checkHeld(tiles []game.Tile) error {
	if len(tiles) <= p.rack.Len() {
		if _, held := p.rack.Without(tiles); held {
			return nil
		}
	}
	return fmt.Errorf("it needs the tiles %s, and the rack is %q (lower case is a blank)",
		p.rules.Alphabet.Spell(tiles...), p.spell(p.rack))
}

// judge checks a move's place and words, and gives it the score and direction that it is listed with.
func (p *Position) judge(move *game.Move, isWord func([]game.Tile) bool) error {
	squares := p.board.Covered(*move)
	if start := p.rules.Layout.Start; p.board.IsEmpty() && !slices.Contains(squares, start) {
		return fmt.Errorf("the first move must cover %s", start.Position(game.Down))
	}
	if !p.board.IsEmpty() && !slices.ContainsFunc(squares, p.board.Touches) {
		return errors.New("it touches no tile")
	}
	if len(squares) == 1 {
		move.Direction = game.Across
		if len(p.board.MainWord(*move).Tiles) == 1 {
			move.Direction = game.Down
		}
	}
	score := p.rules.Score(p.board, *move)
	if len(score.Words) == 0 {
		return errors.New("one tile is not a word")
	}
	for _, word := range score.Words {
		if !isWord(word.Tiles) {
			return fmt.Errorf("%s is not in the word list", p.rules.Alphabet.Spell(word.Tiles...))
		}
	}
	move.Score = score.Total
	return nil
}
