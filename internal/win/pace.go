package win

import (
	"context"

	"example.com/bestmove/internal/game"
	"example.com/bestmove/internal/leave"
	"example.com/bestmove/internal/movegen"
	"example.com/bestmove/internal/sim"
)

// paceTurns is enough to know the deviation of a turn to within some 2%.
const paceTurns = 2000

// measure finds the pace of the rules from the same games every time.
func (j *Judge) measure(ctx context.Context) Model {
	var score, squares, tiles, games, stranded float64
	g := j.newSelfPlay(0)
	for turns := 0; turns < paceTurns && ctx.Err() == nil; turns++ {
		if g.over {
			games, stranded = games+1, stranded+float64(len(g.bag))
			g.restart()
		}
		move := g.next().Move
		points := float64(move.Score)
		score, squares, tiles = score+points, squares+float64(points*points), tiles+float64(len(move.Tiles()))
	}
	return Model{
		Score:    max(score/paceTurns, 1),
		Variance: max((squares-score*score/paceTurns)/paceTurns, 1),
		Tiles:    max(tiles, 1) / paceTurns,
		Stranded: stranded / max(games, 1),
	}
}

// A selfPlay is game after game between two players by score plus leave.
type selfPlay struct {
	state
	board  *movegen.Board
	seat   seat
	dealer *sim.Dealer
	games  int
}

func (j *Judge) newSelfPlay(seed uint64) *selfPlay {
	empty := j.Rules.NewBoard()
	tiles, _ := j.Rules.Unseen(empty)
	g := &selfPlay{board: movegen.NewBoard(j.Rules, j.Lexicon, empty), seat: j.newSeat(), dealer: sim.NewDealer(tiles, j.Rules.RackSize, seed)}
	g.rules = j.Rules
	g.restart()
	return g
}

func (g *selfPlay) restart() {
	g.dealer.Shuffle(g.games)
	g.games++
	first, bag := g.dealer.Deal(0)
	held := min(g.rules.RackSize, len(bag))
	g.state = state{rules: g.rules, racks: [2]game.Rack{first, game.NewRack(bag[:held]...)}, bag: bag[held:], random: g.random}
	g.board.Reset(g.rules.NewBoard())
}

// next plays a turn of a game that is not over.
func (g *selfPlay) next() leave.Turn {
	g.seat.sit(&g.state)
	turn := g.seat.Best(g.board)
	g.board.Play(&turn.Move)
	g.take(&turn)
	return turn
}
