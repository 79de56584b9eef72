package game

import (
	"cmp"
	"slices"
)

// A Move is new tiles laid in a line. The first goes on First, and each of the
// others on the next empty square. The zero Move, with no tiles, is a pass.
type Move struct {
	Score     int64
	Direction Direction
	row, col  uint8
	count     uint8
	tiles     [MaxRack]Tile
}

// NewMove lays at most MaxRack tiles from the square first.
func NewMove(first Square, d Direction, tiles []Tile, score int64) Move {
	move := Move{Score: score, Direction: d, row: uint8(first.Row), col: uint8(first.Col), count: uint8(len(tiles))}
	copy(move.tiles[:], tiles)
	return move
}

// First is the square of the first new tile.
func (m *Move) First() Square { return Square{int(m.row), int(m.col)} }

// Tiles is a view of the new tiles, in reading order.
func (m *Move) Tiles() []Tile { return m.tiles[:m.count] }

// IsPass reports whether the move lays no tile.
func (m *Move) IsPass() bool { return m.count == 0 }

// Key is equal for moves that lay the same tiles on the same squares, whatever
// their scores, and the direction of a single tile.
func (m *Move) Key() Move {
	if m.IsPass() {
		return Move{}
	}
	key := *m
	if key.Score = 0; key.count == 1 {
		key.Direction = Across
	}
	return key
}

// Same reports whether two moves have the same Key.
func (m *Move) Same(other *Move) bool { return m.Key() == other.Key() }

// CompareMoves puts higher scores first and equal ones in the order of ComparePlaces.
func CompareMoves(a, b Move) int {
	if a.Score != b.Score {
		return cmp.Compare(b.Score, a.Score)
	}
	return ComparePlaces(a, b)
}

// ComparePlaces is the fixed rule that breaks ties: across before down, then by
// lane, place in the lane, number of tiles and the tiles themselves.
func ComparePlaces(a, b Move) int {
	return cmp.Or(cmp.Compare(a.place(), b.place()), slices.Compare(a.Tiles(), b.Tiles()))
}

func (m *Move) place() uint32 {
	lane, offset := m.row, m.col
	if m.Direction == Down {
		lane, offset = offset, lane
	}
	return uint32(m.Direction)<<24 | uint32(lane)<<16 | uint32(offset)<<8 | uint32(m.count)
}

// Covered lists the squares that the move's tiles will take on this board.
func (b *Board) Covered(m Move) []Square {
	squares := make([]Square, 0, m.count)
	for s := m.First(); len(squares) < int(m.count); s = s.Step(m.Direction, 1) {
		if b.At(s) == NoTile {
			squares = append(squares, s)
		}
	}
	return squares
}

// Play lays the tiles of a move that fits on the board.
func (b *Board) Play(m Move) {
	for i, s := range b.Covered(m) {
		b.Set(s, m.tiles[i])
	}
}

// After is a copy of the board with the move played.
func (b *Board) After(m Move) *Board {
	after := b.Clone()
	after.Play(m)
	return after
}

// MainWord is the word that the move will make along its direction, old tiles included.
func (b *Board) MainWord(m Move) Word {
	word := Word{Start: m.First(), Direction: m.Direction}
	for b.At(word.Start.Step(m.Direction, -1)) != NoTile {
		word.Start = word.Start.Step(m.Direction, -1)
	}
	unlaid := m.Tiles()
	for s := word.Start; len(unlaid) > 0 || b.At(s) != NoTile; s = s.Step(m.Direction, 1) {
		tile := b.At(s)
		if tile == NoTile {
			tile, unlaid = unlaid[0], unlaid[1:]
		}
		word.Tiles = append(word.Tiles, tile)
	}
	return word
}

// Notation writes a move that is not yet on the board as position and word: "8D", "PApER".
func (r *Rules) Notation(b *Board, m Move) (position, word string) {
	main := b.MainWord(m)
	return main.Start.Position(m.Direction), r.Alphabet.Spell(main.Tiles...)
}
