package lexicon

import (
	"cmp"
	"math"
	"slices"

	"example.com/bestmove/internal/word/game"
)

// A multiset is a profile's tiles, sorted. Unused places hold NoTile and come first.
type multiset [MaxProfile + 1]game.Tile

func multisetOf(tiles []game.Tile) multiset {
	var m multiset
	copy(m[:], tiles)
	slices.Sort(m[:])
	return m
}

// without takes one of the multiset's tiles out.
func (m multiset) without(tile game.Tile) multiset {
	copy(m[1:], m[:slices.Index(m[:], tile)])
	m[0] = game.NoTile
	return m
}

func (m multiset) withBlank() multiset {
	copy(m[:], m[1:])
	m[len(m)-1] = game.Blank
	return m
}

// A profileSet gathers the profiles of all multisets of one size.
type profileSet struct {
	places    map[multiset]int32
	multisets []multiset
	profiles  []Profile
}

func (s *profileSet) at(m multiset) *Profile {
	place, known := s.places[m]
	if !known {
		place = int32(len(s.profiles))
		s.places[m] = place
		s.multisets, s.profiles = append(s.multisets, m), append(s.profiles, Profile{})
	}
	return &s.profiles[place]
}

func (l *Lexicon) buildProfiles() {
	for size := 1; size <= MaxProfile; size++ {
		set := l.gatherProfiles(size)
		hashes := make([]Hash, len(set.multisets))
		for i := range hashes {
			hashes[i] = HashOf(set.multisets[i][len(multiset{})-size:])
		}
		for room := len(hashes)*17/16 + 1; !l.addProfileTable(size, hashes, room); {
			room += room/8 + 1
		}
		table := l.ProfileTable(size)
		for i, h := range hashes {
			profile := table.At(h)
			profile.Merge(&set.profiles[i])
			profile.Tag = h.tag()
		}
	}
}

func (l *Lexicon) gatherProfiles(size int) *profileSet {
	set := &profileSet{places: map[multiset]int32{}}
	for word := range l.Words(size) {
		profile := set.at(multisetOf(word))
		for p, letter := range word {
			profile.Sets[Alone+p] |= Only(letter)
		}
	}
	for word := range l.Words(size + 1) {
		whole := multisetOf(word)
		for p, letter := range word {
			set.at(whole.without(letter)).Sets[Through+p] |= Only(letter)
		}
	}
	// The list grows in order of the number of blanks, so each profile is complete when its turn comes.
	for i := 0; i < len(set.multisets); i++ { //nolint:intrange // range would miss the additions
		m, profile := set.multisets[i], set.profiles[i]
		for p := 1; p < len(m); p++ {
			if m[p] != m[p-1] && m[p] != game.Blank {
				set.at(m.without(m[p]).withBlank()).Merge(&profile)
			}
		}
	}
	return set
}

// addProfileTable finds pilots that send the hashes to different places, the
// most crowded pilots first. It fails if there is too little room.
func (l *Lexicon) addProfileTable(size int, hashes []Hash, room int) bool {
	pilots, taken := make([]uint16, len(hashes)/4+1), make([]bool, room)
	var crowds [][]Hash
	for rest := slices.Compact(slices.Sorted(slices.Values(hashes))); len(rest) > 0; {
		n := 1
		for n < len(rest) && rest[n].below(len(pilots)) == rest[0].below(len(pilots)) {
			n++
		}
		crowds, rest = append(crowds, rest[:n]), rest[n:]
	}
	slices.SortFunc(crowds, func(a, b []Hash) int { return cmp.Or(cmp.Compare(len(b), len(a)), cmp.Compare(a[0], b[0])) })

	for _, crowd := range crowds {
		pilot := &pilots[crowd[0].below(len(pilots))]
		for !seat(crowd, *pilot, taken) {
			if *pilot++; *pilot == math.MaxUint16 {
				return false
			}
		}
	}
	l.tables[size] = tableSpan{uint32(len(l.pilots)), uint32(len(pilots)), uint32(len(l.profiles)), uint32(room)}
	l.pilots, l.profiles = append(l.pilots, pilots...), append(l.profiles, make([]Profile, room)...)
	return true
}

// seat takes the places that the pilot gives the crowd, if all are free.
func seat(crowd []Hash, pilot uint16, taken []bool) bool {
	for i, h := range crowd {
		if taken[placeOf(h, pilot, len(taken))] {
			for _, seated := range crowd[:i] {
				taken[placeOf(seated, pilot, len(taken))] = false
			}
			return false
		}
		taken[placeOf(h, pilot, len(taken))] = true
	}
	return true
}
