package endgame

// largestCluster is the most tiles whose cluster is bounded, and so the largest leave with a ceiling.
const largestCluster = 4

// joined bounds what tiles score in clusters that all touch the halo of a play, or else is a floor that they do not beat.
func (w *worker) joined(n *node, p *play, tiles part, floor int64) int64 {
	if facts := &n.me.parts[tiles]; facts.count() <= longestSequel {
		return w.tally.sequel(p, facts, floor)
	}
	for _, some := range n.me.splits(tiles) {
		if n.me.parts[some].count() > 1 { // the pair goes last, as a floor spares it most
			some = tiles - some
		}
		if score := w.joined(n, p, some, -infinity); score > -infinity {
			floor = score + w.joined(n, p, tiles-some, floor-score)
		}
	}
	return max(floor, w.cluster(n, p, tiles))
}

// cluster bounds what more tiles than a sequel has score as one cluster that touches the halo of a play.
func (w *worker) cluster(n *node, p *play, tiles part) int64 {
	// The bound may rest on squares beyond the setting, so it is kept for one root only: an answer must owe nothing to earlier questions.
	facts := &n.me.parts[tiles]
	key := (w.tally.wideSetting(p, facts.count()) + facts.key) ^ w.roots<<32
	if most, known := w.clusters.Claim(key); known {
		return *most
	}
	most := w.bestCluster(n, p, tiles)
	place, _ := w.clusters.Claim(key) // a smaller cluster may have taken it meanwhile
	*place = most
	return most
}

// bestCluster tries each first play that is near enough for the other tiles to bridge the gap. They join that play.
func (w *worker) bestCluster(n *node, p *play, tiles part) int64 {
	w.count()
	others := n.me.parts[tiles].count() - 1
	next := &w.asides[others-longestSequel]
	next.last, next.me, next.myRack = p, n.me, tiles
	w.lay(&next.node)
	defer w.leave(&next.node)
	for i, from := 0, &next.halo; i < others; i, from = i+1, &next.near[i] {
		next.near[i].spread(from, &w.empty, &w.walls)
	}
	isNear := func(first *play) bool { return next.near[others-len(first.Tiles())].meets(first) }

	surveyed := others > longestSequel // the others are then a cluster too, which needs all the plays
	next.mine = append(next.mine[:0], play{})
	for first := range n.openings(tiles) {
		if surveyed || isNear(first) {
			next.mine = append(next.mine, *first)
		}
	}
	next.mine = w.appendFresh(carry(next.mine[:0], next.mine, n.me, tiles, &next.halo), n.me, tiles, &next.halo)
	if surveyed {
		next.survey.take(&next.node)
	}

	most := int64(-infinity)
	for i := 1; i < len(next.mine); i++ {
		if first := &next.mine[i]; first.tiles == tiles {
			most = max(most, first.Score)
		} else if isNear(first) {
			most = first.Score + w.joined(&next.node, first, tiles-first.tiles, most-first.Score)
		}
	}
	return most
}

// An aside is the position after a play, with the same player to move.
type aside struct {
	node
	near [largestCluster - 1]grid // the squares that one tile, two or three can join to the play's halo
}
