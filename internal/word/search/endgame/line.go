package endgame

import (
	"cmp"
	"context"
	"slices"

	"example.com/bestmove/internal/word/game"
)

// sureLines is how many lines are found however late it is.
const sureLines = 20

// round finds the best lines for this effort, starting from those of the round before.
// If it is halted, the earlier lines stand in for those that it has not reached.
func (w *worker) round(ctx context.Context, allowed effort, earlier []Line) (lines []Line, proven bool) {
	w.barred, proven = append(w.barred[:0], w.team.excluded...), true
	wanted := max(w.team.options.Lines, 1)
	for len(lines) < wanted && slices.Contains(w.barred, false) {
		if len(earlier) > 0 && w.halted() || len(lines) >= sureLines && ctx.Err() != nil {
			lines, proven = topUp(lines, earlier, wanted), false
			break
		}
		for len(earlier) > 0 && w.barred[w.root.indexOf(&earlier[0])] {
			earlier = earlier[1:]
		}
		line, sure := w.bestLine(allowed, earlier)
		w.barred[w.root.indexOf(&line)] = true
		lines, proven = append(lines, line), proven && sure
	}
	slices.SortStableFunc(lines, func(a, b Line) int { return cmp.Compare(b.Spread, a.Spread) })
	return lines, proven
}

// topUp adds the earlier lines that have other first moves, until there are enough.
func topUp(lines, earlier []Line, wanted int) []Line {
	taken := make(map[game.Move]bool, len(lines))
	for _, line := range lines {
		taken[line.Moves[0]] = true
	}
	for _, line := range earlier {
		if len(lines) < wanted && !taken[line.Moves[0]] {
			lines = append(lines, line)
		}
	}
	return lines
}

// indexOf is the place of a line's first move among the node's plays.
func (n *node) indexOf(line *Line) int {
	return slices.IndexFunc(n.mine, func(p play) bool { return p.Move == line.Moves[0] })
}

// bestLine is for the first moves that are not barred, like the first of the earlier lines, if there are any.
func (w *worker) bestLine(allowed effort, earlier []Line) (line Line, proven bool) {
	var guess int64
	var favourite *play
	if len(earlier) > 0 {
		guess, favourite = earlier[0].Spread, &w.root.mine[w.root.indexOf(&earlier[0])]
	}
	w.root.best = favourite
	v := w.value(w.root, guess, allowed)
	if w.halted() && favourite != nil && w.root.best == favourite {
		return earlier[0], false
	}
	line = w.follow(w.root, v, allowed)
	return line, v.proven && !w.halted()
}

// value closes in on what an entered node is worth, in steps that grow until one goes too far.
// If it is halted, it has a lower bound.
func (w *worker) value(n *node, guess int64, allowed effort) verdict {
	low, high := verdict{value: -infinity}, verdict{value: infinity}
	for goal, step := guess, int64(0); low.value < high.value && !w.halted(); step += 1 + step/2 {
		switch v := w.search(n, goal, allowed); {
		case w.halted():
		case v.value >= goal:
			low, goal = v, v.value+1+step/2
		default:
			high, goal = v, v.value-step/2
		}
		if low.value > -infinity && high.value < infinity {
			goal = low.value + (high.value-low.value+1)/2
		}
	}
	return verdict{low.value, low.proven && high.proven && !w.halted()}
}

// follow plays the game out from an entered node, whose value and best play were searched for, and takes it all back.
func (w *worker) follow(n *node, v verdict, allowed effort) Line {
	var p *play
	if v.proven {
		p = w.firstToGain(n, v.value)
	}
	if p == nil {
		p = w.likeliest(n, v.value)
	}
	if racks, ends := n.ending(p); ends {
		return Line{Moves: []game.Move{p.Move}, Spread: p.Score + racks, Racks: racks}
	}
	next := w.after(n, p)
	w.enter(next)
	w.listTheirs(next)
	v.value, next.hint = p.Score-v.value, w.team.table.load(next.key).best
	if !v.proven { // the hint may be a play that gained only a lesser goal
		if found := w.value(next, v.value, allowed); !w.halted() {
			v.value = found.value
		}
	}
	rest := w.follow(next, v, allowed)
	w.leave(next)
	return Line{Moves: append([]game.Move{p.Move}, rest.Moves...), Spread: p.Score - rest.Spread, Racks: -rest.Racks}
}

// likeliest is the play that a search for the value, or for as much as may be had, would try first.
func (w *worker) likeliest(n *node, value int64) *play {
	if most := w.rank(n, value); len(n.candidates) == 0 {
		w.rank(n, most)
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
		if v := w.try(n, p, value, unlimited); w.halted() {
			break
		} else if v.value >= value {
			return p
		}
	}
	return nil
}
