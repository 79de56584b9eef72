package endgame

import (
	"math/bits"

	"example.com/bestmove/internal/word/game"
)

// ceiling is the most that a play can gain, as far as that is known without a search: because it ends
// the game, leaves the opponent one of the ways out in w.outs, or keeps a single tile.
// It looks no further once it is below the goal.
func (w *worker) ceiling(n *node, p *play, goal int64) int64 {
	if racks, ends := w.ending(n, p); ends {
		return p.Score + racks
	}
	ceiling, leave := int64(infinity), &n.me.parts[n.myRack-p.tiles]
	if out := w.outs.despite(p, &w.empty); out != nil {
		ceiling = p.Score - out.Score - w.outSwing*leave.points
	}
	switch {
	case ceiling < goal:
	case p.IsPass() && n.passesLeft == 2: // the opponent may end the game by passing too
		ceiling = min(ceiling, w.rules.Swing(game.Stalled, leave.points, n.them.points(n.theirRack)))
	case !p.IsPass() && w.outEnds && bits.OnesCount16(leave.places) == 1:
		if most := p.Score + w.lastTileCeiling(n, p, leave, goal-p.Score); most < goal {
			return most
		}
	}
	return ceiling
}

// lastTileCeiling is the most that the one tile kept by a play can gain if the opponent passes. It must
// then go out, where it can now or in the play's halo, or be left on the rack.
// Such plays are most of the tree while the opponent cannot go out.
func (w *worker) lastTileCeiling(n *node, p *play, leave *partFacts, goal int64) int64 {
	theirs := n.them.points(n.theirRack)
	bonus := w.outSwing * theirs
	most := max(w.singles[bits.TrailingZeros16(leave.places)]+bonus, w.rules.Swing(game.Stalled, leave.points, theirs))
	if most >= goal {
		return infinity
	}
	return max(most, w.tally.bestHook(p, leave.last, goal-bonus)+bonus)
}

// survey notes the best score of each of the mover's tiles alone, for ceiling. It returns the most that going out gains.
func (w *worker) survey(n *node) (out int64) {
	for place := range w.singles {
		w.singles[place] = -infinity
	}
	out = -infinity
	for i := range n.mine {
		p := &n.mine[i]
		if len(p.Tiles()) == 1 {
			best := &w.singles[bits.TrailingZeros16(p.places)]
			*best = max(*best, p.Score)
		}
		if p.tiles == n.myRack && w.outEnds {
			out = max(out, p.Score+w.outSwing*n.them.points(n.theirRack))
		}
	}
	return out
}

// glance settles a node, if it can, before the opponent's plays are listed: by a way out of the
// mover's, or by the ceilings, with the ways out that the opponent had before the last move.
func (w *worker) glance(n *node, goal int64) (value int64, settled bool) {
	if value = w.survey(n); value >= goal {
		return value, true
	}
	w.outs.reset()
	for i := range n.parent.mine {
		if p := &n.parent.mine[i]; p.tiles == n.theirRack && w.outEnds && !n.halo.meets(p) {
			w.outs.offer(p, p.Score)
		}
	}
	for i := 0; i < len(n.mine) && value < goal; i++ {
		value = max(value, w.ceiling(n, &n.mine[i], goal))
	}
	return value, value < goal
}
