// Package lexicon indexes a word list for the questions that a move search asks:
// which words use these tiles, what may stand beside this word, and what can
// this part of a rack spell.
package lexicon

import (
	"iter"

	"example.com/bestmove/internal/word/game"
)

// A Lexicon is an indexed word list. It is read-only, and so safe to share.
type Lexicon struct {
	*header
	shelves  [game.MaxSide + 1]Shelf
	tables   ProfileTables
	alphabet uint64 // bit n for letter n
}

// Len is the number of words.
func (l *Lexicon) Len() int {
	total := 0
	for _, words := range l.words {
		total += int(words)
	}
	return total
}

// Digest stands for the words: it is the sum of their XXH3 hashes, which stored files rely on.
func (l *Lexicon) Digest() uint64 { return l.digest }

// Exact reports whether every letter has a bit of its own in Letters.
func (l *Lexicon) Exact() bool { return l.letters <= letterBits }

// Shelf is the words of one length, which is at most game.MaxSide.
func (l *Lexicon) Shelf(length int) *Shelf { return &l.shelves[length] }

// Words yields every word of this length, in an order that depends on the words alone.
func (l *Lexicon) Words(length int) iter.Seq[[]game.Tile] {
	return func(yield func([]game.Tile) bool) {
		for rest := l.shelves[length].words; len(rest) > 0 && yield(rest[:length]); {
			rest = rest[length:]
		}
	}
}

// Contains reports whether the tiles spell a word. Blanks count as their letters.
func (l *Lexicon) Contains(word []game.Tile) bool {
	var letters [game.MaxSide]game.Tile
	if len(word) > len(letters) {
		return false
	}
	for i, tile := range word {
		letters[i] = tile.Letter()
	}
	return l.shelves[len(word)].hooksOf(letters[:len(word)], HashOf(letters[:len(word)])) != nil
}
