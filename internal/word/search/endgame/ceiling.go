package endgame

// ceiling is the most that a play can gain, as far as that is known at once: because it ends
// the game, lets the opponent end it by passing, or leaves the opponent one of the ways out in w.outs.
func (w *worker) ceiling(n *node, p *play) int64 {
	if racks, ends := w.ending(n, p); ends {
		return p.Score + racks
	}
	ceiling, leave := int64(infinity), n.myRack-p.tiles
	if out := w.outs.despite(p, &w.empty); out != nil {
		ceiling = p.Score - out.Score - w.outSwing*n.me.points(leave)
	}
	if p.IsPass() && n.passesLeft == 2 {
		ceiling = min(ceiling, w.stalled(n, leave))
	}
	return ceiling
}

// stalled is what the racks add to the mover's spread if passes end the game while it keeps these tiles.
func (pos *position) stalled(n *node, kept part) int64 {
	return pos.stallSwing * (n.them.points(n.theirRack) - n.me.points(kept))
}

// leaveCeiling is the dearer ceiling of a play that keeps few tiles. Unless it is below the goal, it may be infinity.
func (w *worker) leaveCeiling(n *node, p *play, goal int64) int64 {
	if !w.hasLeaveCeiling(n, p) || w.halted() {
		return infinity
	}
	leave := &n.me.parts[n.myRack-p.tiles]
	if leave.count() <= longestSequel {
		return p.Score + w.soloCeiling(n, p, goal-p.Score)
	}
	// The same plays in another order ask for this again. Under one root, the board and one rack tell the other rack.
	most, known := w.soloCeilings.Claim(n.boardKey ^ p.key ^ mix(leave.key+w.roots))
	if !known || p.Score+*most >= goal {
		*most = w.soloCeiling(n, p, goal-p.Score)
	}
	return p.Score + *most
}

func (w *worker) hasLeaveCeiling(n *node, p *play) bool {
	return w.outEnds && !p.IsPass() && p.tiles != n.myRack && n.me.parts[n.myRack-p.tiles].count() <= n.mostKept
}

// mostKept is the largest leave that is worth a ceiling, given the plays of both sides. While the opponent can play
// each tile, a threat to go out refutes a leave of three more cheaply. Each such ceiling also reads all of the mover's plays.
func mostKept(mine int, theirs []play, them *side, theirRack part) int {
	const longestList, shortList, fewPlays = 1000, 300, 16
	switch {
	case mine > longestList || !isStuck(theirs, them, theirRack):
		return longestSequel
	case mine > shortList || len(theirs) > fewPlays: // an opponent with many plays mostly needs one against four tiles
		return longestSequel + 1
	}
	return largestCluster
}

// isStuck reports whether the rack has a kind of tile that none of the plays lays.
func isStuck(plays []play, s *side, rack part) bool {
	unplayed := s.parts[rack].places & s.firsts
	for i := 0; i < len(plays) && unplayed != 0; i++ {
		unplayed &^= plays[i].places
	}
	return unplayed != 0
}

// glance settles a node, if it can, before the opponent's plays are listed: by a way out of the
// mover's, or by the ceilings, with the ways out that the opponent had before the last move.
func (w *worker) glance(n *node, goal int64) (value int64, settled bool) {
	value = -infinity
	if w.outEnds {
		value = n.survey.inOne[n.myRack] + w.outSwing*n.them.points(n.theirRack)
	}
	if value >= goal {
		return value, true
	}
	w.outs.reset()
	for i := range n.parent.mine {
		if p := &n.parent.mine[i]; p.tiles == n.theirRack && w.outEnds && !n.halo.meets(p) {
			w.outs.offer(p, p.Score)
		}
	}
	w.doubtful = w.doubtful[:0]
	for i := range n.mine {
		p := &n.mine[i]
		switch ceiling := w.ceiling(n, p); {
		case ceiling < goal:
			value = max(value, ceiling)
		case w.hasLeaveCeiling(n, p):
			w.doubtful = append(w.doubtful, p)
		default:
			return 0, false
		}
	}
	for i := 0; i < len(w.doubtful) && value < goal; i++ {
		value = max(value, w.leaveCeiling(n, w.doubtful[i], goal))
	}
	return value, value < goal
}
