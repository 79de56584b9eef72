package race

import (
	"context"
	"slices"
)

const (
	heatCrowd = 3 * crowd // from this many candidates on, as a blank gives, a heat comes before the first round
	heatDeals = 4
	// For each winner, so many of a group go through a heat. Their luck in it is shared, so it may hide them all.
	heatPeers = 4
)

func (r *runner) needsHeat() bool {
	return r.contested() && len(r.alive) >= heatCrowd && r.Iterations > r.BatchSize && r.BatchSize > heatDeals
}

// playHeat thins a crowd out on the first few deals, unless it is cancelled.
// Those who stay play the same deals again, in the first round.
func (r *runner) playHeat(ctx context.Context) bool {
	r.deals = heatDeals
	if !r.playRound(ctx, 0, 1) {
		return false
	}
	r.deals, r.alive = r.Iterations, r.qualifiers()
	return true
}

// qualifiers goes by means alone, as so few deals say little about variance. To be out, a candidate must trail
// the winners by more than a surprise on every other deal would make up, and be far down the field and its group.
func (r *runner) qualifiers() []*tally {
	order, ahead := ranked(r.alive), map[int]int{}
	least := order[r.Winners-1].mean() - r.Surprise/2
	for place, t := range order {
		t.out = t.mean() < least && place >= crowd && ahead[t.group] >= heatPeers*r.Winners
		ahead[t.group]++
	}
	return slices.DeleteFunc(r.alive, func(t *tally) bool { return t.out })
}
