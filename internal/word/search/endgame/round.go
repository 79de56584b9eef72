package endgame

import (
	"cmp"
	"context"
	"slices"
)

// sureLines is how many lines are found however late it is.
const sureLines = 20

// round finds the best lines for this effort, one after another as in a multi-PV search: each
// line's first move is barred from the searches that follow. The lines of the round before
// give the first guesses, and stand in for those that this round is halted before it reaches.
func (w *worker) round(ctx context.Context, allowed effort, earlier []Line) (lines []Line, proven bool) {
	w.barred, w.late, proven = append(w.barred[:0], w.team.excluded...), allowed >= lateEffort, true
	w.growCaches()
	wanted := max(w.team.options.Lines, 1)
	for len(lines) < wanted && slices.Contains(w.barred, false) {
		earlier = w.unbarred(earlier)
		if len(earlier) > 0 && w.halted() || len(lines) >= sureLines && ctx.Err() != nil {
			lines, proven = append(lines, earlier[:min(len(earlier), wanted-len(lines))]...), false
			break
		}
		line, sure := w.bestLine(allowed, earlier)
		w.barred[w.indexOf(&line)] = true
		lines, proven = append(lines, line), proven && sure
	}
	slices.SortStableFunc(lines, func(a, b Line) int { return cmp.Compare(b.Spread, a.Spread) })
	return lines, proven
}

// growCaches takes them from some 6 MB to 22, once a search is long enough to fill that.
func (w *worker) growCaches() {
	const longSearch, factor = 10_000, 4
	if w.visited < longSearch || w.roomy {
		return
	}
	w.roomy = true
	w.clusters.Grow(factor)
	w.soloCeilings.Grow(factor)
	w.tally.pairs.Grow(factor)
	w.tally.gaps.Grow(factor)
}

// unbarred is the lines whose first moves this round has not found yet.
func (w *worker) unbarred(lines []Line) []Line {
	return slices.DeleteFunc(slices.Clone(lines), func(line Line) bool { return w.barred[w.indexOf(&line)] })
}

// indexOf is the place of a line's first move among the root's plays.
func (w *worker) indexOf(line *Line) int { return w.team.places[line.Moves[0].Key()] }

// bestLine is for the first moves that are not barred, like the first of the earlier lines, if there are any.
func (w *worker) bestLine(allowed effort, earlier []Line) (line Line, proven bool) {
	var guess int64
	var favourite *play
	if len(earlier) > 0 {
		guess, favourite = earlier[0].Spread, &w.root.mine[w.indexOf(&earlier[0])]
	}
	w.root.best = favourite
	v := w.value(w.root, guess, allowed)
	if w.halted() && favourite != nil && w.root.best == favourite {
		return earlier[0], false
	}
	line = w.principalVariation(w.root, v, allowed)
	return line, v.proven && !w.halted()
}
