package race

import (
	"context"
	"slices"
	"sync/atomic"

	"example.com/bestmove/internal/base/shard"
)

// A Task is some candidates on some deals, which one player plays in any order.
type Task struct {
	Candidates []int     // those of a group are together
	Prospects  []int     // for each, the deals that it is likely to play yet, counting these
	From, To   int       // the deals, of which the first begins a batch
	Outcomes   []Outcome // by candidate, then by deal
	// Going is told often of the playouts since its last call. If it reports false, the task is not wanted any more.
	Going func(playouts int) bool
}

const taskCandidates = 64

// A step is played at once, and then counted. Its tasks are each chunk of its candidates on each stretch of its deals.
type step struct {
	tallies    []*tally
	candidates []int
	prospects  []int
	width      int          // of a chunk
	cuts       []int        // the first deal of each stretch, and the end of the last one's batches
	end        int          // of the deals
	outcomes   []Outcome    // task after task, with room for a full chunk on full batches
	played     atomic.Int64 // playouts so far
}

// newStep gives each stretch one of so many shares of the batches that are left.
func (r *runner) newStep(tallies []*tally, firstBatch, batches, width, shares int) *step {
	s := &step{tallies: tallies, width: ceilDiv(len(tallies), ceilDiv(len(tallies), width)), end: r.deals}
	for _, t := range tallies {
		s.candidates = append(s.candidates, t.candidate)
		s.prospects = append(s.prospects, r.prospect(t, !r.Timed && (t.favourite || !r.contested())))
	}
	for left := batches; left > 0; left -= ceilDiv(left, shares) {
		s.cuts = append(s.cuts, (firstBatch+batches-left)*r.BatchSize)
	}
	s.cuts = append(s.cuts, (firstBatch+batches)*r.BatchSize)
	size := s.chunks() * s.width * batches * r.BatchSize
	r.outcomes = slices.Grow(r.outcomes[:0], size)[:size]
	s.outcomes = r.outcomes
	return s
}

func (s *step) chunks() int { return ceilDiv(len(s.tallies), s.width) }

func (s *step) tasks() int { return s.chunks() * (len(s.cuts) - 1) }

// task gives one by its number, and the tallies of its candidates.
func (s *step) task(number int) (*Task, []*tally) {
	first, stretch := number%s.chunks()*s.width, s.cuts[number/s.chunks():]
	last, from, to := min(first+s.width, len(s.tallies)), stretch[0], min(stretch[1], s.end)
	outcomes := s.outcomes[(from-s.cuts[0])*s.chunks()*s.width+first*(stretch[1]-from):]
	return &Task{
		Candidates: s.candidates[first:last], Prospects: s.prospects[first:last],
		From: from, To: to, Outcomes: outcomes[:(last-first)*(to-from)],
	}, s.tallies[first:last]
}

// playStep plays some batches of some candidates and counts them, unless it is cancelled.
func (r *runner) playStep(ctx context.Context, tallies []*tally, firstBatch, batches int) bool {
	var s *step
	if crew := shard.CrewOf(ctx); crew != nil {
		s = r.newStep(tallies, firstBatch, batches, crewCandidates, batches)
		r.playInCrew(ctx, crew, s)
	} else {
		// A long stretch lets a player share more work between deals. They shrink, so that threads of unequal speed end together.
		shares := 2*r.Threads - 1
		if len(tallies) > taskCandidates {
			shares = batches // so that a thread's next chunk mostly has the same deals
		}
		s = r.newStep(tallies, firstBatch, batches, taskCandidates, shares)
		r.playInThreads(ctx, s)
	}
	if ctx.Err() != nil {
		return false
	}
	for number := range s.tasks() {
		r.count(s.task(number))
	}
	return true
}

func (r *runner) count(task *Task, tallies []*tally) {
	deals := task.To - task.From
	for i, t := range tallies {
		if task.From == 0 {
			t.forget() // a heat
		}
		for batch := range slices.Chunk(task.Outcomes[i*deals:][:deals], r.BatchSize) {
			t.add(batch, r.BatchSize, r.contested())
		}
	}
	r.playouts += int64(len(task.Outcomes))
}

func (r *runner) playInThreads(ctx context.Context, s *step) {
	threads := min(r.Threads, s.tasks())
	r.players = append(r.players, make([]Player, max(threads-len(r.players), 0))...)
	shard.Each(ctx, threads, s.tasks(), func(thread, number int) { r.playTask(ctx, s, thread, number) })
}

func (r *runner) playTask(ctx context.Context, s *step, thread, number int) {
	if r.players[thread] == nil {
		r.players[thread] = r.NewPlayer()
	}
	task, _ := s.task(number)
	task.Going = func(playouts int) bool {
		if uncounted := s.played.Add(int64(playouts)); thread == 0 { // the caller's goroutine
			r.report(slowStep, uncounted)
		}
		return ctx.Err() == nil
	}
	r.players[thread].Play(task)
}
