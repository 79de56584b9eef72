package web

import (
	"context"
	"net/http"
	"time"
)

// A gate lets so many jobs run at once. Others wait their turn, but not for ever.
type gate struct {
	places   chan struct{}
	patience time.Duration
}

func newGate(places int, patience time.Duration) gate {
	return gate{make(chan struct{}, places), patience}
}

// enter takes a place, which the caller must leave.
func (g gate) enter(ctx context.Context) error {
	select {
	case g.places <- struct{}{}:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	case <-time.After(g.patience):
		return refuse(http.StatusTooManyRequests, "the server is busy: it runs at most %d such jobs at once; try again shortly", cap(g.places))
	}
}

func (g gate) leave() { <-g.places }

// run does the work when there is room, and for no longer than maxRunTime.
func (g gate) run(ctx context.Context, work func(context.Context) (any, error)) (any, error) {
	if err := g.enter(ctx); err != nil {
		return nil, err
	}
	defer g.leave()
	ctx, cancel := context.WithTimeout(ctx, maxRunTime)
	defer cancel()
	return work(ctx)
}
