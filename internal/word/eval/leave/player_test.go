package leave

import (
	"math"
	"testing"

	"example.com/bestmove/internal/word/game"
	"example.com/bestmove/internal/word/gametest"
	"example.com/bestmove/internal/word/movegen"
)

func TestPlayerTakesTheBestTurn(t *testing.T) {
	exchanges, plays := 0, 0
	for seed := range uint64(600) {
		g := gametest.New(seed, 8, 6)
		board, rack, opponent, bag := g.Board(), g.Rack(), g.Rack(), g.IntN(2*g.Rules.RackSize)
		table, _ := randomTable(g, rack)
		if seed%3 == 0 {
			table = Estimate(g.Rules, g.Lexicon)
		}
		worth := func(leave game.Rack) int64 {
			switch {
			case bag > 0:
				return int64(table.Value(leave))
			case leave.Len() == 0:
				return int64(2 * g.Rules.Points(opponent.Tiles()) * Point)
			}
			return int64(-2*g.Rules.Points(leave.Tiles())-10) * Point
		}
		want := int64(math.MinInt64)
		for _, move := range movegen.Plain(g.Rules, g.Words, board, rack) {
			leave, _ := rack.Without(move.Tiles())
			want = max(want, move.Score*Point+worth(leave))
		}
		for kept := 0; bag >= g.Rules.RackSize && kept < 1<<rack.Len()-1; kept++ {
			want = max(want, worth(part(rack, kept)))
		}
		if want == math.MinInt64 {
			want = worth(rack)
		}

		player := NewPlayer(g.Rules, g.Lexicon, table)
		player.Hold(rack, bag, opponent)
		turn := player.Best(movegen.NewBoard(g.Rules, g.Lexicon, board))
		whole := turn.Leave
		whole.Add(turn.Move.Tiles()...)
		whole.Add(turn.Exchanged.Tiles()...)
		if turn.Equity != want || turn.Move.Score*Point+int64(player.Worth(turn.Leave)) != want || whole != rack {
			t.Fatalf("seed %d: took %+v with %v, want equity %d", seed, turn, rack.Tiles(), want)
		}
		if turn.IsExchange() {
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
	player := NewPlayer(g.Rules, g.Lexicon, Estimate(g.Rules, g.Lexicon))
	allocations := testing.AllocsPerRun(10, func() {
		player.Hold(rack, 20, game.Rack{})
		player.Best(board)
	})
	if allocations > 0 {
		t.Errorf("a turn allocates %v times", allocations)
	}
}
