package game

import (
	"encoding/binary"
	"math/rand/v2"
	"slices"
)

// Luck is a stream that depends on the seed and the numbers alone, of which there are up to three.
func Luck(seed uint64, numbers ...int) *rand.Rand {
	var key [32]byte
	binary.LittleEndian.PutUint64(key[:], seed)
	for i, number := range numbers {
		binary.LittleEndian.PutUint64(key[8+8*i:], uint64(number))
	}
	return rand.New(rand.NewChaCha8(key))
}

// A bag is shuffled tiles, from which each seat draws at its own end. So when a deal
// is played again, a seat meets the same tiles however many the other one has used.
type bag struct {
	tiles  []Tile // shared with earlier states
	random *rand.Rand
}

func (b *bag) swap(i, j int) { b.tiles[i], b.tiles[j] = b.tiles[j], b.tiles[i] }

// refill draws as many tiles as the seat is to hold.
func (b *bag) refill(player int, seat *Seat) {
	count := seat.Held - seat.Rack.Len()
	drawn, rest := b.tiles[:count], b.tiles[count:]
	if player == 1 {
		rest, drawn = b.tiles[:len(b.tiles)-count], b.tiles[len(b.tiles)-count:]
	}
	seat.Rack.Add(drawn...)
	b.tiles = rest
}

// putBack shuffles tiles in at the player's end.
func (b *bag) putBack(player int, tiles []Tile) {
	for _, tile := range tiles {
		at := player * len(b.tiles)
		b.tiles = slices.Insert(slices.Clip(b.tiles), at, tile)
		b.swap(at, b.random.IntN(len(b.tiles)))
	}
}
