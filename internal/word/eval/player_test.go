package eval

import (
	"math"
	"slices"
	"testing"

	"example.com/bestmove/internal/word/eval/leave"
	"example.com/bestmove/internal/word/game"
	"example.com/bestmove/internal/word/gametest"
	"example.com/bestmove/internal/word/movegen"
)

func TestPlayerTakesTheBestTurn(t *testing.T) {
	exchanges, plays := 0, 0
	for seed := range uint64(600) {
		g := gametest.New(seed, 8, 6)
		board, rack, opponent, bag := g.Board(), g.Rack(), g.Rack(), g.IntN(2*g.Rules.RackSize)
		table := leave.Estimate(g.Rules, g.Lexicon)
		if seed%3 > 0 {
			table = randomLeaves(g, rack)
		}
		worth := func(kept game.Rack) int64 {
			switch {
			case bag > 0:
				return int64(table.Value(kept))
			case kept.Len() == 0:
				return int64(2 * g.Rules.Points(opponent.Tiles()) * leave.Point)
			}
			return int64(-2*g.Rules.Points(kept.Tiles())-10) * leave.Point
		}
		want := int64(math.MinInt64)
		for _, move := range movegen.Plain(g.Rules, g.Words, board, rack) {
			kept, _ := rack.Without(move.Tiles())
			want = max(want, move.Score*leave.Point+worth(kept))
		}
		for _, kept := range rack.Parts() {
			if bag >= g.Rules.RackSize && kept != rack {
				want = max(want, worth(kept))
			}
		}
		if want == math.MinInt64 {
			want = worth(rack)
		}

		player := NewPlayer(g.Rules, g.Lexicon, table)
		player.Hold(rack, bag, opponent)
		turn := player.Best(movegen.NewBoard(g.Rules, g.Lexicon, board), &game.Standing{Bag: bag})
		whole := turn.Leave
		whole.Add(turn.Move.Tiles()...)
		whole.Add(turn.Exchanged.Tiles()...)
		if turn.Equity != want || player.Weigh(turn.Action) != turn || whole != rack {
			t.Fatalf("seed %d: took %+v with %v, want equity %d", seed, turn, rack.Tiles(), want)
		}
		if turn.Kind() == game.Exchange {
			exchanges++
		} else if !turn.Move.IsPass() {
			plays++
		}
	}
	if exchanges < 50 || plays < 50 {
		t.Errorf("only %d exchanges and %d plays were tried", exchanges, plays)
	}
}

func TestPlayerDoesNotAllocate(t *testing.T) {
	g := gametest.New(3, 15, 7)
	board, rack := movegen.NewBoard(g.Rules, g.Lexicon, g.Board()), g.Rack()
	player := NewPlayer(g.Rules, g.Lexicon, leave.Estimate(g.Rules, g.Lexicon))
	allocations := testing.AllocsPerRun(10, func() {
		player.Hold(rack, 20, game.Rack{})
		player.Best(board, &game.Standing{Bag: 20})
	})
	if allocations > 0 {
		t.Errorf("a turn allocates %v times", allocations)
	}
}

// randomLeaves gives each part of the rack a weight of its own.
func randomLeaves(g *gametest.Game, rack game.Rack) *leave.Table {
	var terms []leave.Term
	for _, part := range rack.Parts()[1:] {
		terms = append(terms, leave.Term{Group: leave.NewNumbering(g.Rules.Alphabet.Size()).Number(part), Weight: g.Int32N(40*leave.Point) - 20*leave.Point})
	}
	slices.SortFunc(terms, func(a, b leave.Term) int { return int(a.Group - b.Group) })
	return leave.NewTable(leave.OriginOf(g.Rules, g.Lexicon), terms)
}
