package race

import "slices"

// confidence is how many standard errors behind a candidate must be to be beaten.
func (r *Race) confidence() float64 {
	switch {
	case r.Hasty:
		return 1.5
	case r.Timed:
		return 2.5
	}
	return 3.5
}

// survivors drops each candidate that is beaten by as many others as there are
// winners, or by one that is itself out. It is held against the leaders, and
// against the best of its group, from which it differs by much less noise.
func (r *runner) survivors() []*tally {
	order := ranked(r.alive)
	rivals := r.Winners + 3
	peers := map[int][]*tally{} // by group, not counting leaders
	for place, t := range order {
		t.favourite = place < favourites*r.Winners
		if place >= r.Winners {
			t.out = r.outclassed(t, peers[t.group], order[:min(place, rivals)])
		}
		if group := peers[t.group]; place >= rivals && (len(group) < rivals || t.out && !group[len(group)-1].out) {
			peers[t.group] = append(group, t)
		}
	}
	for _, t := range order {
		if t.out {
			t.first = nil
		}
	}
	return slices.DeleteFunc(r.alive, func(t *tally) bool { return t.out })
}

func (r *runner) outclassed(t *tally, rivalLists ...[]*tally) bool {
	defeats := 0
	for _, rivals := range rivalLists {
		for _, rival := range rivals {
			if !r.beats(rival, t) {
				continue
			}
			if defeats++; defeats == r.Winners || rival.out {
				return true
			}
		}
	}
	return false
}

// beats reports whether a, which is ahead of b, is all but sure to be so after the last iteration.
func (r *runner) beats(a, b *tally) bool {
	played := float64(a.count)
	// Iterations already played cannot change the lead.
	unplayed := 1 - played/float64(r.Iterations)
	outweighs := func(variance float64) bool {
		return square(a.mean()-b.mean())*played >= square(r.confidence())*(variance+square(r.Surprise)/played)*unplayed
	}
	return outweighs(0) && outweighs(varianceBetween(a, b))
}

func varianceBetween(a, b *tally) float64 {
	var difference spread
	for i, value := range a.first {
		difference = difference.with(float64(value) - float64(b.first[i]))
	}
	return difference.variance()
}
