package lexicon

import (
	"context"
	"iter"
	"math/bits"
	"slices"

	"example.com/bestmove/internal/word/game"
)

// planes is the letters at one place of 64 words, a bit of each letter to a plane.
// So a few operations tell which of those words have some letter there.
type planes [5]uint64

func blocksFor(words int) int { return (words + 63) / 64 }

// planesAt is those of all the shelf's words.
func (s *Shelf) planesAt(place int) []planes {
	blocks := blocksFor(len(s.hooks))
	return s.planes[place*blocks:][:blocks]
}

func (s *Shelf) fillPlanes(ctx context.Context) {
	const lowBits, packing = 0x0101010101010101, 0x0102040810204080 // a product with that has the low bits in its top byte
	for group := range upTo(ctx, (len(s.hooks)+7)/8) {
		words := s.words[8*group*s.length : min(8*group+8, len(s.hooks))*s.length]
		for place := range s.length {
			letters := uint64(0) // of eight words, a byte each
			for at := len(words) - s.length + place; at >= 0; at -= s.length {
				letters = letters<<8 | uint64(words[at])
			}
			block := &s.planesAt(place)[group/8]
			for n := range block {
				block[n] |= (letters >> n & lowBits) * packing >> 56 << (8 * (group & 7))
			}
		}
	}
}

// A stretch has a bit for each of a few blocks' words.
type stretch [32]uint64

// Reading so many words costs as much as testing a stretch for one letter.
const wordsPerPass = 4

// keep leaves the words that have one of the letters in these planes, and counts them.
func (kept *stretch) keep(blocks []planes, letters Letters) (count int) {
	var found stretch
	for ; letters != 0; letters &= letters - 1 {
		letter := uint64(bits.TrailingZeros32(uint32(letters)))
		a, b, c, d, e := -(letter & 1), -(letter >> 1 & 1), -(letter >> 2 & 1), -(letter >> 3 & 1), -(letter >> 4)
		for i := range blocks[:min(len(blocks), len(found))] {
			p := &blocks[i]
			found[i] |= ^((p[0] ^ a) | (p[1] ^ b) | (p[2] ^ c) | (p[3] ^ d) | (p[4] ^ e))
		}
	}
	for i := range kept {
		kept[i] &= found[i]
		count += bits.OnesCount64(kept[i])
	}
	return count
}

// Fitting yields the words that have an allowed letter at each place, in the order of Words.
func (l *Lexicon) Fitting(allowed []Letters) iter.Seq[[]game.Tile] {
	return func(yield func([]game.Tile) bool) {
		s, alphabet := &l.shelves[len(allowed)], Letters(l.alphabet|l.alphabet>>letterBits)
		choices := func(place int) int { return bits.OnesCount32(uint32(allowed[place] & alphabet)) }
		picky := make([]int, 0, game.MaxSide) // places, the pickiest first
		for place, letters := range allowed {
			if alphabet&^letters != 0 {
				picky = append(picky, place)
			}
		}
		slices.SortFunc(picky, func(a, b int) int { return choices(a) - choices(b) })
		for first := 0; first < len(s.hooks); first += 64 * len(stretch{}) {
			var kept stretch
			for i := range kept {
				kept[i] = 1<<uint(max(len(s.hooks)-first-64*i, 0)) - 1
			}
			unchecked, count := picky, 64*len(kept)
			for ; len(unchecked) > 0 && count > wordsPerPass*choices(unchecked[0]); unchecked = unchecked[1:] {
				count = kept.keep(s.planesAt(unchecked[0])[first/64:], allowed[unchecked[0]]&alphabet)
			}
			for i := 0; i < len(kept) && count > 0; i++ {
				for rest := kept[i]; rest != 0; rest &= rest - 1 {
					word := s.word(first + 64*i + bits.TrailingZeros64(rest))
					if !slices.ContainsFunc(unchecked, func(place int) bool { return !allowed[place].Has(word[place]) }) && !yield(word) {
						return
					}
				}
			}
		}
	}
}
