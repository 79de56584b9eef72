package lexicon

import (
	"math/bits"

	"example.com/bestmove/internal/word/game"
)

// A Pattern is letters known to stand at certain places in a word, a bit for
// each. The Bloom filter holds every word's whole pattern, rotated by its hash,
// so one load rejects wrong letters and also right letters in the wrong places.
type Pattern uint64

// AnyWord is the pattern that fixes no letter.
const AnyWord Pattern = 1 | 1<<23

const placeStep = 7

// With fixes one more letter.
func (p Pattern) With(place int, letter game.Tile) Pattern {
	return p | 1<<((uint(TileHash(letter))+uint(place*placeStep))&63)
}

// From recounts the places of a pattern, built up from 0, so that the word begins at start.
func (p Pattern) From(start int) Pattern {
	return AnyWord | Pattern(bits.RotateLeft64(uint64(p), -start*placeStep))
}

func (p Pattern) bloomBits(h Hash) uint64 { return bits.RotateLeft64(uint64(p), int(h)) }

// MayHave is a quick test that is never false if a word has this hash and pattern.
func (l *Lexicon) MayHave(h Hash, pattern Pattern) bool {
	return l.missingBits(h, pattern) == 0
}

func (l *Lexicon) missingBits(h Hash, pattern Pattern) uint64 {
	return pattern.bloomBits(h) &^ l.bloom[h.below(len(l.bloom))]
}

// Sift is MayHave for the sum of h and each of up to 64 more hashes, a bit for each.
// It does not branch, so its cache misses overlap.
//
//go:noinline
func (l *Lexicon) Sift(h Hash, more []Hash, pattern Pattern) uint64 {
	bloom, passed := l.bloom, uint64(0)
	for i := len(more) - 1; i >= 0; i-- {
		sum := h + more[i]
		passed = passed*2 + isZero(uint64(pattern)&^bits.RotateLeft64(bloom[sum.below(len(bloom))], -int(sum)))
	}
	return passed
}

// Bloom is the filter behind MayHave, for vector code that repeats its arithmetic.
func (l *Lexicon) Bloom() []uint64 { return l.bloom }

func isZero(x uint64) uint64 {
	if x == 0 {
		return 1
	}
	return 0
}

// A completionLine is a Bloom filter of letter sets that fills one cache line. A
// hash picks two of the sets and a rotation for each, which spreads common letters out.
type completionLine [16]uint32

// Completions holds every letter that, added to the hashed letters, makes them
// an anagram of a word; and now and then one that does not.
func (l *Lexicon) Completions(h Hash) Letters {
	return l.completions[h.below(len(l.completions))].letters(h)
}

func (line *completionLine) letters(h Hash) Letters {
	return Letters(bits.RotateLeft32(line[h&15], int(h>>8)) & bits.RotateLeft32(line[h>>4&15], int(h>>13)))
}

// SiftCompleting is Sift for words with any one letter more.
func (l *Lexicon) SiftCompleting(h Hash, more []Hash, pattern Pattern) uint64 {
	lines, hopeless := l.completions, uint64(0)
	for i := len(more) - 1; i >= 0; i-- {
		sum := h + more[i]
		hopeless = hopeless*2 + isZero(uint64(lines[sum.below(len(lines))].letters(sum)))
	}
	passed := uint64(0)
	for rest := ^hopeless & (1<<len(more) - 1); rest != 0; rest &= rest - 1 {
		i := bits.TrailingZeros64(rest)
		sum := h + more[i]
		for letters := l.Completions(sum).spread(int(l.letters)); letters != 0; letters &= letters - 1 {
			passed |= isZero(l.missingBits(sum+TileHash(game.Tile(bits.TrailingZeros64(letters))), pattern)) << uint(i&63)
		}
	}
	return passed
}

func (l *Lexicon) buildCompletions() {
	l.completions = make([]completionLine, l.Len()/2+1)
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
	l.bloom = make([]uint64, l.Len()+1)
	for word := range l.allWords {
		h, pattern := HashOf(word), AnyWord
		for place, letter := range word {
			pattern = pattern.With(place, letter)
		}
		l.bloom[h.below(len(l.bloom))] |= pattern.bloomBits(h)
	}
}
