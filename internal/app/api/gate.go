package api

import (
	"cmp"
	"context"
	"time"

	"golang.org/x/sync/semaphore"

	"example.com/bestmove/internal/base/poll"
)

// A Gate has room for so much at once. What does not fit waits its turn, but not for ever.
type Gate struct {
	room     *semaphore.Weighted
	patience time.Duration
	busy     error
}

// NewGate takes the unit that its room is counted in, for the refusal.
func NewGate(room int64, unit string, patience time.Duration) Gate {
	return Gate{semaphore.NewWeighted(room), patience, Refuse(ErrBusy, "the server is busy: it takes at most %d %s at once; try again shortly", room, unit)}
}

// Enter takes that much room until leave is called.
func (g Gate) Enter(ctx context.Context, size int64) (leave func(), err error) {
	waiting, cancel := context.WithTimeout(ctx, g.patience)
	defer cancel()
	if g.room.Acquire(waiting, size) != nil {
		return nil, cmp.Or(ctx.Err(), g.busy)
	}
	return func() { g.room.Release(size) }, nil
}

// run does the work when there is room, and for no longer than maxRunTime.
func (g Gate) run(ctx context.Context, work func(context.Context) (any, error)) (any, error) {
	leave, err := g.Enter(ctx, 1)
	if err != nil {
		return nil, err
	}
	defer leave()
	ctx, cancel := poll.WithTimeout(ctx, maxRunTime)
	defer cancel()
	return work(ctx)
}
