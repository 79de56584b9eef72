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
type Hand struct {
	summary summary

	rules      *game.Rules
	rack       game.Rack
	holders    [game.Blank + 1]uint32 // per tile, its places in the rack
	rankValues [32 + 1]int32          // from the dearest tile down, then zeros
	manyBlanks bool
	unmet      []need // for sifting placements
	leaves     []int32
	worstLeave int32
	bestLeave  int64 // after any move, counted from the worst

	singles [16]part            // by place in the rack
	letters [16]lexicon.Letters // those that each tile can be

	recipe   *recipe
	parts    []part
	hashes   []lexicon.Hash
	throughs []lexicon.Profile
	alones   []lexicon.Profile
	bySize   [game.MaxRack + 1]partsOfSize
}

// A summary is all that bounding a slot needs to know of a rack.
// The vector code reads it by its offsets.
type summary struct {
	// spells[n] is what all parts of n tiles spell together.
	spells [lexicon.MaxProfile + 1]spells
	// dearThrough[n] merges the profiles of just those that hold the dearest tile.
	dearThrough [lexicon.MaxProfile + 1]lexicon.Profile
	// By tiles and kind of slot: the most points that a suitable part has, and the
	// most that bingo and leave add to those.
	points, extra [game.MaxRack + 1][slotKinds]int32
	// The letters of each level are worth at most its value.
	levelLetters [valueLevels]lexicon.Letters
	levelValues  [valueLevels]int32
	secondValue  int32 // no tile but the dearest is worth more
	letters      lexicon.Letters
	size         int32
}

// spells is the letters at each place of a word: those on the board that some
// tiles can be played through, and those of the words that they spell alone.
type spells struct{ through, alone lexicon.Profile }

// unfillable is an extra so low that no bound survives it.
const unfillable = -1 << 30

// NewHand holds no tiles yet.
func NewHand(rules *game.Rules, lex *lexicon.Lexicon) *Hand {
	h := &Hand{rules: rules}
	for size := 1; size <= lexicon.MaxProfile; size++ {
		h.bySize[size].table = lex.ProfileTable(size)
	}
	return h
}

// Rack is the tiles held.
func (h *Hand) Rack() game.Rack { return h.rack }

// Set changes the rack. With nil leaves, searches rank by score. Otherwise they
// rank by equity: leaves[kept] is the worth, in equity units, of keeping the
// tiles rack.Tiles()[i] whose bit i is set in kept. Of equal tiles the last are
// the ones kept. The hand uses leaves until the next Set.
func (h *Hand) Set(rack game.Rack, leaves []int32) {
	for _, tile := range h.rack.Tiles() {
		h.holders[tile] = 0
	}
	h.rack, h.leaves = rack, leaves
	for place, tile := range rack.Tiles() {
		h.holders[tile] |= 1 << place
	}
	blanks := h.blanksIn(h.allTiles())
	h.manyBlanks = blanks >= manyBlanks
	h.unmet = unmetNeeds(h.unmet, h.rules.Alphabet.Size(), rack.Tiles()[:rack.Len()-blanks])
	h.rankTiles()
	if recipe := recipeFor(rack.Tiles()); recipe != h.recipe {
		h.arrange(recipe)
	}
	for size := 1; size <= rack.Len(); size++ {
		makeParts(&h.bySize[size], h.parts, &h.singles)
	}
	h.valueLeaves()
	for size := 1; size <= rack.Len(); size++ {
		h.countBlanks(&h.bySize[size])
		h.summarizeParts(size)
	}
}

// rankTiles makes the parts of one tile, and sums up the tiles' letters and values.
func (h *Hand) rankTiles() {
	s, tiles := &h.summary, h.rack.Tiles()
	var room [game.MaxRack]int32
	order := room[:len(tiles)]
	for place, tile := range tiles {
		order[place] = -int32(h.rules.Values[tile])<<4 | int32(place)
	}
	slices.Sort(order)
	s.size, s.letters, s.levelLetters, s.levelValues = int32(len(tiles)), 0, [valueLevels]lexicon.Letters{}, [valueLevels]int32{}
	level := -1
	for rank, key := range order {
		place, value := key&15, -(key >> 4)
		tile := tiles[place]
		h.singles[place] = part{hash: lexicon.TileHash(tile), worth: worth{value, value * EquityScale}, tiles: 1 << place, ranks: 1 << rank}
		h.rankValues[rank] = value
		if tile == game.Blank {
			s.letters, h.letters[place] = lexicon.AnyLetter, lexicon.AnyLetter
			continue
		}
		h.letters[place] = lexicon.Only(tile)
		if level < 0 || value < s.levelValues[level] && level+1 < valueLevels {
			level++
			s.levelValues[level] = value
		}
		s.letters |= lexicon.Only(tile)
		s.levelLetters[level] |= lexicon.Only(tile)
	}
	s.secondValue = h.rankValues[1] * int32(bit(len(tiles) > 1))
}

