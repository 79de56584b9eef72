package race

import (
	"context"
	"fmt"
	"unsafe"

	"github.com/zeebo/xxh3"

	"example.com/bestmove/internal/base/shard"
)

// crewCandidates make a task with one batch. It is short, as two members may both play it.
const crewCandidates = 8

// playInCrew plays the step with the others of a crew.
func (r *runner) playInCrew(ctx context.Context, crew *shard.Crew, s *step) {
	if r.players == nil {
		r.players = []Player{r.NewPlayer()}
		r.name = r.identify(crew)
	}
	job := fmt.Append(nil, r.name, s.end, s.cuts, s.candidates)
	results := unsafe.Slice((*byte)(unsafe.Pointer(&s.outcomes[0])), len(s.outcomes)*int(unsafe.Sizeof(Outcome{})))
	crew.Share(ctx, xxh3.Hash(job), s.tasks(), results, func(number int) { r.playTask(ctx, s, 0, number) })
}

// identify names the race. Members run the same races in the same order, unless a time limit
// has set them apart; a sample of the outcomes then keeps one race from being taken for another.
func (r *runner) identify(crew *shard.Crew) uint64 {
	sample := make([]Outcome, min(r.BatchSize, r.Iterations))
	r.players[0].Play(&Task{Candidates: []int{0}, Prospects: []int{0}, To: len(sample), Outcomes: sample, Going: func(int) bool { return true }})
	return xxh3.Hash(fmt.Append(nil, crew.Turn(), r.Groups, r.Iterations, r.BatchSize, sample))
}
