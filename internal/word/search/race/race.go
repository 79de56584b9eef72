// Package race picks the best few of many candidates whose values can only be
// sampled. All candidates are played on the same deals, in rounds of growing
// size, and those shown to be out of the running are dropped between rounds.
//
// The outcomes of a candidate are added up in order of iteration, whichever
// thread played them, so the number of threads cannot change a result.
package race

import (
	"context"
	"runtime"
	"slices"
	"time"
)

// An Outcome is the result of one candidate on one deal.
type Outcome struct {
	Value   float64    // what the race ranks by
	Details [3]float64 // averaged for the caller
}

// A Player fills in the outcomes of tasks. Each thread has its own, and a deal depends on its number alone.
type Player interface{ Play(*Task) }

// A Race is candidates, numbered from 0, and how to play them.
type Race struct {
	// Groups has a number for each candidate. Candidates with the same one fare
	// alike on each deal; they are played in a row and held against each other.
	Groups     []int
	Winners    int // how many to find
	Iterations int // deals for each winner
	// BatchSize is the number of deals in a batch. Those may depend on each other; batches may not.
	BatchSize int
	// Surprise is a difference between two candidates on one deal that the race
	// should reckon with before it has seen any. It is 0 only if chance plays no part.
	Surprise   float64
	Exhaustive bool // drop none
	// Hasty is for when only the choice matters: it drops on weaker evidence, and stops once it has the winners.
	Hasty bool
	// Timed is for a race that a clock will end: it takes short steps, as the one under way is then lost.
	Timed     bool
	Threads   int // 0 for every core
	NewPlayer func() Player
	Progress  func(Standings) // may be nil
}

// GroupBy gives candidates with the same key the same number, for Race.Groups.
func GroupBy[C any, K comparable](candidates []C, key func(C) K) []int {
	numbers, groups := map[K]int{}, make([]int, len(candidates))
	for i, candidate := range candidates {
		k := key(candidate)
		if _, known := numbers[k]; !known {
			numbers[k] = len(numbers)
		}
		groups[i] = numbers[k]
	}
	return groups
}

// A Standing is the means of one candidate's outcomes.
type Standing struct {
	Candidate  int
	Outcome    Outcome
	Error      float64 // the standard error of Outcome.Value
	Iterations int
}

// Standings is the state of a race.
type Standings struct {
	Best     []Standing // best first; equal ones by their numbers
	Playouts int64
	Done     float64 // an estimate, from 0 to 1
	Partial  bool    // the race is not over, or was cancelled
}

const (
	firstRound       = 20      // iterations, at least
	crowd            = 1000    // from this many candidates on, most are hopeless and the first round is one batch
	roundGrowth      = 5       // a round adds a fifth to the iterations so far
	favourites       = 2       // so many for each winner lead a round, and mostly stay to the end
	stepPlayouts     = 1 << 15 // bounds the memory
	timedSteps       = 32      // in a timed race, a step adds no more than a 32nd to the iterations so far
	progressInterval = 100 * time.Millisecond
	slowStep         = time.Second // a step that takes longer is reported on as it goes
)

type runner struct {
	Race
	name       uint64   // within a crew
	deals      int      // those before this one are played
	alive      []*tally // in order of group
	players    []Player
	outcomes   []Outcome
	playouts   int64
	done       float64
	lastReport time.Time
}

// Run plays the race to its end, or until the context is cancelled.
func (r Race) Run(ctx context.Context) Standings {
	if r.Threads <= 0 {
		r.Threads = runtime.GOMAXPROCS(0)
	}
	run := &runner{Race: r, deals: r.Iterations, lastReport: time.Now()}
	tallies := make([]tally, len(r.Groups))
	for candidate, group := range r.Groups {
		tallies[candidate] = tally{candidate: candidate, group: group}
		run.alive = append(run.alive, &tallies[candidate])
	}
	slices.SortStableFunc(run.alive, func(a, b *tally) int { return a.group - b.group })

	if run.needsHeat() && !run.playHeat(ctx) {
		return run.standings(true)
	}
	batches := ceilDiv(r.Iterations, r.BatchSize)
	for from := 0; from < batches && len(run.alive) > 0; {
		to := batches
		if run.contested() || r.Timed {
			to = min(batches, run.roundEnd(from))
		}
		if !run.playRound(ctx, from, to) {
			return run.standings(true)
		}
		if from = to; from < batches {
			run.alive = run.survivors()
		}
		if r.Hasty && !run.contested() {
			break
		}
	}
	run.done = 1
	return run.standings(false)
}

func ceilDiv(a, b int) int { return (a-1)/b + 1 }

func (r *runner) roundEnd(batch int) int {
	end := batch + 1 + batch/roundGrowth
	if len(r.alive) >= crowd {
		return end
	}
	return max(end, ceilDiv(firstRound, r.BatchSize))
}

func (r *runner) contested() bool { return !r.Exhaustive && len(r.alive) > r.Winners }

// playRound plays the batches from..to-1 for every live candidate, unless it is cancelled.
func (r *runner) playRound(ctx context.Context, from, to int) bool {
	width := min(len(r.alive), max(stepPlayouts/r.BatchSize, 1))
	depth := max(stepPlayouts/r.BatchSize/width, 1)
	if r.Timed {
		depth = min(depth, max(from/timedSteps, r.Threads))
	}
	for batch := from; batch < to; batch += depth {
		for tallies := range slices.Chunk(r.alive, width) {
			if !r.playStep(ctx, tallies, batch, min(depth, to-batch)) {
				return false
			}
			r.report(progressInterval, 0)
		}
	}
	return true
}

// prospect is how many more deals a candidate will play. If not all, the guess is that it lasts as long again as it has.
func (r *runner) prospect(t *tally, all bool) int {
	if all {
		return r.Iterations - t.count
	}
	return min(r.Iterations-t.count, max(t.count, firstRound))
}

// report tells the standings, if the interval has passed. The uncounted playouts are not in the tallies yet.
func (r *runner) report(interval time.Duration, uncounted int64) {
	if r.Progress == nil || time.Since(r.lastReport) < interval {
		return
	}
	left := 0.0
	for place, t := range ranked(r.alive) {
		left += float64(r.prospect(t, place < r.Winners || r.Exhaustive))
	}
	r.done = max(r.done, float64(r.playouts+uncounted)/(float64(r.playouts)+max(left, float64(uncounted))))
	r.Progress(r.standings(true))
	r.lastReport = time.Now()
}

func (r *runner) standings(partial bool) Standings {
	standings := Standings{Playouts: r.playouts, Done: r.done, Partial: partial}
	for _, t := range ranked(r.alive) {
		if t.count > 0 && len(standings.Best) < r.Winners {
			standings.Best = append(standings.Best, t.standing(r.BatchSize))
		}
	}
	return standings
}
