package poll

import (
	"context"
	"syscall/js"
	"time"
)

// stretch is the longest that polled work keeps the thread.
const stretch = 10 * time.Millisecond

// Context is for one that was derived in any other way.
func Context(ctx context.Context) context.Context { return yielding{ctx} }

type yielding struct{ context.Context }

func (y yielding) Err() error {
	if y.Context.Err() == nil && time.Since(lastYield) > stretch {
		Yield()
	}
	return y.Context.Err()
}

var (
	lastYield time.Time
	// resumed is nil unless a goroutine is yielding. The others join it after a stretch each, as the browser runs only when all wait.
	resumed chan struct{}
	// echo is the quickest way to the back of the browser's queue; a timer would take 4 ms.
	echo = js.Global().Get("MessageChannel").New()
)

func init() {
	echo.Get("port2").Set("onmessage", js.FuncOf(func(js.Value, []js.Value) any {
		close(resumed)
		resumed, lastYield = nil, time.Now()
		return nil
	}))
}

// Yield lets timers and messages in now.
func Yield() {
	if resumed == nil {
		resumed = make(chan struct{})
		echo.Get("port1").Call("postMessage", nil)
	}
	lastYield = time.Now()
	<-resumed
}
