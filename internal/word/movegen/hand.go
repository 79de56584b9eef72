package movegen

import (
	"math"
	"math/bits"
	"slices"

	"example.com/bestmove/internal/word/game"
	"example.com/bestmove/internal/word/lexicon"
)

// EquityScale is the number of equity units in a point. A move's equity is its
// score plus the worth of the tiles it leaves.
const EquityScale = 64

// The kinds of slot, by the board letters that their word runs through.
const (
	throughNone = iota
	throughOne
	throughMany
	// throughOneCheaply is a slot through one letter that the rack can fill only without its dearest tile.
	throughOneCheaply
	slotKinds
)

const valueLevels = 4

// A Hand is a rack made ready for searching any board under the same rules.
// Searches add to it, so each goroutine needs its own.
type Hand struct {
	summary summary

	rules      *game.Rules
	lex        *lexicon.Lexicon
	rack       game.Rack
	holders    [game.Blank + 1]uint32 // per tile, its places in the rack
	manyBlanks bool
	unmet      []need // for sifting placements
	leaves     []int32
	worstLeave int32
	bestLeaves [game.MaxRack + 2]int32 // after any move with at least so many blanks, counted from the worst

	singles [16]part            // by place in the rack
	letters [16]lexicon.Letters // those that each tile can be
	partList
}

// A summary is all that bounding a slot needs to know of a rack.
// The vector code reads it by its offsets.
type summary struct {
	spells [game.MaxRack + 2]spells          // by tiles
	gains  [game.MaxRack + 1][slotKinds]gain // by tiles and kind of slot
	// The letters of each level are worth at most its value.
	levelLetters [valueLevels]lexicon.Letters
	levelValues  [valueLevels]int32
	secondValue  int32 // no tile but the dearest is worth more
	letters      lexicon.Letters
	size         int32
}

// spells is what all parts of one size spell together, as the letters at each place of a word.
type spells struct {
	through, dear lexicon.Profile // those that they can be played through; dear counts only parts with the dearest tile
	alone         lexicon.Profile // those of the words that they spell by themselves
}

// A gain is the most points that a suitable part has, and the most that bingo and leave add to those.
type gain struct{ points, extra int16 }

// unfillable is the gain for a kind of slot that no part suits.
var unfillable = gain{math.MinInt16, math.MinInt16}

// NewHand holds no tiles yet.
func NewHand(rules *game.Rules, lex *lexicon.Lexicon) *Hand {
	h := &Hand{rules: rules, lex: lex}
	h.Set(game.Rack{}, nil)
	return h
}

// Rack is the tiles held.
func (h *Hand) Rack() game.Rack { return h.rack }

// Set changes the rack. With nil leaves, searches rank by score. Otherwise they
// rank by equity: leaves[kept] is the worth, in equity units, of keeping the
// tiles rack.Tiles()[i] whose bit i is set in kept. It must not matter which of
// equal tiles those are. The hand uses leaves until the next Set.
func (h *Hand) Set(rack game.Rack, leaves []int32) {
	for _, tile := range h.rack.Tiles() {
		h.holders[tile] = 0
	}
	h.rack, h.leaves = rack, leaves
	for place, tile := range rack.Tiles() {
		h.holders[tile] |= 1 << place
	}
	h.follow(recipeFor(rack.Tiles()))
	h.rankTiles()
	h.noteSpending()
	makeParts(&h.partList, h.lex.ProfileTables(), &h.singles)
	// What needs no entries goes here, while the index is being fetched.
	blanks := h.blanksIn(h.allTiles())
	h.manyBlanks = blanks >= manyBlanks
	h.unmet = unmetNeeds(h.unmet, h.rules.Alphabet.Size(), rack.Tiles()[:rack.Len()-blanks])
	findEntries(&h.partList, h.lex.ProfileTables())
	h.valueLeaves()
	for size := 1; size <= rack.Len(); size++ {
		h.summarizeParts(size)
	}
}

