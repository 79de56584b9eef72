package game

import (
	"slices"
	"strconv"
)

// A Direction is the way a word reads.
type Direction uint8

// The two directions.
const (
	Across Direction = iota
	Down
)

// Other is the direction of the cross-words.
func (d Direction) Other() Direction { return d ^ 1 }

// A Square is a place on the board, counted from 0.
type Square struct{ Row, Col int }

// Step is the square n further along the direction; n may be negative.
func (s Square) Step(d Direction, n int) Square {
	if d == Down {
		return Square{s.Row + n, s.Col}
	}
	return Square{s.Row, s.Col + n}
}

// Position names a word's start: 8H runs across, H8 runs down.
func (s Square) Position(d Direction) string {
	if d == Down {
		return ColumnName(s.Col) + strconv.Itoa(s.Row+1)
	}
	return strconv.Itoa(s.Row+1) + ColumnName(s.Col)
}

// ColumnName is A to Z, then AA, AB and so on.
func ColumnName(col int) string {
	last := string(rune('A' + col%26))
	if col < 26 {
		return last
	}
	return ColumnName(col/26-1) + last
}

// A Board is the tiles that have been played.
type Board struct {
	Rows, Cols int
	tiles      []Tile
}

// NewBoard is an empty board.
func NewBoard(rows, cols int) *Board {
	return &Board{Rows: rows, Cols: cols, tiles: make([]Tile, rows*cols)}
}

// Clone is a copy that shares nothing.
func (b *Board) Clone() *Board {
	return &Board{Rows: b.Rows, Cols: b.Cols, tiles: slices.Clone(b.tiles)}
}

// Equal reports whether two boards of one size have the same tiles.
func (b *Board) Equal(other *Board) bool { return slices.Equal(b.tiles, other.tiles) }

// Holds reports whether the square is on the board.
func (b *Board) Holds(s Square) bool {
	return uint(s.Row) < uint(b.Rows) && uint(s.Col) < uint(b.Cols)
}

// At is the tile on the square: NoTile if it is empty or off the board.
func (b *Board) At(s Square) Tile {
	if !b.Holds(s) {
		return NoTile
	}
	return b.tiles[s.Row*b.Cols+s.Col]
}

// Set puts a tile on a square of the board.
func (b *Board) Set(s Square, t Tile) { b.tiles[s.Row*b.Cols+s.Col] = t }

// IsEmpty reports whether no tile has been played.
func (b *Board) IsEmpty() bool {
	return !slices.ContainsFunc(b.tiles, func(t Tile) bool { return t != NoTile })
}

// Squares yields every square, row by row.
func (b *Board) Squares(yield func(Square) bool) {
	for row := range b.Rows {
		for col := range b.Cols {
			if !yield(Square{row, col}) {
				return
			}
		}
	}
}

// Touches reports whether a tile lies next to the square.
func (b *Board) Touches(s Square) bool {
	return b.At(s.Step(Across, -1))|b.At(s.Step(Across, 1))|b.At(s.Step(Down, -1))|b.At(s.Step(Down, 1)) != NoTile
}

// A Word is an unbroken run of tiles on the board.
type Word struct {
	Start     Square
	Direction Direction
	Tiles     []Tile
}

// WordAt is the whole run through a square that holds a tile.
func (b *Board) WordAt(s Square, d Direction) Word {
	for b.At(s.Step(d, -1)) != NoTile {
		s = s.Step(d, -1)
	}
	word := Word{Start: s, Direction: d}
	for ; b.At(s) != NoTile; s = s.Step(d, 1) {
		word.Tiles = append(word.Tiles, b.At(s))
	}
	return word
}

// Words lists every run of two or more tiles.
func (b *Board) Words() []Word {
	var words []Word
	for s := range b.Squares {
		for _, d := range []Direction{Across, Down} {
			if b.At(s) != NoTile && b.At(s.Step(d, -1)) == NoTile && b.At(s.Step(d, 1)) != NoTile {
				words = append(words, b.WordAt(s, d))
			}
		}
	}
	return words
}

// Islands counts the groups of tiles that do not touch each other.
func (b *Board) Islands() int {
	rest := b.Clone()
	var remove func(Square)
	remove = func(s Square) {
		if rest.At(s) == NoTile {
			return
		}
		rest.Set(s, NoTile)
		for _, d := range []Direction{Across, Down} {
			remove(s.Step(d, -1))
			remove(s.Step(d, 1))
		}
	}
	islands := 0
	for s := range rest.Squares {
		if rest.At(s) != NoTile {
			islands++
			remove(s)
		}
	}
	return islands
}
