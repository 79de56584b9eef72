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
			s.tryShots(shots, &s.hand.bySize[size])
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

func (s *search) tryShots(shots []shot, p *partsOfSize) {
	lex := s.board.lex
	for from := 0; from < p.plain; from += siftSize {
		siftShots(lex, shots, p.hashes[from:min(from+siftSize, p.plain)])
		s.tryPassed(shots, p.parts[from:])
	}
	for from := p.plain; from < p.simple; from += siftSize {
		hashes := p.hashes[from:min(from+siftSize, p.simple)]
		for i := range shots {
			shots[i].passed = lex.SiftCompleting(shots[i].hash-lexicon.TileHash(game.Blank), hashes, int(shots[i].length), shots[i].pattern)
		}
		s.tryPassed(shots, p.parts[from:])
	}
	for from := p.simple; from < len(p.parts); from += siftSize {
		for i := range shots {
			shots[i].passed = 1<<min(siftSize, len(p.parts)-from) - 1
		}
		s.tryPassed(shots, p.parts[from:])
	}
}

// siftShotsGo is the twin of siftShotsBMI2. Of 1 to siftSize parts' hashes, it
// passes for each shot those with which it may make a word.
func siftShotsGo(lex *lexicon.Lexicon, shots []shot, hashes []lexicon.Hash) {
	for i := range shots {
		shots[i].passed = lex.Shelf(int(shots[i].length)).Sift(shots[i].hash, hashes, shots[i].pattern)
	}
}

func (s *search) tryPassed(shots []shot, parts []part) {
	for i := range shots {
		if shot := &shots[i]; shot.passed != 0 && s.open(shot.id) {
			s.slot.hash, s.slot.pattern = shot.hash, shot.pattern
			for rest := shot.passed; rest != 0; rest &= rest - 1 {
				s.tryPart(&parts[bits.TrailingZeros64(rest)])
			}
		}
	}
}
