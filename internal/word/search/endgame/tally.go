package endgame

import (
	"math/bits"

	"example.com/bestmove/internal/word/game"
)

// A tally is a board with points and no letters. It bounds scores without the word list.
type tally struct {
	rules   *game.Rules
	stride  int
	squares []tallySquare // row by row, within a border of zero values
}

type tallySquare struct {
	covered      bool
	letter, word uint8 // the multipliers
	points       int32
}

func newTally(rules *game.Rules, board *game.Board) tally {
	t := tally{rules, board.Cols + 2, make([]tallySquare, (board.Rows+2)*(board.Cols+2))}
	for square := range board.Squares {
		bonus, tile := rules.Layout.At(square), board.At(square)
		t.squares[t.index(square)] = tallySquare{tile != game.NoTile, uint8(bonus.Letter), uint8(bonus.Word), int32(rules.Values[tile])}
	}
	return t
}

func (t *tally) index(square game.Square) int { return (square.Row+1)*t.stride + square.Col + 1 }

// steps is where a play's lane begins, and how far apart squares are along it and across it.
func (t *tally) steps(p *play) (origin, along, across int) {
	if p.Direction == game.Down {
		return t.index(game.Square{Col: int(p.left)}), t.stride, 1
	}
	return t.index(game.Square{Row: int(p.top)}), 1, t.stride
}

// flip lays a play, or takes it back.
func (t *tally) flip(p *play) {
	origin, along, _ := t.steps(p)
	rest := p.squares
	for _, tile := range p.Tiles() {
		square := &t.squares[origin+along*bits.TrailingZeros64(rest)]
		square.covered, square.points = !square.covered, int32(t.rules.Values[tile])
		rest &= rest - 1
	}
}

// bestHook is the most that one tile of so many points could score in the halo of a play that is not yet laid.
func (t *tally) bestHook(p *play, points int64) int64 {
	t.flip(p)
	origin, along, across := t.steps(p)
	first := origin + along*bits.TrailingZeros64(p.squares)
	best := max(t.hook(first, -along, points), t.hook(first, along, points))
	for rest := p.squares; rest != 0; rest &= rest - 1 {
		at := origin + along*bits.TrailingZeros64(rest)
		best = max(best, t.hook(at, -across, points), t.hook(at, across, points))
	}
	t.flip(p)
	return best
}

// hook is what a tile would score at one end of a run of tiles, if it made a word in both directions.
func (t *tally) hook(from, step int, points int64) int64 {
	_, at := t.run(from, step)
	square := t.squares[at]
	if square.word == 0 { // off the board
		return 0
	}
	sum := 2 * int64(square.letter) * points
	for _, step := range [...]int{-1, 1, -t.stride, t.stride} {
		beside, _ := t.run(at, step)
		sum += beside
	}
	return int64(square.word) * sum
}

// run adds up the tiles that follow a square, and finds the square after them.
func (t *tally) run(from, step int) (points int64, end int) {
	for end = from + step; t.squares[end].covered; end += step {
		points += int64(t.squares[end].points)
	}
	return points, end
}
