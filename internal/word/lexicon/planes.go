package lexicon

import (
	"context"
	"iter"
	"math/bits"
	"slices"

	"example.com/bestmove/internal/word/game"
)

// Each place has so many planes, with a bit for each word. A letter sets that in two of them,
// so one AND tells which of 64 words have it there.
const planesPerPlace = 9

func blocksFor(words int) int { return (words + 63) / 64 }

// planesOf gives each letter another pair: a plane, and one from one to four further round.
func (s *Shelf) planesOf(place int, letter game.Tile) (first, second []uint64) {
	blocks, n := blocksFor(len(s.hooks)), int(letter%letterBits)
	plane := func(n int) []uint64 { return s.planes[(place*planesPerPlace+n%planesPerPlace)*blocks:][:blocks] }
	return plane(n), plane(n + 1 + n/planesPerPlace)
}

func (s *Shelf) fillPlanes(ctx context.Context) {
	for block := range upTo(ctx, blocksFor(len(s.hooks))) {
		words := s.words[64*block*s.length : min(64*block+64, len(s.hooks))*s.length]
		for place := range s.length {
			var having [letterBits]uint64
			for n, at := 0, place; at < len(words); n, at = n+1, at+s.length {
				having[words[at]%letterBits] |= 1 << n
			}
			for letter, these := range having {
				first, second := s.planesOf(place, game.Tile(letter))
				first[block] |= these
				second[block] |= these
			}
		}
	}
}

// A stretch has a bit for each of a few blocks' words.
type stretch [32]uint64

// Reading so many words costs as much as testing a stretch for one letter.
const wordsPerPass = 2

// keep leaves the words, from this block on, that have one of the letters at the place, and counts them.
func (kept *stretch) keep(s *Shelf, block, place int, letters Letters) (count int) {
	var found stretch
	for ; letters != 0; letters &= letters - 1 {
		first, second := s.planesOf(place, game.Tile(bits.TrailingZeros32(uint32(letters))))
		first, second = first[block:], second[block:]
		for i := range min(len(first), len(second), len(found)) {
			found[i] |= first[i] & second[i]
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
				count = kept.keep(s, first/64, unchecked[0], allowed[unchecked[0]]&alphabet)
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
