package lexicon

import "unsafe"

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

// A ProfileTable is a perfect hash of the multisets of one size: a hash picks a
// pilot, and the two together pick an entry that no other multiset has. So a
// look-up never branches. Vector code elsewhere repeats the arithmetic of At.
type ProfileTable struct {
	pilots []uint16
	// An entry is the number of a profile, xor the low half of the hash. Other hashes
	// so get a random number, which is all but surely too great.
	entries []uint32
	// No two are equal. The last is for all multisets that have no entry.
	profiles []Profile
}

// ProfileTable describes multisets of so many tiles, from 1 to MaxProfile.
func (l *Lexicon) ProfileTable(tiles int) ProfileTable { return l.tables[tiles] }

// At is the profile of the hashed multiset. Like every filter here, it may hold too much.
func (t *ProfileTable) At(h Hash) *Profile {
	entry := t.entries[placeOf(h, t.pilots[h.below(len(t.pilots))], len(t.entries))]
	return &t.profiles[min(entry^uint32(h), uint32(len(t.profiles)-1))]
}

func placeOf(h Hash, pilot uint16, places int) int {
	return ((h ^ Hash(pilot)) * golden).below(places)
}
