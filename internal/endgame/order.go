package endgame

import (
	"math/bits"

	"example.com/bestmove/internal/game"
)

// A candidate is the index of a play below a number to sort by: first how bad it looks, later its rank.
type candidate int64

const indexBits = 28

func newCandidate(estimate int64, index int) candidate {
	const most = 1 << (62 - indexBits)
	return candidate(-min(max(estimate, -most), most)<<indexBits | int64(index))
}

func (c candidate) index() int { return int(c & (1<<indexBits - 1)) }
func (c candidate) rank() int  { return int(c >> indexBits) }
func (c candidate) withRank(rank int) candidate {
	return candidate(rank)<<indexBits | candidate(c.index())
}

const maxThreats = 16

// A planner guesses what plays are worth, from the plays that both players have now.
type planner struct {
	threats []threat
	blocks  [2 * game.MaxSide][64]uint16
	best    []int64
	worth   []int64
	scratch grid
}

type threat struct {
	*play
	gain int64
}

// rank sets the node's candidates to the plays that may gain the goal, the most
// promising first. It returns the most that any other play can gain.
func (w *worker) rank(n *node, passesLeft int, goal int64, tag uint16) int64 {
	w.findThreats(n)
	w.plan(n)
	others, first := int64(-infinity), 0
	candidates := n.candidates[:0]
	for i := range n.mine {
		if n.parent == nil && w.barred[i] {
			continue
		}
		p := &n.mine[i]
		estimate, ceiling := w.judge(n, p, passesLeft)
		if ceiling < goal {
			others = max(others, ceiling)
			continue
		}
		if p.tag() == tag || estimate >= goal && p.tiles == n.myRack {
			estimate = infinity
		}
		candidates = append(candidates, newCandidate(estimate, i))
		if last := len(candidates) - 1; candidates[last] < candidates[first] {
			first = last
		}
	}
	if first > 0 {
		candidates[0], candidates[first] = candidates[first], candidates[0]
	}
	n.candidates = candidates
	return others
}

func (w *worker) judge(n *node, p *play, passesLeft int) (estimate, ceiling int64) {
	if racks, ends := n.ending(p, passesLeft); ends {
		return p.Score + racks, p.Score + racks
	}
	blocked := uint16(0)
	for rest := p.squares; rest != 0; rest &= rest - 1 {
		blocked |= w.blocks[p.lane][bits.TrailingZeros64(rest)&63]
	}
	leave := n.myRack - p.tiles
	estimate = p.Score + w.worth[leave]
	if i := bits.TrailingZeros16(^blocked); i < len(w.threats) {
		t := w.threats[i]
		if t.tiles == n.itsRack {
			ceiling = p.Score - t.Score - 2*n.me.points(leave)
			return ceiling, ceiling
		}
		estimate -= t.gain
	}
	return estimate, infinity
}

func (w *worker) findThreats(n *node) {
	threats := w.threats[:0]
	for i := range n.theirs {
		t := threat{&n.theirs[i], n.theirs[i].Score + n.them.points(n.theirs[i].tiles)}
		if t.tiles == n.itsRack {
			t.gain += 1 << 20
		}
		if len(threats) < maxThreats {
			threats = append(threats, t)
		} else if t.gain <= threats[maxThreats-1].gain {
			continue
		}
		at := len(threats) - 1
		for ; at > 0 && threats[at-1].gain < t.gain; at-- {
			threats[at] = threats[at-1]
		}
		threats[at] = t
	}
	w.threats = threats
	if w.scratch.lanes == nil {
		w.scratch = newGrid(w.team.problem.Board)
	}
	clear(w.blocks[:len(w.scratch.lanes)])
	for i, t := range threats {
		w.scratch.halo(t.play, &w.empty)
		for lane, squares := range w.scratch.lanes {
			for ; squares != 0; squares &= squares - 1 {
				w.blocks[lane][bits.TrailingZeros64(squares)&63] |= 1 << i
			}
		}
	}
}

func (w *worker) plan(n *node) {
	if len(w.best) < len(n.me.parts) {
		w.best, w.worth = make([]int64, len(n.me.parts)), make([]int64, len(n.me.parts))
	}
	parts := n.me.within(n.myRack)
	for _, p := range parts {
		w.best[p] = -infinity
	}
	for i := range n.mine {
		p := &n.mine[i]
		w.best[p.tiles] = max(w.best[p.tiles], p.Score)
	}
	for _, p := range parts {
		worth := max(-2*n.me.points(p)-20, w.best[p])
		for _, first := range n.me.within(p) {
			if first != p {
				worth = max(worth, w.best[first]+w.worth[p-first]-15)
			}
		}
		w.worth[p] = worth
	}
}
