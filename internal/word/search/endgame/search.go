package endgame

import (
	"cmp"
	"context"
	"math"
	"math/bits"
	"slices"
)

// An effort is how far a search may stray from the plays that look best. Trying
// the play ranked n-th, from 0, uses up as much of it as n has binary digits.
type effort uint8

// unlimited tries every play.
const unlimited effort = math.MaxUint8

// A round of this effort is mostly the last before the proof. It sets no limit where both racks
// are short and any effort is left, so that the next need not come back there.
const lateEffort, shortRack = 17, 5

// next is the effort of the next round.
func (e effort) next() effort {
	if e > unlimited/2 {
		return unlimited
	}
	return e + max(3, e/2+e/4)
}

// after is what remains for the play of this rank, if it may be tried.
func (e effort) after(rank int) (rest effort, affordable bool) {
	if e == unlimited {
		return e, true
	}
	cost := effort(bits.Len(uint(rank)))
	return e - cost, cost <= e
}

// A verdict answers whether a position's value reaches a goal. If its own value does,
// the position is worth at least that; if not, at most that. Unless it is
// proven, it rests on a search that left plays out.
type verdict struct {
	value  int64
	proven bool
}

// infinity is beyond any spread, and still safe to add a score to.
const infinity = 1 << 61

// A worker searches on one goroutine.
type worker struct {
	*position
	team     *team
	ctx      context.Context // nil in a round that nothing may stop
	barred   []bool          // by index, the first moves that are not to be played
	late     bool            // the round has lateEffort or more
	roomy    bool            // the caches have grown
	visited  int64
	maxNodes int64

	// These are of the node being ranked.
	outs     threats // the opponent's ways to go out
	doubtful []*play // those that only a leave ceiling can rule out
	forecast forecast

	// These are of the play whose leave is being bounded.
	scores []int64                               // by part of the leave
	asides [largestCluster - longestSequel]aside // by the size of a cluster
}

func newWorker(t *team) *worker {
	w := &worker{position: newPosition(t.lexicon, t.view.Rules), team: t}
	w.set(t.view)
	return w
}

// halted reports whether the round is over. Verdicts then mean nothing.
func (w *worker) halted() bool {
	return w.team.halt.Load() || w.overflowed || w.maxNodes > 0 && w.visited >= w.maxNodes
}

// try judges whether a play gains the goal for its player.
func (w *worker) try(n *node, p *play, goal int64, allowed effort) verdict {
	if racks, ends := w.ending(n, p); ends {
		return verdict{p.Score + racks, true}
	}
	reply := w.visit(w.after(n, p), p.Score-goal+1, allowed)
	return verdict{p.Score - reply.value, reply.proven}
}

// visit judges whether the player to move gains the goal, at a node that has not been entered.
func (w *worker) visit(n *node, goal int64, allowed effort) verdict {
	if w.late && allowed > 0 && max(n.standing.Held[0], n.standing.Held[1]) <= shortRack {
		allowed = unlimited
	}
	known := w.team.table.load(n.key)
	if v, ok := known.answer(goal, allowed); ok {
		return v
	}
	before := w.visited
	w.arrive(n)
	value, settled := w.settle(n, goal)
	v := verdict{value, true}
	if !settled {
		w.listTheirs(n)
		n.hint = known.best
		v = w.search(n, goal, allowed)
	}
	if n.best != nil {
		known.best, n.killer = n.best.tag(), cmp.Or(n.best.key, n.killer)
	}
	w.leave(n)
	if !w.halted() {
		known.learn(goal, v, allowed)
		w.team.table.store(n.key, known, w.visited-before)
	}
	return v
}

// arrive counts a node and steps into it.
func (w *worker) arrive(n *node) {
	w.count()
	n.passesLeft = min(n.passesLeft, enoughPasses)
	w.step(n)
}

// count adds a position to those visited, and halts the team if time is up.
func (w *worker) count() {
	if w.visited++; w.ctx != nil && w.ctx.Err() != nil {
		w.team.halt.Store(true)
	}
}

// search is the null-window alpha-beta: it tries the plays of an entered node until one gains the goal, and becomes its best.
func (w *worker) search(n *node, goal int64, allowed effort) verdict {
	result := verdict{w.rank(n, goal), true}
	if allowed > 0 {
		if value, gains := w.probeCandidates(n, goal); gains {
			return verdict{value, true}
		}
	}
	rank, count := 0, len(n.candidates) // any after these were put off
	for i := 0; i < len(n.candidates); i++ {
		if i == 1 { // only now, as the first play mostly settles it
			slices.Sort(n.candidates[1:count])
		}
		c := n.candidates[i]
		p := &n.mine[c.index()]
		if i < count {
			if ceiling := w.leaveCeiling(n, p, goal); ceiling < goal {
				result.value = max(result.value, ceiling)
				continue
			}
			c, rank = c.withRank(rank), rank+1
		}
		if _, affordable := allowed.after(c.rank()); !affordable {
			result.proven, i = false, count-1
			continue
		}
		claim, free := w.team.busy.claim(n.key+p.key, 0 < c.rank() && i < count)
		if !free {
			n.candidates = append(n.candidates, c)
			continue
		}
		v := w.tryRanked(n, p, c.rank(), goal, allowed)
		claim.release()
		switch {
		case w.halted():
			return v
		case v.value >= goal:
			n.best = p
			w.history.add(n, p, historyStep)
			return v
		case i == 0:
			w.history.add(n, p, -historyStep)
		}
		result = verdict{max(result.value, v.value), result.proven && v.proven}
	}
	return result
}

// tryRanked spends less on a play of low rank, unless it then seems to gain the goal: that may be for want of a good reply.
func (w *worker) tryRanked(n *node, p *play, rank int, goal int64, allowed effort) verdict {
	rest, _ := allowed.after(rank)
	v := w.try(n, p, goal, rest)
	if v.value >= goal && !v.proven && rest < allowed && !w.halted() {
		return w.try(n, p, goal, allowed)
	}
	return v
}
