// Package inference guesses what the opponent kept from the last action.
//
// By Bayes' rule, each leave is weighed by its chance of being drawn, times the likelihood that a
// player who held it would have acted so. One static search for each leave decides that.
package inference

import (
	"context"
	"math/rand/v2"

	"example.com/bestmove/internal/word/eval"
	"example.com/bestmove/internal/word/eval/leave"
	"example.com/bestmove/internal/word/game"
	"example.com/bestmove/internal/word/movegen"
	"example.com/bestmove/internal/word/search/deals"
)

// The likelihood of an action is a mix of three players.
const (
	// One plays by score plus leave, and less often the more that an action gives up: a softmax with
	// this temperature, as a share of a turn's score.
	byEquity, temperature = 0.8, 0.08
	// One takes the highest score.
	byScore = 0.2
	// One overlooks moves.
	byChance = 0.004
)

// Kept lists the leaves that the opponent may have kept, all of one size, trying at most so many. Where
// the last action tells nothing, or the context ends, it is the tiles that are known.
func Kept(ctx context.Context, e *eval.Evaluator, v *game.View, limit int, seed uint64) []deals.Holding {
	size := leaveSize(v)
	if size <= v.Known.Len() {
		return deals.Known(v)
	}
	pool, _ := game.Remove(v.Unseen, v.Known.Tiles())
	r := reader{e, v.Last, e.NewPlayer(), movegen.NewHand(e.Rules, e.Lexicon), e.NewBoard(v.Last.Board)}
	if v.Last.Exchanged > 0 { // the tiles put back are not known either, so whole racks are tried
		size = e.Rules.RackSize
	}
	leaves := possible(pool, size-v.Known.Len(), limit, game.Luck(seed, -1))
	for i := range leaves {
		if ctx.Err() != nil {
			return deals.Known(v)
		}
		rack := leaves[i].Tiles
		rack.Add(v.Known.Tiles()...)
		rack.Add(v.Last.Move.Tiles()...)
		kept, likelihood := r.read(rack)
		leaves[i] = deals.Holding{Tiles: kept, Weight: leaves[i].Weight * likelihood}
	}
	return leaves
}

// leaveSize is 0 if there is nothing to infer: from a pass, or once the bag is empty.
func leaveSize(v *game.View) int {
	if v.Last == nil || v.Bag == 0 {
		return 0
	}
	used := len(v.Last.Move.Tiles()) + v.Last.Exchanged
	if used == 0 || v.Last.Exchanged > 0 && v.Known.Len() > 0 {
		return 0
	}
	return v.Rules.RackSize - used
}

// possible is every choice of so many tiles or, if those are more than the limit, a fair sample.
func possible(pool []game.Tile, size, limit int, luck *rand.Rand) (leaves []deals.Holding) {
	for subset := range deals.Subsets(pool, size) {
		if leaves = append(leaves, subset); len(leaves) > limit {
			break
		}
	}
	if len(leaves) <= limit {
		return leaves
	}
	for i := range limit {
		leaves[i] = deals.Holding{Tiles: draw(pool, size, luck), Weight: 1}
	}
	return leaves[:limit]
}

// draw takes tiles at random, and so reorders the pool.
func draw(pool []game.Tile, size int, luck *rand.Rand) game.Rack {
	for i := range size {
		pick := i + luck.IntN(len(pool)-i)
		pool[i], pool[pick] = pool[pick], pool[i]
	}
	return game.NewRack(pool[:size]...)
}

// A reader holds one turn against the racks that it may have been taken with.
type reader struct {
	*eval.Evaluator
	turn   *game.SeenTurn
	player *eval.Player
	hand   *movegen.Hand
	board  *movegen.Board
}

// read gives what the turn kept of this rack, and how likely the turn was with it.
func (r *reader) read(rack game.Rack) (kept game.Rack, likelihood float64) {
	r.player.Hold(rack, r.turn.Before.Bag, game.Rack{})
	taken, best := r.player.Weigh(game.Action{Move: r.turn.Move}), r.player.Best(r.board, &r.turn.Before)
	if r.turn.Exchanged > 0 {
		taken = r.player.BestExchange(r.turn.Exchanged)
	}
	loss := float64(max(best.Equity-taken.Equity, 0)) / leave.Point
	likelihood = byChance + float64(2*byEquity*eval.Logistic(-loss/(temperature*r.Model.Score)))
	if taken.Kind() == game.Play && best.Move.Score <= taken.Move.Score {
		r.hand.Set(rack, nil)
		if highest, _ := r.board.Best(r.hand); highest.Score <= taken.Move.Score {
			likelihood += byScore
		}
	}
	return taken.Leave, likelihood
}
