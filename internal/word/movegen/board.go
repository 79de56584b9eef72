package movegen

import (
	"math/bits"
	"slices"

	"example.com/bestmove/internal/word/game"
	"example.com/bestmove/internal/word/lexicon"
)

// A Board is a position made ready for searching, on which moves are played and
// taken back without allocating. It holds scratch space, so each goroutine needs its own.
type Board struct {
	rules *game.Rules
	lex   *lexicon.Lexicon
	lanes []lane
	masks []laneMasks
	bare  bool // there is no tile

	history    []frame
	savedCells []savedCell
	savedMasks []laneMasks

	firstChart, lineChart *chart // each may be nil
	lineLength            int    // the moves that led to lineChart

	laneTable *laneTable // may be nil
	surveys   uint64

	search    search
	hookCache hookCache
	draft     draft
}

// A frame is what Undo needs, apart from the saved cells and masks.
type frame struct {
	cells   int
	bare    bool
	lane    int
	covered uint64 // the squares of that lane that got a tile
}

type savedCell struct {
	at  *cell
	was cell
}

// NewBoard prepares a position.
func NewBoard(rules *game.Rules, lex *lexicon.Lexicon, position *game.Board) *Board {
	lanes := rules.Layout.Rows + rules.Layout.Cols
	b := &Board{rules: rules, lex: lex, lanes: make([]lane, lanes), masks: make([]laneMasks, lanes), hookCache: newHookCache()}
	b.search.board, b.search.filler = b, lex.NewFiller()
	b.search.lanesAtOnce = scanSquares / (max(rules.Layout.Rows, rules.Layout.Cols) + 1)
	b.Reset(position)
	return b
}

// Reset changes to another position under the same rules, and forgets all moves and charts.
func (b *Board) Reset(position *game.Board) {
	b.bare, b.firstChart, b.lineChart = position.IsEmpty(), nil, nil
	for index := range b.lanes {
		b.clearLane(index)
	}
	for index := range b.lanes {
		b.putLane(index, position)
	}
	for index := range b.masks {
		masks := &b.masks[index]
		masks.touching, masks.changed[sinceFirst] = masks.changed[sinceFirst], 0
	}
	if b.bare {
		layout := b.rules.Layout
		b.masks[layout.Start.Row].touching = 1 << layout.Start.Col
		if !layout.Symmetric() {
			b.masks[layout.Rows+layout.Start.Col].touching = 1 << layout.Start.Row
		}
	}
	b.history, b.savedCells, b.savedMasks = b.history[:0], b.savedCells[:0], b.savedMasks[:0]
}

func (b *Board) clearLane(index int) {
	lane := &b.lanes[index]
	if rows := b.rules.Layout.Rows; index < rows {
		lane.length, lane.firstCrossing, lane.place = b.rules.Layout.Cols, rows, index
	} else {
		lane.length, lane.firstCrossing, lane.place = rows, 0, index-rows
	}
	for x := range lane.length {
		square, _ := b.squareAt(index, x)
		bonus := b.rules.Layout.At(square)
		lane.bonuses |= bit(bonus.Letter != 1 || bonus.Word != 1) << x
		lane.cells[x] = cell{
			id: newSlotID(index, x), letterExtra: int32(bonus.Letter - 1), wordFactor: int32(bonus.Word),
			allowed: lexicon.AnyLetter, crossCheck: lexicon.AnyLetter, byBefore: lexicon.AnyLetter, byAfter: lexicon.AnyLetter,
		}
	}
	lane.cells[lane.length] = cell{id: newSlotID(index, lane.length)}
	b.masks[index] = laneMasks{empty: 2<<lane.length - 1, blocked: 1 << lane.length}
}

// putLane lays a position's tiles in a clear lane, run by run.
func (b *Board) putLane(index int, position *game.Board) {
	run := make([]game.Tile, 0, game.MaxSide)
	for x := range b.lanes[index].length + 1 { // the square past the end closes the last run
		if square, _ := b.squareAt(index, x); position.At(square) != game.NoTile {
			run = append(run, position.At(square))
		} else if len(run) > 0 {
			b.savedCells = slices.Grow(b.savedCells[:0], editsPerRun)
			b.put(index, between(x-len(run), x), run)
			run = run[:0]
		}
	}
}

func (b *Board) squareAt(lane, x int) (game.Square, game.Direction) {
	if rows := b.rules.Layout.Rows; lane >= rows {
		return game.Square{Row: x, Col: lane - rows}, game.Down
	}
	return game.Square{Row: lane, Col: x}, game.Across
}

// Usable has at least the letters that an empty square can ever take, whatever else is laid.
func (b *Board) Usable(square game.Square) lexicon.Letters {
	lane, x := b.lanes[square.Row].crossing(square.Col)
	across, down := &b.lanes[square.Row].cells[square.Col], &b.lanes[lane].cells[x]
	return across.byBefore & across.byAfter & down.byBefore & down.byAfter
}

