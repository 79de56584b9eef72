package endgame

import (
	"math/bits"

	"example.com/bestmove/internal/word/game"
)

// A grid is a set of squares, held twice: as a bit per square for each row, then for each column.
type grid struct {
	rows  int
	lanes []uint64
}

func squaresOf(board *game.Board, wanted func(game.Square) bool) grid {
	g := grid{board.Rows, make([]uint64, board.Rows+board.Cols)}
	for square := range board.Squares {
		if wanted(square) {
			g.add(square.Row, 1<<square.Col)
		}
	}
	return g
}

func (g *grid) has(square game.Square) bool { return g.lanes[square.Row]>>square.Col&1 != 0 }

// meets reports whether the play covers a square of the set.
func (g *grid) meets(p *play) bool { return g.lanes[p.lane]&p.squares != 0 }

// crossing is the same square as seen from the lane in the other direction.
func (g *grid) crossing(lane, x int) (crossLane, crossX int) {
	if lane >= g.rows {
		return x, lane - g.rows
	}
	return g.rows + x, lane
}

// flip adds the squares of a lane that the set lacks, and removes those it has.
func (g *grid) flip(lane int, squares uint64) {
	g.lanes[lane] ^= squares
	for ; squares != 0; squares &= squares - 1 {
		crossLane, crossX := g.crossing(lane, bits.TrailingZeros64(squares))
		g.lanes[crossLane] ^= 1 << uint(crossX&63)
	}
}

// add puts squares of a lane into the set.
func (g *grid) add(lane int, squares uint64) { g.flip(lane, squares&^g.lanes[lane]) }

// unite makes the grid the union of two others.
func (g *grid) unite(a, b *grid) {
	g.rows, g.lanes = a.rows, append(g.lanes[:0], a.lanes...)
	for lane, squares := range b.lanes {
		g.lanes[lane] |= squares
	}
}

// spread sets the grid to another one and the next empty square on each side of its squares, walls aside.
func (g *grid) spread(from, empty, walls *grid) {
	g.unite(from, from)
	for lane, squares := range from.lanes {
		for squares &^= walls.lanes[lane]; squares != 0; squares &= squares - 1 {
			g.add(lane, flanks(empty.lanes[lane], squares&-squares))
		}
	}
}

// flanks is the nearest of a lane's empty squares on each side of some others.
func flanks(empty, squares uint64) uint64 {
	before := empty & (squares&-squares - 1)
	after := empty &^ (1<<uint(bits.Len64(squares)&63) - 1)
	return 1<<uint(bits.Len64(before)&63)>>1 | after&-after
}

// drawHalo sets the grid to the squares of a play and the empty squares at both ends of
// each run of tiles through them. A play that covers none of
// them stays legal, with the same score, once this one is made, and the other way round.
func (g *grid) drawHalo(p *play, empty *grid) {
	if g.lanes == nil {
		*g = grid{empty.rows, make([]uint64, len(empty.lanes))}
	}
	clear(g.lanes)
	if p.squares == 0 {
		return
	}
	lane := int(p.lane)
	g.add(lane, p.squares|flanks(empty.lanes[lane], p.squares))
	for rest := p.squares; rest != 0; rest &= rest - 1 {
		crossLane, crossX := g.crossing(lane, bits.TrailingZeros64(rest))
		g.add(crossLane, flanks(empty.lanes[crossLane], 1<<uint(crossX&63)))
	}
}
