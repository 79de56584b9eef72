package gametest

import (
	"context"
	"sync/atomic"
)

// CancelAfter is a context that is cancelled once its Err has been called so many times.
// As in a browser, only work that polls it finds out.
func CancelAfter(parent context.Context, polls int64) context.Context {
	c := &countdown{Context: parent}
	c.left.Store(polls)
	return c
}

type countdown struct {
	context.Context //nolint:containedctx // it is one
	left            atomic.Int64
}

func (c *countdown) Err() error {
	if c.left.Add(-1) < 0 {
		return context.Canceled
	}
	return c.Context.Err()
}
