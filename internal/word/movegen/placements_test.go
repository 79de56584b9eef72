package movegen

import (
	"testing"

	"example.com/bestmove/internal/word/gametest"
)

func TestASieveServesSearchesWithWorseBestMoves(t *testing.T) {
	spared := 0
	eachGame(t, func(t *testing.T, g *gametest.Game) {
		b, hand, rack := NewBoard(g.Rules, g.Lexicon, g.Board()), NewHand(g.Rules, g.Lexicon), g.Rack()
		leaves, _ := randomLeaves(g, rack)
		hand.Set(rack, leaves)
		c := b.chart(fewWords)
		if len(c.placements.list) == 0 {
			return
		}
		bestFrom := func(v *sieve, equity int64) found {
			b.search.begin(hand)
			b.search.best.equity = equity
			b.search.tryPlacements(v, sinceFirst)
			return b.search.best
		}
		kept, highest := new(sieve).begin(c), c.placements.tops[0]*EquityScale+int64(hand.bestLeaves[0])
		for _, equity := range []int64{highest, highest / 2, -1} {
			if got, want := bestFrom(kept, equity), bestFrom(new(sieve).begin(c), equity); got != want {
				t.Fatalf("above %d the best is %v, want %v", equity, got, want)
			}
			spared += int(bit(kept.spared))
		}
	})
	if spared == 0 {
		t.Error("no sieve left a blank out")
	}
}
