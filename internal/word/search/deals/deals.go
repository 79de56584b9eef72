// Package deals shares the unseen tiles out between the other rack and the bag, for every search that samples them.
package deals

import (
	"encoding/binary"
	"math/rand/v2"
	"slices"

	"example.com/bestmove/internal/word/game"
)

// A Dealer deals the unseen tiles in batches. Each deal, taken alone, is a fair
// shuffle. But one shuffle is cut at several places to make several deals, in
// which the opponent never holds the same tile twice: good and bad racks so even
// out sooner than chance would have it.
type Dealer struct {
	unseen   []game.Tile
	seed     uint64
	rackSize int
	cuts     int          // deals from one shuffle
	source   rand.ChaCha8 // whose streams are unrelated even for neighbouring keys
	random   *rand.Rand
	tiles    []game.Tile // those of the latest deals
	deals    []Deal

	kept    []Holding
	weights []float64 // the running sum of theirs
}

// A Deal is the opponent's rack, and the bag in the order of drawing.
type Deal struct {
	Number   int
	Opponent game.Rack
	Bag      []game.Tile
}

const (
	leastBatch = 8
	mostCuts   = 16
)

// NewDealer deals the same for the same seed, on any processor.
func NewDealer(v *game.View, seed uint64) *Dealer {
	unseen, rackSize := v.Unseen, v.Rules.RackSize
	d := &Dealer{unseen: unseen, seed: seed, rackSize: rackSize, cuts: min(max(len(unseen)/rackSize, 1), mostCuts)}
	d.random = rand.New(&d.source)
	return d
}

// Given has the opponent's rack hold one of the holdings in each deal, as often as its weight says.
func (d *Dealer) Given(kept []Holding) *Dealer {
	total := 0.0
	for _, holding := range kept {
		total += holding.Weight
		d.weights = append(d.weights, total)
	}
	d.kept = kept
	return d
}

// BatchSize is the number of deals in a batch.
func (d *Dealer) BatchSize() int { return (leastBatch + d.cuts - 1) / d.cuts * d.cuts }

// Deals gives those from one number, which begins a batch, up to another. Each depends
// on the seed and its number alone. They last until the next call.
func (d *Dealer) Deals(from, to int) []Deal {
	d.tiles, d.deals = d.tiles[:0], d.deals[:0]
	for first := from; first < to; first += d.BatchSize() {
		d.dealBatch(first)
	}
	return d.deals[:to-from]
}

func (d *Dealer) dealBatch(first int) {
	var key [32]byte
	binary.LittleEndian.PutUint64(key[:], d.seed)
	binary.LittleEndian.PutUint64(key[8:], uint64(first/d.BatchSize()))
	d.source.Seed(key)
	shuffles := len(d.tiles)
	for range d.BatchSize() / d.cuts {
		tiles := d.copy(d.unseen)
		d.random.Shuffle(len(tiles), func(i, j int) { tiles[i], tiles[j] = tiles[j], tiles[i] })
		d.copy(tiles) // so that a deal can wrap around
	}
	for deal := range d.BatchSize() {
		tiles := d.tiles[shuffles+deal/d.cuts*2*len(d.unseen)+deal%d.cuts*d.rackSize:][:len(d.unseen)]
		if len(d.kept) > 0 {
			at, _ := slices.BinarySearch(d.weights, d.random.Float64()*d.weights[len(d.weights)-1])
			tiles = d.toFront(d.copy(tiles), d.kept[at].Tiles.Tiles())
		}
		held := min(d.rackSize, len(tiles))
		d.deals = append(d.deals, Deal{first + deal, game.NewRack(tiles[:held]...), tiles[held:]})
	}
}

func (d *Dealer) copy(tiles []game.Tile) []game.Tile {
	d.tiles = append(d.tiles, tiles...)
	return d.tiles[len(d.tiles)-len(tiles):]
}

// toFront swaps tiles to the front of a shuffle. It takes any one of a tile's copies, so that the rest stays fair.
func (d *Dealer) toFront(tiles, kept []game.Tile) []game.Tile {
	for front, tile := range kept {
		at, copies := front, 0
		for i := front; i < len(tiles); i++ {
			if tiles[i] == tile {
				if copies++; d.random.IntN(copies) == 0 {
					at = i
				}
			}
		}
		tiles[front], tiles[at] = tiles[at], tiles[front]
	}
	return tiles
}

// Surprise is the points that a bingo or a dear tile on a good square can swing. It is 0
// when the opponent holds all unseen tiles: one deal then proves which move is better.
func Surprise(v *game.View) float64 {
	if len(v.Unseen) <= v.Rules.RackSize {
		return 0
	}
	return float64(max(v.Rules.Bingo, 5*slices.Max(v.Rules.Values[:])))
}
