package endgame

import (
	"cmp"
	"slices"

	"example.com/bestmove/internal/game"
)

// round finds the best lines for this effort, starting from those of the round before. It is nil if halted.
func (w *worker) round(allowed effort, previous []Line) *Result {
	root, options := &w.nodes[0], w.team.options
	w.barred = w.barred[:0]
	for i := range root.mine {
		w.barred = append(w.barred, len(options.Only) > 0 &&
			!slices.ContainsFunc(options.Only, func(m game.Move) bool { return m.Same(&root.mine[i].Move) }))
	}
	result := &Result{Proven: true}
	for len(result.Lines) < max(options.Lines, 1) && slices.Contains(w.barred, false) {
		guess, tag := int64(0), uint16(0)
		if i := len(result.Lines); i < len(previous) {
			guess, tag = previous[i].Spread, root.mine[root.indexOf(&previous[i].Moves[0])].tag()
		}
		v := w.value(root, guess, allowed, &tag)
		line := w.follow(root, v, tag)
		if w.halted() {
			return nil
		}
		w.barred[root.indexOf(&line.Moves[0])] = true
		result.Lines, result.Proven = append(result.Lines, line), result.Proven && v.proven
	}
	slices.SortStableFunc(result.Lines, func(a, b Line) int { return cmp.Compare(b.Spread, a.Spread) })
	return result
}

func (n *node) indexOf(move *game.Move) int {
	return slices.IndexFunc(n.mine, func(p play) bool { return p.Move == *move })
}

// value closes in on what an entered node is worth, in steps that grow while they go the same way.
func (w *worker) value(n *node, guess int64, allowed effort, tag *uint16) verdict {
	low, high := verdict{value: -infinity}, verdict{value: infinity}
	for goal, step := guess, int64(0); low.value < high.value && !w.halted(); step += 1 + step/2 {
		if v := w.search(n, n.passesLeft, goal, allowed, tag); v.value >= goal {
			low, goal = v, v.value+1+step/2
		} else {
			high, goal = v, v.value-step/2
		}
		if low.value > -infinity && high.value < infinity {
			goal = low.value + (high.value-low.value+1)/2
		}
	}
	return verdict{low.value, low.proven && high.proven}
}

// follow plays the game out from an entered node of known value, and takes it all back.
func (w *worker) follow(n *node, v verdict, tag uint16) Line {
	var p *play
	if v.proven {
		p = w.firstToGain(n, v.value)
	} else {
		w.rank(n, n.passesLeft, -infinity, tag)
		p = &n.mine[n.candidates[0].index()]
	}
	if w.halted() {
		return Line{}
	}
	if racks, ends := n.ending(p, n.passesLeft); ends {
		return Line{Moves: []game.Move{p.Move}, Spread: p.Score + racks, Racks: racks}
	}
	next := w.after(n, p, n.passesLeft)
	w.enter(next)
	w.listMine(next)
	w.listTheirs(next)
	rest := w.follow(next, verdict{p.Score - v.value, v.proven}, w.team.table.load(next.key).best)
	w.leave(next)
	return Line{Moves: append([]game.Move{p.Move}, rest.Moves...), Spread: p.Score - rest.Spread, Racks: -rest.Racks}
}

// firstToGain picks among the best plays by a fixed rule, so that a proven line owes nothing to the course of the search.
func (w *worker) firstToGain(n *node, value int64) *play {
	w.rank(n, n.passesLeft, value, 0)
	slices.SortFunc(n.candidates, func(a, b candidate) int {
		p, q := &n.mine[a.index()], &n.mine[b.index()]
		switch {
		case p.IsPass():
			return 1
		case q.IsPass():
			return -1
		}
		return game.CompareMoves(p.Move, q.Move)
	})
	for _, c := range n.candidates {
		if p := &n.mine[c.index()]; w.try(n, p, n.passesLeft, value, unlimited).value >= value || w.halted() {
			return p
		}
	}
	return &n.mine[n.candidates[0].index()] // only if two positions shared a key
}
