package endgame

import (
	"math"
	"math/bits"
	"slices"
)

// An effort is how far a search may stray from the plays that look best. Trying
// the play ranked n-th, from 0, uses up as much of it as n has binary digits.
type effort uint8

// unlimited tries every play.
const unlimited effort = math.MaxUint8

func (e effort) next() effort {
	if e > 100 {
		return unlimited
	}
	return e + 2 + e/4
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
	position
	planner
	team     *team
	barred   []bool // by index, the first moves that are not to be played
	visited  int64
	maxNodes int64
}

func newWorker(t *team) *worker {
	return &worker{position: newPosition(t.problem), team: t}
}

// halted reports whether the round is over. Verdicts then mean nothing.
func (w *worker) halted() bool {
	return w.team.halt.Load() || w.overflowed || w.maxNodes > 0 && w.visited >= w.maxNodes
}

// try judges whether a play gains the goal for its player.
func (w *worker) try(n *node, p *play, passesLeft int, goal int64, allowed effort) verdict {
	if racks, ends := n.ending(p, passesLeft); ends {
		return verdict{p.Score + racks, true}
	}
	reply := w.visit(w.after(n, p, passesLeft), p.Score-goal+1, allowed)
	return verdict{p.Score - reply.value, reply.proven}
}

// visit judges whether the player to move gains the goal, at a node that has not been entered.
func (w *worker) visit(n *node, goal int64, allowed effort) verdict {
	known := w.team.table.load(n.key)
	if v, ok := known.answer(goal, allowed); ok {
		return v
	}
	before := w.visited
	w.visited++
	w.enter(n)
	w.listMine(n)
	v := verdict{n.bestEnding(), true}
	if v.value < goal {
		w.listTheirs(n)
		// While two passes or more are left, their number makes no difference:
		// whoever passes first has already turned down all that a third would offer.
		v = w.search(n, min(n.passesLeft, 2), goal, allowed, &known.best)
	}
	w.leave(n)
	if !w.halted() {
		known.learn(goal, v, allowed)
		w.team.table.store(n.key, known, w.visited-before)
	}
	return v
}

// bestEnding is the most that the mover gains by going out at once.
func (n *node) bestEnding() int64 {
	best := int64(-infinity)
	for i := range n.mine {
		if p := &n.mine[i]; p.tiles == n.myRack {
			best = max(best, p.Score+2*n.them.points(n.itsRack))
		}
	}
	return best
}

// search tries the plays of an entered node, the tagged one first, until one gains the goal; it tags that one.
func (w *worker) search(n *node, passesLeft int, goal int64, allowed effort, tag *uint16) verdict {
	result := verdict{w.rank(n, passesLeft, goal, *tag), true}
	count := len(n.candidates)
	for i := 0; i < len(n.candidates) && !w.halted(); i++ {
		if i == 1 {
			slices.Sort(n.candidates[1:count])
		}
		c, putOff := n.candidates[i], i >= count
		if !putOff {
			c = c.withRank(i)
		}
		rest, affordable := allowed.after(c.rank())
		if !affordable {
			result.proven, i = false, count-1
			continue
		}
		p := &n.mine[c.index()]
		v, busy := w.share(n, p, passesLeft, goal, rest, i > 0 && !putOff)
		if busy {
			n.candidates = append(n.candidates, c)
			continue
		}
		if v.value >= goal {
			*tag = p.tag()
			return v
		}
		result = verdict{max(result.value, v.value), result.proven && v.proven}
	}
	return result
}

// share is try, unless the play may wait and another worker is busy with it.
func (w *worker) share(n *node, p *play, passesLeft int, goal int64, allowed effort, mayWait bool) (v verdict, busy bool) {
	if w.team.busy == nil || !mayWait {
		return w.try(n, p, passesLeft, goal, allowed), false
	}
	key := n.key + p.key + 1
	slot := w.team.busy.slot(key)
	if slot.Swap(key) == key {
		return verdict{}, true
	}
	v = w.try(n, p, passesLeft, goal, allowed)
	slot.CompareAndSwap(key, 0)
	return v, false
}
