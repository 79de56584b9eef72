package endgame

import (
	"iter"
	"slices"
)

// Whatever the mover lays while the opponent only passes falls into clusters of tiles that are next to each other.
// Clusters do not affect each other's scores, so the best for each part of the rack add up to a bound. It
// is too high only where two of them want the same place.

// A survey is the most that each part of the mover's rack scores on the board as it stands, or -infinity.
type survey struct {
	inOne []int64 // in one play
	solo  []int64 // in any number of them; infinity until it is needed
	// The plays of each part are a linked list of indices, which ends with that of the pass.
	heads, next []int32
}

func (s *survey) take(n *node) {
	if len(s.inOne) < len(n.me.parts) {
		s.inOne, s.solo, s.heads = make([]int64, len(n.me.parts)), make([]int64, len(n.me.parts)), make([]int32, len(n.me.parts))
	}
	for _, tiles := range n.me.within(n.myRack) {
		s.inOne[tiles], s.solo[tiles], s.heads[tiles] = -infinity, infinity, 0
	}
	s.next = slices.Grow(s.next[:0], len(n.mine))[:len(n.mine)]
	for i := range n.mine {
		p := &n.mine[i]
		s.inOne[p.tiles] = max(s.inOne[p.tiles], p.Score)
		s.next[i], s.heads[p.tiles] = s.heads[p.tiles], int32(i)
	}
}

// openings yields the mover's plays of some of these tiles, but not of all.
func (n *node) openings(tiles part) iter.Seq[*play] {
	return func(yield func(*play) bool) {
		within := n.me.within(tiles)
		for _, some := range within[:len(within)-1] {
			for i := n.survey.heads[some]; i != 0; i = n.survey.next[i] {
				if !yield(&n.mine[i]) {
					return
				}
			}
		}
	}
}

// solo bounds what a few tiles score at a node if the opponent only passes.
func (w *worker) solo(n *node, tiles part) int64 {
	if most := n.survey.solo[tiles]; most < infinity {
		return most
	}
	most := n.survey.inOne[tiles]
	for _, some := range n.me.splits(tiles) {
		most = max(most, w.solo(n, some)+w.solo(n, tiles-some))
	}
	for first := range n.openings(tiles) {
		most = first.Score + w.joined(n, first, tiles-first.tiles, most-first.Score)
	}
	n.survey.solo[tiles] = most
	return most
}

// soloCeiling is the most that the tiles kept by a play can gain if the opponent only passes, or infinity if
// that may reach the goal. Each cluster goes where it can now or touches the play's halo, and tiles may be left over.
// Such plays are most of the tree while the opponent cannot go out.
func (w *worker) soloCeiling(n *node, p *play, goal int64) int64 {
	leave, bonus := n.myRack-p.tiles, w.outSwing*n.them.points(n.theirRack)
	if n.survey.inOne[leave]+bonus >= goal {
		return infinity
	}
	scores := slices.Grow(w.scores[:0], int(leave)+1)[:leave+1]
	w.scores = scores
	most := w.stalled(n, leave)
	for _, tiles := range n.me.within(leave) {
		score, racks := w.solo(n, tiles), bonus
		if tiles != leave {
			racks = w.stalled(n, leave-tiles)
		}
		for _, some := range n.me.splits(tiles) {
			score = max(score, scores[some]+scores[tiles-some])
		}
		if score+racks >= goal {
			return infinity
		}
		if facts := &n.me.parts[tiles]; facts.count() <= longestSequel {
			scores[tiles] = w.tally.sequel(p, facts, score)
		} else {
			scores[tiles] = max(score, w.cluster(n, p, tiles))
		}
		most = max(most, scores[tiles]+racks)
	}
	return most
}
