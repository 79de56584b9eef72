package endgame

import (
	"slices"

	"example.com/bestmove/internal/word/game"
)

// value finds what an entered node is worth by null-window searches, as in MTD(f).
// If it is halted, it has a lower bound.
func (w *worker) value(n *node, guess int64, allowed effort) verdict {
	low, high := verdict{value: -infinity}, verdict{value: infinity}
	for goal, step := guess, int64(0); low.value < high.value && !w.halted(); step += 1 + step/2 {
		// Step 1. Move away from the guess in growing steps, until the value is bounded on both sides.
		switch v := w.search(n, goal, allowed); {
		case w.halted():
		case v.value >= goal:
			low, goal = v, v.value+1+step/2
		default:
			high, goal = v, v.value-step/2
		}
		// Step 2. Halve the distance between the bounds.
		if low.value > -infinity && high.value < infinity {
			goal = low.value + (high.value-low.value+1)/2
		}
	}
	return verdict{low.value, low.proven && high.proven && !w.halted()}
}

// principalVariation plays the game out from an entered node whose value was searched for, and takes it all back.
func (w *worker) principalVariation(n *node, v verdict, allowed effort) Line {
	// Step 1. Choose a play that gains the value.
	var p *play
	if v.proven {
		p = w.firstToGain(n, v.value)
	}
	if p == nil {
		p = w.likeliest(n, v.value)
	}
	if racks, ends := w.ending(n, p); ends {
		return Line{Moves: []game.Move{p.Move}, Spread: p.Score + racks, Racks: racks}
	}

	// Step 2. Make it. The rest of the value is the opponent's.
	next := w.after(n, p)
	w.enter(next)
	defer w.leave(next)
	w.listTheirs(next)
	v.value, next.hint = p.Score-v.value, w.team.table.load(next.key).best

	// Step 3. Without a proof, the table's hint may be a play that gained only a lesser goal, so search again.
	if !v.proven {
		if found := w.value(next, v.value, allowed); !w.halted() {
			v.value = found.value
		}
	}
	rest := w.principalVariation(next, v, allowed)
	return Line{Moves: append([]game.Move{p.Move}, rest.Moves...), Spread: p.Score - rest.Spread, Racks: -rest.Racks}
}

// likeliest is the play that a search for the value, or for as much as may be had, would try first.
func (w *worker) likeliest(n *node, value int64) *play {
	for most := w.rank(n, value); len(n.candidates) == 0; { // a lower goal can bring out lower ceilings
		most = w.rank(n, most)
	}
	return &n.mine[n.candidates[0].index()]
}

// firstToGain picks among the best plays by a fixed rule, so that a proven line owes
// nothing to the course of the search. It is nil if halted.
func (w *worker) firstToGain(n *node, value int64) *play {
	w.rank(n, value)
	slices.SortFunc(n.candidates, func(a, b candidate) int {
		p, q := &n.mine[a.index()], &n.mine[b.index()]
		if p.IsPass() || q.IsPass() {
			return len(q.Tiles()) - len(p.Tiles())
		}
		return game.CompareMoves(p.Move, q.Move)
	})
	for _, c := range n.candidates {
		p := &n.mine[c.index()]
		if w.leaveCeiling(n, p, value) < value {
			continue
		}
		if v := w.try(n, p, value, unlimited); w.halted() {
			break
		} else if v.value >= value {
			return p
		}
	}
	return nil
}
