package movegen

import (
	"math/bits"

	"example.com/bestmove/internal/word/game"
	"example.com/bestmove/internal/word/lexicon"
)

// laneRoom holds game.MaxSide squares and the sentinel, rounded up so that indices need no checks.
const laneRoom = 64

// A lane is a row or a column. One more empty square, on which nothing is
// allowed, stands past its end, so that every run of tiles is followed by a cell.
type lane struct {
	cells         [laneRoom + 1]cell  // the last stays zero, for the trailing-zero count of an empty mask to find
	letters       [laneRoom]game.Tile // without the blank bit
	length        int
	bonuses       uint64   // the squares that multiply
	firstCrossing int      // the lane that crosses square 0
	place         int      // of this lane's square in each of those that cross it
	_             [32]byte // keeps the next lane's cells on cache lines
}

// crossing is square x as seen from the lane in the other direction.
func (l *lane) crossing(x int) (crossLane, crossX int) { return l.firstCrossing + x, l.place }

// laneMasks has a bit per square of a lane.
type laneMasks struct {
	empty    uint64
	touching uint64    // the squares that touch a tile in the first position, or the start square
	changed  [2]uint64 // since each moment
	blocked  uint64    // the empty squares that allow no letter
}

// mark notes that the cells of some squares have changed.
func (m *laneMasks) mark(squares uint64) {
	m.changed[sinceFirst] |= squares
	m.changed[sinceLine] |= squares
}

// adjoin notes that the cell of the empty square x, which touches a tile, has changed.
func (m *laneMasks) adjoin(x int, c *cell) {
	c.updateAllowed()
	square := uint64(1) << uint(x&63)
	m.mark(square)
	m.blocked = m.blocked&^square | square&-bit(c.allowed == 0)
}

// anchors is the squares of which a move must cover one.
func (m *laneMasks) anchors() uint64 {
	return (m.touching | m.changed[sinceFirst]) & m.empty &^ m.blocked
}

// changedAnchors is those that have changed since then. An empty square changes only if it touches a tile.
func (m *laneMasks) changedAnchors(since moment) uint64 {
	return m.changed[since&1] & m.empty &^ m.blocked
}

// around is the empty squares that slots over some anchors can reach, and the blocked one that ends those.
func (m *laneMasks) around(anchors uint64) uint64 {
	before, after := m.blocked&firstBits(bits.TrailingZeros64(anchors)), m.blocked&^firstBits(bits.Len64(anchors))
	return m.empty & between(bits.Len64(before), bits.TrailingZeros64(after)+1)
}

// A moment is one of the two positions that a chart or a survey can be of.
type moment uint8

const (
	sinceFirst moment = iota // the position that the board was given
	sinceLine                // the end of the line of moves whose chart is in use
)

// unchanged reports whether the slot holds the same moves as at that moment.
// A new tile beside a slot changes a square within it, so looking inside is enough.
func unchanged(masks []laneMasks, id slotID, since moment) bool {
	return masks[id.lane()].changed[since&1]&between(id.first(), id.end()) == 0
}

// A cell is what a search needs to know of an empty square, for moves along one
// lane. "The run" is the tiles just before the square, if any.
// The vector code reads the first eight fields by their offsets.
type cell struct {
	allowed     lexicon.Letters // under a tile, just its letter
	runLetter   lexicon.Letters // none, the run's only letter, or all for a longer run
	runScore    int32
	id          slotID
	letterExtra int32 // the letter multiplier, less one
	wordFactor  int32
	crossScore  int32 // what the old tiles of the cross-word earn
	crossFactor int32 // what each point of a new tile earns in the cross-word

	runHash    lexicon.Hash
	runPattern lexicon.Pattern // with places counted along the lane
	// The cross-check is the letters that make a word across the lane. The runs before and after allow only some, too.
	crossCheck, byBefore, byAfter lexicon.Letters
	_                             [4]byte
}

func (c *cell) updateAllowed() { c.allowed = c.crossCheck & c.byBefore & c.byAfter }

// between has the bits of the squares from start up to end.
func between(start, end int) uint64 { return 1<<uint(end&63) - 1<<uint(start&63) }

// runStart is where the tiles that end just before square x begin; x itself if there are none.
func (m *laneMasks) runStart(x int) int { return bits.Len64(m.empty & (1<<uint(x&63) - 1)) }

// nextEmpty is the first empty square after x.
func (m *laneMasks) nextEmpty(x int) int {
	return x + 1 + bits.TrailingZeros64(m.empty>>uint((x+1)&63))
}

// A slotID names a slot: a lane, the first square that a move covers and the
// square just past its word. IDs rise in the order of game.ComparePlaces.
type slotID uint32

const (
	slotBits = 19
	lastSlot = slotID(1<<slotBits - 1)
)

// newSlotID leaves the end to be added.
func newSlotID(lane, first int) slotID { return slotID(lane<<12 | first<<6) }

func (id slotID) lane() int  { return int(id >> 12) }
func (id slotID) first() int { return int(id >> 6 & 63) }
func (id slotID) end() int   { return int(id & 63) }

// through is the hash and the pattern of the tiles that a word from start to end runs through.
func (l *lane) through(empty uint64, start, end int) (lexicon.Hash, lexicon.Pattern) {
	rest := empty & (between(start, end) &^ empty << 1) // the cells that follow a run
	// Two steps without a branch cover most slots; once rest is empty they read the zero cell.
	a := &l.cells[bits.TrailingZeros64(rest)]
	rest &= rest - 1
	b := &l.cells[bits.TrailingZeros64(rest)]
	hash, pattern := a.runHash+b.runHash, a.runPattern|b.runPattern
	for rest &= rest - 1; rest != 0; rest &= rest - 1 {
		c := &l.cells[bits.TrailingZeros64(rest)]
		hash, pattern = hash+c.runHash, pattern|c.runPattern
	}
	return hash, pattern.From(start)
}
