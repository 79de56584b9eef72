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
	tiles   uint16       // a bit per place in the rack
	worth
	dearest, second int32 // the two highest tile values
}

// worth is the face value of some tiles, and their equity on plain squares:
// that value plus how much better the other tiles are than the worst leave.
type worth struct{ points, equity int32 }

func (w worth) leave() int64 { return int64(w.equity - w.points*EquityScale) }

func (w *worth) raise(to worth) {
	w.points, w.equity = max(w.points, to.points), max(w.equity, to.equity)
}

// noWorth is below the worth of any part.
var noWorth = worth{-1, -1}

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

// newRecipe takes equal tiles from the left, so that no part comes twice. Within a
// size, parts with later tiles come later, which puts those with blanks last.
func newRecipe(key int) *recipe {
	r := &recipe{}
	places := make([]uint16, 1<<bits.Len(uint(key)))
	opensGroup := key<<1 | 1
	for size := range game.MaxRack + 1 {
		for tiles := range places {
			if bits.OnesCount(uint(tiles)) == size && tiles&^(opensGroup|tiles<<1) == 0 {
				added := max(bits.Len(uint(tiles))-1, 0)
				places[tiles] = uint16(len(r.steps))
				r.steps = append(r.steps, step{uint16(tiles), places[tiles&^(1<<added)], uint16(added)})
			}
		}
		r.first[size+1] = int32(len(r.steps))
	}
	return r
}

// mergeProfilesGo is the twin of mergeProfilesAVX2. It points the parts that have
// no profile at the empty one, merges all their profiles, and finds the most that
// a part is worth which may fill each kind of slot.
func mergeProfilesGo(parts []part, profiles []lexicon.Profile, merged *lexicon.Profile, most *[4]worth) {
	// A loop of its own lets the cache misses overlap.
	for i := range parts {
		p := &parts[i]
		p.profile &= -uint32(bit(profiles[p.profile].Tag == uint32(p.hash)))
	}
	*merged, *most = lexicon.Profile{}, [4]worth{noWorth, noWorth, noWorth, noWorth}
	for i := range parts {
		p := &parts[i]
		profile := &profiles[p.profile]
		merged.Merge(profile)
		alone, through := int32(bit(profile.Sets[lexicon.Alone] != 0))-1, int32(bit(profile.SpellsThrough()))-1
		most[throughNone].raise(worth{p.points | alone, p.equity | alone})
		most[throughOne].raise(worth{p.points | through, p.equity | through})
		most[throughMany].raise(p.worth)
	}
}

// bit turns a test into a number without a branch, for tests that no processor can predict.
func bit(b bool) uint64 {
	if b {
		return 1
	}
	return 0
}
