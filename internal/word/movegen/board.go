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
	tiles int
	// Since each moment, the lanes in which an anchor may have changed.
	changedLanes [2]laneSet

	history    []frame
	savedCells []savedCell
	savedMasks []laneMasks

	firstChart, lineChart *chart // each may be nil
	lineLength            int    // the moves that led to lineChart

	laneTable *laneTable // may be nil
	surveys   uint64

	search    search
	hookCache hookCache
}

// A frame is what Undo needs, apart from the saved cells and masks.
type frame struct {
	cells, tiles int
	changedLanes [2]laneSet
	lane         int
	covered      uint64 // the squares of that lane that got a tile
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
	b.tiles, b.firstChart, b.lineChart = 0, nil, nil
	for index := range b.lanes {
		b.clearLane(index)
	}
	for square := range position.Squares {
		if tile := position.At(square); tile != game.NoTile {
			b.put(square.Row, square.Col, tile)
		}
	}
	for index := range b.lanes {
		masks := &b.masks[index]
		for x := 0; x < b.lanes[index].length; x++ {
			if masks.empty>>x&1 == 0 {
				b.savedCells = slices.Grow(b.savedCells[:0], editsPerRun)
				b.updateRun(index, x)
				x = masks.nextEmpty(x)
			}
		}
	}
	for index := range b.masks {
		b.masks[index].changed[sinceFirst] = 0
	}
	b.changedLanes[sinceFirst] = laneSet{}
	if b.tiles == 0 {
		layout := b.rules.Layout
		b.masks[layout.Start.Row].anchors = 1 << layout.Start.Col
		if !layout.Symmetric() {
			b.masks[layout.Rows+layout.Start.Col].anchors = 1 << layout.Start.Row
		}
	}
	b.history, b.savedCells, b.savedMasks = b.history[:0], b.savedCells[:0], b.savedMasks[:0]
}

func (b *Board) clearLane(index int) {
	lane := &b.lanes[index]
	lane.length = b.rules.Layout.Cols
	if index >= b.rules.Layout.Rows {
		lane.length = b.rules.Layout.Rows
	}
	for x := range lane.length {
		square, _ := b.squareAt(index, x)
		bonus := b.rules.Layout.At(square)
		lane.cells[x] = cell{
			id: newSlotID(index, x), letterExtra: int32(bonus.Letter - 1), wordFactor: int32(bonus.Word),
			allowed: lexicon.AnyLetter, crossCheck: lexicon.AnyLetter, byBefore: lexicon.AnyLetter, byAfter: lexicon.AnyLetter,
		}
	}
	lane.cells[lane.length] = cell{id: newSlotID(index, lane.length)}
	b.masks[index] = laneMasks{empty: 2<<lane.length - 1, blocked: 1 << lane.length}
}

func (b *Board) squareAt(lane, x int) (game.Square, game.Direction) {
	if rows := b.rules.Layout.Rows; lane >= rows {
		return game.Square{Row: x, Col: lane - rows}, game.Down
	}
	return game.Square{Row: lane, Col: x}, game.Across
}

// crossing is the same square as seen from the lane in the other direction.
func (b *Board) crossing(lane, x int) (crossLane, crossX int) {
	rows := b.rules.Layout.Rows
	if lane >= rows {
		return x, lane - rows
	}
	return rows + x, lane
}

// Usable has at least the letters that an empty square can ever take, whatever else is laid.
func (b *Board) Usable(square game.Square) lexicon.Letters {
	lane, x := b.crossing(square.Row, square.Col)
	across, down := &b.lanes[square.Row].cells[square.Col], &b.lanes[lane].cells[x]
	return across.byBefore & across.byAfter & down.byBefore & down.byAfter
}

