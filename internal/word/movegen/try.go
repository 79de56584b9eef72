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
	t.hash, t.pattern = t.lane.through(s.board.masks[id.lane()].empty, t.start, t.end)
	from, to := s.hand.recipe.span(t.size)
	switch cells := t.lane.cells[t.start:t.end]; {
	case t.size > lexicon.MaxProfile:
		for ; from < to; from += siftSize {
			s.tryParts(from, s.hopeful(from, firstBits(to-from)))
		}
	case t.size == len(cells):
		s.tryAlone(cells)
	default:
		table, place := s.board.lex.ProfileTable(t.size), t.throughPlace()
		for ; from < to; from += siftSize {
			passed := siftProfiles(table, s.hand.entries[from:min(from+siftSize, to)], place, cells[place].allowed)
			s.tryParts(from, s.hopeful(from, passed))
		}
	}
	s.tryFillings()
}

// tryAlone is for a slot through no tile.
func (s *search) tryAlone(cells []cell) {
	loners, priced := s.hand.lonersOf(len(cells)), false
	for i := range loners {
		if loners[i].fits(cells) {
			if !priced {
				s.slot.price(s.board.rules)
				priced = true
			}
			s.tryPart(loners[i].part)
		}
	}
}

// firstBits has the bits of the first n parts, or of the first siftSize.
func firstBits(n int) uint64 { return 1<<uint(n) - 1 }

// hopeful prices the slot, and keeps the bits of those parts that may beat the best so far; bit 0 is the
// part with that number. Most cannot, and this finds that out without a branch for each.
func (s *search) hopeful(from int, passed uint64) uint64 {
	if passed == 0 {
		return 0
	}
	s.slot.price(s.board.rules)
	target, parts := s.target(), s.hand.parts[from:]
	for rest := passed; rest != 0; rest &= rest - 1 {
		passed &^= rest & -rest & -bit(s.ceiling(&parts[bits.TrailingZeros64(rest)]) < target)
	}
	return passed
}

func (s *search) tryParts(from int, chosen uint64) {
	for ; chosen != 0; chosen &= chosen - 1 {
		s.tryPart(from + bits.TrailingZeros64(chosen))
	}
}

// tryPart tries the words that exactly these tiles spell in the slot, which is priced.
// If they include blanks, that waits for tryFillings.
func (s *search) tryPart(number int) {
	t, p := &s.slot, &s.hand.parts[number]
	switch {
	case s.ceiling(p) < s.target():
	case p.tiles&s.hand.holders[game.Blank] == 0:
		s.tryAnagrams(t.hash+p.hash, p)
	default:
		s.ask(number)
	}
}

// ask asks what the blanks of a part can be in the slot.
func (s *search) ask(number int) {
	t, p := &s.slot, &s.hand.parts[number]
	blanks := s.hand.blanksIn(p.tiles)
	if squares, needed := t.barredTo(s.hand.lettersOf(p.tiles)); squares <= blanks {
		s.filler.Ask(t.hash+p.hash, blanks, needed, t.end-t.start, t.pattern, uint32(number)<<slotBits|uint32(t.id))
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
		if p := &s.hand.parts[filling.Tag>>slotBits]; s.ceiling(p) >= s.target() {
			s.tryAnagrams(filling.Hash, p)
		}
	}
}

func (s *search) tryAnagrams(hash lexicon.Hash, p *part) {
	t, length := &s.slot, s.slot.end-s.slot.start
	place := min(t.throughPlace(), length-1) // an old tile rules out most
	allowed := t.lane.cells[t.start+place].allowed
	for words := s.board.lex.Shelf(length).Bucket(hash); len(words) >= length; words = words[length:] {
		if word := words[:length]; allowed.Has(word[place]) && t.allows(word) && lexicon.HashOf(word) == hash {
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

// ceiling is the most equity that the part can have in the priced slot: its dearest
// tile on the best square, and its second dearest on all the others.
func (s *search) ceiling(p *part) int64 {
	t := &s.slot
	first, second := s.hand.dearest(p)
	return (t.fixed+t.factor*int64(p.points)+t.bestExtra*first+t.otherExtras*second)*EquityScale + p.leave()
}
