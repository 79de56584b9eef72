package movegen

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.com/bestmove/internal/word/game"
	"example.com/bestmove/internal/word/gametest"
)

func TestTopIsTheStartOfAll(t *testing.T) {
	eachGame(t, func(t *testing.T, g *gametest.Game) {
		board, rack := g.Board(), g.Rack()
		all := mustList(t, g, board, rack)
		for _, n := range []int{1, 8, 100} {
			top, err := Top(t.Context(), g.Rules, g.Lexicon, board, rack, n)
			if want := all[:min(n, len(all))]; err != nil || !slices.Equal(top, want) {
				t.Fatalf("the top %d are %v (%v), want %v", n, top, err, want)
			}
		}
	})
}

// More parts of one size, and more anagrams of one word, than are sifted at a time.
func TestAllGoesPastOneSifting(t *testing.T) {
	const letters, rackSize = 11, 9
	rules := &game.Rules{Layout: game.NewLayout(1, 8), RackSize: rackSize}
	rules.Alphabet = game.NewAlphabet(strings.Split("ABCDEFGHIJK", ""))
	board, rack := rules.NewBoard(), game.NewRack(1, 2, 3, 4, 5, 6, 7, 8, 9)
	board.Set(game.Square{Col: 0}, 10)
	board.Set(game.Square{Col: 1}, 11)
	var words [][]game.Tile
	for word, random := []game.Tile{10, 11, 5, 6, 7, 8, 9}, rand.New(rand.NewPCG(1, 0)); len(words) < 10*siftSize; {
		random.Shuffle(5, func(i, j int) { word[2+i], word[2+j] = word[2+j], word[2+i] })
		words = append(words, slices.Clone(word))
	}
	got, err := All(t.Context(), rules, gametest.Index(words, letters), board, rack)
	if want := Plain(rules, words, board, rack); err != nil || !slices.Equal(got, want) || len(want) <= siftSize {
		t.Errorf("%d moves and error %v, want %d", len(got), err, len(want))
	}
}

func TestALongListingStopsWhereverItIsCancelled(t *testing.T) {
	rules, lex := gametest.Toy()
	board, rack := rules.NewBoard(), game.NewRack(1, game.Blank, game.Blank, game.Blank)
	for name, list := range map[string]func(context.Context) ([]game.Move, error){
		"All": func(ctx context.Context) ([]game.Move, error) { return All(ctx, rules, lex, board, rack) },
		"Top": func(ctx context.Context) ([]game.Move, error) { return Top(ctx, rules, lex, board, rack, 50) },
	} {
		want, _ := list(t.Context())
		polls := int64(0)
		got, err := list(gametest.CancelAfter(t.Context(), polls))
		for ; errors.Is(err, context.Canceled) && len(got) == 0; polls++ {
			got, err = list(gametest.CancelAfter(t.Context(), polls+1))
		}
		if err != nil || !slices.Equal(got, want) || polls < 4 {
			t.Errorf("%s gave %d of %d moves and %v, after %d looks at the context", name, len(got), len(want), err, polls)
		}
	}
}

func TestAShortListingEndsThoughCancelled(t *testing.T) {
	rules, lex := gametest.Toy()
	moves, err := All(gametest.CancelAfter(t.Context(), 0), rules, lex, rules.NewBoard(), game.NewRack(1, 2, game.Blank, game.Blank))
	if err != nil || len(moves) == 0 {
		t.Errorf("%d moves and %v", len(moves), err)
	}
}

func TestALongSortStops(t *testing.T) {
	moves := make([]game.Move, 2*shortMoves)
	for i := range moves {
		moves[i].Score = int64(i * i % 9973)
	}
	if _, err := sorted(gametest.CancelAfter(t.Context(), 1), moves); err == nil || slices.IsSortedFunc(moves, game.CompareMoves) {
		t.Errorf("the sort went on to its end, and gave %v", err)
	}
}
