// Package gametest makes random games for property tests: odd boards, alphabets,
// tile values and word lists, all from a seed.
package gametest

import (
	"math/rand/v2"
	"slices"

	"example.com/bestmove/internal/word/game"
	"example.com/bestmove/internal/word/lexicon"
)

// A Game is random rules and words, with the generator that made them.
type Game struct {
	*rand.Rand
	Rules   *game.Rules
	Words   [][]game.Tile
	Lexicon *lexicon.Lexicon
	// common is the few letters that most words use, so that words interlock.
	common []game.Tile
}

// New makes a game on a board from 1×2 up to maxSide square, with racks of 1 to maxRack tiles.
func New(seed uint64, maxSide, maxRack int) *Game {
	g := &Game{Rand: rand.New(rand.NewPCG(seed, 0))}
	g.Rules = &game.Rules{RackSize: 1 + g.IntN(maxRack), Bingo: oneOf(g, 0, 35, 50, game.MaxPoints), Ending: game.StandardEnding()}
	g.makeTiles()
	g.makeLayout(maxSide)
	g.makeWords()
	return g
}

func oneOf[T any](g *Game, choices ...T) T { return choices[g.IntN(len(choices))] }

func (g *Game) makeTiles() {
	names := make([]string, oneOf(g, 1, 2, 3, 5, 8, 26, 32, 33, game.MaxLetters))
	dearest := oneOf(g, 0, 1, 10, 10, 10, game.MaxPoints)
	for i := range names {
		names[i] = game.ColumnName(i)
		g.Rules.Values[i+1], g.Rules.Counts[i+1] = g.IntN(dearest+1), g.IntN(9)
	}
	g.Rules.Alphabet, g.Rules.Counts[game.Blank] = game.NewAlphabet(names), g.IntN(3)
	for range 2 + g.IntN(4) {
		letter := 1 + g.IntN(len(names))
		g.common = append(g.common, game.Tile(letter))
		if letter > 32 { // its twin in a lexicon.Letters
			g.common = append(g.common, game.Tile(letter-32))
		}
	}
}

func (g *Game) makeLayout(maxSide int) {
	rows, cols := 1+g.IntN(maxSide), 2+g.IntN(maxSide-1)
	switch g.IntN(3) {
	case 0:
		rows, cols = cols, rows
	case 1:
		rows = cols
	}
	layout := game.NewLayout(rows, cols)
	g.Rules.Layout = layout
	share, most := oneOf(g, 0, 0.2, 0.2, 0.9), oneOf(g, 3, 3, game.MaxMultiplier)
	for square := range g.Rules.NewBoard().Squares {
		if factor := 2 + g.IntN(most-1); g.Float64() < share {
			layout.Set(square, oneOf(g, game.Bonus{Letter: factor, Word: 1}, game.Bonus{Letter: 1, Word: factor}))
		}
	}
	if g.IntN(3) == 0 {
		layout.Start = g.square()
	}
}

func (g *Game) makeWords() {
	for range oneOf(g, 3, 40, 150) {
		word := g.letters(1 + g.IntN(oneOf(g, 3, 5, 9, 14)))
		if len(g.Words) > 0 && g.IntN(2) == 0 { // real words often hold shorter ones
			word = slices.Concat(g.letters(g.IntN(3)), oneOf(g, g.Words...), g.letters(g.IntN(3)))
		}
		g.Words = append(g.Words, word)
	}
	g.Lexicon = Index(g.Words, g.Rules.Alphabet.Size())
}

func (g *Game) letters(n int) []game.Tile {
	letters := make([]game.Tile, n)
	for i := range letters {
		if letters[i] = oneOf(g, g.common...); g.IntN(8) == 0 {
			letters[i] = game.Tile(1 + g.IntN(g.Rules.Alphabet.Size()))
		}
	}
	return letters
}

func (g *Game) square() game.Square {
	return game.Square{Row: g.IntN(g.Rules.Layout.Rows), Col: g.IntN(g.Rules.Layout.Cols)}
}

// Board is empty, or strewn with words, blanks, islands and runs that are no words.
func (g *Game) Board() *game.Board {
	board := g.Rules.NewBoard()
	for range g.IntN(2 + board.Rows*board.Cols/oneOf(g, 6, 20, 60)) {
		square, direction := g.square(), oneOf(g, game.Across, game.Down)
		for _, tile := range oneOf(g, oneOf(g, g.Words...), oneOf(g, g.Words...), g.letters(1+g.IntN(3))) {
			if g.IntN(10) == 0 {
				tile |= game.Blank
			}
			if board.Holds(square) {
				board.Set(square, tile)
			}
			square = square.Step(direction, 1)
		}
	}
	return board
}

// Tiles is n rack tiles, often those of a word, and now and then mostly blanks.
func (g *Game) Tiles(n int) []game.Tile {
	tiles := g.letters(n)
	if g.IntN(2) == 0 {
		copy(tiles, oneOf(g, g.Words...))
	}
	blanks := oneOf(g, 0, 0, 0.1, 0.1, 0.2, 0.3, 0.9)
	for i := range tiles {
		if g.Float64() < blanks {
			tiles[i] = game.Blank
		}
	}
	return tiles
}

// Rack is most often full, but may hold any fewer tiles.
func (g *Game) Rack() game.Rack {
	return game.NewRack(g.Tiles(oneOf(g, g.Rules.RackSize, g.Rules.RackSize, g.IntN(g.Rules.RackSize+1)))...)
}
