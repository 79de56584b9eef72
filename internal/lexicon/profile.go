package lexicon

// MaxProfile is the most tiles that a Profile describes.
const MaxProfile = 7

// A Profile tells what a multiset of n tiles, blanks included, can spell when
// all n are played. It fills one cache line.
type Profile struct {
	// Through[p] is the board letters with which the tiles spell a word that has that letter at place p.
	Through [MaxProfile + 1]Letters
	// Alone[p] is the letters at place p of the words that the tiles spell by themselves.
	Alone [MaxProfile]Letters
	// Tag is the low half of the multiset's hash.
	Tag uint32
}

// Merge adds what another profile can spell.
func (p *Profile) Merge(other *Profile) {
	for i := range p.Through {
		p.Through[i] |= other.Through[i]
	}
	for i := range p.Alone {
		p.Alone[i] |= other.Alone[i]
	}
}

// A profileTable is a perfect hash: a multiset's hash picks a pilot, and the two
// together pick a place that no other multiset has. So a look-up never branches.
type profileTable struct {
	firstPilot, pilots   uint32
	firstPlace, profiles uint32
}

func (t *profileTable) pilotOf(h Hash) int { return int(t.firstPilot) + h.below(int(t.pilots)) }

func (t *profileTable) placeOf(h Hash, pilot uint16) int {
	mixed := (h ^ Hash(pilot)*0x9e3779b97f4a7c15) * 0xbf58476d1ce4e5b9
	return int(t.firstPlace) + mixed.below(int(t.profiles))
}

// Profiles is every profile. The first spells nothing.
func (l *Lexicon) Profiles() []Profile { return l.profiles }

// ProfilePlace is where in Profiles a multiset of 1 to MaxProfile tiles stands.
// If the Tag there is another, the multiset spells nothing.
func (l *Lexicon) ProfilePlace(h Hash, tiles int) int {
	table := &l.tables[tiles&MaxProfile]
	return table.placeOf(h, l.pilots[table.pilotOf(h)])
}
