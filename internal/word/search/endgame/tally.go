package endgame

import (
	"math/bits"

	"example.com/bestmove/internal/base/memo"
	"example.com/bestmove/internal/word/game"
	"example.com/bestmove/internal/word/lexicon"
)

// A tally is a bare board that scores single tiles. A play is laid on it far sooner than on a movegen.Board.
// The empty squares of each lane are a linked list, so tiles must be lifted in reverse order, as in dancing links.
type tally struct {
	rules   *game.Rules
	lexicon *lexicon.Lexicon
	stride  int
	squares []tallySquare // row by row, within a border of walls
	keys    []uint64      // for each square, of it and its four runs together; 0 for a wall
	word    []game.Tile
	halo    [2*game.MaxRack + 2]int32

	// These caches are keyed by tiles and their squares, so they hold for any board.
	gaps  memo.Table[lexicon.Letters]
	hooks memo.Table[int64]
	pairs memo.Table[pairBound]
}

type tallySquare struct {
	runs         [2][2]run // by direction: the one before, and the one after
	tile         game.Tile
	letter, word uint8 // the multipliers; 0 for a wall
}

// A run is the tiles on one side of an empty square.
type run struct {
	key    uint64 // Zobrist, and 0 for no tiles
	points int32
	end    int32 // the empty square beyond them
}

func newTally(rules *game.Rules, lex *lexicon.Lexicon) tally {
	stride := rules.Layout.Cols + 2
	size := (rules.Layout.Rows + 2) * stride
	return tally{
		rules: rules, lexicon: lex, stride: stride, squares: make([]tallySquare, size), keys: make([]uint64, size),
		gaps: make(memo.Table[lexicon.Letters], 1<<15), hooks: make(memo.Table[int64], 1<<14), pairs: make(memo.Table[pairBound], 1<<17),
	}
}

func (t *tally) reset(board *game.Board, walls *grid) {
	clear(t.squares)
	clear(t.keys)
	for square := range board.Squares {
		at, bonus := t.index(square), t.rules.Layout.At(square)
		if !walls.has(square) { // even with no runs, its key must differ from that of a wall on another board
			t.squares[at], t.keys[at] = tallySquare{letter: uint8(bonus.Letter), word: uint8(bonus.Word)}, mix(uint64(at))
		}
		for d := range game.Direction(2) {
			before, after := at-t.step(d), at+t.step(d)
			t.squares[at].runs[d] = [2]run{{end: before}, {end: after}}
			t.squares[before].runs[d][1].end, t.squares[after].runs[d][0].end = at, at
		}
	}
	for square := range board.Squares {
		if tile := board.At(square); tile != game.NoTile {
			t.lay(t.index(square), tile)
		}
	}
}

func (t *tally) index(square game.Square) int32 {
	return int32((square.Row+1)*t.stride + square.Col + 1)
}

// step is how far apart the squares of a lane are.
func (t *tally) step(d game.Direction) int32 {
	if d == game.Down {
		return int32(t.stride)
	}
	return 1
}

// place is the square so far along a play's lane.
func (t *tally) place(p *play, x int) int32 {
	if p.Direction == game.Down {
		return t.index(game.Square{Row: x, Col: int(p.right)})
	}
	return t.index(game.Square{Row: int(p.bottom), Col: x})
}

// isWall reports whether no tile can stand on a square, and so none can reach past it.
func (t *tally) isWall(at int32) bool { return t.squares[at].word == 0 }

// unlessWall is the key, or 0 for a wall. It does not branch.
func (t *tally) unlessWall(at int32, key uint64) uint64 {
	return key & uint64(-int64(t.squares[at].word)>>63)
}

func (t *tally) value(tile game.Tile) int64 { return int64(t.rules.Values[tile%game.TileKinds]) }

func (t *tally) lay(at int32, tile game.Tile) {
	square, key := &t.squares[at], tileKey(int(at), tile)
	square.tile = tile
	for d := range square.runs {
		before, after := &square.runs[d][0], &square.runs[d][1]
		joined, points := before.key^key^after.key, before.points+int32(t.value(tile))+after.points
		t.attach(before.end, d, 1, run{joined, points, after.end})
		t.attach(after.end, d, 0, run{joined, points, before.end})
	}
}

func (t *tally) lift(at int32) {
	square := &t.squares[at]
	for d := range square.runs {
		before, after := &square.runs[d][0], &square.runs[d][1]
		t.attach(before.end, d, 1, run{before.key, before.points, at})
		t.attach(after.end, d, 0, run{after.key, after.points, at})
	}
}

func (t *tally) attach(at int32, d, side int, r run) {
	old := &t.squares[at].runs[d][side]
	t.keys[at] ^= t.unlessWall(at, old.key^r.key)
	*old = r
}

func (t *tally) play(p *play) {
	rest := p.squares
	for _, tile := range p.Tiles() {
		t.lay(t.place(p, bits.TrailingZeros64(rest)), tile)
		rest &= rest - 1
	}
}

func (t *tally) undo(p *play) {
	for rest := p.squares; rest != 0; {
		x := bits.Len64(rest) - 1
		t.lift(t.place(p, x))
		rest ^= 1 << x
	}
}

// drawHalo lists the empty squares in the halo of a play that is not yet laid, walls included.
func (t *tally) drawHalo(p *play) []int32 {
	along, across := p.Direction&1, p.Direction&1^1
	at := t.place(p, bits.TrailingZeros64(p.squares))
	halo := append(t.halo[:0], t.squares[at].runs[along][0].end)
	for range p.Tiles() {
		runs := &t.squares[at].runs
		halo, at = append(halo, runs[across][0].end, runs[across][1].end), runs[along][1].end
	}
	return append(halo, at)
}

// wordScore is for the word, if any, that a tile of this value would make in one direction.
func (s *tallySquare) wordScore(d game.Direction, value int64) int64 {
	runs := &s.runs[d&1]
	if runs[0].key|runs[1].key == 0 {
		return 0
	}
	return int64(s.word) * (int64(runs[0].points+runs[1].points) + int64(s.letter)*value)
}

// fitting is the letters that an empty square allows, by the word in one direction.
func (t *tally) fitting(at int32, d game.Direction) lexicon.Letters {
	before, after := &t.squares[at].runs[d&1][0], &t.squares[at].runs[d&1][1]
	if before.key|after.key == 0 {
		return lexicon.AnyLetter
	}
	letters, known := t.gaps.Claim(before.key ^ after.key ^ uint64(at))
	if !known {
		step := t.step(d)
		t.word = t.word[:0]
		for i := before.end + step; i < after.end; i += step {
			if i != at {
				t.word = append(t.word, t.squares[i].tile.Letter())
			}
		}
		gap := (at-before.end)/step - 1
		*letters = t.lexicon.Between(t.word[:gap], t.word[gap:], lexicon.HashOf(t.word), lexicon.AnyLetter)
	}
	return *letters
}