// rankTiles makes the parts of one tile, and sums up the tiles' letters and values.
func (h *Hand) rankTiles() {
	s, tiles := &h.summary, h.rack.Tiles()
	var order [game.MaxRack + 1]int32 // from the dearest down
	for place, tile := range tiles {
		key := int32(h.rules.Values[tile])<<4 | int32(place)
		for i := range place { // an insertion sort without branches
			order[i], key = max(order[i], key), min(order[i], key)
		}
		order[place] = key
	}
	s.size, s.letters, s.levelLetters, s.levelValues = int32(len(tiles)), 0, [valueLevels]lexicon.Letters{}, [valueLevels]int32{}
	level, last := -1, int32(math.MaxInt32)
	for _, key := range order[:len(tiles)] {
		place, value := key&15, key>>4
		tile := tiles[place]
		h.singles[place] = part{hash: lexicon.TileHash(tile), worth: worth{value, value * EquityScale}, tiles: 1 << place}
		if tile == game.Blank {
			s.letters, h.letters[place] = lexicon.AnyLetter, lexicon.AnyLetter
			continue
		}
		h.letters[place] = lexicon.Only(tile)
		level, last = min(level+int(bit(value < last)), valueLevels-1), value
		s.levelValues[level] = max(s.levelValues[level], value)
		s.letters |= lexicon.Only(tile)
		s.levelLetters[level] |= lexicon.Only(tile)
	}
	h.dearest, s.secondValue = uint64(order[0]&15), order[1]>>4
}

// noteSpending marks the first and the last of equal tiles, as a part takes them in that order,
// and makes the empty part, which has spent just what the rack lacks.
func (h *Hand) noteSpending() {
	// Where letters share bits, one may stand for another tile too: every part has it, and none spends it.
	exact := -lexicon.Letters(bit(h.lex.Exact()))
	none, seen := part{letters: ^exact, spent: lexicon.AnyLetter, noBlank: lexicon.AnyLetter}, lexicon.Letters(0)
	for place, tile := range slices.Backward(h.rack.Tiles()) {
		if single := &h.singles[place]; tile == game.Blank {
			single.noBlank, none.noBlank = none.noBlank, 0
		} else {
			single.spent = none.spent & lexicon.Only(tile) & exact
			none.spent &^= lexicon.Only(tile)
		}
	}
	for place := range h.rack.Len() - h.blanksIn(h.allTiles()) {
		h.singles[place].letters = h.letters[place] &^ seen & exact
		seen |= h.letters[place]
	}
	h.parts[0] = none
}

func resized[T any](s []T, n int) []T { return slices.Grow(s[:0], n)[:n] }

// valueLeaves counts from the worst leave up, so that no bound is negative.
func (h *Hand) valueLeaves() {
	h.worstLeave, h.bestLeaves = 0, [len(h.bestLeaves)]int32{}
	if h.leaves == nil {
		return
	}
	all := h.allTiles()
	leaves := h.leaves[:all+1]
	worst, best, seen := leaves[all], int32(math.MinInt32), 0
	// Blanks come last, so the leaves that lack some of them come first.
	for played := h.blanksIn(all); played >= 0; played-- {
		end := min(len(leaves)>>played, int(all))
		for _, leave := range leaves[seen:end] {
			worst, best = min(worst, leave), max(best, leave)
		}
		h.bestLeaves[played], seen = best, end
	}
	for played := range h.blanksIn(all) + 1 {
		h.bestLeaves[played] = max(h.bestLeaves[played], worst) - worst
	}
	h.worstLeave = worst
	parts, terms := h.parts[1:], h.terms[1:len(h.parts)]
	for i := range parts {
		leave := leaves[all^parts[i].tiles] - worst
		parts[i].equity += leave
		terms[i].leave = int16(uint32(leave+EquityScale-1) / EquityScale)
	}
}

// BestLeave is the most that the tiles can be worth which are kept when any are given up.
func (h *Hand) BestLeave() int32 { return h.worstLeave + h.bestLeaves[0] }

func (h *Hand) allTiles() uint32 { return 1<<h.rack.Len() - 1 }

func (h *Hand) leaveAfter(played uint32) int32 {
	if h.leaves == nil {
		return 0
	}
	return h.leaves[h.allTiles()&^played]
}

// plainEnds is where the parts that have no blank end.
func (h *Hand) plainEnds() *bySize {
	if h.holders[game.Blank] != 0 {
		return &h.recipe.withLast
	}
	return &h.recipe.end
}

func (h *Hand) blanksIn(tiles uint32) int { return bits.OnesCount32(tiles & h.holders[game.Blank]) }

// summarizeParts finds what the parts of one size can spell and earn.
func (h *Hand) summarizeParts(size int) {
	var most [slotKinds]worth
	from, to := h.recipe.span(size)
	mergeProfiles(&h.partList, from, to, h.lex.ProfileTable(size), (*[2]spells)(h.summary.spells[size:]), &most)
	gains, bingo := &h.summary.gains[size], int32(bingo(h.rules, size))
	for kind, w := range &most {
		points, extra := w.points, min(bingo+int32(uint32(w.equity+EquityScale-1)/EquityScale)-w.points, unbounded)
		if points < 0 {
			points, extra = int32(unfillable.points), int32(unfillable.extra)
		}
		gains[kind] = gain{int16(points), int16(extra)}
	}
}
