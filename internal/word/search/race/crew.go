package race

import (
	"context"
	"fmt"
	"unsafe"

	"github.com/zeebo/xxh3"

	"example.com/bestmove/internal/base/shard"
)

// playInCrew plays the step with the others of a crew. A task is one candidate on one batch.
func (r *runner) playInCrew(ctx context.Context, crew *shard.Crew, s step) {
	if r.players == nil {
		r.players = []Player{r.NewPlayer()}
		r.name = r.identify(crew)
	}
	job := fmt.Append(nil, r.name, r.deals, s.firstBatch, s.batches)
	for _, t := range s.tallies {
		job = fmt.Append(job, " ", t.candidate)
	}
	results := unsafe.Slice((*byte)(unsafe.Pointer(&s.outcomes[0])), len(s.outcomes)*int(unsafe.Sizeof(Outcome{})))
	player, dealt, played := r.players[0], -1, 0
	crew.Share(ctx, xxh3.Hash(job), s.batches*len(s.tallies), results, func(task int) {
		batch, t := task/len(s.tallies), task%len(s.tallies)
		if batch != dealt {
			player.Deal(s.firstBatch+batch, s.size(batch))
			dealt = batch
		}
		player.Play(s.tallies[t].candidate, peersOfFirst(s.tallies[t:]), s.outcomesOf(t, batch))
		played += s.size(batch)
		r.report(slowStep, int64(played))
	})
}

// identify names the race. Members run the same races in the same order, unless a time limit
// has set them apart; a sample of the outcomes then keeps one race from being taken for another.
func (r *runner) identify(crew *shard.Crew) uint64 {
	sample := make([]Outcome, min(r.BatchSize, r.Iterations))
	r.players[0].Deal(0, len(sample))
	r.players[0].Play(0, 0, sample)
	return xxh3.Hash(fmt.Append(nil, crew.Turn(), r.Groups, r.Iterations, r.BatchSize, sample))
}
