package movegen

import "example.com/bestmove/internal/word/lexicon"

// A part is some of a rack's tiles, which one move would play. Every field is a
// sum over those tiles, so the vector code makes a part with one addition.
type part struct {
	hash lexicon.Hash // blanks included
	worth
	tiles uint32 // a bit per place in the rack
	ranks uint32 // the same tiles, with the dearest of the rack as bit 0
	_     uint64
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

// partsOfSize is a hand's parts of one size, in rising order of their blanks,
// and lists that run beside them. The vector code reads it by its offsets.
type partsOfSize struct {
	parts    []part
	steps    []step
	hashes   []lexicon.Hash
	profiles []lexicon.Profile // copies, or empty where a part has none
	table    lexicon.ProfileTable
	// How many parts have no blank, and how many at most one.
	plain, simple int
}

// makePartsGo is the twin of makePartsAVX2, which also locates and
// prefetches the profiles for mergeProfilesAVX2. It adds single tiles to the smaller parts among all.
func makePartsGo(p *partsOfSize, all []part, singles *[16]part) {
	parts, hashes := p.parts[:len(p.steps)], p.hashes[:len(p.steps)]
	for i, step := range p.steps {
		made, parent, tile := &parts[i], &all[step.parent], &singles[step.added&15]
		made.hash, made.tiles, made.ranks = parent.hash+tile.hash, parent.tiles+tile.tiles, parent.ranks+tile.ranks
		made.worth = worth{parent.points + tile.points, parent.equity + tile.equity}
		hashes[i] = made.hash
	}
}

// mergeProfilesGo is the twin of mergeProfilesAVX2. It fetches the parts' profiles
// and merges them, and finds the most that a part is worth which may fill each kind of slot.
func mergeProfilesGo(p *partsOfSize, merged *lexicon.Profile, dear *throughSets, most *[slotKinds]worth) {
	profiles := p.profiles[:len(p.hashes)]
	for i, hash := range p.hashes { // a loop of its own lets the cache misses overlap
		profiles[i] = *p.table.At(hash)
	}
	var byDearest [2]lexicon.Profile
	*most = [slotKinds]worth{noWorth, noWorth, noWorth, noWorth}
	for i := range profiles {
		part, profile := &p.parts[i], &profiles[i]
		most[throughMany].raise(part.worth)
		if profile.Tag != uint32(part.hash) {
			*profile = lexicon.Profile{}
			continue
		}
		byDearest[part.ranks&1].Merge(profile)
		if profile.Sets[lexicon.Alone] != 0 {
			most[throughNone].raise(part.worth)
		}
		if profile.SpellsThrough() {
			most[[2]int{throughOneCheaply, throughOne}[part.ranks&1]].raise(part.worth)
		}
	}
	most[throughOne].raise(most[throughOneCheaply])
	*merged, *dear = byDearest[0], throughSets(byDearest[1].Sets[lexicon.Through:])
	merged.Merge(&byDearest[1])
}

// siftSize parts are tested without a branch, and then the few that pass are tried.
const siftSize = 64

// siftProfiles has a bit for each of up to siftSize profiles, set if that letter set holds one of the letters.
//
//go:noinline
func siftProfiles(profiles []lexicon.Profile, set int, letters lexicon.Letters) uint64 {
	passed := uint64(0)
	for i := len(profiles) - 1; i >= 0; i-- {
		passed = passed*2 + bit(profiles[i].Sets[set]&letters != 0)
	}
	return passed
}

// bit turns a test into a number without a branch, for tests that no processor can predict.
func bit(b bool) uint64 {
	if b {
		return 1
	}
	return 0
}
