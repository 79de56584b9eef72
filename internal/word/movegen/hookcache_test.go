package movegen

import (
	"slices"
	"testing"

	"example.com/bestmove/internal/word/game"
	"example.com/bestmove/internal/word/gametest"
	"example.com/bestmove/internal/word/lexicon"
)

// Runs that are alike in their last letters, or but for a gap, must not share hooks.
func TestCachedHooksAreThoseOfTheIndex(t *testing.T) {
	g := gametest.New(1, 15, 7)
	var words [][]game.Tile
	for range 3000 {
		word := make([]game.Tile, 2+g.IntN(longestSpelling+3))
		for i := range word {
			word[i] = []game.Tile{16, 32}[g.IntN(2)] // whose low bits, which a long spelling keeps last, are 0
		}
		words = append(words, word)
	}
	b := &Board{lex: gametest.Index(words, 32), hookCache: newHookCache()}
	for _, word := range slices.Concat(words, words) {
		hash := lexicon.HashOf(word)
		if got, want := b.hooksOf(word, hash), b.lex.HooksOf(word, hash); got != want {
			t.Fatalf("the hooks of %v are %v, want %v", word, got, want)
		}
		if len(word) == 2 {
			continue
		}
		var l lane
		gap := 1 + g.IntN(len(word)-2)
		before, after := word[:gap], word[gap+1:]
		copy(l.letters[:], word)
		l.cells[gap] = cell{runHash: lexicon.HashOf(before), byBefore: lexicon.AnyLetter, byAfter: lexicon.AnyLetter}
		l.cells[len(word)].runHash = lexicon.HashOf(after)
		want := b.lex.Between(before, after, hash-lexicon.TileHash(word[gap]), lexicon.AnyLetter)
		if got := b.joining(&l, 0, gap, len(word)); got != want || !got.Has(word[gap]) {
			t.Fatalf("%b joins %v and %v, want %b", got, before, after, want)
		}
	}
}
