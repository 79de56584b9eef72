package movegen

import (
	"math"
	"math/bits"
	"slices"

	"example.com/bestmove/internal/game"
	"example.com/bestmove/internal/lexicon"
)

// EquityScale is the number of equity units in a point. A move's equity is its
// score plus the worth of the tiles it leaves.
const EquityScale = 64

// The kinds of slot, by the board letters that their word runs through.
const (
	throughNone = iota
	throughOne
	throughMany
	slotKinds
)

const valueLevels = 4

// A Hand is a rack made ready for searching any board under the same rules.
type Hand struct {
	summary summary

	rules      *game.Rules
	lex        *lexicon.Lexicon
	rack       game.Rack
	holders    [game.Blank + 1]uint16 // per tile, its places in the rack
	parts      []part
	hashes     []lexicon.Hash
	bySize     [game.MaxRack + 1]partsOfSize
	manyBlanks bool
	leaves     []int32
	worstLeave int32
}

// partsOfSize is a hand's parts of one size, in rising order of their blanks.
type partsOfSize struct {
	parts  []part
	hashes []lexicon.Hash // the parts' own, packed for sifting
	// How many have no blank, and how many at most one.
	plain, simple int
}

// A summary is all that bounding a slot needs to know of a rack.
// The vector code reads it by its offsets.
type summary struct {
	// spells[n] merges the profiles of all parts of n tiles.
	spells [lexicon.MaxProfile + 1]lexicon.Profile
	// By tiles and kind of slot: the most points that a suitable part has, and the
	// most that bingo and leave add to those. The fourth entries are padding.
	points, extra [game.MaxRack + 1][4]int32
	// The letters of each level are worth at most its value.
	levelLetters [valueLevels]lexicon.Letters
	levelValues  [valueLevels]int32
	secondValue  int32 // no tile but the dearest is worth more
	letters      lexicon.Letters
	size         int32
}

// unfillable is an extra so low that no bound survives it.
const unfillable = -1 << 30

// NewHand holds no tiles yet.
func NewHand(rules *game.Rules, lex *lexicon.Lexicon) *Hand {
	return &Hand{rules: rules, lex: lex}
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
	h.manyBlanks = h.blanksIn(h.allTiles()) >= manyBlanks
	h.summarizeValues()
	recipe := recipeFor(rack.Tiles())
	h.makeParts(recipe)
	h.valueLeaves()
	for size := 1; size <= rack.Len(); size++ {
		from, to := recipe.first[size], recipe.first[size+1]
		h.bySize[size] = partsOfSize{parts: h.parts[from:to], hashes: h.hashes[from:to]}
		h.countBlanks(&h.bySize[size])
		h.summarizeParts(size, h.parts[from:to])
	}
}

func (h *Hand) summarizeValues() {
	s := &h.summary
	s.size, s.letters, s.secondValue = int32(h.rack.Len()), 0, 0
	s.levelLetters, s.levelValues = [valueLevels]lexicon.Letters{}, [valueLevels]int32{}
	var room [game.MaxRack]int32
	byValue := room[:0]
	for _, tile := range h.rack.Tiles() {
		if tile == game.Blank {
			s.letters = lexicon.AnyLetter
			continue
		}
		s.letters |= lexicon.Only(tile)
		byValue = append(byValue, int32(h.rules.Values[tile])<<8|int32(tile))
	}
	slices.Sort(byValue)
	level := -1
	for i := len(byValue) - 1; i >= 0; i-- {
		value := byValue[i] >> 8
		if level < 0 || value < s.levelValues[level] && level+1 < valueLevels {
			level++
			s.levelValues[level] = value
		}
		s.levelLetters[level] |= lexicon.Only(game.Tile(byValue[i]))
	}
	if len(byValue) > 1 {
		s.secondValue = byValue[len(byValue)-2] >> 8
	}
}

func (h *Hand) makeParts(recipe *recipe) {
	var hashes [16]lexicon.Hash
	var values [16]int32
	for place, tile := range h.rack.Tiles() {
		hashes[place], values[place] = lexicon.TileHash(tile), int32(h.rules.Values[tile])
	}
	h.parts = slices.Grow(h.parts[:0], len(recipe.steps))[:len(recipe.steps)]
	h.hashes = slices.Grow(h.hashes[:0], len(h.parts))[:len(h.parts)]
	parts := h.parts
	parts[0] = part{}
	for size := 1; size <= h.rack.Len(); size++ {
		for i := recipe.first[size]; i < recipe.first[size+1]; i++ {
			step := recipe.steps[i]
			p, parent := &parts[i], &parts[step.parent]
			value := values[step.added&15]
			p.hash, p.points = parent.hash+hashes[step.added&15], parent.points+value
			p.dearest, p.second = max(parent.dearest, value), max(parent.second, min(parent.dearest, value))
			h.hashes[i], p.tiles, p.equity = p.hash, step.tiles, p.points*EquityScale
			if size <= lexicon.MaxProfile {
				p.profile = uint32(h.lex.ProfilePlace(p.hash, size))
			}
		}
	}
	prefetchProfiles(parts[:recipe.first[lexicon.MaxProfile+1]], h.lex.Profiles())
}

// valueLeaves counts from the worst leave up, so that no bound is negative.
func (h *Hand) valueLeaves() {
	h.worstLeave = 0
	if h.leaves == nil {
		return
	}
	h.worstLeave = math.MaxInt32
	for i := range h.parts {
		h.worstLeave = min(h.worstLeave, h.leaveAfter(h.parts[i].tiles))
	}
	for i := range h.parts {
		h.parts[i].equity += h.leaveAfter(h.parts[i].tiles) - h.worstLeave
	}
}

func (h *Hand) allTiles() uint16 { return 1<<h.rack.Len() - 1 }

func (h *Hand) leaveAfter(played uint16) int32 {
	if h.leaves == nil {
		return 0
	}
	return h.leaves[h.allTiles()&^played]
}

func (h *Hand) blanksIn(tiles uint16) int { return bits.OnesCount16(tiles & h.holders[game.Blank]) }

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
func (h *Hand) summarizeParts(size int, parts []part) {
	var most [4]worth
	if size <= lexicon.MaxProfile {
		mergeProfiles(parts, h.lex.Profiles(), &h.summary.spells[size], &most)
	} else {
		for i := range parts {
			most[throughMany].raise(parts[i].worth)
		}
		most[throughNone], most[throughOne] = most[throughMany], most[throughMany]
	}
	for kind, w := range most[:slotKinds] {
		extra := int32(h.bingo(size)) + (w.equity+EquityScale-1)/EquityScale - w.points
		if w == noWorth {
			extra = unfillable
		}
		h.summary.points[size][kind], h.summary.extra[size][kind] = max(w.points, 0), extra
	}
}

func (h *Hand) bingo(tiles int) int64 {
	if tiles == h.rules.RackSize {
		return int64(h.rules.Bingo)
	}
	return 0
}
