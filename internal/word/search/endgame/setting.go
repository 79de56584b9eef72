package endgame

import "math/bits"

// A setting is a key for a play that is not yet laid, and for all that a few more tiles could meet
// from its halo. Few other plays come so near, so the same setting turns up all over the tree.

// settings are for one more tile, and for two.
func (t *tally) settings(p *play) (narrow, setting uint64) {
	narrow = t.wordsKey(p)
	setting = narrow
	for _, at := range t.drawHalo(p) {
		narrow, setting = narrow+t.keys[at], setting+t.nearby(at)
	}
	return narrow, setting
}

// wideSetting is for three or more.
func (t *tally) wideSetting(p *play, tiles int) uint64 {
	setting := t.wordsKey(p)
	for _, at := range t.drawHalo(p) {
		setting += t.within(at, tiles-1)
	}
	return setting
}

// within is nearby for two steps or more.
func (t *tally) within(at int32, steps int) (key uint64) {
	for _, runs := range &t.squares[at].runs {
		if steps == 2 {
			key += t.nearby(runs[0].end) + t.nearby(runs[1].end)
		} else if !t.isWall(at) {
			key += t.within(runs[0].end, steps-1) + t.within(runs[1].end, steps-1)
		}
	}
	return t.unlessWall(at, key)
}

// wordsKey is for a play and the runs that it joins.
func (t *tally) wordsKey(p *play) uint64 {
	key := mix(p.key)
	for rest := p.squares; rest != 0; rest &= rest - 1 {
		key += t.keys[t.place(p, bits.TrailingZeros64(rest))]
	}
	return key
}

// nearby is a key for the runs around an empty square, and around the next one on each side.
func (t *tally) nearby(at int32) uint64 {
	runs := &t.squares[at].runs
	return t.unlessWall(at, t.keys[at]+t.keys[runs[0][0].end]+t.keys[runs[0][1].end]+t.keys[runs[1][0].end]+t.keys[runs[1][1].end])
}
