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
	From, To   int       // the deals, of which the first begins a batch
	Outcomes   []Outcome // by candidate, then by deal
	// Going is told often of the playouts since its last call. If it reports false, the task is not wanted any more.
	Going func(playouts int) bool
}

const taskCandidates = 64

// A step is played at once, and then counted. It is cut into tasks of one width and depth.
type step struct {
	tallies      []*tally
	candidates   []int
	from, to     int // its deals
	width, depth int // the most candidates and deals of a task
	outcomes     []Outcome
}

// newStep cuts the batches into so many stretches at most. Long ones let a player share more work between deals.
func (r *runner) newStep(tallies []*tally, firstBatch, batches, width, stretches int) *step {
	s := &step{
		tallies: tallies, from: firstBatch * r.BatchSize, to: min((firstBatch+batches)*r.BatchSize, r.deals),
		width: ceilDiv(len(tallies), ceilDiv(len(tallies), width)), depth: ceilDiv(batches, stretches) * r.BatchSize,
	}
	for _, t := range tallies {
		s.candidates = append(s.candidates, t.candidate)
	}
	size := s.tasks() * s.width * s.depth
	r.outcomes = slices.Grow(r.outcomes[:0], size)[:size]
	s.outcomes = r.outcomes
	return s
}

func (s *step) chunks() int { return ceilDiv(len(s.tallies), s.width) }

func (s *step) tasks() int { return s.chunks() * ceilDiv(s.to-s.from, s.depth) }

// task gives one by its number, and the tallies of its candidates.
func (s *step) task(number int, going func(int) bool) (*Task, []*tally) {
	first, from := number%s.chunks()*s.width, s.from+number/s.chunks()*s.depth
	end, to := min(first+s.width, len(s.tallies)), min(from+s.depth, s.to)
	outcomes := s.outcomes[number*s.width*s.depth:][:(end-first)*(to-from)]
	return &Task{s.candidates[first:end], from, to, outcomes, going}, s.tallies[first:end]
}

// playStep plays some batches of some candidates and counts them, unless it is cancelled.
func (r *runner) playStep(ctx context.Context, tallies []*tally, firstBatch, batches int) bool {
	var s *step
	if crew := shard.CrewOf(ctx); crew != nil {
		s = r.newStep(tallies, firstBatch, batches, crewCandidates, batches)
		r.playInCrew(ctx, crew, s)
	} else {
		s = r.newStep(tallies, firstBatch, batches, taskCandidates, r.Threads)
		r.playInThreads(ctx, s)
	}
	if ctx.Err() != nil {
		return false
	}
	for number := range s.tasks() {
		r.count(s.task(number, nil))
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
	var played atomic.Int64
	threads := min(r.Threads, s.tasks())
	r.players = append(r.players, make([]Player, max(threads-len(r.players), 0))...)
	shard.Each(ctx, threads, s.tasks(), func(thread, number int) {
		if r.players[thread] == nil {
			r.players[thread] = r.NewPlayer()
		}
		task, _ := s.task(number, func(playouts int) bool {
			if uncounted := played.Add(int64(playouts)); thread == 0 { // the caller's goroutine
				r.report(slowStep, uncounted)
			}
			return ctx.Err() == nil
		})
		r.players[thread].Play(task)
	})
}