// Play lays a move that fits on the board. A pass changes nothing, but is undone like any move.
func (b *Board) Play(move *game.Move) {
	b.history = append(b.history, frame{cells: len(b.savedCells), bare: b.bare})
	b.savedMasks = append(b.savedMasks, b.masks...)
	b.savedCells = slices.Grow(b.savedCells, editsPerRun*(game.MaxRack+1))
	if move.IsPass() {
		return
	}
	if b.bare {
		start := b.rules.Layout.Start
		// The start square stops being an anchor even if the move missed it.
		b.masks[start.Row].touching, b.masks[b.rules.Layout.Rows+start.Col].touching = 0, 0
	}
	index, x := move.First().Row, move.First().Col
	if move.Direction == game.Down {
		index, x = b.lanes[index].crossing(x)
	}
	tiles, free := move.Tiles(), b.masks[index].empty&^firstBits(x)
	rest := free
	for i := range tiles {
		crossLane, crossX := b.lanes[index].crossing(bits.TrailingZeros64(rest))
		b.put(crossLane, 1<<uint(crossX&63), tiles[i:i+1])
		rest &= rest - 1
	}
	last := &b.history[len(b.history)-1]
	last.lane, last.covered = index, free&^rest
	b.put(index, last.covered, tiles)
	b.bare = false
}

// Undo takes back the last move played.
func (b *Board) Undo() {
	last := &b.history[len(b.history)-1]
	saved := b.savedCells[last.cells:]
	for i := len(saved) - 1; i >= 0; i-- {
		*saved[i].at = saved[i].was
	}
	for rest := last.covered; rest != 0; rest &= rest - 1 {
		x := bits.TrailingZeros64(rest)
		crossLane, crossX := b.lanes[last.lane].crossing(x)
		b.lanes[last.lane].cells[x&63].updateAllowed()
		b.lanes[crossLane].cells[crossX&63].updateAllowed()
	}
	masks := len(b.savedMasks) - len(b.masks)
	copy(b.masks, b.savedMasks[masks:])
	b.history, b.savedCells, b.savedMasks = b.history[:len(b.history)-1], b.savedCells[:last.cells], b.savedMasks[:masks]
	b.bare = last.bare
	if len(b.history) < b.lineLength {
		b.lineChart = nil
	}
}

// A run changes the square at each of its ends, in both lanes through that square.
const editsPerRun = 4

// edit is a cell about to be changed, after which it needs a call of adjoin.
func (b *Board) edit(c *cell) *cell {
	n := len(b.savedCells)
	b.savedCells = b.savedCells[:n+1]
	saved := &b.savedCells[n]
	saved.at = c
	saved.was = *c // in one assignment with that, the cell would be copied twice
	return c
}

// put lays tiles on some squares of a lane, where they make one run with any between and beside them, and
// tells the squares at both its ends. It saves no cell under a tile, as Undo can work out again what that allows.
func (b *Board) put(index int, squares uint64, tiles []game.Tile) {
	lane, masks := &b.lanes[index], &b.masks[index]
	masks.mark(squares)
	masks.empty, masks.blocked = masks.empty&^squares, masks.blocked&^squares
	start, end := masks.runStart(bits.TrailingZeros64(squares)), masks.nextEmpty(bits.TrailingZeros64(squares))
	after := b.edit(&lane.cells[end&63])
	for _, tile := range tiles {
		x, letter := bits.TrailingZeros64(squares)&63, tile.Letter()
		squares &= squares - 1
		c := &lane.cells[x]
		c.allowed, lane.letters[x] = lexicon.Only(letter), letter
		after.runHash += c.runHash + lexicon.TileHash(letter)
		after.runPattern |= c.runPattern.With(x, letter)
		after.runScore += c.runScore + int32(b.rules.Values[tile%game.TileKinds])
	}
	after.runLetter = lexicon.Only(lane.letters[start&63]) | -lexicon.Letters(bit(end-start > 1))
	hooks := b.hooksOf(lane.letters[start:end], after.runHash)
	after.byBefore = hooks.Right
	masks.adjoin(end, after)
	if end < lane.length {
		b.updateCrossCheck(lane, masks, end, masks.nextEmpty(end), hooks.Back)
	}
	if start > 0 {
		before := b.edit(&lane.cells[(start-1)&63])
		before.byAfter = hooks.Left
		masks.adjoin(start-1, before)
		b.updateCrossCheck(lane, masks, start-1, end, hooks.Front)
	}
}

// updateCrossCheck records, for moves that cross this lane at the empty square x, which letters make
// a word in it up to the end, and what that word scores. The hooks hold if only one run touches the square.
func (b *Board) updateCrossCheck(lane *lane, masks *laneMasks, x, end int, hooks lexicon.Letters) {
	here, next := &lane.cells[x&63], &lane.cells[end&63]
	if min(here.runLetter, next.runLetter) != 0 {
		hooks = b.joining(lane, masks.runStart(x), x, end)
	}
	crossLane, crossX := lane.crossing(x)
	c := b.edit(&b.lanes[crossLane].cells[crossX&63])
	c.crossCheck = hooks
	c.crossScore = (here.runScore + next.runScore) * c.wordFactor
	c.crossFactor = (c.letterExtra + 1) * c.wordFactor
	b.masks[crossLane].adjoin(crossX, c)
}
