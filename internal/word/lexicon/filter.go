package lexicon

import (
	"math/bits"

	"example.com/bestmove/internal/word/game"
)

// A Pattern is letters known to stand at certain places in a word, a bit for
// each. The Bloom filter holds every word's whole pattern, rotated by its hash,
// so one load rejects wrong letters and also right letters in the wrong places.
type Pattern uint64

// AnyWord is the pattern that fixes no letter. No two of its rotations share two bits.
const AnyWord Pattern = 1 | 1<<4 | 1<<13 | 1<<30

const placeStep = 7

// With fixes one more letter.
func (p Pattern) With(place int, letter game.Tile) Pattern {
	return p | 1<<((uint(TileHash(letter))+uint(place*placeStep))&63)
}

// From recounts the places of a pattern, built up from 0, so that the word begins at start.
func (p Pattern) From(start int) Pattern {
	return AnyWord | Pattern(bits.RotateLeft64(uint64(p), -start*placeStep))
}

// mayHave is a quick test that is never false if a word has this hash and pattern.
func (s *Shelf) mayHave(h Hash, pattern Pattern) bool {
	return uint64(pattern)&^bits.RotateLeft64(s.bloom[h.below(len(s.bloom))], -int(h)) == 0
}

// Sift has a bit for each of up to 64 more hashes, which is set if a word of this pattern may have
// the sum of that and h. It does not branch, so its cache misses overlap.
//
//go:noinline
func (s *Shelf) Sift(h Hash, more []Hash, pattern Pattern) (passed uint64) {
	for i := len(more) - 1; i >= 0; i-- {
		passed = passed*2 + bit(s.mayHave(h+more[i], pattern))
	}
	return passed
}

func bit(b bool) uint64 {
	if b {
		return 1
	}
	return 0
}

// A completionLine is a Bloom filter of letter sets that fills one cache line. A
// hash picks two of the sets and a rotation for each, which spreads common letters out.
type completionLine [16]uint32

// tilesPerLine is how many tiles of a shelf's words share a completionLine.
const tilesPerLine = 32

func (s *Shelf) completionsOf(h Hash) *completionLine {
	return &s.completions[h.below(len(s.completions))]
}

// completing holds every letter that, added to the hashed letters, makes them
// an anagram of a word; and now and then one that does not.
func (s *Shelf) completing(h Hash) Letters {
	line := s.completionsOf(h)
	return Letters(bits.RotateLeft32(line[h&15], int(h>>8)) & bits.RotateLeft32(line[h>>4&15], int(h>>13)))
}

// addToFilters takes one of the shelf's words and its hash.
func (s *Shelf) addToFilters(word []game.Tile, whole Hash) {
	pattern := AnyWord
	for place, letter := range word {
		pattern = pattern.With(place, letter)
		h := whole - TileHash(letter)
		line := s.completionsOf(h)
		line[h&15] |= bits.RotateLeft32(uint32(Only(letter)), -int(h>>8&31))
		line[h>>4&15] |= bits.RotateLeft32(uint32(Only(letter)), -int(h>>13&31))
	}
	s.bloom[whole.below(len(s.bloom))] |= bits.RotateLeft64(uint64(pattern), int(whole))
}
