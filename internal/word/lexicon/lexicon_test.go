package lexicon_test

import (
	"context"
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/bestmove/internal/word/game"
	"example.com/bestmove/internal/word/gametest"
	"example.com/bestmove/internal/word/lexicon"
	"example.com/bestmove/internal/word/movegen"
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
				if left, right := g.Lexicon.Neighbours(run); want.Left&^left|want.Right&^right != 0 || g.Lexicon.Exact() && (left != want.Left || right != want.Right) {
					t.Fatalf("the neighbours of %v are %x and %x, want %x and %x", run, left, right, want.Left, want.Right)
				}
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

func TestFittingIsAFilterOfTheWords(t *testing.T) {
	fitting := 0
	g := gametest.New(1, 15, 7)
	for _, letters := range []int{2, 7, 26, game.MaxLetters} {
		words := make([][]game.Tile, 12_000) // several stretches of each length
		for i := range words {
			for range 4 + i%2*5 {
				words[i] = append(words[i], game.Tile(1+g.IntN(letters)))
			}
		}
		lex, err := lexicon.Open(build(t, words, letters))
		if err != nil {
			t.Fatal(err)
		}
		for _, word := range words[:60] {
			var allowed []lexicon.Letters
			for _, letter := range word {
				some := []lexicon.Letters{lexicon.AnyLetter, lexicon.AnyLetter, lexicon.Letters(g.Uint32()), lexicon.Only(letter)}
				allowed = append(allowed, some[g.IntN(len(some))])
			}
			want := slices.DeleteFunc(slices.Collect(lex.Words(len(word))), func(other []game.Tile) bool {
				return !slices.EqualFunc(allowed, other, lexicon.Letters.Has)
			})
			if got := slices.Collect(lex.Fitting(allowed)); !slices.EqualFunc(got, want, slices.Equal) {
				t.Fatalf("%d words of %d letters fit %x, want %d", len(got), letters, allowed, len(want))
			}
			fitting += len(want)
		}
	}
	if fitting < 1000 {
		t.Errorf("only %d words fitted in all", fitting)
	}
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
			if spells(tiles, slices.Concat(word[:p], word[p+1:])) {
				profile[p] |= lexicon.Only(letter)
			}
		}
	}
	return profile
}

func TestProfiles(t *testing.T) {
	eachGame(t, func(t *testing.T, g *gametest.Game, words [][]game.Tile) {
		for range 40 {
			tiles := g.Tiles(1 + g.IntN(lexicon.MaxProfile))
			table := g.Lexicon.ProfileTable(len(tiles))
			entry, want := table.Find(lexicon.HashOf(tiles)), plainProfile(words, tiles)
			if got := *table.Profile(entry); got != want {
				t.Fatalf("profile of %v is %x, want %x", tiles, got, want)
			}
			alone := slices.ContainsFunc(words, func(word []game.Tile) bool { return spells(tiles, word) })
			if alone != (entry&lexicon.NoneAlone == 0) || (want.Anywhere() != 0) != (entry&lexicon.NoneThrough == 0) {
				t.Fatalf("the flags of %v are wrong in %x", tiles, entry)
			}
		}
	})
}

func TestATableOfTooManyMultisetsRulesNothingOut(t *testing.T) {
	lexicon.LimitMultisets(t, 40)
	givenUp := 0
	eachGame(t, func(t *testing.T, g *gametest.Game, _ [][]game.Tile) {
		for size := 1; size <= lexicon.MaxProfile; size++ {
			if table := g.Lexicon.ProfileTable(size); table.Profile(table.Find(1))[0] == lexicon.AnyLetter {
				givenUp++
			}
		}
		board, rack := g.Board(), g.Rack()
		got, err := movegen.All(t.Context(), g.Rules, g.Lexicon, board, rack)
		if want := movegen.Plain(g.Rules, g.Words, board, rack); err != nil || !slices.Equal(got, want) {
			t.Errorf("%d moves and %v, want %d", len(got), err, len(want))
		}
	})
	if givenUp < 60 {
		t.Errorf("only %d tables were too large", givenUp)
	}
}

func build(t testing.TB, words [][]game.Tile, letters int) []byte {
	t.Helper()
	index, err := lexicon.Build(t.Context(), slices.Values(words), letters)
	if err != nil {
		t.Fatal(err)
	}
	return index
}

func randomText(count, length, letters int) []game.Tile {
	random, text := rand.New(rand.NewPCG(1, 2)), make([]game.Tile, count*length)
	for i := range text {
		text[i] = game.Tile(1 + random.IntN(letters))
	}
	return text
}

func randomWords(count, length, letters int) [][]game.Tile {
	return slices.Collect(slices.Chunk(randomText(count, length, letters), length))
}

// Over two letters, hundreds of words share each hash.
func TestFindsAWordAmongAHostOfAnagrams(t *testing.T) {
	words := randomWords(2000, 12, 2)
	lex, err := lexicon.Open(build(t, words[:1000], 2))
	if err != nil {
		t.Fatal(err)
	}
	for _, word := range words {
		want := slices.ContainsFunc(words[:1000], func(w []game.Tile) bool { return slices.Equal(w, word) })
		if lex.Contains(word) != want {
			t.Fatalf("Contains(%v) is not %v", word, want)
		}
	}
}

func TestBuildStopsWhereverItIsCancelled(t *testing.T) {
	words := slices.Concat(randomWords(5000, 4, 26), randomWords(20, 8, 26))
	want := build(t, words, 26)
	for polls := int64(0); ; polls += 1 + polls/8 {
		ctx := gametest.CancelAfter(t.Context(), polls)
		index, err := lexicon.Build(ctx, slices.Values(words), 26)
		if err == nil {
			if polls < 50 || !slices.Equal(index, want) {
				t.Errorf("it ended after %d looks at the context, or with another index", polls)
			}
			return
		}
		if !errors.Is(err, context.Canceled) || index != nil {
			t.Fatalf("cancelled after %d looks, it gave %d bytes and %v", polls, len(index), err)
		}
	}
}

var sample = [][]game.Tile{{3, 1, 20}, {1, 3, 20}, {1, 20}, {3, 1, 20, 19}, {3, 1, 20}, {1}}

// Caches outlive the program, so other bytes need another Format.
func TestIndexBytes(t *testing.T) {
	if binary.NativeEndian.Uint16([]byte{1, 0}) != 1 {
		t.Skip("the digest is that of a little-endian index")
	}
	got := fmt.Sprintf("%s: %.8x", lexicon.Format, sha256.Sum256(build(t, sample, 26)))
	if want := "lexicon 13: 9c12fcaba9f977a1"; got != want {
		t.Errorf("the index is %q, want %q; if the change is meant, raise Format as well", got, want)
	}
}

func TestOpenRefusesACutIndex(t *testing.T) {
	index := build(t, sample, 26)
	for size := range index {
		if _, err := lexicon.Open(index[:size]); err == nil {
			t.Fatalf("opened %d of %d bytes", size, len(index))
		}
	}
}
