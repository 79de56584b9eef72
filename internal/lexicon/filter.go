package lexicon

import (
	"math/bits"

	"example.com/bestmove/internal/game"
)

// A Pattern is letters known to stand at certain places in a word, a bit for
// each. The Bloom filter holds every word's whole pattern, rotated by its hash,
// so one load rejects wrong letters and also right letters in the wrong places.
type Pattern uint64

// AnyWord is the pattern that fixes no letter.
const AnyWord Pattern = 1 | 1<<23

// With fixes one more letter.
func (p Pattern) With(place int, letter game.Tile) Pattern {
	return p | 1<<(TileHash(letter)>>uint(place&63)&63)
}

func (p Pattern) bloomBits(h Hash) uint64 { return bits.RotateLeft64(uint64(p), int(h)) }

// MayHave is a quick test that is never false if a word has this hash and pattern.
func (l *Lexicon) MayHave(h Hash, pattern Pattern) bool {
	return pattern.bloomBits(h)&^l.bloom[h.below(len(l.bloom))] == 0
}

// A completionLine is a Bloom filter of letter sets that fills one cache line. A
// hash picks two of the sets and a rotation for each, which spreads common letters out.
type completionLine [16]uint32

// Completions holds every letter that, added to the hashed letters, makes them
// an anagram of a word; and now and then one that does not.
func (l *Lexicon) Completions(h Hash) Letters {
	line := &l.completions[h.below(len(l.completions))]
	return Letters(bits.RotateLeft32(line[h&15], int(h>>8)) & bits.RotateLeft32(line[h>>4&15], int(h>>13)))
}

func (l *Lexicon) buildCompletions() {
	l.completions = make([]completionLine, l.words/2+1)
	for word := range l.allWords {
		whole := HashOf(word)
		for _, letter := range word {
			h := whole - TileHash(letter)
			line := &l.completions[h.below(len(l.completions))]
			line[h&15] |= bits.RotateLeft32(uint32(Only(letter)), -int(h>>8&31))
			line[h>>4&15] |= bits.RotateLeft32(uint32(Only(letter)), -int(h>>13&31))
		}
	}
}

func (l *Lexicon) buildBloom() {
	l.bloom = make([]uint64, l.words/2+1)
	for word := range l.allWords {
		h, pattern := HashOf(word), AnyWord
		for place, letter := range word {
			pattern = pattern.With(place, letter)
		}
		l.bloom[h.below(len(l.bloom))] |= pattern.bloomBits(h)
	}
}
