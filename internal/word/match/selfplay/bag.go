package selfplay

import (
	"math/rand/v2"

	"example.com/bestmove/internal/word/game"
)

// A bag is shuffled tiles, from which each seat draws at its own end. So when a deal
// is played again, a seat meets the same tiles however many the other one has used.
type bag struct {
	set      []game.Tile
	tiles    []game.Tile
	from, to int
	random   *rand.Rand
}

func (b *bag) len() int { return b.to - b.from }

func (b *bag) fill(random *rand.Rand) {
	b.tiles, b.from, b.to, b.random = append(b.tiles[:0], b.set...), 0, len(b.set), random
	random.Shuffle(len(b.tiles), b.swap)
}

func (b *bag) swap(i, j int) { b.tiles[i], b.tiles[j] = b.tiles[j], b.tiles[i] }

func (b *bag) refill(seat int, rack *game.Rack, size int) {
	count := min(size-rack.Len(), b.len())
	if seat == 0 {
		b.from += count
		rack.Add(b.tiles[b.from-count : b.from]...)
	} else {
		b.to -= count
		rack.Add(b.tiles[b.to : b.to+count]...)
	}
}

// putBack shuffles in as many tiles as the seat has just drawn.
func (b *bag) putBack(seat int, tiles []game.Tile) {
	for _, tile := range tiles {
		at := b.to
		if seat == 0 {
			b.from--
			at = b.from
		} else {
			b.to++
		}
		b.tiles[at] = tile
		b.swap(at, b.from+b.random.IntN(b.len()))
	}
}
