package endgame

import "sync/atomic"

// A busySet holds the keys of plays that workers are searching, so that others can
// turn to other plays first. It may forget some. The nil set is for a worker alone.
type busySet [1 << 12]atomic.Uint64

// A claim is a key's place in a busySet.
type claim struct {
	slot *atomic.Uint64
	key  uint64
}

// claim reports whether the play is to be searched now. One that cannot wait always is.
func (s *busySet) claim(key uint64, canWait bool) (c claim, free bool) {
	if s == nil || !canWait {
		return claim{}, true
	}
	c = claim{&s[key%uint64(len(s))], key}
	return c, c.slot.Swap(key) != key
}

func (c claim) release() {
	if c.slot != nil {
		c.slot.CompareAndSwap(c.key, 0)
	}
}
