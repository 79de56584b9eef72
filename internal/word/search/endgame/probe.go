package endgame

import (
	"cmp"
	"slices"
)

// Where many plays gain the goal, the proof for one may take a glance and for another thousands
// of nodes. A probe costs one node, so several plays get one before any is searched.
const (
	mostProbes = 16
	// The search that a probe may spare grows with the opponent's replies.
	repliesPerProbe = 16
)

// probe reports whether a glance at the position after a play proves that it gains the goal. It is then the node's best.
func (w *worker) probe(n *node, p *play, goal int64) (value int64, gains bool) {
	rest, settled := w.ending(n, p)
	if !settled {
		next := w.after(n, p)
		w.arrive(next)
		w.complete(next)
		rest, settled = w.glance(next, p.Score-goal+1)
		rest = -rest
		w.leave(next)
	}
	if value = p.Score + rest; !settled || value < goal {
		return 0, false
	}
	n.best = p
	return value, true
}

// settle completes a node that has been stepped into, and settles it without a search if it can. A killer
// that held at the last node mostly holds again, so it is probed before new plays are looked for.
func (w *worker) settle(n *node, goal int64) (value int64, settled bool) {
	var early *play
	if n.killerHeld {
		early = n.findKiller()
	}
	if early != nil {
		if value, settled = w.probe(n, early, goal); settled {
			return value, true
		}
	}
	n.killerHeld = false
	w.complete(n)
	if value, settled = w.glance(n, goal); settled || early != nil {
		return value, settled
	}
	value, n.killerHeld = w.probeKiller(n, goal)
	return value, n.killerHeld
}

func (n *node) findKiller() *play {
	for i := range n.mine {
		if n.mine[i].key == n.killer {
			return &n.mine[i]
		}
	}
	return nil
}

// probeKiller follows a glance. It probes the killer, or else the pass of a player who is stuck, which
// needs neither the opponent's plays nor a forecast. Other players have cheaper proofs than by passing.
func (w *worker) probeKiller(n *node, goal int64) (value int64, gains bool) {
	p := cmp.Or(n.findKiller(), &n.mine[0])
	if p.IsPass() && !isStuck(n.mine, n.me, n.myRack) || w.ceiling(n, p) < goal || !w.worthProbing(n, p, goal) {
		return 0, false
	}
	return w.probe(n, p, goal)
}

// worthProbing reports whether a play may gain the goal, and each reply may have a ceiling: by our way out, or by its leave.
func (w *worker) worthProbing(n *node, p *play, goal int64) bool {
	leave := n.myRack - p.tiles
	bounded := leave == 0 || n.survey.inOne[leave] >= 0 ||
		n.them.parts[n.theirRack].count()-1 <= mostKept(len(n.theirs), n.mine, n.me, n.myRack)
	return bounded && w.leaveCeiling(n, p, goal) >= goal
}

// probeCandidates probes the most promising plays of a ranked node.
func (w *worker) probeCandidates(n *node, goal int64) (value int64, gains bool) {
	count := min(len(n.candidates), len(n.theirs)/repliesPerProbe, mostProbes)
	if count < 2 {
		return 0, false
	}
	for i := 0; i < count && !gains && !w.halted(); i++ {
		if i == 1 {
			slices.Sort(n.candidates[1:])
		}
		if p := &n.mine[n.candidates[i].index()]; w.worthProbing(n, p, goal) {
			value, gains = w.probe(n, p, goal)
		}
	}
	return value, gains
}
