package leave

import (
	"math"
	"math/bits"

	"example.com/bestmove/internal/word/game"
)

// A Numbering counts the leaves of an alphabet without gaps: the empty leave is 0,
// then come those of one tile, of two, and so on, as far as an int32 reaches. This is
// the combinatorial number system, so each tile of a sorted leave adds one step.
type Numbering struct {
	letters int
	longest int
	counts  [game.MaxRack + 1]int
	steps   [game.MaxRack][game.Blank + 1]int32 // by place in the leave, and tile
	// sizes counts the bits of a part. bits.OnesCount may need a call, which would slow the loops around it.
	sizes [1 << game.MaxRack]uint8
}

// NewNumbering is for an alphabet of so many letters, and the blank.
func NewNumbering(letters int) *Numbering {
	n := &Numbering{letters: letters}
	for part := range n.sizes {
		n.sizes[part] = uint8(bits.OnesCount(uint(part)))
	}
	n.counts[0] = 1
	// below[k] counts the leaves of the current size that use only the first k kinds of tile.
	below := make([]int64, letters+2)
	for k := range below {
		below[k] = 1
	}
	for size := 1; size <= game.MaxRack; size++ {
		shorter := below[letters+1]
		below[0] = 0
		for k := 1; k < len(below); k++ {
			below[k] += below[k-1]
		}
		count := int64(n.counts[size-1]) + below[letters+1]
		if count > math.MaxInt32 {
			break
		}
		n.longest, n.counts[size] = size, int(count)
		for k := range letters + 1 {
			n.steps[size-1][n.kind(k)] = int32(shorter + below[k])
		}
	}
	return n
}

// kind is the k-th kind of tile, counted from 0.
func (n *Numbering) kind(k int) game.Tile {
	if k == n.letters {
		return game.Blank
	}
	return game.Tile(k + 1)
}

// Longest is the size of the longest leaves that have a number: 11 in English, and at least 7.
func (n *Numbering) Longest() int { return n.longest }

// Count is how many leaves have at most size tiles, which is at most Longest.
func (n *Numbering) Count(size int) int { return n.counts[size] }

// LongestWithin is the largest size whose Count is at most the limit.
func (n *Numbering) LongestWithin(limit int) int {
	size := n.longest
	for n.counts[size] > limit {
		size--
	}
	return size
}

// Number is that of a leave of at most Longest tiles.
func (n *Numbering) Number(leave game.Rack) int32 {
	number := int32(0)
	for place, tile := range leave.Tiles() {
		number += n.steps[place][tile]
	}
	return number
}

// Leave is the inverse of Number.
func (n *Numbering) Leave(number int32) game.Rack {
	size := 0
	for n.counts[size] <= int(number) {
		size++
	}
	var tiles [game.MaxRack]game.Tile
	k := n.letters
	for place := size - 1; place >= 0; place-- {
		rest := number
		if place > 0 { // the earlier tiles add at least this
			rest -= int32(n.counts[place-1])
		}
		for n.steps[place][n.kind(k)] > rest {
			k--
		}
		tiles[place] = n.kind(k)
		number -= n.steps[place][tiles[place]]
	}
	return game.NewRack(tiles[:size]...)
}

// NumberParts numbers every part of a rack: numbers[kept] is for the tiles whose bits
// are set in kept. Parts of more than Longest tiles get a number that means nothing.
func (n *Numbering) NumberParts(rack game.Rack, numbers []int32) {
	numbers[0] = 0
	for place, tile := range rack.Tiles() {
		var steps [16]int32
		for size := range place + 1 {
			steps[size] = n.steps[size][tile]
		}
		without := numbers[:1<<place]
		with, sizes := numbers[1<<place:][:len(without)], n.sizes[:len(without)]
		for kept, number := range without {
			with[kept] = number + steps[sizes[kept]&15]
		}
	}
}