// arrange shares out room for the parts of a recipe.
func (h *Hand) arrange(r *recipe) {
	h.recipe = r
	h.parts, h.hashes = resized(h.parts, len(r.steps)), resized(h.hashes, len(r.steps))
	profiled := int(r.first[lexicon.MaxProfile+1])
	h.throughs, h.alones = resized(h.throughs, profiled), resized(h.alones, profiled)
	h.parts[0] = part{}
	for size := 1; size <= h.rack.Len(); size++ {
		p, from, to := &h.bySize[size], r.first[size], r.first[size+1]
		p.parts, p.steps, p.hashes = h.parts[from:to], r.steps[from:to], h.hashes[from:to]
		if size <= lexicon.MaxProfile {
			p.throughs, p.alones, p.ways = h.throughs[from:to], h.alones[from:to], r.ways[size]
		}
	}
}

func resized[T any](s []T, n int) []T { return slices.Grow(s[:0], n)[:n] }

// valueLeaves counts from the worst leave up, so that no bound is negative.
func (h *Hand) valueLeaves() {
	h.worstLeave, h.bestLeave = 0, 0
	if h.leaves == nil {
		return
	}
	h.worstLeave = math.MaxInt32
	for i := range h.parts {
		h.worstLeave = min(h.worstLeave, h.leaveAfter(h.parts[i].tiles))
	}
	for i := 1; i < len(h.parts); i++ { // the empty part stays zero, as the next rack's parts are built on it
		leave := h.leaveAfter(h.parts[i].tiles) - h.worstLeave
		h.parts[i].equity += leave
		h.bestLeave = max(h.bestLeave, int64(leave))
	}
}

func (h *Hand) allTiles() uint32 { return 1<<h.rack.Len() - 1 }

func (h *Hand) leaveAfter(played uint32) int32 {
	if h.leaves == nil {
		return 0
	}
	return h.leaves[h.allTiles()&^played]
}

// dearest is the two highest tile values of a part.
func (h *Hand) dearest(p *part) (first, second int64) {
	return int64(h.rankValues[bits.TrailingZeros32(p.ranks)]), int64(h.rankValues[bits.TrailingZeros32(p.ranks&(p.ranks-1))])
}

func (h *Hand) blanksIn(tiles uint32) int { return bits.OnesCount32(tiles & h.holders[game.Blank]) }

func (h *Hand) countBlanks(p *partsOfSize) {
	blanks, n := h.holders[game.Blank], len(p.parts)
	for n > 0 && p.parts[n-1].tiles&blanks&(blanks-1) != 0 {
		n--
	}
	p.simple = n
	for n > 0 && p.parts[n-1].tiles&blanks != 0 {
		n--
	}
	p.plain = n
}

// summarizeParts finds what the parts of one size can spell and earn.
func (h *Hand) summarizeParts(size int) {
	parts := h.bySize[size].parts
	var most [slotKinds]worth
	if size <= lexicon.MaxProfile {
		spellAlone(&h.bySize[size], h.throughs, &h.letters, size)
		mergeProfiles(&h.bySize[size], &h.summary.spells[size], &h.summary.dearThrough[size], &most)
	} else {
		for i := range parts {
			most[throughMany].raise(parts[i].worth)
		}
		most[throughNone], most[throughOne] = most[throughMany], most[throughMany]
	}
	for kind, w := range most {
		extra := int32(bingo(h.rules, size)) + (w.equity+EquityScale-1)/EquityScale - w.points
		if w == noWorth {
			extra = unfillable
		}
		h.summary.points[size][kind], h.summary.extra[size][kind] = max(w.points, 0), extra
	}
}
