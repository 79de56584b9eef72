package lexicon

import "unsafe"

// MaxProfile is the most tiles that a Profile describes.
const MaxProfile = 7

// A Profile tells what a multiset of n tiles, blanks included, can spell when
// all n are played. It fills one cache line.
type Profile struct {
	_ [0]uint64 // aligned for Merge
	// Sets is indexed by Through and Alone, plus a place in the word.
	Sets [2*MaxProfile + 1]Letters
	// Tag is the low half of the multiset's hash.
	Tag uint32
}

// The two kinds of letter set in a Profile.
const (
	// Through+p is the board letters with which the tiles spell a word that has that letter at place p.
	Through = 0
	// Alone+p is the letters at place p of the words that the tiles spell by themselves.
	Alone = MaxProfile + 1
)

// Merge adds what another profile can spell. It leaves Tag meaningless.
func (p *Profile) Merge(other *Profile) {
	to, from := (*[8]uint64)(unsafe.Pointer(p)), (*[8]uint64)(unsafe.Pointer(other))
	to[0], to[1], to[2], to[3] = to[0]|from[0], to[1]|from[1], to[2]|from[2], to[3]|from[3]
	to[4], to[5], to[6], to[7] = to[4]|from[4], to[5]|from[5], to[6]|from[6], to[7]|from[7]
}

// SpellsThrough reports whether any Through set holds a letter.
func (p *Profile) SpellsThrough() bool {
	sets := (*[4]uint64)(unsafe.Pointer(p))
	return sets[0]|sets[1]|sets[2]|sets[3] != 0
}

// A ProfileTable is a perfect hash of the multisets of one size: a hash picks a
// pilot, and the two together pick a place that no other multiset has. So a
// look-up never branches. Vector code elsewhere repeats the arithmetic of At.
type ProfileTable struct {
	Pilots   []uint16
	Profiles []Profile
}

// A tableSpan is where a ProfileTable lies in the index.
type tableSpan struct{ firstPilot, pilots, firstProfile, profiles uint32 }

// ProfileTable describes multisets of so many tiles, from 1 to MaxProfile.
func (l *Lexicon) ProfileTable(tiles int) ProfileTable {
	span := &l.tables[tiles]
	return ProfileTable{l.pilots[span.firstPilot:][:span.pilots], l.profiles[span.firstProfile:][:span.profiles]}
}

// At is the only profile that can be the multiset's. If its Tag is another, the multiset spells nothing.
func (t *ProfileTable) At(h Hash) *Profile {
	return &t.Profiles[placeOf(h, t.Pilots[h.below(len(t.Pilots))], len(t.Profiles))]
}

func placeOf(h Hash, pilot uint16, places int) int {
	return ((h ^ Hash(pilot)) * 0x9e3779b97f4a7c15).below(places)
}
