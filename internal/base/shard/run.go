package shard

import (
	"cmp"
	"context"
	"runtime"
	"sync"
	"sync/atomic"
)

// A Worker does one piece after another. An error stops the work.
type Worker[Result any] func(ctx context.Context, piece int) (Result, error)

// Work is pieces whose results can be added up in any order.
type Work[Result any] struct {
	Span Span
	// Done is the pieces to skip. Each new one is put in just before Add gets its result.
	Done      *Set
	Threads   int                   // 0 for every core
	NewWorker func() Worker[Result] // called once for each thread
	// Add is called on the goroutine of Run. An error stops the work.
	Add func(Result) error
}

// Run does the pieces that are not yet done. If the context is cancelled, those under way are dropped.
func (w Work[Result]) Run(ctx context.Context) error {
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	for finished := range w.start(ctx, stop) {
		if ctx.Err() != nil {
			continue
		}
		*w.Done, _ = w.Done.Join(Set{{finished.piece, finished.piece + 1}})
		if err := w.Add(finished.result); err != nil {
			stop(err)
		}
	}
	return context.Cause(ctx)
}

type finished[Result any] struct {
	piece  int
	result Result
}

// start sets the workers going, and closes the channel when all have ended.
func (w Work[Result]) start(ctx context.Context, stop context.CancelCauseFunc) <-chan finished[Result] {
	threads := min(cmp.Or(w.Threads, runtime.GOMAXPROCS(0)), w.Span.Len())
	results, skipped := make(chan finished[Result], 4*threads), *w.Done
	var taken atomic.Int64
	var workers sync.WaitGroup
	for range threads {
		workers.Go(func() {
			work := w.NewWorker()
			for ctx.Err() == nil {
				piece := w.Span.From + int(taken.Add(1)) - 1
				if piece >= w.Span.To {
					return
				}
				if skipped.Has(piece) {
					continue
				}
				result, err := work(ctx, piece)
				if err != nil {
					stop(err)
					return
				}
				results <- finished[Result]{piece, result}
			}
		})
	}
	go func() {
		workers.Wait()
		close(results)
	}()
	return results
}
