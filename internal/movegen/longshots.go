package movegen

import (
	"math/bits"
	"slices"

	"example.com/bestmove/internal/game"
	"example.com/bestmove/internal/lexicon"
)

// A batch is scratch space for long shots. Nearly all their parts fail a filter,
// so they are tested in tight loops without branches, where cache misses overlap.
type batch struct {
	bySize [game.MaxRack + 1][]shot
	hits   []hit
}

type shot struct {
	hash    lexicon.Hash
	pattern lexicon.Pattern
	id      slotID
}

// A hit is a shot and a part, by their places, that passed the filter.
type hit struct{ shot, part int32 }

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
	b, sizes := s.board, uint(0)
	for _, l := range leads {
		id := l.slot()
		masks := &b.masks[id.lane()]
		hash, pattern := b.lanes[id.lane()].through(masks.empty, masks.runStart(id.first()), id.end())
		size := bits.OnesCount64(between(id.first(), id.end()) & masks.empty)
		s.batch.bySize[size] = append(s.batch.bySize[size], shot{hash, pattern, id})
		sizes |= 1 << uint(size&15)
	}
	for ; sizes != 0; sizes &= sizes - 1 {
		size := bits.TrailingZeros(sizes)
		shots, parts := s.batch.bySize[size], &s.hand.bySize[size]
		s.batch.bySize[size] = shots[:0]
		s.batch.hits = slices.Grow(s.batch.hits[:0], len(shots)*len(parts.all()))
		hits := s.batch.hits[:cap(s.batch.hits)]
		s.tryHits(siftPlain(b.lex, shots, parts.plain, hits), shots, parts.plain)
		if len(parts.blanked) > 0 {
			s.tryHits(s.siftBlanked(shots, parts.blanked, hits), shots, parts.blanked)
		}
	}
}

func siftPlain(lex *lexicon.Lexicon, shots []shot, parts []part, hits []hit) []hit {
	n := 0
	for i := range shots {
		hash, pattern := shots[i].hash, shots[i].pattern
		for j := range parts {
			hits[n] = hit{int32(i), int32(j)}
			n += int(bit(lex.MayHave(hash+parts[j].hash, pattern)))
		}
	}
	return hits[:n]
}

// siftBlanked passes every part with more than one blank.
func (s *search) siftBlanked(shots []shot, parts []part, hits []hit) []hit {
	lex, blank, blanks := s.board.lex, lexicon.TileHash(game.Blank), s.hand.holders[game.Blank]
	laterBlanks, n := blanks&(blanks-1), 0
	for i := range shots {
		hash := shots[i].hash - blank
		for j := range parts {
			hits[n] = hit{int32(i), int32(j)}
			n += int(bit(uint32(lex.Completions(hash+parts[j].hash))|uint32(parts[j].tiles&laterBlanks) != 0))
		}
	}
	kept := 0
	for _, h := range hits[:n] {
		shot, p := &shots[h.shot], &parts[h.part]
		hits[kept] = h
		kept += int(bit(p.tiles&laterBlanks != 0 || lex.MayComplete(shot.hash+p.hash-blank, shot.pattern)))
	}
	return hits[:kept]
}

func (s *search) tryHits(hits []hit, shots []shot, parts []part) {
	for _, h := range hits {
		if shot := &shots[h.shot]; s.slot.id == shot.id && s.slot.priced || s.open(shot.id) {
			s.slot.hash, s.slot.pattern = shot.hash, shot.pattern
			s.tryPart(&parts[h.part])
		}
	}
}
