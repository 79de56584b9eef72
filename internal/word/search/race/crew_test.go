package race

import (
	"context"
	"reflect"
	"sync"
	"sync/atomic"
	"testing"

	"example.com/bestmove/internal/base/shard"
)

// crewOf is members who all hear each other.
func crewOf(size int) []*shard.Crew {
	members := make([]*shard.Crew, size)
	for i := range members {
		members[i] = &shard.Crew{Member: i, Size: size, Tell: func(message []byte) {
			for _, other := range members {
				if other.Member != i {
					other.Hear(message)
				}
			}
		}}
	}
	return members
}

func TestACrewFindsWhatOneMemberDoes(t *testing.T) {
	want := ladder(150, 1, nil).Run(t.Context())
	var members sync.WaitGroup
	for _, crew := range crewOf(4)[:3] { // the last never comes
		members.Go(func() {
			if got := ladder(150, 1, nil).Run(shard.WithCrew(t.Context(), crew)); !reflect.DeepEqual(got, want) {
				t.Errorf("member %d finds %+v, want %+v", crew.Member, got, want)
			}
		})
	}
	members.Wait()
}

func TestALateMemberTakesOnlyTheResultsOfItsOwnRace(t *testing.T) {
	for seed, sameRace := range map[uint64]bool{1: true, 2: false} {
		members := crewOf(2)
		ladder(40, 1, nil).Run(shard.WithCrew(t.Context(), members[0]))
		var plays atomic.Int64
		got := ladder(40, seed, func() { plays.Add(1) }).Run(shard.WithCrew(t.Context(), members[1]))
		if want := ladder(40, seed, nil).Run(t.Context()); !reflect.DeepEqual(got, want) || (plays.Load() == 1) != sameRace {
			t.Errorf("seed %d: after %d plays it finds %+v, want %+v", seed, plays.Load(), got, want)
		}
	}
}

// A time limit may stop one member in the middle of a task, before the others.
func TestACancelledMemberTellsNoHalfPlayedTask(t *testing.T) {
	want := ladder(5, 1, nil)
	want.Iterations = batchSize // one task
	members := crewOf(2)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	plays := 0
	stopped := ladder(5, 1, func() {
		if plays++; plays == 3 {
			cancel()
		}
	})
	stopped.Iterations = want.Iterations
	if got := stopped.Run(shard.WithCrew(ctx, members[0])); !got.Partial {
		t.Fatalf("the first member was not stopped: %+v", got)
	}
	if got, alone := want.Run(shard.WithCrew(t.Context(), members[1])), want.Run(t.Context()); !reflect.DeepEqual(got, alone) {
		t.Errorf("the other finds %+v, want %+v", got, alone)
	}
}
