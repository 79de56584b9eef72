package movegen

import (
	"slices"
	"testing"

	"example.com/bestmove/internal/word/gametest"
)

func TestTopIsTheStartOfAll(t *testing.T) {
	eachGame(t, func(t *testing.T, g *gametest.Game) {
		board, rack := g.Board(), g.Rack()
		all := mustList(t, g, board, rack)
		for _, n := range []int{1, 8, 100} {
			top, err := Top(g.Rules, g.Lexicon, board, rack, n)
			if want := all[:min(n, len(all))]; err != nil || !slices.Equal(top, want) {
				t.Fatalf("the top %d are %v (%v), want %v", n, top, err, want)
			}
		}
	})
}
