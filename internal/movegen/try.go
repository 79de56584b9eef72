package movegen

import (
	"math/bits"

	"example.com/bestmove/internal/game"
	"example.com/bestmove/internal/lexicon"
)

// With this many blanks, reading every word of a slot's length beats looking up anagrams.
const manyBlanks = 5

// A slot being tried.
type slot struct {
	id         slotID
	lane       *lane
	start, end int    // of the whole word
	empty      uint64 // the squares to fill
	size       int    // how many those are
	hash       lexicon.Hash
	pattern    lexicon.Pattern

	// Most slots hold no word, so the rest is worked out only when needed.
	priced bool
	factor int64 // the word multiplier
	fixed  int64 // what the old tiles and the bingo earn
	// What a point earns beyond the word multiplier: on the best square, and on the others together.
	bestExtra, otherExtras int64
}

// open makes this the slot being tried, unless there is no need to try it.
func (s *search) open(id slotID) bool {
	t, masks := &s.slot, &s.board.masks[id.lane()]
	t.id, t.lane, t.start, t.end, t.priced = id, &s.board.lanes[id.lane()], masks.runStart(id.first()), id.end(), false
	t.empty = between(t.start, t.end) & masks.empty
	t.size = bits.OnesCount64(t.empty)
	return !s.listedAcross() && len(s.moves) <= MaxMoves
}

// tryLikely finds the moves that may beat the best so far in a slot through at most one tile.
func (s *search) tryLikely(id slotID) {
	t := &s.slot
	if !s.open(id) {
		return
	}
	if s.hand.manyBlanks {
		s.tryEveryWord()
		return
	}
	t.hash, t.pattern = t.lane.through(s.board.masks[id.lane()].empty, t.start, t.end)
	p := &s.hand.bySize[t.size]
	if t.size <= lexicon.MaxProfile {
		s.tryByProfile(p)
		return
	}
	for i := range p.parts {
		s.tryPart(&p.parts[i])
	}
}

// listedAcross reports whether the slot's moves are one-tile moves that belong to a row.
func (s *search) listedAcross() bool {
	t := &s.slot
	return t.size == 1 && t.id.lane() >= s.board.rules.Layout.Rows && t.lane.cells[t.id.first()].crossFactor != 0
}

// tryByProfile sifts the parts on the slot's most telling square.
func (s *search) tryByProfile(p *partsOfSize) {
	t := &s.slot
	cells := t.lane.cells[t.start:t.end]
	alone := len(cells) == t.size
	sets, place := lexicon.Through, bits.TrailingZeros64(^(t.empty >> uint(t.start&63)))
	if alone {
		sets, place = lexicon.Alone, pickiest(cells)
	}
	for from := 0; from < len(p.parts); from += siftSize {
		profiles := p.profiles[from:min(from+siftSize, len(p.parts))]
		for passed := siftProfiles(profiles, sets+place, cells[place].allowed); passed != 0; passed &= passed - 1 {
			if i := bits.TrailingZeros64(passed); !alone || spellsAlone(&profiles[i], cells) {
				s.tryPart(&p.parts[from+i])
			}
		}
	}
}

// pickiest is the place of the cell that allows the fewest letters.
func pickiest(cells []cell) int {
	fewest := 0xffff
	for i := range cells {
		fewest = min(fewest, bits.OnesCount32(uint32(cells[i].allowed))<<8|i)
	}
	return fewest & 0xff
}

func spellsAlone(profile *lexicon.Profile, cells []cell) bool {
	all := uint64(1)
	for i := range cells {
		all &= bit(profile.Sets[lexicon.Alone+i]&cells[i].allowed != 0)
	}
	return all != 0
}

// tryPart tries the words that exactly these tiles spell in the slot.
func (s *search) tryPart(p *part) {
	if s.ceiling(p) < s.target() {
		return
	}
	t, blanks := &s.slot, s.hand.blanksIn(p.tiles)
	hash := t.hash + p.hash - lexicon.Hash(blanks)*lexicon.TileHash(game.Blank)
	length := t.end - t.start
	s.classes = s.board.lex.AppendAnagrams(s.classes[:0], hash, blanks, length, t.pattern)
	for _, class := range s.classes {
		for words := class.Words(); len(words) >= length; words = words[length:] {
			if t.allows(words[:length]) {
				s.tryWord(words[:length], p.tiles, p)
			}
		}
	}
}

func (s *search) tryEveryWord() {
	s.price()
	for word := range s.board.lex.Words(s.slot.end - s.slot.start) {
		if s.slot.allows(word) {
			s.tryWord(word, s.hand.allTiles(), nil)
		}
	}
}

func (t *slot) allows(word []game.Tile) bool {
	cells := t.lane.cells[t.start:][:len(word)]
	all := lexicon.Letters(1)
	for i, letter := range word {
		all &= cells[i].allowed >> (letter % 32)
	}
	return all != 0
}

// target is the least equity with which a move in this slot may be the best.
func (s *search) target() int64 { return s.best.equity + int64(bit(s.slot.id > s.best.slot)) }

func (s *search) price() {
	t := &s.slot
	factor, old := int64(1), t.lane.cells[t.end&63].runScore
	var cross, letters, crosses, bestLetter, bestCross int32
	for rest := t.empty; rest != 0; rest &= rest - 1 {
		c := &t.lane.cells[bits.TrailingZeros64(rest)&63]
		factor, old, cross = factor*int64(c.wordFactor), old+c.runScore, cross+c.crossScore
		letters, bestLetter = letters+c.letterExtra, max(bestLetter, c.letterExtra)
		crosses, bestCross = crosses+c.crossFactor, max(bestCross, c.crossFactor)
	}
	t.priced, t.factor, t.fixed = true, factor, int64(old)*factor+int64(cross)+s.hand.bingo(t.size)
	t.bestExtra = factor*int64(bestLetter) + int64(bestCross)
	t.otherExtras = factor*int64(letters) + int64(crosses) - t.bestExtra
}

// ceiling is the most equity that the part can have in the slot: its dearest
// tile on the best square, and its second dearest on all the others.
func (s *search) ceiling(p *part) int64 {
	t := &s.slot
	if !t.priced {
		s.price()
	}
	first, second := s.hand.dearest(p)
	score := t.fixed + t.factor*int64(p.points) + t.bestExtra*first + t.otherExtras*second
	return score*EquityScale + p.leave()
}
