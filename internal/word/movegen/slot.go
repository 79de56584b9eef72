package movegen

import (
	"math"
	"math/bits"

	"example.com/bestmove/internal/word/game"
	"example.com/bestmove/internal/word/lexicon"
)

// A slot is a stretch of a lane that one move could fill.
type slot struct {
	id         slotID
	lane       *lane
	start, end int    // of the whole word
	empty      uint64 // the squares to fill
	size       int    // how many those are
	special    uint64 // those with a bonus or beside a tile; the others take any letter, for its face value
	hash       lexicon.Hash
	pattern    lexicon.Pattern

	// Most slots hold no word, so price works out the rest only when it is needed.
	factor int64 // the word multiplier
	fixed  int64 // what the old tiles and a bingo earn
	// What a point earns beyond the word multiplier: on the best square, and on the others together.
	bestExtra, otherExtras int64
	picky                  pickySquares
}

func (t *slot) open(b *Board, id slotID) {
	masks := &b.masks[id.lane()]
	t.id, t.lane, t.start, t.end = id, &b.lanes[id.lane()], masks.runStart(id.first()), id.end()
	t.empty = between(t.start, t.end) & masks.empty
	t.size, t.special = bits.OnesCount64(t.empty), t.empty&(t.lane.bonuses|masks.anchors())
}

// listedAcross reports whether the slot's moves are one-tile moves that belong to a row.
func (t *slot) listedAcross(b *Board) bool {
	return t.size == 1 && t.id.lane() >= b.rules.Layout.Rows && t.lane.cells[t.id.first()].crossFactor != 0
}

// throughPlace is the place in the word of the first tile that is already on the board.
func (t *slot) throughPlace() int { return bits.TrailingZeros64(^(t.empty >> uint(t.start&63))) }

func (t *slot) allows(word []game.Tile) bool {
	cells := t.lane.cells[t.start:][:len(word)]
	all := lexicon.Letters(1)
	for i, letter := range word {
		all &= cells[i].allowed >> (letter % 32)
	}
	return all != 0
}

// pickySquares is the letters of a slot's two empty squares that allow the fewest. One that it lacks allows all.
type pickySquares struct{ first, second lexicon.Letters }

// barredTo counts those that allow none of these letters, and so need a blank.
// It gives the letters that one of them allows, or all if there is none.
func (p pickySquares) barredTo(letters lexicon.Letters) (squares int, allowed lexicon.Letters) {
	first, second := bit(p.first&letters == 0), bit(p.second&letters == 0)
	return int(first + second), min(p.first|lexicon.Letters(first-1), p.second|lexicon.Letters(second-1))
}

// fitsExactly repeats the cross-checks of a word letter by letter, for
// alphabets so large that letter sets cannot tell all letters apart.
func (t *slot) fitsExactly(b *Board, word []game.Tile) bool {
	for i, letter := range word {
		x := t.start + i
		if t.empty>>x&1 == 0 {
			if t.lane.letters[x] != letter {
				return false
			}
			continue
		}
		lane, at := t.lane.crossing(x)
		crossWord := b.lanes[lane].letters
		crossWord[at] = letter
		if start, end := b.masks[lane].runStart(at), b.masks[lane].nextEmpty(at); end-start > 1 && !b.lex.Contains(crossWord[start:end]) {
			return false
		}
	}
	return true
}

func (t *slot) price(rules *game.Rules) {
	factor, old := int64(1), t.lane.cells[t.end&63].runScore
	var cross, letters, crosses, bestLetter, bestCross int32
	pickiest, next := uint64(math.MaxUint64), uint64(math.MaxUint64)
	for rest := t.special; rest != 0; rest &= rest - 1 {
		c := &t.lane.cells[bits.TrailingZeros64(rest)&63]
		choice := uint64(bits.OnesCount32(uint32(c.allowed)))<<32 | uint64(c.allowed)
		pickiest, next = min(pickiest, choice), min(next, max(pickiest, choice))
		factor, old, cross = factor*int64(c.wordFactor), old+c.runScore, cross+c.crossScore
		letters, bestLetter = letters+c.letterExtra, max(bestLetter, c.letterExtra)
		crosses, bestCross = crosses+c.crossFactor, max(bestCross, c.crossFactor)
	}
	t.picky = pickySquares{lexicon.Letters(pickiest), lexicon.Letters(next)}
	t.factor, t.fixed = factor, int64(old)*factor+int64(cross)+bingo(rules, t.size)
	t.bestExtra = factor*int64(bestLetter) + int64(bestCross)
	t.otherExtras = factor*int64(letters) + int64(crosses) - t.bestExtra
}

// earns is what each point of a new tile earns on one of a priced slot's squares.
func (t *slot) earns(c *cell) int64 { return t.factor*int64(c.letterExtra+1) + int64(c.crossFactor) }

func bingo(rules *game.Rules, tiles int) int64 {
	if tiles == rules.RackSize {
		return int64(rules.Bingo)
	}
	return 0
}
