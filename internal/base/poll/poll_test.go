package poll

import (
	"sync"
	"testing"
	"time"
)

// Under GOOS=js, these loops would never end with the contexts of package context.
func TestBusyLoopsEnd(t *testing.T) {
	limited, cancel := WithTimeout(t.Context(), 20*time.Millisecond)
	defer cancel()
	derived, cancel := WithCancel(limited)
	defer cancel()
	var loops sync.WaitGroup
	for range 3 {
		loops.Go(func() {
			for began := time.Now(); derived.Err() == nil; {
				if time.Since(began) > 20*time.Second {
					t.Error("the time limit did not end the loop")
					return
				}
			}
		})
	}
	loops.Wait()
}
