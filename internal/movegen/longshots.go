package movegen

import (
	"math/bits"
	"slices"

	"example.com/bestmove/internal/game"
	"example.com/bestmove/internal/lexicon"
)

// A shot is a long shot, ready for sifting.
type shot struct {
	hash    lexicon.Hash
	pattern lexicon.Pattern
	id      slotID
}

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
	b, sizes := s.board, uint(0)
	for _, l := range leads {
		id := l.slot()
		masks := &b.masks[id.lane()]
		hash, pattern := b.lanes[id.lane()].through(masks.empty, masks.runStart(id.first()), id.end())
		size := bits.OnesCount64(between(id.first(), id.end()) & masks.empty)
		s.shots[size] = append(s.shots[size], shot{hash, pattern, id})
		sizes |= 1 << uint(size&15)
	}
	for ; sizes != 0; sizes &= sizes - 1 {
		size := bits.TrailingZeros(sizes)
		shots, p := s.shots[size], &s.hand.bySize[size]
		s.shots[size] = shots[:0]
		for from := 0; from < p.plain; from += siftSize {
			hashes := p.hashes[from:min(from+siftSize, p.plain)]
			for i := range shots {
				if passed := siftHashes(b.lex, hashes, shots[i].hash, shots[i].pattern); passed != 0 {
					s.tryPassed(&shots[i], p.parts[from:], passed)
				}
			}
		}
		for from := p.plain; from < p.simple; from += siftSize {
			hashes := p.hashes[from:min(from+siftSize, p.simple)]
			for i := range shots {
				s.tryPassed(&shots[i], p.parts[from:], b.lex.SiftCompleting(shots[i].hash-lexicon.TileHash(game.Blank), hashes, shots[i].pattern))
			}
		}
		for from := p.simple; from < len(p.parts); from += siftSize {
			for i := range shots {
				s.tryPassed(&shots[i], p.parts[from:], 1<<min(siftSize, len(p.parts)-from)-1)
			}
		}
	}
}

// tryPassed tries the parts whose bits are set.
func (s *search) tryPassed(shot *shot, parts []part, passed uint64) {
	if passed == 0 || !s.open(shot.id) {
		return
	}
	s.slot.hash, s.slot.pattern = shot.hash, shot.pattern
	for ; passed != 0; passed &= passed - 1 {
		s.tryPart(&parts[bits.TrailingZeros64(passed)])
	}
}
