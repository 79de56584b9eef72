package win

import (
	"testing"

	"example.com/bestmove/internal/game"
	"example.com/bestmove/internal/gametest"
	"example.com/bestmove/internal/leave"
	"example.com/bestmove/internal/movegen"
)

func TestASeatTakesTheTurnsOfAPlayer(t *testing.T) {
	split := 0
	for seed := range uint64(300) {
		g := gametest.New(seed, 9, 6)
		j := &Judge{Rules: g.Rules, Lexicon: g.Lexicon, Leaves: leave.Estimate(g.Rules, g.Lexicon)}
		if seed%3 == 0 { // many ties
			j.Leaves = leave.NewTable(leave.OriginOf(g.Rules, g.Lexicon), nil)
		}
		board, seat, player := movegen.NewBoard(g.Rules, g.Lexicon, g.Board()), j.newSeat(), leave.NewPlayer(j.Rules, j.Lexicon, j.Leaves)
		var rack game.Rack
		for range 8 {
			opponent, bag := g.Rack(), g.IntN(2*g.Rules.RackSize)
			if g.IntN(2) == 0 {
				rack = g.Rack()
			}
			player.Hold(rack, bag, opponent)
			seat.hold(rack, bag, opponent)
			split += len(seat.hands) - 1
			seat.survey(board)
			board.Play(&game.Move{})
			if best, reply, want := seat.best(board), seat.reply(board), player.Best(board); best != want || reply != want {
				t.Fatalf("seed %d: best is %+v and reply %+v, want %+v", seed, best, reply, want)
			}
			board.Undo()
		}
	}
	if split < 100 {
		t.Errorf("only %d racks were split", split)
	}
}
