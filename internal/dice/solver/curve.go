package solver

import (
	"math/bits"

	"example.com/bestmove/internal/dice/vector"
)

// needs is a set of numbers of points still needed, a bit for each. Bonuses of 100 leave wide gaps in it.
type needs []uint64

func oneNeed(need int) needs {
	set := make(needs, need/64+1)
	set[need/64] = 1 << (need % 64)
	return set
}

// addLess adds each of some other needs, less a gain. Those that fall below 0 drop out.
func (s *needs) addLess(other needs, gain int) {
	if *s == nil {
		*s = make(needs, len(other))
	}
	carry := uint64(0)
	for word := len(other) - 1; word >= gain/64; word-- {
		(*s)[word-gain/64] |= other[word]>>(gain%64) | carry
		carry = other[word] << (64 - gain%64)
	}
}

func (s needs) has(need int) bool { return need/64 < len(s) && s[need/64]>>(need%64)&1 != 0 }

// from is the first need that is at least so great, or 0 if there is none.
func (s needs) from(least int) int {
	for word, skip := least/64, least%64; word < len(s); word, skip = word+1, 0 {
		if rest := s[word] >> skip; rest != 0 {
			return 64*word + skip + bits.TrailingZeros64(rest)
		}
	}
	return 0
}

// A curve is the chance of success in one position, by the points still needed to be sure of it.
// It is right only for the needs that can arise there.
type curve[T vector.Number] struct {
	needs   needs
	least   int
	chances []T // from least up, ending early where the chance falls to 0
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
	if below := min(c.least-need, len(lanes)); below > 0 {
		clear(lanes[:below])
		lanes, need = lanes[below:], c.least
	}
	if i := need - c.least; i >= 0 && i < len(c.chances) {
		lanes = lanes[copy(lanes, c.chances[i:]):]
	}
	clear(lanes)
}
