package endgame

import (
	"cmp"
	"math/bits"

	"example.com/bestmove/internal/word/game"
	"example.com/bestmove/internal/word/lexicon"
)

// A tally is a bare board that scores single tiles. A play is laid on it far sooner than on a movegen.Board.
type tally struct {
	rules   *game.Rules
	lexicon *lexicon.Lexicon
	stride  int
	squares []tallySquare // row by row, within a border of zero values
	word    []game.Tile
}

type tallySquare struct {
	tile         game.Tile
	letter, word uint8 // the multipliers
}

func newTally(rules *game.Rules, lex *lexicon.Lexicon, board *game.Board) tally {
	t := tally{rules: rules, lexicon: lex, stride: board.Cols + 2, squares: make([]tallySquare, (board.Rows+2)*(board.Cols+2))}
	for square := range board.Squares {
		bonus := rules.Layout.At(square)
		t.squares[t.index(square)] = tallySquare{board.At(square), uint8(bonus.Letter), uint8(bonus.Word)}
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
		t.squares[origin+along*bits.TrailingZeros64(rest)].tile ^= tile
		rest &= rest - 1
	}
}

// bestHook is the most that one tile could score in the halo of a play that is not yet laid, or -infinity if it fits nowhere.
// Only words that would score enough are looked up, so a result below that may be too high.
func (t *tally) bestHook(p *play, tile game.Tile, enough int64) int64 {
	t.flip(p)
	origin, along, across := t.steps(p)
	first := origin + along*bits.TrailingZeros64(p.squares)
	best := max(t.hook(first, -along, tile, enough), t.hook(first, along, tile, enough))
	for rest := p.squares; rest != 0; rest &= rest - 1 {
		at := origin + along*bits.TrailingZeros64(rest)
		best = max(best, t.hook(at, -across, tile, enough), t.hook(at, across, tile, enough))
	}
	t.flip(p)
	return best
}

// hook is what a tile would score at one end of a run of tiles.
func (t *tally) hook(from, step int, tile game.Tile, enough int64) int64 {
	_, at := t.run(from, step)
	if t.squares[at].word == 0 { // off the board
		return -infinity
	}
	score := t.wordScore(at, 1, tile) + t.wordScore(at, t.stride, tile)
	if score >= enough && !t.fits(at, tile) {
		return -infinity
	}
	return score
}

// wordScore is for the word, if any, that a tile would make in one direction.
func (t *tally) wordScore(at, step int, tile game.Tile) int64 {
	before, start := t.run(at, -step)
	after, end := t.run(at, step)
	if end-start == 2*step {
		return 0
	}
	square := t.squares[at]
	return int64(square.word) * (before + int64(square.letter)*int64(t.rules.Values[tile]) + after)
}

// fits reports whether a tile may be laid alone on an empty square.
func (t *tally) fits(at int, tile game.Tile) bool {
	if tile != game.Blank {
		return t.spells(at, 1, tile) && t.spells(at, t.stride, tile)
	}
	for letter := range game.Tile(t.rules.Alphabet.Size()) {
		if t.fits(at, 1+letter) {
			return true
		}
	}
	return false
}

func (t *tally) spells(at, step int, letter game.Tile) bool {
	_, start := t.run(at, -step)
	_, end := t.run(at, step)
	t.word = t.word[:0]
	for i := start + step; i < end; i += step {
		t.word = append(t.word, cmp.Or(t.squares[i].tile.Letter(), letter))
	}
	return len(t.word) == 1 || t.lexicon.Contains(t.word)
}

// run adds up the tiles that follow a square, and finds the square after them.
func (t *tally) run(from, step int) (points int64, end int) {
	for end = from + step; t.squares[end].tile != game.NoTile; end += step {
		points += int64(t.rules.Values[t.squares[end].tile%game.TileKinds])
	}
	return points, end
}
