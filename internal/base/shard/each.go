package shard

import (
	"context"
	"sync"
	"sync/atomic"
)

// Each shares out tasks numbered from 0 among at most so many threads, until all are done
// or the context is cancelled. Thread 0 is the caller's goroutine.
func Each(ctx context.Context, threads, tasks int, do func(thread, task int)) {
	var next atomic.Int64
	work := func(thread int) {
		for task := int(next.Add(1)) - 1; task < tasks && ctx.Err() == nil; task = int(next.Add(1)) - 1 {
			do(thread, task)
		}
	}
	var others sync.WaitGroup
	for thread := 1; thread < min(threads, tasks); thread++ {
		others.Go(func() { work(thread) })
	}
	work(0)
	others.Wait()
}