// Play lays a move that fits on the board. A pass changes nothing, but is undone like any move.
func (b *Board) Play(move *game.Move) {
	b.history = append(b.history, frame{cells: len(b.savedCells), tiles: b.tiles, changedLanes: b.changedLanes})
	b.savedMasks = append(b.savedMasks, b.masks...)
	b.savedCells = slices.Grow(b.savedCells, editsPerRun*(game.MaxRack+1))
	if move.IsPass() {
		return
	}
	if b.tiles == 0 {
		start := b.rules.Layout.Start
		// The start square stops being an anchor even if the move missed it.
		b.masks[start.Row].anchors, b.masks[b.rules.Layout.Rows+start.Col].anchors = 0, 0
	}
	lane, first := move.First().Row, move.First().Col
	if move.Direction == game.Down {
		lane, first = b.crossing(lane, first)
	}
	x, covered := first, uint64(0)
	for _, tile := range move.Tiles() {
		b.put(lane, x, tile)
		covered |= 1 << uint(x&63)
		x = b.masks[lane].nextEmpty(x)
	}
	last := &b.history[len(b.history)-1]
	last.lane, last.covered = lane, covered
	b.updateRun(lane, first)
	for ; covered != 0; covered &= covered - 1 {
		b.updateRun(b.crossing(lane, bits.TrailingZeros64(covered)))
	}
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
		crossLane, crossX := b.crossing(last.lane, x)
		b.lanes[last.lane].cells[x&63].updateAllowed()
		b.lanes[crossLane].cells[crossX&63].updateAllowed()
	}
	masks := len(b.savedMasks) - len(b.masks)
	copy(b.masks, b.savedMasks[masks:])
	b.history, b.savedCells, b.savedMasks = b.history[:len(b.history)-1], b.savedCells[:last.cells], b.savedMasks[:masks]
	b.tiles, b.changedLanes = last.tiles, last.changedLanes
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

// adjoin notes that the empty square x, which touches a tile, has changed.
func (b *Board) adjoin(lane, x int, c *cell) {
	c.updateAllowed()
	masks, square, open := &b.masks[lane], uint64(1)<<uint(x&63), bit(c.allowed != 0)
	masks.mark(x)
	masks.anchors, masks.blocked = masks.anchors&^square|square&-open, masks.blocked&^square|square&(open-1)
	b.changedLanes[sinceFirst][lane>>6&1] |= open << uint(lane&63)
	b.changedLanes[sinceLine][lane>>6&1] |= open << uint(lane&63)
}

// put saves no cell, as Undo can work out again what the square allows.
func (b *Board) put(index, x int, tile game.Tile) {
	b.tiles++
	points := int16(b.rules.Values[tile%game.TileKinds])
	for range 2 {
		lane, masks := &b.lanes[index], &b.masks[index]
		lane.cells[x&63].allowed, lane.letters[x&63], lane.points[x&63] = lexicon.Only(tile), tile.Letter(), points
		masks.empty &^= 1 << uint(x&63)
		masks.anchors &= masks.empty
		masks.blocked &= masks.empty
		masks.mark(x)
		index, x = b.crossing(index, x)
	}
}

// updateRun tells the squares at both ends of the run through square x about it.
func (b *Board) updateRun(index, x int) {
	lane, masks := &b.lanes[index], &b.masks[index]
	start, end := masks.runStart(x), masks.nextEmpty(x)
	after := b.edit(&lane.cells[end&63])
	hash, pattern, score := lexicon.Hash(0), lexicon.Pattern(0), int32(0)
	for i := start; i < end; i++ {
		letter := lane.letters[i&63]
		hash, pattern, score = hash+lexicon.TileHash(letter), pattern.With(i, letter), score+int32(lane.points[i&63])
	}
	after.runHash, after.runPattern, after.runScore = hash, pattern, score
	hooks := b.hooksOf(lane.letters[start:end], after.runHash)
	after.runLetter = lexicon.AnyLetter
	if end-start == 1 {
		after.runLetter = lexicon.Only(lane.letters[start&63])
	}
	after.byBefore = hooks.Right
	b.adjoin(index, end, after)
	if end < lane.length {
		b.updateCrossCheck(index, end, hooks.Back)
	}
	if start > 0 {
		before := b.edit(&lane.cells[(start-1)&63])
		before.byAfter = hooks.Left
		b.adjoin(index, start-1, before)
		b.updateCrossCheck(index, start-1, hooks.Front)
	}
}

// updateCrossCheck records, for moves that cross this lane at the empty square x, which letters
// make a word in it and what that word scores. The hooks hold if only one run touches the square.
func (b *Board) updateCrossCheck(index, x int, hooks lexicon.Letters) {
	lane, masks := &b.lanes[index], &b.masks[index]
	end := masks.nextEmpty(x)
	here, next := &lane.cells[x&63], &lane.cells[end&63]
	if here.runLetter != 0 && next.runLetter != 0 {
		hooks = b.joining(lane, masks.runStart(x), x, end)
	}
	crossLane, crossX := b.crossing(index, x)
	c := b.edit(&b.lanes[crossLane].cells[crossX&63])
	c.crossCheck = hooks
	c.crossScore = (here.runScore + next.runScore) * c.wordFactor
	c.crossFactor = (c.letterExtra + 1) * c.wordFactor
	b.adjoin(crossLane, crossX, c)
}
