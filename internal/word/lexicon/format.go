package lexicon

import (
	"errors"
	"unsafe"

	"example.com/bestmove/internal/word/game"
)

// Format names the layout below and goes into cache keys. Change it with the
// layout or the hashes; TestIndexBytes notices.
//
// An index is a header and seven arrays, in the processor's byte order, each
// starting on a multiple of 64 bytes:
//
//	classes      anagram classes, shortest words first (see Class)
//	hooks        those of each word, in the same order
//	directory    open-addressed tables, one per length, from a class's hash to its place
//	bloom        Bloom filter of classes and their letters' places (see Pattern)
//	completions  for a class less one letter, the letters that make it whole
//	pilots       the perfect hash of profiles, one table per rack size
//	profiles     what each part of a rack can spell (see Profile)
const Format = "lexicon 7"

type header struct {
	letters uint32
	// firstClass[n] is the place of the first class with words of at least n tiles.
	firstClass [game.MaxSide + 2]uint32
	// Short words are looked up most, and a directory per length keeps them close together.
	directories [game.MaxSide + 1]struct{ first, homes uint32 }
	// A lone tile is no word, but has hooks like one.
	letterHooks [game.MaxLetters + 1]Hooks
	tables      [MaxProfile + 1]tableSpan
	sizes       [7]uint64 // of the arrays, in bytes
}

const alignment = 64

func padded(size int) int { return (size + alignment - 1) &^ (alignment - 1) }

// view is the same memory as another type. Neither type may hold pointers.
func view[To, From any](from []From) []To {
	size := uintptr(len(from)) * unsafe.Sizeof(*new(From))
	return unsafe.Slice((*To)(unsafe.Pointer(unsafe.SliceData(from))), size/unsafe.Sizeof(*new(To)))
}

func (l *Lexicon) encode() []byte {
	arrays := [...][]byte{
		view[byte](l.classes), view[byte](l.hooks), view[byte](l.directory), view[byte](l.bloom),
		view[byte](l.completions), view[byte](l.pilots), view[byte](l.profiles),
	}
	at := padded(int(unsafe.Sizeof(l.header)))
	total := at
	for i, array := range arrays {
		l.sizes[i] = uint64(len(array))
		total += padded(len(array))
	}
	index := make([]byte, total)
	view[header](index)[0] = l.header
	for _, array := range arrays {
		at += padded(copy(index[at:], array))
	}
	return index
}

var errDamaged = errors.New("the word index is damaged")

// Open reads an index made by Build, without copying it. The caller vouches for
// its content; only its size is checked.
func Open(index []byte) (*Lexicon, error) {
	at := padded(int(unsafe.Sizeof(header{})))
	if len(index) < at {
		return nil, errDamaged
	}
	l := &Lexicon{header: view[header](index)[0]}
	var arrays [len(l.sizes)][]byte
	for i, size := range l.sizes {
		if at > len(index) || size > uint64(len(index)-at) {
			return nil, errDamaged
		}
		arrays[i] = index[at : at+int(size)]
		at += padded(int(size))
	}
	l.classes, l.hooks, l.directory = view[uint32](arrays[0]), view[Hooks](arrays[1]), view[entry](arrays[2])
	l.bloom, l.completions = view[uint64](arrays[3]), view[completionLine](arrays[4])
	l.pilots, l.profiles = view[uint16](arrays[5]), view[Profile](arrays[6])
	return l, nil
}
