package movegen

import (
	"slices"

	"example.com/bestmove/internal/word/game"
)

// Plain lists every legal move, sorted, straight from the rules and a bare list
// of words. It is slow, and is what tests hold the fast search to.
func Plain(rules *game.Rules, words [][]game.Tile, board *game.Board, rack game.Rack) []game.Move {
	p := plain{rules: rules, board: board, words: map[string]bool{}, opening: board.IsEmpty()}
	for _, word := range words {
		p.words[lettersOf(word)] = true
	}
	for _, direction := range []game.Direction{game.Across, game.Down} {
		if direction == game.Down && p.opening && rules.Layout.Symmetric() {
			continue
		}
		for start := range board.Squares {
			for word := range p.words {
				p.lay(word, start, direction, rack)
			}
		}
	}
	slices.SortFunc(p.moves, game.CompareMoves)
	return p.moves
}

type plain struct {
	rules   *game.Rules
	board   *game.Board
	words   map[string]bool
	opening bool
	moves   []game.Move
}

func lettersOf(tiles []game.Tile) string {
	letters := make([]byte, len(tiles))
	for i, tile := range tiles {
		letters[i] = byte(tile.Letter())
	}
	return string(letters)
}

// lay adds the moves whose main word is this word, from this square.
func (p *plain) lay(word string, start game.Square, d game.Direction, rack game.Rack) {
	if len(word) < 2 || !p.board.Holds(start.Step(d, len(word)-1)) ||
		p.board.At(start.Step(d, -1)) != game.NoTile || p.board.At(start.Step(d, len(word))) != game.NoTile {
		return
	}
	var squares []game.Square
	var letters []game.Tile
	for i := range len(word) {
		switch square, letter := start.Step(d, i), game.Tile(word[i]); p.board.At(square).Letter() {
		case game.NoTile:
			squares, letters = append(squares, square), append(letters, letter)
		case letter:
		default:
			return
		}
	}
	if !slices.ContainsFunc(squares, p.connects) {
		return
	}
	for _, tiles := range spellings(letters, rack) {
		p.addIfLegal(game.NewMove(squares[0], d, tiles, 0))
	}
}

func (p *plain) connects(s game.Square) bool {
	return p.board.Touches(s) || p.opening && s == p.rules.Layout.Start
}

func (p *plain) addIfLegal(move game.Move) {
	made := p.rules.Score(p.board, move)
	for _, word := range made.Words {
		listedAcross := len(move.Tiles()) == 1 && move.Direction == game.Down && word.Direction == game.Across
		if listedAcross || !p.words[lettersOf(word.Tiles)] {
			return
		}
	}
	move.Score = made.Total
	p.moves = append(p.moves, move)
}

// spellings is every way to take the letters from the rack, each as its own tile or as a blank.
func spellings(letters []game.Tile, rack game.Rack) [][]game.Tile {
	if len(letters) == 0 {
		return [][]game.Tile{nil}
	}
	var all [][]game.Tile
	for _, tile := range []game.Tile{letters[0], letters[0] | game.Blank} {
		if leave, held := rack.Without([]game.Tile{tile}); held {
			for _, rest := range spellings(letters[1:], leave) {
				all = append(all, append([]game.Tile{tile}, rest...))
			}
		}
	}
	return all
}
