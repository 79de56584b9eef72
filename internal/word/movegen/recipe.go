package movegen

import (
	"math/bits"
	"sync/atomic"

	"example.com/bestmove/internal/word/game"
	"example.com/bestmove/internal/word/lexicon"
)

// A recipe lists the distinct parts of all racks that have equal tiles in the
// same places, by size. Each part is an earlier one plus a tile.
// The vector code reads it by its offsets.
type recipe struct {
	steps []step
	// Where the parts of each size begin and end, and where those begin that
	// hold one, and several, of the rack's last kind of tile, which may be blanks.
	first, end, withLast, withSeveral bySize
	mostOfASize                       int
	// ways[n] has n steps for each part of n tiles: one that adds each of them last.
	ways [lexicon.MaxProfile + 1][]step
}

// bySize has the number of a part for each size, and for one more.
type bySize [game.MaxRack + 2]int32

func (r *recipe) span(size int) (from, to int) { return int(r.first[size]), int(r.end[size]) }

// A step makes a part by adding the tile in one place of the rack to a smaller part.
type step struct {
	parent uint16
	added  uint8
}

// recipes are made on first use. The key has a bit for each tile that differs
// from the next one; the last tile's bit so gives the rack's length.
var recipes [1 << game.MaxRack]atomic.Pointer[recipe]

func recipeFor(tiles []game.Tile) *recipe {
	key := 0
	for i, tile := range tiles {
		if i+1 == len(tiles) || tile != tiles[i+1] {
			key |= 1 << i
		}
	}
	r := recipes[key].Load()
	if r == nil {
		r = newRecipe(key)
		recipes[key].Store(r)
	}
	return r
}

// newRecipe takes equal tiles from the left, so that no part comes twice. Within a
// size, parts with later tiles come later, which puts those with blanks last.
func newRecipe(key int) *recipe {
	r := &recipe{}
	places := make([]uint16, 1<<bits.Len(uint(key)))
	opensGroup := key<<1 | 1
	stepTo := func(tiles, added int) step {
		for (tiles&^opensGroup)>>(added+1)&1 != 0 { // of equal tiles, the last is the one added
			added++
		}
		return step{places[tiles&^(1<<added)], uint8(added)}
	}
	lastKind := bits.Len(uint(key & (len(places)/2 - 1))) // its first place
	for size := range game.MaxRack + 1 {
		r.withLast[size], r.withSeveral[size] = r.first[size], r.first[size]
		for tiles := range places {
			if bits.OnesCount(uint(tiles)) == size && tiles&^(opensGroup|tiles<<1) == 0 {
				places[tiles] = uint16(len(r.steps))
				r.steps = append(r.steps, stepTo(tiles, max(bits.Len(uint(tiles))-1, 0)))
				r.withLast[size] += int32(bit(tiles>>lastKind == 0))
				r.withSeveral[size] += int32(bit(tiles>>lastKind <= 1))
				for rest := tiles; rest != 0 && size <= lexicon.MaxProfile; rest &= rest - 1 {
					r.ways[size] = append(r.ways[size], stepTo(tiles, bits.TrailingZeros(uint(rest))))
				}
			}
		}
		r.end[size], r.first[size+1] = int32(len(r.steps)), int32(len(r.steps))
		r.mostOfASize = max(r.mostOfASize, int(r.end[size]-r.first[size]))
	}
	return r
}
