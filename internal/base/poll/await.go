package poll

import (
	"cmp"
	"context"
)

// Await is for work that saves nothing and cannot poll, such as waiting for a pipe.
// If the context ends first, the work is left to end with the program.
func Await[T any](ctx context.Context, work func() (T, error)) (result T, err error) {
	var finished T
	done := make(chan error, 1)
	go func() {
		var err error
		finished, err = work()
		done <- err
	}()
	select {
	case err = <-done:
		return finished, cmp.Or(ctx.Err(), err)
	case <-ctx.Done():
		return result, ctx.Err()
	}
}
