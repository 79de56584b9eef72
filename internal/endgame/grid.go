package endgame

import (
	"math/bits"

	"example.com/bestmove/internal/game"
)

// A grid is a set of squares, held twice: as a bit per square for each row, then for each column.
type grid struct {
	rows  int
	lanes []uint64
}

func newGrid(board *game.Board) grid {
	return grid{board.Rows, make([]uint64, board.Rows+board.Cols)}
}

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

// flanks is the nearest of a lane's empty squares on each side of some others.
func flanks(empty, squares uint64) uint64 {
	before := empty & (squares&-squares - 1)
	after := empty &^ (1<<uint(bits.Len64(squares)&63) - 1)
	return 1<<uint(bits.Len64(before)&63)>>1 | after&-after
}

// halo sets the grid to the squares of a play and the empty squares at both ends of
// each run of tiles through them. Two plays have a bearing on each other if, and
// only if, one covers a square of the other's halo.
func (g *grid) halo(p *play, empty *grid) {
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
