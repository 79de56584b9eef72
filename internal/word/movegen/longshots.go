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
	if len(leads) == 0 {
		return
	}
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
	var room [game.MaxRack + 1]int
	n := 0
	for size := s.hand.rack.Len(); size >= 1; size-- {
		room[n] = size
		n += int(bit(len(s.shots[size]) > 0))
	}
	sizes := room[:n]
	for _, size := range sizes {
		if from, to := s.hand.plainSpan(size); from < to {
			prefetchShots(s.board.lex, s.shots[size], s.hand.hashes[from:min(from+siftSize, to)])
		}
	}
	for _, size := range sizes {
		s.tryPlain(size)
	}
	if s.hand.holders[game.Blank] != 0 {
		for _, size := range sizes {
			s.askWithBlanks(size)
		}
		s.tryFillings()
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

// tryPlain sifts and tries the shots of one size with the parts that have no blank.
func (s *search) tryPlain(size int) {
	shots := s.shots[size]
	for from, to := s.hand.plainSpan(size); from < to; from += siftSize {
		siftShots(s.board.lex, shots, s.hand.hashes[from:min(from+siftSize, to)])
		for i := range shots {
			if shots[i].passed != 0 && s.openShot(&shots[i]) {
				s.slot.price(s.board.rules)
				s.tryParts(from, shots[i].passed)
			}
		}
	}
}

func (s *search) openShot(shot *shot) bool {
	s.slot.hash, s.slot.pattern = shot.hash, shot.pattern
	return s.open(shot.id)
}

// mostPending bounds the memory of questions, and how long the floor stays down for want of their answers.
const mostPending = 512

// askWithBlanks bounds parts first, as a blank costs more to try and is seldom worth playing.
func (s *search) askWithBlanks(size int) {
	one, several := int(s.hand.recipe.withLast[size].one), int(s.hand.recipe.withLast[size].several)
	_, end := s.hand.recipe.span(size)
	for i := range s.shots[size] {
		if !s.openShot(&s.shots[size][i]) {
			continue
		}
		s.slot.price(s.board.rules)
		for from := one; from < end; from += siftSize {
			chosen := s.hopeful(from, end, 0)
			if others := chosen &^ firstBits(max(several-from, 0)); others != 0 {
				chosen ^= others ^ s.siftByEachTile(s.hand.parts[from:], others)
			}
			for ; chosen != 0; chosen &= chosen - 1 {
				s.ask(from + bits.TrailingZeros64(chosen))
			}
		}
		if s.filler.Pending() > mostPending {
			s.tryFillings()
		}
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
