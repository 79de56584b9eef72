package lexicon

import (
	"bytes"
	"unsafe"

	"example.com/bestmove/internal/game"
)

// A Class is the words that are anagrams of each other. In the index it is a
// 32-bit head (count<<8 | length), the sorted words end to end, padding to a
// multiple of four bytes, and then each word's Hooks.
type Class struct{ head *uint32 }

func (c Class) length() int { return int(*c.head & 0xff) }
func (c Class) count() int  { return int(*c.head >> 8) }

// textSize and classSize are in units of 32 bits, the head included.
func textSize(length, count int) int { return 1 + (length*count+3)/4 }
func classSize(length, count int) int {
	return textSize(length, count) + count*int(unsafe.Sizeof(Hooks{})/4)
}

// Words is the words of the class, end to end.
func (c Class) Words() []game.Tile {
	return unsafe.Slice((*game.Tile)(unsafe.Add(unsafe.Pointer(c.head), 4)), c.length()*c.count())
}

func (c Class) hooks() []Hooks {
	return unsafe.Slice((*Hooks)(unsafe.Add(unsafe.Pointer(c.head), 4*textSize(c.length(), c.count()))), c.count())
}

// find is the hooks of a word, or nil if it is not in the class.
func (c Class) find(word []game.Tile) *Hooks {
	words, want := view[byte](c.Words()), view[byte](word)
	for low, high := 0, c.count(); low < high; {
		middle := (low + high) / 2
		switch order := bytes.Compare(words[middle*len(word):][:len(word)], want); {
		case order == 0:
			return &c.hooks()[middle]
		case order < 0:
			low = middle + 1
		default:
			high = middle
		}
	}
	return nil
}
