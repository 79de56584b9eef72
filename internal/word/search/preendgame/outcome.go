package preendgame

import (
	"context"
	"math"
	"math/rand/v2"

	"example.com/bestmove/internal/word/eval"
	"example.com/bestmove/internal/word/game"
	"example.com/bestmove/internal/word/movegen"
	"example.com/bestmove/internal/word/search/deals"
	"example.com/bestmove/internal/word/search/endgame"
)

// An opponent who thinks tries so many replies of highest equity, each against so many of the bags that it cannot tell apart.
const replies, repliesBags = 8, 8

// candidatesPerNode is how many can be listed in the time of a position's search.
const candidatesPerNode = 50

// A worker examines contenders on one goroutine.
type worker struct {
	*search
	prover *endgame.Prover
	// scratch is cleared for each estimate, which so owes nothing to the course of the search.
	scratch *endgame.Table
	player  *eval.Player
	board   *movegen.Board
}

func (s *search) newWorker() *worker {
	return &worker{s, endgame.NewProver(s.Lexicon, s.Rules), endgame.NewTable(scratchBytes), s.NewPlayer(), s.NewBoard(s.view.Board)}
}

// outcome is our result after the contender, if the bag holds these tiles.
func (w *worker) outcome(ctx context.Context, c *contender, bag, level int) (result float64, proven bool) {
	defer func(before int64) { w.nodes.Add(w.prover.Work() - before) }(w.prover.Work())
	luck := game.Luck(w.options.Seed, bag)
	first := deal(w.view, w.bags[bag].Tiles, luck)
	if c.empties {
		return w.finish(ctx, first.After(c.Action), w.table, grown(firstNodes, nodeGrowth, level))
	}

	// Which of the tiles we draw matters too. The opponent sees neither those nor our rack, so one reply serves both orders.
	w.scratch.Clear()
	states := []game.State{first.After(c.Action), first.Reversed().After(c.Action)}
	if c.Kind() == game.Pass && w.view.Bag == 1 {
		states = states[:1]
	}
	if level >= informedLevel && states[0].End() == game.NotOver {
		reply := w.reply(ctx, new(states[0].View()), luck)
		for i := range states {
			states[i] = states[i].After(reply)
		}
	}
	for _, state := range states {
		one, _ := w.finish(ctx, state, w.scratch, firstNodes)
		result += one / float64(len(states))
	}
	return result, false
}

// deal is the game if the bag holds these tiles, in a random order.
func deal(v *game.View, bag game.Rack, luck *rand.Rand) game.State {
	tiles := bag.Tiles()
	luck.Shuffle(len(tiles), func(i, j int) { tiles[i], tiles[j] = tiles[j], tiles[i] })
	opponent, _ := game.Remove(v.Unseen, tiles)
	return v.Deal(game.NewRack(opponent...), tiles, luck)
}

// finish is the result for seat 0, if both play by score plus leave until the bag is empty, and by search from there.
func (w *worker) finish(ctx context.Context, s game.State, table *endgame.Table, nodes int) (result float64, proven bool) {
	for s.Bag > 0 && s.End() == game.NotOver {
		w.nodes.Add(1)
		s = s.After(w.player.Choose(w.board, new(s.View())).Action)
	}
	if scores := s.Scores(); s.End() != game.NotOver {
		return w.Model.Final(scores[0] - scores[1]).Chance, true
	}
	if result, proven = w.prover.Result(ctx, new(s.View()), table, int64(nodes)); s.Player != 0 {
		result = 1 - result
	}
	return result, proven
}

// reply is the action that does best over some of the deals that its player cannot tell apart.
func (w *worker) reply(ctx context.Context, v *game.View, luck *rand.Rand) game.Action {
	candidates, err := w.Candidates(ctx, v)
	if err != nil {
		return game.Action{}
	}
	w.nodes.Add(int64(len(candidates) / candidatesPerNode))
	bags := shuffledBags(v, deals.Known(v), luck.Uint64())
	bags = bags[:min(len(bags), repliesBags)]
	states := make([]game.State, len(bags))
	for i, bag := range bags {
		states[i] = deal(v, bag.Tiles, luck)
	}
	best, leastLost := candidates[0].Action, math.Inf(1)
	for _, c := range eval.Shortlist(candidates, replies, replies/2) {
		lost := 0.0
		for i := 0; i < len(states) && lost < leastLost && c.Kind() != game.Pass; i++ {
			result, _ := w.finish(ctx, states[i].After(c.Action), w.scratch, 0)
			lost += float64((1 - result) * bags[i].Weight)
		}
		if lost < leastLost && c.Kind() != game.Pass {
			best, leastLost = c.Action, lost
		}
	}
	return best
}
