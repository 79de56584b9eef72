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
	throughs []lexicon.Profile // copies of their profiles
	alones   []lexicon.Profile // the letters at each place of the words that they spell alone
	ways     []step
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

// spellAloneGo is the twin of spellAloneAVX2. A part spells a word alone if the rest of it
// spells that word through any one of its tiles, which the profiles of the smaller parts tell.
func spellAloneGo(p *partsOfSize, throughs []lexicon.Profile, letters *[16]lexicon.Letters, size int) {
	for i := range p.alones {
		var alone lexicon.Profile
		for _, way := range p.ways[i*size:][:size] {
			alone.Merge(&throughs[way.parent], letters[way.added&15])
		}
		p.alones[i] = alone
	}
}

// mergeProfilesGo is the twin of mergeProfilesAVX2. It fetches the parts' profiles
// and merges them, and finds the most that a part is worth which may fill each kind of slot.
func mergeProfilesGo(p *partsOfSize, merged *spells, dear *lexicon.Profile, most *[slotKinds]worth) {
	throughs := p.throughs[:len(p.hashes)]
	for i, hash := range p.hashes { // a loop of its own lets the cache misses overlap
		throughs[i] = *p.table.At(hash)
	}
	var byDearest [2]lexicon.Profile
	*most, merged.alone = [slotKinds]worth{noWorth, noWorth, noWorth, noWorth}, lexicon.Profile{}
	for i := range throughs {
		part := &p.parts[i]
		most[throughMany].raise(part.worth)
		merged.alone.Merge(&p.alones[i], lexicon.AnyLetter)
		if p.alones[i][0] != 0 {
			most[throughNone].raise(part.worth)
		}
		if throughs[i].Anywhere() != 0 {
			byDearest[part.ranks&1].Merge(&throughs[i], lexicon.AnyLetter)
			most[[2]int{throughOneCheaply, throughOne}[part.ranks&1]].raise(part.worth)
		}
	}
	most[throughOne].raise(most[throughOneCheaply])
	merged.through, *dear = byDearest[0], byDearest[1]
	merged.through.Merge(dear, lexicon.AnyLetter)
}

// siftSize parts are tested without a branch, and then the few that pass are tried.
const siftSize = 64

// siftProfiles has a bit for each of up to siftSize profiles, set if it has one of the letters at that place.
//
//go:noinline
func siftProfiles(profiles []lexicon.Profile, place int, letters lexicon.Letters) uint64 {
	passed := uint64(0)
	for i := len(profiles) - 1; i >= 0; i-- {
		passed = passed*2 + bit(profiles[i][place&7]&letters != 0)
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
