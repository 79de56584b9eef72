package leave

import "math/bits"

// A termSet is an open-addressed hash table of terms. Group 0 marks a free place.
type termSet struct {
	places []Term
	// Most groups asked for are missing, which these bits tell without a miss in the processor's cache.
	filter []uint8 // one for each place
	shift  int     // from a hash to its bit
}

func newTermSet(terms []Term) termSet {
	size := bits.Len(uint(2*len(terms) + 1))
	s := termSet{places: make([]Term, 1<<size), filter: make([]uint8, 1<<size), shift: 64 - 3 - size}
	for _, term := range terms {
		*s.find(term.Group) = term
		at := s.hash(term.Group)
		s.filter[at/8] |= 1 << (at % 8)
	}
	return s
}

func (s *termSet) hash(group int32) uint64 {
	const golden = 0x9e3779b97f4a7c15
	return uint64(group) * golden >> (s.shift & 63)
}

// mayHave is 1 for every group in the set, and 0 for most others.
func (s *termSet) mayHave(group int32) int {
	at := s.hash(group)
	return int(s.filter[at/8] >> (at % 8) & 1)
}

func (s *termSet) weight(group int32) int32 { return s.find(group).Weight }

// find is the place of the group, or the free one where it belongs.
func (s *termSet) find(group int32) *Term {
	for at := int(s.hash(group) / 8); ; at = (at + 1) & (len(s.places) - 1) {
		if place := &s.places[at]; min(place.Group^group, place.Group) == 0 {
			return place
		}
	}
}

// weigh turns the groups at up to 32 places of a list into their weights.
func (s *termSet) weigh(places []uint16, list []int32) {
	var likely [32]struct{ place, group int32 }
	n := 0
	for _, place := range places {
		group := list[place]
		likely[n%32].place, likely[n%32].group, list[place] = int32(place), group, 0
		n += s.mayHave(group)
	}
	for _, l := range likely[:n] {
		list[l.place] = s.weight(l.group)
	}
}
