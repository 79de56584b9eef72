//go:build !js

package poll

import "context"

// Context is for one that was derived in any other way.
func Context(ctx context.Context) context.Context { return ctx }

// Yield lets timers and messages in now.
func Yield() {}
