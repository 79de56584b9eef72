package movegen

import (
	"testing"

	"example.com/bestmove/internal/word/game"
	"example.com/bestmove/internal/word/gametest"
)

// Lines made of the same few moves leave many lanes in states that were seen before.
func TestKnownLanesChangeNoReply(t *testing.T) {
	passedOver := 0
	eachGame(t, func(t *testing.T, g *gametest.Game) {
		board, rack := g.Board(), game.NewRack(g.Tiles(min(g.Rules.RackSize, 5))...)
		fast, hand := NewBoard(g.Rules, g.Lexicon, board), NewHand(g.Rules, g.Lexicon)
		leaves, _ := randomLeaves(g, rack)
		hand.Set(rack, leaves)
		fast.laneTable = new(laneTable)
		var survey Survey
		fast.Survey(&survey, hand)
		moves := append(mustList(t, g, board, game.NewRack(g.Tiles(min(g.Rules.RackSize, 3))...)), game.Move{})
		moves = moves[max(len(moves)-8, 0):]
		for range 30 {
			move, second := moves[g.IntN(len(moves))], game.Move{}
			after := board.After(move)
			if seconds := mustList(t, g, after, game.NewRack(rack.Tiles()[0])); len(seconds) > 0 {
				second = seconds[g.IntN(min(len(seconds), 3))]
			}
			want, wantEquity := NewBoard(g.Rules, g.Lexicon, after.After(second)).Best(hand)
			fast.Play(&move)
			fast.Play(&second)
			if got, equity := fast.Reply(&survey); got != want || equity != wantEquity {
				t.Fatalf("reply to %v and %v is %v with equity %d, want %v with %d", move, second, got, equity, want, wantEquity)
			}
			for _, v := range fast.search.visits {
				passedOver += int(bit(v.putOff))
			}
			fast.Undo()
			fast.Undo()
		}
	})
	if passedOver < 10*int(*games) {
		t.Errorf("only %d lanes were known", passedOver)
	}
}
