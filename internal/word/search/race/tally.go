package race

import (
	"cmp"
	"math"
	"slices"
)

const (
	// Enough outcomes to tell how two candidates vary together, and a bound on memory.
	keptOutcomes = 1024
	// With fewer batches than this, their spread says too little about the error.
	enoughBatches = 30
)

// A tally is what one candidate has done so far.
type tally struct {
	candidate, group int
	count            int
	sum              Outcome
	deals, batches   spread
	first            []float32 // the first values
	favourite, out   bool
}

func (t *tally) forget() { *t = tally{candidate: t.candidate, group: t.group} }

func (t *tally) add(batch []Outcome, fullSize int, keep bool) {
	total := 0.0
	for _, outcome := range batch {
		total += outcome.Value
		t.deals = t.deals.with(outcome.Value)
		for i, detail := range outcome.Details {
			t.sum.Details[i] += detail
		}
		if keep && len(t.first) < keptOutcomes {
			t.first = append(t.first, float32(outcome.Value))
		}
	}
	t.count += len(batch)
	t.sum.Value += total
	if len(batch) == fullSize {
		t.batches = t.batches.with(total)
	}
}

func (t *tally) mean() float64 {
	if t.count == 0 {
		return math.Inf(-1)
	}
	return t.sum.Value / float64(t.count)
}

func (t *tally) standing(batchSize int) Standing {
	s := Standing{Candidate: t.candidate, Outcome: Outcome{Value: t.mean()}, Iterations: t.count}
	for i, sum := range t.sum.Details {
		s.Outcome.Details[i] = sum / float64(t.count)
	}
	variance := t.deals.variance()
	if t.batches.count >= enoughBatches {
		variance = t.batches.variance() / float64(batchSize)
	}
	s.Error = math.Sqrt(variance / float64(t.count))
	return s
}

// ranked works out each mean just once, as a crowd is ranked often, while the other threads wait.
func ranked(tallies []*tally) []*tally {
	type key struct {
		mean  float64
		tally *tally
	}
	keys, order := make([]key, len(tallies)), make([]*tally, len(tallies))
	for i, t := range tallies {
		keys[i] = key{t.mean(), t}
	}
	slices.SortFunc(keys, func(a, b key) int {
		if a.mean != b.mean {
			return cmp.Compare(b.mean, a.mean)
		}
		return a.tally.candidate - b.tally.candidate
	})
	for i, k := range keys {
		order[i] = k.tally
	}
	return order
}

// A spread measures variance, around the first value so that large values lose no precision.
type spread struct {
	count                int
	origin, sum, squares float64
}

// with takes a copy, which lets a loop keep its spread in registers.
func (s spread) with(value float64) spread {
	if s.count == 0 {
		s.origin = value
	}
	return spread{s.count + 1, s.origin, s.sum + (value - s.origin), s.squares + square(value-s.origin)}
}

func (s spread) variance() float64 {
	if s.count < 2 {
		return 0
	}
	return max(s.squares-square(s.sum)/float64(s.count), 0) / float64(s.count-1)
}

// square rounds its result, which stops the compiler from fusing it into a
// multiply-add that only some processors have.
func square(x float64) float64 { return float64(x * x) }
