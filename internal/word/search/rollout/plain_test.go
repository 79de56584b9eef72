package rollout

import (
	"cmp"
	"math/bits"
	"math/rand/v2"
	"slices"

	"example.com/bestmove/internal/word/eval/leave"
	"example.com/bestmove/internal/word/game"
	"example.com/bestmove/internal/word/movegen"
)

// A plainGame is the twin of a playout: it lists every move straight from the
// rules, shares nothing, and keeps each player in a seat of its own.
type plainGame struct {
	*Judge
	words     [][]game.Tile
	board     *game.Board
	racks     [2]game.Rack
	scores    [2]int64
	kept      [2]game.Rack
	bag       []game.Tile
	random    *rand.PCG
	scoreless int
	seen      map[string]int // what happened, so that tests can tell that they cover it
}

// playOut gives our outlook after the candidate, and the score of the reply.
func (g *plainGame) playOut(candidate leave.Turn, plies int) (outlook Outlook, reply int64) {
	turn := candidate
	for ply := 0; ; ply++ {
		mover := ply % 2
		if ply > 0 {
			turn = g.best(mover)
		}
		if ply == 1 {
			reply = turn.Move.Score
		}
		if g.take(mover, turn) {
			return g.Model.Final(g.scores[0] - g.scores[1]), reply
		}
		if ply >= plies && len(g.bag) > 0 {
			g.seen["horizon"]++
			return g.forecast(1 - mover), reply
		}
	}
}

func (g *plainGame) forecast(onTurn int) Outlook {
	standing := func(player int) float64 {
		return float64(g.scores[player]) + float64(g.Leaves.Value(g.kept[player]))/leave.Point
	}
	outlook := g.Model.Forecast(standing(onTurn)-standing(1-onTurn), len(g.bag)+g.racks[1-onTurn].Len())
	if onTurn == 1 {
		return outlook.Reversed()
	}
	return outlook
}

func (g *plainGame) best(mover int) leave.Turn {
	rack, turns := g.racks[mover], []leave.Turn{}
	moves := movegen.Plain(g.Rules, g.words, g.board, rack)
	slices.SortFunc(moves, game.ComparePlaces)
	for _, move := range moves {
		kept, _ := rack.Without(move.Tiles())
		turns = append(turns, leave.Turn{Move: move, Equity: move.Score*leave.Point + g.worth(mover, kept)})
	}
	for mask := 0; len(g.bag) >= g.Rules.RackSize && mask < 1<<rack.Len()-1; mask++ {
		var kept game.Rack
		for place, tile := range rack.Tiles() {
			if mask>>place&1 != 0 {
				kept.Add(tile)
			}
		}
		exchanged, _ := rack.Without(kept.Tiles())
		turns = append(turns, leave.Turn{Exchanged: exchanged, Equity: g.worth(mover, kept)})
	}
	if len(turns) == 0 {
		return leave.Turn{}
	}
	return slices.MaxFunc(turns, func(a, b leave.Turn) int { return cmp.Compare(a.Equity, b.Equity) })
}

func (g *plainGame) worth(mover int, kept game.Rack) int64 {
	switch {
	case len(g.bag) > 0:
		return int64(g.Leaves.Value(kept))
	case kept.Len() == 0:
		return 2 * g.points(g.racks[1-mover]) * leave.Point
	}
	return (-2*g.points(kept) - 10) * leave.Point
}

func (g *plainGame) points(rack game.Rack) int64 { return int64(g.Rules.Points(rack.Tiles())) }

// take reports whether the turn ends the game.
func (g *plainGame) take(mover int, turn leave.Turn) bool {
	rack, _ := g.racks[mover].Without(slices.Concat(turn.Move.Tiles(), turn.Exchanged.Tiles()))
	g.board, g.kept[mover] = g.board.After(turn.Move), rack
	g.scores[mover] += turn.Move.Score
	for rack.Len() < g.Rules.RackSize && len(g.bag) > 0 {
		rack.Add(g.bag[0])
		g.bag = g.bag[1:]
	}
	g.racks[mover] = rack
	for _, tile := range turn.Exchanged.Tiles() {
		g.seen["exchanged tile"]++
		g.bag = append(g.bag, tile)
		place, _ := bits.Mul64(g.random.Uint64(), uint64(len(g.bag)))
		g.bag[place], g.bag[len(g.bag)-1] = tile, g.bag[place]
	}
	if g.scoreless++; !turn.Move.IsPass() {
		g.scoreless = 0
	}
	switch {
	case rack.Len() == 0:
		g.seen["going out"]++
		g.scores[mover] += 2 * g.points(g.racks[1-mover])
	case g.scoreless == 6:
		g.seen["six scoreless turns"]++
		g.scores[0] -= g.points(g.racks[0])
		g.scores[1] -= g.points(g.racks[1])
	default:
		return false
	}
	return true
}
