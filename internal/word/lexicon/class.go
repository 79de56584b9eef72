package lexicon

import (
	"bytes"
	"unsafe"

	"example.com/bestmove/internal/word/game"
)

// A Class is the words that are anagrams of each other. In the index it is a
// classHead, then the sorted words end to end, padded to a multiple of four bytes.
type Class struct{ head *classHead }

type classHead struct {
	tiles     uint32 // of all its words together
	firstWord uint32 // where their hooks begin
}

const headSize = 8

// classSize is in units of four bytes.
func classSize(tiles int) uint32 { return uint32(headSize+tiles+3) / 4 }

func (l *Lexicon) classAt(place uint32) Class {
	return Class{(*classHead)(unsafe.Pointer(&l.classes[place]))}
}

// Words is the words of the class, end to end.
func (c Class) Words() []game.Tile {
	return unsafe.Slice((*game.Tile)(unsafe.Add(unsafe.Pointer(c.head), headSize)), c.head.tiles)
}

// find is the number of a word in the whole lexicon, if it is in the class.
func (c Class) find(word []game.Tile) (number int, found bool) {
	words, want := view[byte](c.Words()), view[byte](word)
	for low, high := 0, int(c.head.tiles/uint32(len(word))); low < high; {
		middle := (low + high) / 2
		switch order := bytes.Compare(words[middle*len(word):][:len(word)], want); {
		case order == 0:
			return int(c.head.firstWord) + middle, true
		case order < 0:
			low = middle + 1
		default:
			high = middle
		}
	}
	return 0, false
}
