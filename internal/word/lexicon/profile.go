package lexicon

import (
	"slices"
	"unsafe"

	"example.com/bestmove/internal/word/game"
)

// MaxProfile is the most tiles that a Profile describes.
const MaxProfile = 7

// A Profile tells what a multiset of tiles, blanks included, spells with one letter more:
// for each place in the word, the letters that can be that one. What a multiset spells by
// itself follows from the profiles of those that lack one of its tiles.
type Profile [MaxProfile + 1]Letters

// Merge adds what another profile has of these letters.
func (p *Profile) Merge(other *Profile, letters Letters) {
	to, from, both := p.pairs(), other.pairs(), letters.spread()
	to[0], to[1], to[2], to[3] = to[0]|from[0]&both, to[1]|from[1]&both, to[2]|from[2]&both, to[3]|from[3]&both
}

// Anywhere is the letters of all places together.
func (p *Profile) Anywhere() Letters {
	pairs := p.pairs()
	both := pairs[0] | pairs[1] | pairs[2] | pairs[3]
	return Letters(both | both>>letterBits)
}

// pairs lets plain Go handle two places at a time.
func (p *Profile) pairs() *[4]uint64 { return (*[4]uint64)(unsafe.Pointer(p)) }

// An Entry is what a table knows of a multiset: the number of its profile, above these two flags.
type Entry uint32

// The flags of an Entry.
const (
	NoneAlone   Entry = 1 << iota // the tiles spell no word by themselves
	NoneThrough                   // nor with one letter more, so the profile is empty

	entryFlags = iota
)

// A ProfileTable is a perfect hash of the multisets of one size: a hash picks a
// pilot, and the two together pick a place that no other multiset has. So a
// look-up never branches. Vector code elsewhere repeats the arithmetic of Find.
type ProfileTable struct {
	pilots []uint16
	// Each is kept xor the low half of its hash. Other hashes so get a random number, which is all but surely past absent.
	entries  []Entry
	profiles []Profile // the last is that of absent
	absent   Entry     // stands for all multisets that are not in the table
}

// anything is the table that rules nothing out.
var anything = ProfileTable{
	pilots: []uint16{0}, entries: []Entry{0},
	profiles: []Profile{Profile(slices.Repeat([]Letters{AnyLetter}, len(Profile{})))},
}

// ProfileTables has a table for each number of tiles. Those for none, and past MaxProfile, rule nothing out.
type ProfileTables [game.MaxSide + 1]ProfileTable

// ProfileTables is the tables of all sizes.
func (l *Lexicon) ProfileTables() *ProfileTables { return &l.tables }

// ProfileTable describes multisets of so many tiles.
func (l *Lexicon) ProfileTable(tiles int) *ProfileTable { return &l.tables[tiles] }

// Find is the entry of the hashed multiset. Like every filter here, it may allow too much.
func (t *ProfileTable) Find(h Hash) Entry {
	return min(t.entries[placeOf(h, t.pilots[h.below(len(t.pilots))], len(t.entries))]^Entry(h), t.absent)
}

// Profile is that of one of the table's entries.
func (t *ProfileTable) Profile(e Entry) *Profile { return &t.profiles[e>>entryFlags] }

func placeOf(h Hash, pilot uint16, places int) int {
	return ((h ^ Hash(pilot)) * golden).below(places)
}
