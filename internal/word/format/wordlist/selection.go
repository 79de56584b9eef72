package wordlist

import (
	"iter"
	"slices"

	"example.com/bestmove/internal/word/game"
)

// A selection is the words of several lists, less those of others.
type selection struct {
	piles    [][]game.Tile // each word ends with NoTile
	excluded map[string]bool
	files    []reading // without their words
}

func wordsOf(piles [][]game.Tile) iter.Seq[[]game.Tile] {
	return func(yield func([]game.Tile) bool) {
		for _, tiles := range piles {
			for len(tiles) > 0 {
				end := slices.Index(tiles, game.NoTile)
				if !yield(tiles[:end]) {
					return
				}
				tiles = tiles[end+1:]
			}
		}
	}
}

func appendBytes(text []byte, word []game.Tile) []byte {
	for _, tile := range word {
		text = append(text, byte(tile))
	}
	return text
}

func (s *selection) exclude(piles [][]game.Tile) {
	for word := range wordsOf(piles) {
		s.excluded[string(appendBytes(nil, word))] = true
	}
}

func (s *selection) words(yield func([]game.Tile) bool) {
	var text [game.MaxSide]byte
	for word := range wordsOf(s.piles) {
		if !s.excluded[string(appendBytes(text[:0], word))] && !yield(word) {
			return
		}
	}
}

func (s *selection) isEmpty() bool {
	for range s.words {
		return false
	}
	return true
}

// drain is words for the last time: it frees them, as indexing needs the memory.
func (s *selection) drain(yield func([]game.Tile) bool) {
	s.words(yield)
	s.piles = nil
}
