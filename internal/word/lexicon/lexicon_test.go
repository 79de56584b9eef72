package lexicon_test

import (
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"slices"
	"testing"

	"example.com/bestmove/internal/word/game"
	"example.com/bestmove/internal/word/gametest"
	"example.com/bestmove/internal/word/lexicon"
)

func eachGame(t *testing.T, property func(t *testing.T, g *gametest.Game, words [][]game.Tile)) {
	t.Helper()
	for seed := range uint64(60) {
		g := gametest.New(seed, 4, 7)
		words := slices.DeleteFunc(slices.Clone(g.Words), func(word []game.Tile) bool { return len(word) < 2 })
		slices.SortFunc(words, slices.Compare)
		t.Run(fmt.Sprint(seed), func(t *testing.T) { property(t, g, slices.CompactFunc(words, slices.Equal)) })
	}
}

func letters(g *gametest.Game, n int) []game.Tile {
	tiles := g.Tiles(n)
	for i := range tiles {
		tiles[i] = max(tiles[i].Letter(), 1)
	}
	return tiles
}

func TestHoldsJustTheWords(t *testing.T) {
	eachGame(t, func(t *testing.T, g *gametest.Game, words [][]game.Tile) {
		if g.Lexicon.Len() != len(words) {
			t.Errorf("%d words, want %d", g.Lexicon.Len(), len(words))
		}
		for _, word := range g.Words {
			backward := slices.Clone(word)
			slices.Reverse(backward)
			for _, run := range [][]game.Tile{word, backward, word[1:], letters(g, 3)} {
				if _, want := slices.BinarySearchFunc(words, run, slices.Compare); g.Lexicon.Contains(run) != want {
					t.Fatalf("Contains(%v) is not %v", run, want)
				}
			}
		}
	})
}

func plainHooks(words [][]game.Tile, run []game.Tile) (hooks lexicon.Hooks) {
	for _, word := range words {
		for start := 0; start+len(run) <= len(word); start++ {
			end := start + len(run)
			if !slices.Equal(word[start:end], run) {
				continue
			}
			if start > 0 {
				hooks.Left |= lexicon.Only(word[start-1])
			}
			if end < len(word) {
				hooks.Right |= lexicon.Only(word[end])
			}
		}
		if slices.Equal(word[1:], run) {
			hooks.Front |= lexicon.Only(word[0])
		}
		if slices.Equal(word[:len(word)-1], run) {
			hooks.Back |= lexicon.Only(word[len(word)-1])
		}
	}
	return hooks
}

func TestHooks(t *testing.T) {
	eachGame(t, func(t *testing.T, g *gametest.Game, words [][]game.Tile) {
		for _, word := range words {
			for _, run := range [][]game.Tile{word, word[1:], word[:1]} {
				want := plainHooks(words, run)
				if len(run) > 1 && !g.Lexicon.Contains(run) {
					want.Left, want.Right = lexicon.AnyLetter, lexicon.AnyLetter
				}
				if got := g.Lexicon.HooksOf(run, lexicon.HashOf(run)); got != want {
					t.Fatalf("hooks of %v are %x, want %x", run, got, want)
				}
			}
		}
	})
}

// spells reports whether the tiles, all of them, spell the letters.
func spells(tiles, letters []game.Tile) bool {
	if len(tiles) != len(letters) {
		return false
	}
	rack := game.NewRack(letters...)
	_, held := rack.Without(slices.DeleteFunc(slices.Clone(tiles), game.Tile.IsBlank))
	return held
}

func plainProfile(words [][]game.Tile, tiles []game.Tile) (profile lexicon.Profile) {
	for _, word := range words {
		for p, letter := range word {
			if spells(tiles, word) {
				profile.Sets[lexicon.Alone+p] |= lexicon.Only(letter)
			}
			if spells(tiles, slices.Concat(word[:p], word[p+1:])) {
				profile.Sets[lexicon.Through+p] |= lexicon.Only(letter)
			}
		}
	}
	return profile
}

func TestProfiles(t *testing.T) {
	eachGame(t, func(t *testing.T, g *gametest.Game, words [][]game.Tile) {
		for range 40 {
			tiles := g.Tiles(1 + g.IntN(lexicon.MaxProfile))
			table, hash := g.Lexicon.ProfileTable(len(tiles)), lexicon.HashOf(tiles)
			got := *table.At(hash)
			if got.Tag != uint32(hash) {
				got = lexicon.Profile{}
			}
			if want := plainProfile(words, tiles); got.Sets != want.Sets {
				t.Fatalf("profile of %v is %x, want %x", tiles, got.Sets, want.Sets)
			}
		}
	})
}

var sample = [][]game.Tile{{3, 1, 20}, {1, 3, 20}, {1, 20}, {3, 1, 20, 19}, {3, 1, 20}, {1}}

// Caches outlive the program, so other bytes need another Format.
func TestIndexBytes(t *testing.T) {
	if binary.NativeEndian.Uint16([]byte{1, 0}) != 1 {
		t.Skip("the digest is that of a little-endian index")
	}
	got := fmt.Sprintf("%s: %.8x", lexicon.Format, sha256.Sum256(lexicon.Build(slices.Values(sample), 26)))
	if want := "lexicon 7: e0c23738a1dba473"; got != want {
		t.Errorf("the index is %q, want %q; if the change is meant, raise Format as well", got, want)
	}
}

func TestOpenRefusesACutIndex(t *testing.T) {
	index := lexicon.Build(slices.Values(sample), 26)
	for size := range index {
		if _, err := lexicon.Open(index[:size]); err == nil {
			t.Fatalf("opened %d of %d bytes", size, len(index))
		}
	}
}
