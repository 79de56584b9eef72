package movegen

import (
	"testing"

	"example.com/bestmove/internal/word/gametest"
)

// Bounds that crept up from rack to rack would still give the right moves, only slowly.
func TestAHandForgetsItsLastRack(t *testing.T) {
	eachGame(t, func(t *testing.T, g *gametest.Game) {
		rack, hand := g.Rack(), NewHand(g.Rules, g.Lexicon)
		leaves, _ := randomLeaves(g, rack)
		hand.Set(rack, leaves)
		fresh := hand.summary
		if hand.Set(rack, leaves); hand.summary != fresh {
			t.Fatalf("bounds add %v the second time, and %v the first", hand.summary.extra, fresh.extra)
		}
	})
}
