// Package finder looks for words with no board: anagrams, words from a rack, patterns and hooks.
package finder

import (
	"cmp"
	"context"
	"slices"

	"example.com/bestmove/internal/word/game"
	"example.com/bestmove/internal/word/lexicon"
)

// A Query asks for the words that fit any of its patterns.
type Query struct {
	Patterns []Pattern
	// Rack, unless empty, must fill the wildcards; with WholeRack, all of it.
	Rack      []game.Tile
	WholeRack bool

	MinLength, MaxLength int
	Limit                int
}

// Hooking is the patterns of the words that one more tile makes of some letters.
func Hooking(letters []game.Tile) []Pattern {
	return []Pattern{slices.Concat(Pattern{anyTile}, letters), slices.Concat(letters, Pattern{anyTile})}
}

// Find gives the first Limit words, longest first and then by face value, and the number of all.
// A tile that takes a blank of the rack has the Blank bit.
func Find(ctx context.Context, set *game.TileSet, words *lexicon.Lexicon, q Query) (found [][]game.Tile, total int, err error) {
	var held [game.TileKinds]int
	for _, tile := range q.Rack {
		held[tile]++
	}
	var room [game.MaxSide]game.Tile
	for length := min(q.MaxLength, game.MaxSide); length >= max(q.MinLength, 2); length-- {
		longer, seen := len(found), 0
		for word := range words.Words(length) {
			if seen++; seen%4096 == 1 && ctx.Err() != nil {
				return nil, 0, ctx.Err()
			}
			if played := room[:length]; q.fits(word, &held, played) {
				if total++; longer < q.Limit {
					found = append(found, slices.Clone(played))
				}
			}
		}
		slices.SortFunc(found[longer:], func(a, b []game.Tile) int {
			return cmp.Or(set.Points(b)-set.Points(a), slices.CompareFunc(a, b, func(a, b game.Tile) int { return cmp.Compare(a.Letter(), b.Letter()) }))
		})
	}
	return found[:min(len(found), q.Limit)], total, nil
}

func (q *Query) fits(word []game.Tile, held *[game.TileKinds]int, played []game.Tile) bool {
	for _, pattern := range q.Patterns {
		if given, ok := pattern.match(word); ok && q.fills(word, given, held, played) {
			return true
		}
	}
	return false
}

// fills spells the word in played, with a blank only where the rack has run out of a letter.
func (q *Query) fills(word []game.Tile, given uint64, held *[game.TileKinds]int, played []game.Tile) bool {
	copy(played, word)
	if len(q.Rack) == 0 {
		return true
	}
	var used [game.Blank + 1]uint8
	left := len(q.Rack)
	for i, letter := range word {
		if given&(1<<i) != 0 {
			continue
		}
		if int(used[letter]) == held[letter] {
			played[i] |= game.Blank
		}
		tile := played[i].InRack()
		if int(used[tile]) == held[tile] {
			return false
		}
		used[tile]++
		left--
	}
	return left == 0 || !q.WholeRack
}

// Hooks lists the letters that make another word before this one, and after it.
func Hooks(alphabet game.Alphabet, words *lexicon.Lexicon, word []game.Tile) (front, back []game.Tile) {
	for letter := game.Tile(1); int(letter) <= alphabet.Size(); letter++ {
		if words.Contains(slices.Concat([]game.Tile{letter}, word)) {
			front = append(front, letter)
		}
		if words.Contains(append(slices.Clip(word), letter)) {
			back = append(back, letter)
		}
	}
	return front, back
}
