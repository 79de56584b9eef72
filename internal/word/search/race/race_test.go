package race

import (
	"context"
	"maps"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

// noisy gives each candidate its true value, plus luck that all share and luck of its own.
type noisy struct {
	values []float64
	seed   uint64
	onPlay func()
}

const batchSize = 10

func (n *noisy) Play(task *Task) {
	for place, outcomes := range slices.Collect(slices.Chunk(task.Outcomes, task.To-task.From)) {
		for i, batch := range slices.Collect(slices.Chunk(outcomes, batchSize)) {
			if n.playBatch(task.Candidates[place], task.From/batchSize+i, batch); !task.Going(len(batch)) {
				return
			}
		}
	}
}

func (n *noisy) playBatch(candidate, batch int, outcomes []Outcome) {
	if n.onPlay != nil {
		n.onPlay()
	}
	luck := func(stream int) *rand.Rand {
		return rand.New(rand.NewChaCha8([32]byte{byte(n.seed), byte(batch), byte(batch >> 8), byte(stream), byte(stream >> 8)}))
	}
	shared, own := luck(0), luck(candidate+1)
	for i := range outcomes {
		outcomes[i] = Outcome{Value: n.values[candidate] + 16*shared.NormFloat64() + 12*own.NormFloat64(), Details: [3]float64{float64(candidate)}}
	}
}

// ladder is a race in which each candidate is worth a third of a point less than the one before.
func ladder(candidates int, seed uint64, onPlay func()) Race {
	values := make([]float64, candidates)
	for i := range values {
		values[i] = -float64(i) / 3
	}
	return Race{
		Groups: GroupBy(values, func(v float64) int { return int(-v*3) % 7 }), Winners: 5, Iterations: 1003, BatchSize: batchSize, Surprise: 50,
		NewPlayer: func() Player { return &noisy{values: values, seed: seed, onPlay: onPlay} },
	}
}

func TestRacingFindsWhatAnExhaustiveRunDoes(t *testing.T) {
	for seed := range uint64(10) {
		race := ladder(150, seed, nil)
		raced := race.Run(t.Context())
		race.Exhaustive = true
		full := race.Run(t.Context())
		if !slices.Equal(raced.Best, full.Best) || len(full.Best) != 5 || raced.Partial || raced.Done != 1 {
			t.Errorf("seed %d: raced to %+v, want %+v", seed, raced, full)
		}
		if full.Playouts != 150*1003 || raced.Playouts > full.Playouts/4 {
			t.Errorf("seed %d: %d playouts raced and %d in full", seed, raced.Playouts, full.Playouts)
		}
	}
}

func TestAHeatSavesPlayoutsAndKeepsTheWinners(t *testing.T) {
	race := ladder(5000, 2, nil)
	crowded := race.Run(t.Context())
	if firstRound := int64(5000 * race.BatchSize); crowded.Playouts > firstRound+20_000 {
		t.Errorf("%d playouts, where a first round for all takes %d", crowded.Playouts, firstRound)
	}
	if few := ladder(150, 2, nil).Run(t.Context()); !slices.Equal(crowded.Best, few.Best) {
		t.Errorf("the crowd gives %+v, and its best 150 give %+v", crowded.Best, few.Best)
	}
}

func TestAHeatDropsOnlyThoseWhoTrailInEveryWay(t *testing.T) {
	const candidates = heatCrowd
	for name, c := range map[string]struct {
		groups   int
		surprise float64
		want     int
	}{
		"the front of the field stays": {1, 0, crowd},
		"the front of each group":      {100, 0, 100 * heatPeers * 5},
		"those near the winners":       {1, 4000, 5 + 2000},
	} {
		r := &runner{Race: Race{Winners: 5, Surprise: c.surprise}}
		for i := range candidates {
			r.alive = append(r.alive, &tally{candidate: i, group: i % c.groups, count: 1, sum: Outcome{Value: -float64(i)}})
		}
		if left := r.qualifiers(); len(left) != c.want || left[c.want-1].candidate != c.want-1 {
			t.Errorf("%s: %d stay, want the first %d", name, len(left), c.want)
		}
	}
}

// A seer notes the greatest prospect that each candidate has before a hundred deals are played.
type seer struct {
	Player
	prospects map[int]int
}

func (s seer) Play(task *Task) {
	for place, candidate := range task.Candidates {
		if task.From < 100 {
			s.prospects[candidate] = max(s.prospects[candidate], task.Prospects[place])
		}
	}
	s.Player.Play(task)
}

func TestProspectsTellEarlyWhoWillLast(t *testing.T) {
	for name, c := range map[string]struct {
		exhaustive, timed bool
		least, most       int // with the prospect of nearly all deals
	}{
		"the favourites":               {least: 10, most: 25},
		"all, if none is dropped":      {exhaustive: true, least: 150, most: 150},
		"none, if a clock will end it": {timed: true},
	} {
		race := ladder(150, 1, nil)
		player := seer{race.NewPlayer(), map[int]int{}}
		race.Threads, race.Exhaustive, race.Timed, race.NewPlayer = 1, c.exhaustive, c.timed, func() Player { return player }
		winner := race.Run(t.Context()).Best[0].Candidate
		maps.DeleteFunc(player.prospects, func(_, prospect int) bool { return prospect < 900 })
		if lasting := len(player.prospects); lasting < c.least || lasting > c.most || lasting > 0 && player.prospects[winner] == 0 {
			t.Errorf("%s: %v were to last, and %d won", name, player.prospects, winner)
		}
	}
}

func TestStandingsGiveMeansAndTheirError(t *testing.T) {
	for _, iterations := range []int{200, 5000} { // from single deals, then from batches
		race := ladder(3, 1, nil)
		race.Iterations = iterations
		for _, s := range race.Run(t.Context()).Best {
			want := 20 / math.Sqrt(float64(iterations))
			if math.Abs(s.Error/want-1) > 0.15 || math.Abs(s.Outcome.Value+float64(s.Candidate)/3) > 4*want ||
				s.Iterations != iterations || s.Outcome.Details[0] != float64(s.Candidate) {
				t.Errorf("%+v, want an error near %.2f after %d iterations", s, want, iterations)
			}
		}
	}
}

func TestThreadsChangeNothing(t *testing.T) {
	race := ladder(4000, 3, nil)
	race.Threads = 1
	want := race.Run(t.Context())
	for _, race.Threads = range []int{2, 7} {
		if got := race.Run(t.Context()); !reflect.DeepEqual(got, want) {
			t.Errorf("%d threads give %+v, want %+v", race.Threads, got, want)
		}
	}
}

func TestCancellingGivesTheBestSoFar(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var plays atomic.Int32
	got := ladder(100, 1, func() {
		if plays.Add(1) == 600 {
			cancel()
		}
	}).Run(ctx)
	if !got.Partial || len(got.Best) != 5 || got.Best[0].Iterations >= 1003 || got.Playouts > 6000 {
		t.Errorf("got %+v", got)
	}
}

func TestSlowStepsAreReportedOnAsTheyGo(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		race := ladder(100, 1, func() { time.Sleep(slowStep / 2) })
		race.Iterations, race.Threads = 20, 2 // a single step
		last, done := time.Now(), 0.0
		race.Progress = func(s Standings) {
			if silence := time.Since(last); silence > 20*slowStep || s.Done < done || s.Done == 0 || s.Done > 1 {
				t.Errorf("after %v and %.2f done, got %+v", silence, done, s)
			}
			last, done = time.Now(), s.Done
		}
		if race.Run(t.Context()); done == 0 {
			t.Error("no progress was reported")
		}
	})
}

func TestNoCandidates(t *testing.T) {
	if got := ladder(0, 1, nil).Run(t.Context()); len(got.Best) != 0 || got.Partial {
		t.Errorf("got %+v", got)
	}
}
