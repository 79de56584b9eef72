package movegen

import (
	"math/bits"
	"sync/atomic"

	"example.com/bestmove/internal/game"
	"example.com/bestmove/internal/lexicon"
)

// A part is some of a rack's tiles, which one move would play.
// The vector code reads and writes it by its offsets.
type part struct {
	hash    lexicon.Hash // of the tiles, blanks included
	profile uint32       // its place in the lexicon's Profiles
	points  int32
	leave   int32  // the worth of the other tiles, above that of the worst leave
	tiles   uint16 // a bit per place in the rack
	spells  uint16 // a bit per letter set of the profile that is not empty
}

const (
	spellsThrough = 1<<(lexicon.MaxProfile+1) - 1
	spellsAlone   = 1 << (lexicon.MaxProfile + 1)
)

// A recipe lists the distinct parts of all racks that have equal tiles in the
// same places, by size. Each part is an earlier one plus a tile.
type recipe struct {
	steps []step
	first [game.MaxRack + 2]int32 // first[n] is the first part of n tiles
}

type step struct{ tiles, parent, added uint16 }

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

// newRecipe takes equal tiles from the left, so that no part comes twice.
func newRecipe(key int) *recipe {
	r := &recipe{steps: []step{{}}}
	r.first[1] = 1
	opensGroup := key<<1 | 1
	for size := 1; size <= game.MaxRack; size++ {
		for parent := r.first[size-1]; parent < r.first[size]; parent++ {
			tiles := r.steps[parent].tiles
			next := bits.Len16(tiles)
			for added := next; added < bits.Len(uint(key)); added++ {
				if added == next || opensGroup>>added&1 != 0 {
					r.steps = append(r.steps, step{tiles | 1<<added, uint16(parent), uint16(added)})
				}
			}
		}
		r.first[size+1] = int32(len(r.steps))
	}
	return r
}

// mergeProfilesGo is the twin of mergeProfilesAVX2. It adds the parts' profiles
// to sum, sets their spells, and points those that have no profile at the empty one.
func mergeProfilesGo(parts []part, profiles []lexicon.Profile, sum *lexicon.Profile) {
	for i := range parts {
		p := &parts[i]
		if profiles[p.profile].Tag != uint32(p.hash) {
			p.profile = 0
		}
	}
	for i := range parts {
		p := &parts[i]
		profile := &profiles[p.profile]
		sum.Merge(profile)
		p.spells = 0
		if profile.Through != [len(profile.Through)]lexicon.Letters{} {
			p.spells |= spellsThrough
		}
		if profile.Alone[0] != 0 {
			p.spells |= spellsAlone
		}
	}
}
