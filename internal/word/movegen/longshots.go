package movegen

import (
	"math/bits"
	"slices"

	"example.com/bestmove/internal/word/game"
	"example.com/bestmove/internal/word/lexicon"
)

// A shot is a long shot, ready for sifting. The vector code reads it by its offsets.
type shot struct {
	hash     lexicon.Hash
	pattern  lexicon.Pattern
	id       slotID
	length   uint32 // of the word
	from, to int32  // the parts to sift
}

// A hit is a shot, and a bit for each of its first siftSize parts with which it may make a word.
type hit struct {
	shot   int
	passed uint64
}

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
	h := s.hand
	s.shots = resized(s.shots, len(leads))
	aim(s.board, leads, &h.recipe.first, h.plainEnds(), s.shots)
	s.tryPlain()
	if h.holders[game.Blank] != 0 {
		s.askWithBlanks()
		s.tryFillings()
	}
}

// aimGo is the twin of aimBMI2. It writes each lead's shot, with the parts of its size between these limits.
func aimGo(lanes []lane, masks []laneMasks, leads []lead, from, to *bySize, shots []shot) {
	for i, l := range leads {
		id := l.slot()
		m := &masks[id.lane()]
		start, size := m.runStart(id.first()), bits.OnesCount64(between(id.first(), id.end())&m.empty)
		hash, pattern := lanes[id.lane()].through(m.empty, start, id.end())
		shots[i] = shot{hash, pattern, id, uint32(id.end() - start), from[size], to[size]}
	}
}

// tryPlain sifts and tries the shots with the parts that have no blank.
func (s *search) tryPlain() {
	s.hits = resized(s.hits, len(s.shots))
	for left := s.hand.recipe.mostOfASize; ; {
		for _, hit := range s.hits[:siftShots(s.board.lex, s.shots, s.hand.hashes, s.hits)] {
			if shot := &s.shots[hit.shot]; s.openShot(shot) {
				s.slot.price(s.board.rules)
				s.tryParts(int(shot.from), hit.passed)
			}
		}
		if left -= siftSize; left <= 0 {
			return
		}
		for i := range s.shots {
			s.shots[i].from += siftSize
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
func (s *search) askWithBlanks() {
	r := s.hand.recipe
	for i := range s.shots {
		if !s.openShot(&s.shots[i]) {
			continue
		}
		one, several, end := int(r.withLast[s.slot.size]), int(r.withSeveral[s.slot.size]), int(r.end[s.slot.size])
		s.slot.price(s.board.rules)
		for from := one; from < end; from += siftSize {
			chosen := s.hopeful(from, end, 0)
			if others := chosen &^ firstBits(max(several-from, 0)); others != 0 {
				chosen ^= others ^ s.siftByEachTile(s.hand.parts[from:], others)
			}
			s.tryParts(from, chosen)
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

// siftShotsGo is the twin of siftShotsBMI2. It writes the hits, given the hashes of all parts, and counts them.
func siftShotsGo(lex *lexicon.Lexicon, shots []shot, hashes []lexicon.Hash, hits []hit) (count int) {
	for i := range shots {
		if s := &shots[i]; s.from < s.to {
			hits[count] = hit{i, lex.Shelf(int(s.length)).Sift(s.hash, hashes[s.from:min(s.to, s.from+siftSize)], s.pattern)}
			count += int(bit(hits[count].passed != 0))
		}
	}
	return count
}
