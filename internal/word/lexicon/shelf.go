package lexicon

import (
	"bytes"
	"cmp"

	"example.com/bestmove/internal/word/game"
)

// A Shelf is the words of one length, and the tables that find them. Short words are
// looked up most, and shelves of their own keep them in the processor's caches.
type Shelf struct {
	bloom       []uint64 // first, and a power of two long, for vector code that repeats the arithmetic of Sift
	completions []completionLine
	words       []game.Tile // end to end, in order of hash and then of the alphabet
	starts      []uint32    // the number of each bucket's first word, and then of all words
	hooks       []Hooks     // those of each word
	planes      []uint64    // place after place
	length      int
}

// Going through a few words costs less than the cache misses of a longer list of starts.
const wordsPerBucket = 3

// Bucket is words end to end: all that have this hash, and a few more.
func (s *Shelf) Bucket(h Hash) []game.Tile {
	first, end := s.span(h)
	return s.words[first*s.length : end*s.length]
}

func (s *Shelf) span(h Hash) (first, end int) {
	bucket := s.starts[h.below(len(s.starts)-1):][:2]
	return int(bucket[0]), int(bucket[1])
}

func (s *Shelf) word(number int) []game.Tile { return s.words[number*s.length:][:s.length] }

// hooksOf is nil if the letters are no word. The hash is theirs.
func (s *Shelf) hooksOf(word []game.Tile, h Hash) *Hooks {
	const few = 12 // to go through; only a host of anagrams needs the binary search
	first, end := s.span(h)
	for end-first > few {
		middle := (first + end) / 2
		if cmp.Or(cmp.Compare(h, HashOf(s.word(middle))), compareLetters(word, s.word(middle))) < 0 {
			end = middle
		} else {
			first = middle
		}
	}
	for ; first < end; first++ {
		if bytes.Equal(view[byte](s.word(first)), view[byte](word)) {
			return &s.hooks[first]
		}
	}
	return nil
}

func compareLetters(a, b []game.Tile) int { return bytes.Compare(view[byte](a), view[byte](b)) }
