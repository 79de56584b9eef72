package lexicon

import (
	"errors"
	"math/bits"
	"unsafe"

	"example.com/bestmove/internal/word/game"
)

// Format names the layout below and goes into cache keys. Change it with the
// layout or the hashes; TestIndexBytes notices.
//
// An index is arrays in the processor's byte order, each starting on a multiple of 64 bytes:
//
//	header         the counts from which all other sizes follow
//	for each length of word, a Shelf:
//	  bloom        Bloom filter of the words and their letters' places (see Pattern)
//	  completions  for a word less one letter, the letters that make it whole
//	  starts       from a hash to the words that may have it
//	  words
//	  hooks
//	  planes       for each place and letter, the words that have it there
//	for each number of tiles up to MaxProfile, a ProfileTable:
//	  pilots       a perfect hash of the multisets of tiles
//	  entries      from there to a profile
//	  profiles
const Format = "lexicon 13"

type header struct {
	digest     uint64
	letters    uint32
	words      [game.MaxSide + 1]uint32 // by length
	tableSizes [MaxProfile + 1]tableSize
	// A lone tile is no word, but has hooks like one.
	letterHooks [game.MaxLetters + 1]Hooks
}

type tableSize struct {
	pilots, entries, profiles uint32
	absent                    Entry
}

// lay points the lexicon's arrays into an index with this header, and gives the size that it must have.
func (l *Lexicon) lay(h *header, index []byte) (size int) {
	c := &cutter{index: index}
	cut[header](c, 1)
	l.header, l.alphabet = h, 2<<h.letters-2
	for length, count := range h.words {
		words := int(count)
		l.shelves[length] = Shelf{
			bloom: cut[uint64](c, 2<<bits.Len(uint(words/4))), completions: cut[completionLine](c, words*length/tilesPerLine+1),
			starts: cut[uint32](c, words/wordsPerBucket+2), words: cut[game.Tile](c, words*length), hooks: cut[Hooks](c, words),
			planes: cut[uint64](c, length*planesPerPlace*blocksFor(words)), length: length,
		}
	}
	for tiles := range l.tables {
		l.tables[tiles] = anything
	}
	for tiles := 1; tiles <= MaxProfile; tiles++ {
		n := h.tableSizes[tiles]
		l.tables[tiles] = ProfileTable{cut[uint16](c, int(n.pilots)), cut[Entry](c, int(n.entries)), cut[Profile](c, int(n.profiles)), n.absent}
	}
	return c.end
}

// A cutter cuts an index into arrays. Past its end they are nil.
type cutter struct {
	index []byte
	end   int // of the last array
}

func cut[T any](c *cutter, n int) []T {
	const alignment = 64
	start := (c.end + alignment - 1) &^ (alignment - 1)
	if c.end = start + n*int(unsafe.Sizeof(*new(T))); c.end > len(c.index) {
		return nil
	}
	return view[T](c.index[start:c.end])
}

// view is the same memory as another type. Neither type may hold pointers.
func view[To, From any](from []From) []To {
	size := uintptr(len(from)) * unsafe.Sizeof(*new(From))
	return unsafe.Slice((*To)(unsafe.Pointer(unsafe.SliceData(from))), size/unsafe.Sizeof(*new(To)))
}

var errDamaged = errors.New("the word index is damaged")

// Open reads an index made by Build, without copying it. The caller vouches for
// its content; only its size is checked.
func Open(index []byte) (*Lexicon, error) {
	l, head := &Lexicon{}, cut[header](&cutter{index: index}, 1)
	if head == nil || l.lay(new(head[0]), index) != len(index) {
		return nil, errDamaged
	}
	return l, nil
}
