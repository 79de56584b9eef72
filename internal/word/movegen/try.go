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
		t.price(s.board.rules)
		for i := from; i < to; i++ {
			s.tryPart(&s.hand.parts[i])
		}
	case t.size == len(cells):
		s.tryAlone(cells)
	default:
		table, place := s.board.lex.ProfileTable(t.size), t.throughPlace()
		for ; from < to; from += siftSize {
			passed := siftProfiles(table, s.hand.entries[from:min(from+siftSize, to)], place, cells[place].allowed)
			s.tryParts(s.hand.parts[from:], s.hopeful(s.hand.parts[from:], passed))
		}
	}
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

// hopeful keeps the bits of those parts that may beat the best so far. Most cannot,
// and this finds that out without a branch for each.
func (s *search) hopeful(parts []part, passed uint64) uint64 {
	if passed == 0 {
		return 0
	}
	s.slot.price(s.board.rules)
	target := s.target()
	for rest := passed; rest != 0; rest &= rest - 1 {
		passed &^= rest & -rest & -bit(s.ceiling(&parts[bits.TrailingZeros64(rest)]) < target)
	}
	return passed
}

// tryParts tries those whose bits are set, in a priced slot.
func (s *search) tryParts(parts []part, chosen uint64) {
	for ; chosen != 0; chosen &= chosen - 1 {
		s.tryPart(&parts[bits.TrailingZeros64(chosen)])
	}
}

// tryPart tries the words that exactly these tiles spell in the slot, which is priced.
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
