package endgame

import "slices"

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

// probeKiller follows a glance. It probes the play that last gained a goal at this
// depth, or else the pass, which needs neither the opponent's plays nor a forecast.
func (w *worker) probeKiller(n *node, goal int64) (value int64, gains bool) {
	p := &n.mine[0]
	for i := range n.mine {
		if n.mine[i].key == n.killer {
			p = &n.mine[i]
			break
		}
	}
	if w.ceiling(n, p, goal) < goal {
		return 0, false
	}
	if p.IsPass() {
		w.listTheirs(n) // they are the replies to a pass
	}
	return w.probe(n, p, goal)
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
		value, gains = w.probe(n, &n.mine[n.candidates[i].index()], goal)
	}
	return value, gains
}
