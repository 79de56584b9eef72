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
	*header
	shelves  [game.MaxSide + 1]Shelf
	tables   [MaxProfile + 1]ProfileTable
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

// AppendFillings gives one or more blanks letters, in every way with which they and the hashed
// letters may spell a word of this length and pattern. It appends the hash of each whole.
func (l *Lexicon) AppendFillings(hashes []Hash, h Hash, blanks, length int, pattern Pattern) []Hash {
	return l.appendFillings(hashes, h, blanks, &l.shelves[length], pattern, l.alphabet)
}

// appendFillings chooses letters in rising order, so that no filling comes twice.
func (l *Lexicon) appendFillings(hashes []Hash, h Hash, blanks int, shelf *Shelf, pattern Pattern, choices uint64) []Hash {
	if blanks == 1 {
		for choices &= shelf.completing(h).spread(); choices != 0; choices &= choices - 1 {
			if whole := h + lowestHash(choices); shelf.mayHave(whole, pattern) {
				hashes = append(hashes, whole)
			}
		}
		return hashes
	}
	table := l.ProfileTable(shelf.length - 1)
	choices &= table.Profile(table.Find(h + Hash(blanks-1)*TileHash(game.Blank))).Anywhere().spread()
	for ; choices != 0; choices &= choices - 1 {
		hashes = l.appendFillings(hashes, h+lowestHash(choices), blanks-1, shelf, pattern, choices)
	}
	return hashes
}

// lowestHash is the hash of the first of some letters, which come as bit n for letter n.
func lowestHash(letters uint64) Hash { return TileHash(game.Tile(bits.TrailingZeros64(letters))) }
