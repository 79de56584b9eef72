package endgame

import (
	"math/bits"

	"example.com/bestmove/internal/word/game"
)

// A play is a move with what the search asks of it most, in one cache line. The zero play is the pass.
type play struct {
	game.Move
	squares uint64 // those it covers in its lane
	key     uint64 // the Zobrist key of its tiles on their squares
	tiles   part
	places  uint16 // of its tiles, as in partFacts
	lane    uint8
	// The square of its last tile.
	bottom, right uint8
	// On the board of its node. The setting is 0 until they are needed.
	narrowSetting, setting uint64
}

func newPlay(move *game.Move, s *side, empty *grid) play {
	first := move.First()
	p := play{Move: *move, bottom: uint8(first.Row), right: uint8(first.Col)}
	lane, x := first.Row, first.Col
	origin, step := first.Row*game.MaxSide, 1 // number the squares row by row
	if p.Direction == game.Down {
		lane, x = empty.crossing(lane, x)
		origin, step = first.Col, game.MaxSide
	}
	free := empty.lanes[lane] >> uint(x&63) << uint(x&63)
	for _, tile := range move.Tiles() {
		x = bits.TrailingZeros64(free)
		p.key ^= tileKey(origin+step*x, tile)
		p.tiles += s.digits[tile.InRack()]
		p.squares |= free & -free
		free &= free - 1
	}
	if p.Direction == game.Down {
		p.bottom = uint8(x)
	} else {
		p.right = uint8(x)
	}
	p.lane, p.places = uint8(lane), s.parts[p.tiles].places
	return p
}

// tag tells a play from most others, and is never 0.
func (p *play) tag() uint16 { return uint16(p.key>>48) | 1 }

// near is a quick guess at whether two plays are in each other's way.
func (p *play) near(q *play) bool {
	a, b := p.First(), q.First()
	return a.Row <= int(q.bottom)+1 && b.Row <= int(p.bottom)+1 && a.Col <= int(q.right)+1 && b.Col <= int(p.right)+1
}

// tileKey is the Zobrist key of a tile on a square, as numbered row by row on the largest board.
func tileKey(square int, tile game.Tile) uint64 { return mix(uint64(square)<<8 | uint64(tile)) }

func boardKey(board *game.Board) (key uint64) {
	for square := range board.Squares {
		if tile := board.At(square); tile != game.NoTile {
			key ^= tileKey(square.Row*game.MaxSide+square.Col, tile)
		}
	}
	return key
}

// mix turns a small number into a random-looking key.
func mix(x uint64) uint64 {
	x *= 0x9e3779b97f4a7c15
	x = (x ^ x>>32) * 0xd6e8feb86659fd93
	return x ^ x>>29
}
