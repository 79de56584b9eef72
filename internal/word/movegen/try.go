package movegen

import (
	"math"
	"math/bits"
	"slices"

	"example.com/bestmove/internal/word/game"
	"example.com/bestmove/internal/word/lexicon"
)

// With this many blanks, reading every word of a slot's length beats looking up anagrams.
const manyBlanks = 5

// open makes this the slot being tried, unless there is no need to try it.
func (s *search) open(id slotID) bool {
	if s.poll != nil && s.stopped == nil {
		s.poll()
	}
	s.slot.open(s.board, id)
	return !s.slot.listedAcross(s.board) && len(s.moves) <= MaxMoves && s.stopped == nil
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
	t.price(s.board.rules)
	t.hash, t.pattern = t.lane.through(s.board.masks[id.lane()].empty, t.start, t.end)
	h, cells := s.hand, t.lane.cells[t.start:t.end]
	first, to := h.recipe.span(t.size)
	for from := first; from < to; from += siftSize {
		switch {
		case t.size > lexicon.MaxProfile:
			s.tryParts(from, s.hopeful(from, to, 0))
		case t.size == len(cells):
			ways, passed := h.recipe.ways[t.size][(from-first)*t.size:], s.hopeful(from, to, lexicon.NoneAlone)
			s.tryParts(from, siftAlone(h.lex.ProfileTable(t.size-1), h.entries, passed, ways, &h.letters, cells))
		default:
			place, passed := t.throughPlace(), s.hopeful(from, to, lexicon.NoneThrough)
			s.tryParts(from, siftThrough(h.lex.ProfileTable(t.size), h.entries[from:], passed, place, cells[place].allowed))
		}
	}
	s.tryFillings()
}

// firstBits has the bits of the first n parts, or of the first siftSize.
func firstBits(n int) uint64 { return 1<<uint(n) - 1 }

// hopeful has a bit for each of the first siftSize parts of a span whose entry lacks the barred
// flag, and whose ceiling in the priced slot may beat the best so far.
func (s *search) hopeful(from, to int, barred lexicon.Entry) uint64 {
	t := &s.slot
	weights := terms{int16(t.factor), int16(t.bestExtra), int16(t.otherExtras), 1}
	least := min(max((s.target()+EquityScale-1)/EquityScale-t.fixed, 0), math.MaxInt32)
	if max(t.factor, t.bestExtra, t.otherExtras, int64(s.hand.bestLeaves[0]/EquityScale)) >= math.MaxInt16 {
		weights, least = terms{}, 0
	}
	return siftParts(&s.hand.partList, from, min(to, from+siftSize), barred, weights, int32(least))
}

// tryParts tries the words that each chosen part spells in the slot, which is priced.
// Those with blanks wait for tryFillings.
func (s *search) tryParts(from int, chosen uint64) {
	t := &s.slot
	for ; chosen != 0; chosen &= chosen - 1 {
		number := from + bits.TrailingZeros64(chosen)
		p := &s.hand.parts[number]
		barred, needed := t.picky.barredTo(p.letters)
		switch blanks := s.hand.blanksIn(p.tiles); {
		case min(barred, t.size) > blanks: // a lone blank has no letters, so even a missing second square counts as barred
		case blanks > 0:
			s.filler.Ask(t.hash+p.hash, blanks, needed, t.end-t.start, t.pattern, uint32(number)<<slotBits|uint32(t.id))
		case s.ceiling(number) >= s.target():
			s.tryAnagrams(t.hash+p.hash, p.letters, p)
		}
	}
}

func (s *search) tryFillings() {
	if s.filler.Pending() == 0 {
		return
	}
	for _, filling := range s.filler.Answers() {
		if id := slotID(filling.Tag) & lastSlot; id != s.slot.id {
			s.slot.open(s.board, id)
			s.slot.price(s.board.rules)
		}
		if number := int(filling.Tag >> slotBits); s.ceiling(number) >= s.target() {
			s.tryAnagrams(filling.Hash, lexicon.AnyLetter, &s.hand.parts[number])
		}
	}
}

// tryAnagrams tries the words with this hash, whose new letters are among the given ones.
func (s *search) tryAnagrams(hash lexicon.Hash, letters lexicon.Letters, p *part) {
	t, length, blanks := &s.slot, s.slot.end-s.slot.start, s.hand.blanksIn(p.tiles)
	for words := range slices.Chunk(s.board.lex.Shelf(length).Bucket(hash), siftSize*length) {
		for passed := siftWords(words, t.lane.cells[t.start:t.end], letters); passed != 0; passed &= passed - 1 {
			word := words[bits.TrailingZeros64(passed)*length:][:length]
			if length > siftedPlaces && !t.allows(word) {
				continue
			}
			// Plain tiles spell no other word of the bucket, and have just one way to lie.
			if blanks == 0 || lexicon.HashOf(word) == hash && s.wordCeiling(word, p) >= s.target() {
				s.tryWord(word, p.tiles)
			}
		}
	}
}

const siftedPlaces = 8

// siftWordsGo is the twin of siftWordsAVX2. It has a bit for each of 1 to siftSize words, end to end, that the
// first cells allow. A cell that leaves a choice, and so has no tile, must get one of the letters.
func siftWordsGo(words []game.Tile, cells []cell, letters lexicon.Letters) (passed uint64) {
	passed = firstBits(len(words) / len(cells))
	for place := min(len(cells), siftedPlaces) - 1; place >= 0 && passed != 0; place-- {
		allowed := cells[place].allowed
		allowed &= letters | -lexicon.Letters(bit(allowed&(allowed-1) == 0))
		for rest := passed; rest != 0; rest &= rest - 1 {
			passed &^= rest & -rest & -bit(!allowed.Has(words[bits.TrailingZeros64(rest)*len(cells)+place]))
		}
	}
	return passed
}

func (s *search) tryEveryWord() {
	s.slot.price(s.board.rules)
	for word := range s.board.lex.Words(s.slot.end - s.slot.start) {
		if s.slot.allows(word) {
			s.tryWord(word, s.hand.allTiles())
		}
	}
}

// target is the least equity with which a move in this slot may be the best.
func (s *search) target() int64 { return s.best.equity + int64(bit(s.slot.id > s.best.slot)) }

// ceiling is the most equity that the part can have in the priced slot: its dearest
// tile on the best square, and its second dearest on all the others.
func (s *search) ceiling(number int) int64 {
	t, p, terms := &s.slot, &s.hand.parts[number], &s.hand.terms[number]
	return (t.fixed+t.factor*int64(p.points)+t.bestExtra*int64(terms.first)+t.otherExtras*int64(terms.second))*EquityScale + p.leave()
}
