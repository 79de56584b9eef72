package solver

import "slices"

// A Payoff is the chance of success for each number of points, from 0 up, that are gained by the
// end of the game. It never falls, and beyond its end it is 1.
type Payoff []float64

// beyondReach is more than any game can score.
const beyondReach = 2000

// Need is the payoff of a target: a step.
func Need(points int) Payoff { return make(Payoff, min(max(points, 0), beyondReach)) }

// A Player is a total, and the chance of each number of points still to come.
type Player struct {
	Total   int
	Outlook []float64
}

// Beat is the payoff of finishing first from a total. A shared first place is half a win.
func Beat(total int, rivals []Player) Payoff {
	sure := 0 // the gain from which no rival can finish higher
	for _, rival := range rivals {
		sure = max(sure, rival.Total-total+len(rival.Outlook))
	}
	// unbeaten[n] is the chance that no rival finishes above a gain of n-1, and so that a gain of n wins outright.
	unbeaten := slices.Repeat([]float64{1}, sure+1)
	for _, rival := range rivals {
		all, atMost, counted := sum(rival.Outlook), 0.0, 0
		for n := range unbeaten {
			for ; counted < min(total+n-rival.Total, len(rival.Outlook)); counted++ {
				atMost += rival.Outlook[counted]
			}
			unbeaten[n] *= atMost / all
		}
	}
	payoff := make(Payoff, sure)
	for gain := range payoff {
		payoff[gain] = (unbeaten[gain] + unbeaten[gain+1]) / 2
	}
	return payoff
}

// Mean is the chance of success with an outlook that is moved up by so many points.
func (p Payoff) Mean(outlook []float64, shift int) float64 {
	mean := 0.0
	for points, chance := range outlook {
		if gain := max(points+shift, 0); gain < len(p) {
			chance = float64(chance * p[gain]) // the conversion forbids fusing, which only some processors do
		}
		mean += chance
	}
	return mean / sum(outlook)
}
