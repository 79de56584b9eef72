package solver

import "example.com/bestmove/internal/dice/vector"

// A curve is the chance of success in one position, by the points still needed.
// It covers only the needs that can arise there.
type curve[T vector.Number] struct {
	least, most int32 // most is 0 if no need can
	chances     []T   // from least up, ending early where the chance falls to 0
}

// cover widens the curve to take in more needs. One of 0 or less is met, and takes no room.
func (c *curve[T]) cover(least, most int32) {
	if c.most > 0 {
		least, most = min(least, c.least), max(most, c.most)
	}
	if most > 0 {
		c.least, c.most = max(least, 1), most
	}
}

func (c *curve[T]) at(need int) T {
	var chance [1]T
	c.read(chance[:], need)
	return chance[0]
}

// read fills the lanes with the chances for need, need+1 and so on.
func (c *curve[T]) read(lanes []T, need int) {
	for ; need <= 0 && len(lanes) > 0; need++ {
		lanes[0], lanes = 1, lanes[1:]
	}
	if i := need - int(c.least); i >= 0 && i < len(c.chances) {
		lanes = lanes[copy(lanes, c.chances[i:]):]
	}
	clear(lanes)
}
