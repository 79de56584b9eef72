// Package lexicon indexes a word list for the questions that a move search asks:
// which words use these tiles, what may stand beside this word, and what can
// this part of a rack spell.
package lexicon

import (
	"iter"
	"math/bits"

	"example.com/bestmove/internal/word/game"
)

// A Lexicon is an indexed word list. It is read-only, and so safe to share.
type Lexicon struct {
	header
	classes     []uint32
	hooks       []Hooks
	directory   []entry
	bloom       []uint64
	completions []completionLine
	pilots      []uint16
	profiles    []Profile
}

// An entry of the directory is free when its place is 0.
type entry struct{ tag, place uint32 }

// Len is the number of words.
func (l *Lexicon) Len() int { return len(l.hooks) }

// Exact reports whether every letter has a bit of its own in Letters.
func (l *Lexicon) Exact() bool { return l.letters <= letterBits }

// Contains reports whether the tiles spell a word. Blanks count as their letters.
func (l *Lexicon) Contains(word []game.Tile) bool {
	var letters [game.MaxSide]game.Tile
	if len(word) > len(letters) {
		return false
	}
	for i, tile := range word {
		letters[i] = tile.Letter()
	}
	return l.hooksOfWord(letters[:len(word)], HashOf(letters[:len(word)])) != nil
}

// AppendAnagrams appends the classes of all words of this length and pattern that
// the hashed letters and the blanks spell. It may add others, so the caller checks
// the letters of a word before relying on it.
func (l *Lexicon) AppendAnagrams(classes []Class, h Hash, blanks, length int, pattern Pattern) []Class {
	if blanks == 0 {
		return l.appendClasses(classes, h, length)
	}
	return l.appendWithBlanks(classes, h, blanks, length, pattern, AnyLetter.spread(int(l.letters)))
}

// appendWithBlanks gives the blanks their letters in rising order, so that no class comes twice.
func (l *Lexicon) appendWithBlanks(classes []Class, h Hash, blanks, length int, pattern Pattern, choices uint64) []Class {
	if blanks == 1 {
		choices &= l.Completions(h).spread(int(l.letters))
	}
	for ; choices != 0; choices &= choices - 1 {
		next := h + TileHash(game.Tile(bits.TrailingZeros64(choices)))
		if blanks > 1 {
			classes = l.appendWithBlanks(classes, next, blanks-1, length, pattern, choices)
		} else if l.MayHave(next, pattern) {
			classes = l.appendClasses(classes, next, length)
		}
	}
	return classes
}

// appendClasses reads on from the hash's home. Each directory ends with a free entry.
func (l *Lexicon) appendClasses(classes []Class, h Hash, length int) []Class {
	directory := &l.directories[length]
	for _, e := range l.directory[int(directory.first)+h.below(int(directory.homes)):] {
		if e.place == 0 {
			break
		}
		if e.tag == h.tag() {
			classes = append(classes, l.classAt(e.place))
		}
	}
	return classes
}

// classesOf yields the classes of all words of this length.
func (l *Lexicon) classesOf(length int) iter.Seq[Class] {
	return func(yield func(Class) bool) {
		for place := l.firstClass[length]; place < l.firstClass[length+1]; {
			class := l.classAt(place)
			if !yield(class) {
				return
			}
			place += classSize(len(class.Words()))
		}
	}
}
