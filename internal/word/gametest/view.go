package gametest

import (
	"slices"

	"example.com/bestmove/internal/word/game"
)

// RandomEnding gives the game an ending with any mix of the rules.
func (g *Game) RandomEnding() {
	yes := func() bool { return g.IntN(3) == 0 }
	g.Rules.Ending = game.Ending{
		Passes: oneOf(g, 0, 0, 1, 3, 4), Scoreless: oneOf(g, 0, 1, 2, 3, 6), LastTurns: g.IntN(5) == 0, Leftovers: oneOf(g, game.Doubled, game.Moved, game.Free),
		ExchangeBreaksRun: yes(), WithdrawalIsPass: yes(), NotOnEmptyBoard: yes(), NotAtNil: yes(),
		ExchangeBag: oneOf(g, 0, 0, 1, 5), Exchanges: oneOf(g, 0, 0, 1),
	}
	if g.Rules.Ending.Passes == 0 && (g.Rules.Ending.Scoreless == 0 || g.Rules.Ending.NotAtNil || g.Rules.Ending.NotOnEmptyBoard) {
		g.Rules.Ending.Passes = 5 // or a plain search would pass its way to a stalemate
	}
}

// View is a random position that is not over, in which the opponent holds so many tiles and the bag so many.
func (g *Game) View(held, bag int) *game.View {
	v := &game.View{Rules: g.Rules, Board: g.Board(), Rack: game.NewRack(g.Tiles(max(g.Rules.RackSize-g.IntN(2), 1))...), Unseen: g.Tiles(held + bag)}
	slices.Sort(v.Unseen)
	v.Standing = game.Standing{Held: [2]int{v.Rack.Len(), held}, Bag: bag, Opened: !v.Board.IsEmpty(), Exchanges: [2]int{g.IntN(2), g.IntN(2)}}
	if g.IntN(4) > 0 {
		v.Scores = [2]int64{g.Int64N(40), g.Int64N(40)}
	}
	if bag == 0 {
		v.Late = g.IntN(2)
	}
	for passes := g.IntN(2) * g.IntN(6); passes > 0 && g.Rules.PassesLeft(v.Standing) > 1; passes-- {
		g.Rules.Advance(&v.Standing, game.Pass, 0, 0)
		v.Held, v.Bag = [2]int{v.Rack.Len(), held}, bag
	}
	return v
}
