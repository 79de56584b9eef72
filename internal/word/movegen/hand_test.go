package movegen

import (
	"slices"
	"testing"

	"example.com/bestmove/internal/word/gametest"
)

// Bounds that crept up from rack to rack would still give the right moves, only slowly.
func TestAHandForgetsItsLastRack(t *testing.T) {
	eachGame(t, func(t *testing.T, g *gametest.Game) {
		used, fresh := NewHand(g.Rules, g.Lexicon), NewHand(g.Rules, g.Lexicon)
		for _, hands := range [][]*Hand{{used}, {used}, {used, fresh}} {
			rack := g.Rack()
			leaves, _ := randomLeaves(g, rack)
			for _, hand := range hands {
				hand.Set(rack, leaves)
			}
		}
		if got, want := used.summary.inUse(), fresh.summary.inUse(); got != want {
			t.Fatalf("after other racks the summary is\n%v, want\n%v", got, want)
		}
		if !slices.Equal(used.parts, fresh.parts) || !slices.Equal(used.unmet, fresh.unmet) || used.holders != fresh.holders {
			t.Fatal("after other racks the parts, needs or tiles differ")
		}
	})
}

// inUse leaves out the sizes beyond the rack's, which no search reads.
func (s *summary) inUse() summary {
	used := *s
	clear(used.gains[s.size+1:])
	clear(used.spells[s.size+1:])
	return used
}
