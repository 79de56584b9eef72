package endgame

// A candidate is the index of a play, below a number to sort by: first how bad it looks, later its rank.
type candidate int64

const (
	indexBits = 28
	// The play that gained an earlier goal comes before all others, but for those that end the game and gain this one.
	bestPromise = 1 << 30
	outPromise  = 1 << 31
	maxPromise  = 1 << (62 - indexBits)
)

func newCandidate(promise int64, index int) candidate {
	return candidate(-min(max(promise, -maxPromise), maxPromise)<<indexBits | int64(index))
}

func (c candidate) index() int { return int(c & (1<<indexBits - 1)) }
func (c candidate) rank() int  { return int(c >> indexBits) }

func (c candidate) withRank(rank int) candidate { return candidate(rank<<indexBits | c.index()) }

// A history is points added to the promise of plays that have gained their goals from the same rack, as
// in the history heuristic. Meeting many plays with the same reply also makes more lines transpose.
type history [1 << 14]int8

const historyStep, mostHistory = 2, 16

func (h *history) of(n *node, p *play) *int8 {
	return &h[(p.key+n.me.parts[n.myRack].key)%uint64(len(h))]
}

func (h *history) add(n *node, p *play, points int8) {
	entry := h.of(n, p)
	*entry = min(max(*entry+points, -mostHistory), mostHistory)
}

// rank sets the node's candidates to the plays that may gain the goal, with the most promising one first. It returns
// the most that any other play can gain. Leave ceilings are left for later, as the first candidate mostly settles the node.
func (w *worker) rank(n *node, goal int64) (others int64) {
	w.outs.reset()
	for i := range n.theirs {
		if p := &n.theirs[i]; p.tiles == n.theirRack && w.outEnds {
			w.outs.offer(p, p.Score)
		}
	}
	others, n.candidates = -infinity, n.candidates[:0]
	for i := range n.mine {
		if n.parent == nil && i < len(w.barred) && w.barred[i] {
			continue
		}
		if ceiling := w.ceiling(n, &n.mine[i]); ceiling < goal {
			others = max(others, ceiling)
		} else {
			w.admit(n, i, ceiling)
		}
	}
	return others
}

func (w *worker) admit(n *node, index int, ceiling int64) {
	p, promise := &n.mine[index], ceiling
	if len(n.mine) == 1 { // a forced pass needs no forecast
		n.candidates = append(n.candidates, newCandidate(0, index))
		return
	}
	if len(n.candidates) == 0 {
		w.forecast.prepare(n)
	}
	switch {
	case p.tiles == n.myRack || p.IsPass() && n.passesLeft == 1:
		promise += outPromise
	case p == n.best || n.best == nil && p.tag() == n.hint:
		promise = bestPromise
	case ceiling == infinity || p.IsPass():
		promise = w.forecast.promise(n, p, &w.empty) + int64(*w.history.of(n, p))
	}
	n.candidates = append(n.candidates, newCandidate(promise, index))
	if first, last := &n.candidates[0], &n.candidates[len(n.candidates)-1]; *last < *first {
		*first, *last = *last, *first
	}
}
