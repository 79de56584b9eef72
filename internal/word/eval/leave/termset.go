package leave

import "math/bits"

// A termSet is an open-addressed hash table of terms. Group 0 marks a free place.
type termSet struct {
	places []Term
	shift  int
}

func newTermSet(terms []Term) termSet {
	// Most groups asked of a small set are missing, which a roomy table tells at the first place.
	size := bits.Len(uint(max(2*len(terms)+1, min(8*len(terms), 1<<15))))
	s := termSet{places: make([]Term, 1<<size), shift: 32 - size}
	for _, term := range terms {
		*s.find(term.Group) = term
	}
	return s
}

func (s *termSet) weight(group int32) int32 { return s.find(group).Weight }

// find is the place of the group, or the free one where it belongs.
func (s *termSet) find(group int32) *Term {
	const golden = 0x9E3779B1
	at, last := int(uint32(group)*golden>>(s.shift&31)), len(s.places)-1
	for { // with one branch, as none can predict whether a group is listed
		place := &s.places[at]
		if min(place.Group^group, place.Group) == 0 {
			return place
		}
		at = (at + 1) & last
	}
}
