package movegen

import (
	"math/bits"

	"example.com/bestmove/internal/word/game"
	"example.com/bestmove/internal/word/lexicon"
)

// With this many blanks, reading every word of a slot's length beats looking up anagrams.
const manyBlanks = 5

// open makes this the slot being tried, unless there is no need to try it.
func (s *search) open(id slotID) bool {
	s.slot.open(s.board, id)
	return !s.slot.listedAcross(s.board) && len(s.moves) <= MaxMoves && (s.cancelled == nil || s.cancelled() == nil)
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

// tryByProfile sifts the parts on the slot's most telling square.
func (s *search) tryByProfile(p *partsOfSize) {
	t := &s.slot
	cells := t.lane.cells[t.start:t.end]
	alone := len(cells) == t.size
	all, place := p.throughs, t.throughPlace()
	if alone {
		all, place = p.alones, pickiest(cells)
	}
	for from := 0; from < len(p.parts); from += siftSize {
		profiles := all[from:min(from+siftSize, len(p.parts))]
		for passed := siftProfiles(profiles, place, cells[place].allowed); passed != 0; passed &= passed - 1 {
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
		all &= bit(profile[i&7]&cells[i].allowed != 0)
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
	if blanks == 0 {
		s.tryAnagrams(hash, p)
		return
	}
	s.fillings = s.board.lex.AppendFillings(s.fillings[:0], hash, blanks, t.end-t.start, t.pattern)
	for _, filled := range s.fillings {
		s.tryAnagrams(filled, p)
	}
}

func (s *search) tryAnagrams(hash lexicon.Hash, p *part) {
	t, length := &s.slot, s.slot.end-s.slot.start
	for words := s.board.lex.Shelf(length).Bucket(hash); len(words) >= length; words = words[length:] {
		if word := words[:length]; t.allows(word) && lexicon.HashOf(word) == hash {
			s.tryWord(word, p.tiles, p)
		}
	}
}

func (s *search) tryEveryWord() {
	s.slot.price(s.board.rules)
	for word := range s.board.lex.Words(s.slot.end - s.slot.start) {
		if s.slot.allows(word) {
			s.tryWord(word, s.hand.allTiles(), nil)
		}
	}
}

// target is the least equity with which a move in this slot may be the best.
func (s *search) target() int64 { return s.best.equity + int64(bit(s.slot.id > s.best.slot)) }

// ceiling is the most equity that the part can have in the slot: its dearest
// tile on the best square, and its second dearest on all the others.
func (s *search) ceiling(p *part) int64 {
	t := &s.slot
	if !t.priced {
		t.price(s.board.rules)
	}
	first, second := s.hand.dearest(p)
	score := t.fixed + t.bingo + t.factor*int64(p.points) + t.bestExtra*first + t.otherExtras*second
	return score*EquityScale + p.leave()
}
