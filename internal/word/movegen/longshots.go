package movegen

import (
	"math/bits"
	"slices"

	"example.com/bestmove/internal/word/game"
	"example.com/bestmove/internal/word/lexicon"
)

// A shot is a long shot, ready for sifting. The vector code reads it by its offsets.
type shot struct {
	hash    lexicon.Hash
	pattern lexicon.Pattern
	passed  uint64 // a bit per part
	id      slotID
	length  uint32 // of the word
}

type shotsBySize [game.MaxRack + 1][]shot

// tryLongShots finds the moves that may beat the best so far in slots through several tiles.
func (s *search) tryLongShots(leads []lead) {
	if s.hand.manyBlanks {
		slices.Sort(leads)
		for _, l := range slices.Backward(leads) {
			if l > s.floor && s.open(l.slot()) {
				s.tryEveryWord()
			}
		}
		return
	}
	// Grouped by size, the sifting loops repeat their lengths, which the processor can predict.
	for size := 1; size <= s.hand.rack.Len(); size++ {
		s.shots[size] = slices.Grow(s.shots[size][:0], len(leads))
	}
	aim(s.board.lanes, s.board.masks, leads, &s.shots)
	for size := s.hand.rack.Len(); size >= 1; size-- {
		if shots := s.shots[size]; len(shots) > 0 {
			s.tryShots(shots, size)
		}
	}
}

// aimGo is the twin of aimBMI2. It appends each lead's shot to the list for its size, which has room.
func aimGo(lanes []lane, masks []laneMasks, leads []lead, shots *shotsBySize) {
	for _, l := range leads {
		id := l.slot()
		m := &masks[id.lane()]
		start := m.runStart(id.first())
		hash, pattern := lanes[id.lane()].through(m.empty, start, id.end())
		list := &shots[bits.OnesCount64(between(id.first(), id.end())&m.empty)]
		*list = (*list)[:len(*list)+1]
		(*list)[len(*list)-1] = shot{hash: hash, pattern: pattern, id: id, length: uint32(id.end() - start)}
	}
}

func (s *search) tryShots(shots []shot, size int) {
	h := s.hand
	from, to := h.recipe.span(size)
	plain := to
	if h.holders[game.Blank] != 0 {
		plain = int(h.recipe.withLast[size].one)
	}
	for ; from < plain; from += siftSize {
		siftShots(s.board.lex, shots, h.hashes[from:min(from+siftSize, plain)])
		for i := range shots {
			if shots[i].passed != 0 && s.openShot(&shots[i]) {
				s.slot.price(s.board.rules)
				s.tryParts(h.parts[from:], shots[i].passed)
			}
		}
	}
	for i := 0; i < len(shots) && plain < to; i++ {
		if s.openShot(&shots[i]) {
			s.tryWithBlanks(plain, int(h.recipe.withLast[size].several), to)
		}
	}
}

func (s *search) openShot(shot *shot) bool {
	s.slot.hash, s.slot.pattern = shot.hash, shot.pattern
	return s.open(shot.id)
}

// tryWithBlanks bounds parts before it sifts them, as that costs more with blanks, and a blank is seldom worth playing.
// It is given where the parts with one blank begin, those with several, and their end.
func (s *search) tryWithBlanks(one, several, end int) {
	t, h := &s.slot, s.hand
	for from := one; from < several; from += siftSize {
		parts := h.parts[from:min(from+siftSize, several)]
		if hopeful := s.hopeful(parts, 1<<len(parts)-1); hopeful != 0 {
			s.tryParts(parts, s.board.lex.SiftCompleting(t.hash-lexicon.TileHash(game.Blank), h.hashes[from:], hopeful, t.end-t.start, t.pattern))
		}
	}
	for from := several; from < end; from += siftSize {
		parts := h.parts[from:min(from+siftSize, end)]
		s.tryParts(parts, s.siftByEachTile(parts, s.hopeful(parts, 1<<len(parts)-1)))
	}
}

// siftByEachTile keeps the bits of the parts which, with all but any one of the slot's
// old tiles, spell a word through that one. Words too long for a profile all pass.
func (s *search) siftByEachTile(parts []part, passed uint64) uint64 {
	t := &s.slot
	if t.end-t.start-1 > lexicon.MaxProfile {
		return passed
	}
	table := s.board.lex.ProfileTable(t.end - t.start - 1)
	for old := between(t.start, t.end) &^ t.empty; old != 0; old &= old - 1 {
		x := bits.TrailingZeros64(old)
		letter := t.lane.letters[x&63]
		others := t.hash - lexicon.TileHash(letter)
		for rest := passed; rest != 0; rest &= rest - 1 {
			profile := table.Profile(table.Find(others + parts[bits.TrailingZeros64(rest)].hash))
			passed &^= rest & -rest & -bit(!profile[(x-t.start)&7].Has(letter))
		}
	}
	return passed
}

// siftShotsGo is the twin of siftShotsBMI2. Of 1 to siftSize parts' hashes, it
// passes for each shot those with which it may make a word.
func siftShotsGo(lex *lexicon.Lexicon, shots []shot, hashes []lexicon.Hash) {
	for i := range shots {
		shots[i].passed = lex.Shelf(int(shots[i].length)).Sift(shots[i].hash, hashes, shots[i].pattern)
	}
}
