// Package poll makes contexts that can end while long work runs in a browser.
//
// WebAssembly has one thread and no preemption, so during a search no timer fires and no message
// arrives. There, the Err method of these contexts lets both in, every few milliseconds. Long work
// must so poll Err, and derive its contexts here: one from package context would hide the method.
// Elsewhere they are the standard contexts.
package poll

import (
	"context"
	"time"
)

// WithTimeout is as in package context.
func WithTimeout(parent context.Context, limit time.Duration) (context.Context, context.CancelFunc) {
	ctx, cancel := context.WithTimeout(parent, limit)
	return Context(ctx), cancel
}

// WithCancel is as in package context.
func WithCancel(parent context.Context) (context.Context, context.CancelFunc) {
	ctx, cancel := context.WithCancel(parent)
	return Context(ctx), cancel
}
