package rollout

import (
	"cmp"
	"math/bits"
	"math/rand/v2"
	"slices"

	"example.com/bestmove/internal/word/eval"
	"example.com/bestmove/internal/word/eval/leave"
	"example.com/bestmove/internal/word/game"
	"example.com/bestmove/internal/word/movegen"
)

// A plainGame is the twin of a playout: it lists every move straight from the rules, and takes each turn on a game.State.
type plainGame struct {
	*eval.Evaluator
	words    [][]game.Tile
	view     game.View
	opponent game.Rack
	bag      []game.Tile
	kept     [2]game.Rack // the side on turn first
	random   *rand.PCG
	seen     map[string]int // what happened, so that tests can tell that they cover it
}

// playOut gives our outlook after the candidate, and the score of the reply.
func (g *plainGame) playOut(action game.Action, plies int) (outlook eval.Outlook, reply int64) {
	for ply := 0; ; ply++ {
		if ply > 0 {
			action = g.best()
		}
		if ply == 1 {
			reply = action.Move.Score
		}
		state := g.take(action)
		scores, end := state.Scores(), state.End()
		if outlook = g.Model.Final(scores[1] - scores[0]); end == game.NotOver {
			if ply < plies || state.Bag == 0 {
				continue
			}
			worth := float64(g.Leaves.Value(g.kept[0])-g.Leaves.Value(g.kept[1])) / leave.Point
			outlook = g.Model.Forecast(float64(scores[1]-scores[0])+worth, len(g.view.Unseen))
		}
		if g.seen[[]string{"horizon", "going out", "a stall", "last turns"}[end]]++; ply%2 == 0 {
			outlook = outlook.Reversed()
		}
		return outlook, reply
	}
}

func (g *plainGame) best() game.Action {
	rack, candidates := g.view.Rack, []eval.Candidate{}
	offer := func(a game.Action) {
		if g.view.Check(a, nil) == nil {
			candidates = append(candidates, eval.Candidate{Action: a, Equity: a.Move.Score*leave.Point + g.worth(g.view.Leave(a))})
		}
	}
	moves := movegen.Plain(g.Rules, g.words, g.view.Board, rack)
	slices.SortFunc(moves, game.ComparePlaces)
	for _, move := range moves {
		offer(game.Action{Move: move})
	}
	for kept := range 1<<rack.Len() - 1 {
		var exchanged game.Rack
		for place, tile := range rack.Tiles() {
			if kept>>place&1 == 0 {
				exchanged.Add(tile)
			}
		}
		offer(game.Action{Exchanged: exchanged})
	}
	if len(candidates) == 0 {
		return game.Action{}
	}
	return slices.MaxFunc(candidates, func(a, b eval.Candidate) int { return cmp.Compare(a.Equity, b.Equity) }).Action
}

func (g *plainGame) worth(kept game.Rack) int64 {
	switch {
	case g.view.Bag > 0:
		return int64(g.Leaves.Value(kept))
	case g.Rules.Ending.Leftovers == game.Free:
		return 0
	case kept.Len() == 0:
		return 2 * g.Rules.Worth(g.opponent) * leave.Point
	}
	return (-2*g.Rules.Worth(kept) - 10) * leave.Point
}

// take deals the state afresh with the mover in seat 0, which draws from the front as playouts do.
func (g *plainGame) take(action game.Action) game.State {
	state := g.view.Deal(g.opponent, g.bag, game.Luck(0)).After(action)
	g.kept = [2]game.Rack{g.kept[1], g.view.Leave(action)}
	g.view, g.opponent = state.View(), state.Seats[0].Rack
	g.bag = slices.Clone(g.bag[g.opponent.Len()-g.kept[1].Len():])
	for _, tile := range action.Exchanged.Tiles() {
		g.seen["exchanged tile"]++
		g.bag = append(g.bag, tile)
		place, _ := bits.Mul64(g.random.Uint64(), uint64(len(g.bag)))
		g.bag[place], g.bag[len(g.bag)-1] = tile, g.bag[place]
	}
	return state
}
