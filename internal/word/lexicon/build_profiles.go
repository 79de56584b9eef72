package lexicon

import (
	"context"
	"math"
	"math/bits"
	"slices"

	"example.com/bestmove/internal/word/game"
)

// mostMultisets bounds the memory that a table takes to build. Real languages stay well below it.
const mostMultisets = 5_000_000

// newProfileTable takes the words that have one tile more than the size, end to end.
// If they give too many multisets, the table rules nothing out.
func newProfileTable(ctx context.Context, words []game.Tile, size int) ProfileTable {
	var distinct numbering[Profile]
	var multisets []hashed
	// Profiles are numbered by their blanks, which keeps those in most use together.
	for blanks, layer := 0, firstLayer(ctx, words, size); len(layer.profiles) > 0; blanks++ {
		if len(multisets)+len(layer.profiles) > mostMultisets {
			return tableOfAnything()
		}
		multisets = slices.Grow(multisets, len(layer.profiles))
		for i := range upTo(ctx, len(layer.profiles)) {
			h := layer.multisets.keys[i].tileHash() + Hash(blanks)*TileHash(game.Blank)
			multisets = append(multisets, hashed{h, distinct.number(layer.profiles[i])})
		}
		layer = layer.next(ctx, mostMultisets-len(multisets))
	}
	t := ProfileTable{profiles: append(distinct.keys, Profile{})} //nolint:gocritic // distinct is done with
	if !t.seatAll(ctx, multisets) {
		return tableOfAnything()
	}
	return t
}

func tableOfAnything() ProfileTable {
	return ProfileTable{[]uint16{0}, []uint32{0}, []Profile{Profile(slices.Repeat([]Letters{AnyLetter}, len(Profile{})))}}
}

// A multiset is up to eight letters, sorted, one to a byte from the lowest up.
type multiset uint64

func (m multiset) with(letter game.Tile) multiset {
	shift := 0
	for m>>shift != 0 && game.Tile(m>>shift) < letter {
		shift += 8
	}
	return m&(1<<shift-1) | (m>>shift<<8|multiset(letter))<<shift
}

func (m multiset) without(letter game.Tile) multiset {
	// Subtracting borrows first from the byte that holds the letter, as the xor makes it zero.
	const ones = 0x0101010101010101
	others := m ^ multiset(letter)*ones
	lower := multiset(1)<<(bits.TrailingZeros64(uint64((others-ones)&^others&(ones<<7)))-7) - 1
	return m&lower | m>>8&^lower
}

func (m multiset) tileHash() (h Hash) {
	for ; m != 0; m >>= 8 {
		h += TileHash(game.Tile(m))
	}
	return h
}

// A layer is the profiles of the multisets with one number of blanks, which it knows by their letters.
type layer struct {
	multisets numbering[multiset]
	profiles  []Profile
}

func (l *layer) at(m multiset) *Profile {
	number := l.multisets.number(m)
	if int(number) == len(l.profiles) {
		l.profiles = append(l.profiles, Profile{})
	}
	return &l.profiles[number]
}

// firstLayer has no blanks. It stops once it has more than mostMultisets.
func firstLayer(ctx context.Context, words []game.Tile, size int) *layer {
	l := &layer{}
	for i := range upTo(ctx, len(words)/(size+1)) {
		word, whole := words[i*(size+1):][:size+1], multiset(0)
		for _, letter := range word {
			whole = whole.with(letter)
		}
		for place, letter := range word {
			l.at(whole.without(letter))[place] |= Only(letter)
		}
		if len(l.profiles) > mostMultisets {
			break
		}
	}
	return l
}

// next has a blank in place of one more letter. It stops once it has more multisets than there is room for.
func (l *layer) next(ctx context.Context, room int) *layer {
	next := &layer{}
	for i := range upTo(ctx, len(l.profiles)) {
		m := l.multisets.keys[i]
		for rest := m; rest != 0; rest >>= 8 {
			next.at(m.without(game.Tile(rest))).Merge(&l.profiles[i], AnyLetter)
		}
		if len(next.profiles) > room {
			break
		}
	}
	return next
}

// seatAll finds pilots that send the multisets to different entries, the most crowded pilots
// first. It fails only if two have the same hash.
func (t *ProfileTable) seatAll(ctx context.Context, multisets []hashed) bool {
	t.pilots, t.entries = make([]uint16, len(multisets)/3+1), make([]uint32, len(multisets)*6/5+1)
	starts, taken := intoBuckets(ctx, &multisets, len(t.pilots)), make([]bool, len(t.entries))
	crowd := func(i int) []hashed { return multisets[starts[i]:starts[i+1]] }
	largest := 0
	for i := range upTo(ctx, len(t.pilots)) {
		largest = max(largest, len(crowd(i)))
	}
	for size := largest; size > 0; size-- {
		for i := range upTo(ctx, len(t.pilots)) {
			for len(crowd(i)) == size && !t.seat(crowd(i), t.pilots[i], taken) {
				if t.pilots[i]++; t.pilots[i] == math.MaxUint16 {
					return false
				}
			}
		}
	}
	return true
}

// seat takes the entries that the pilot gives the crowd, if all are free.
func (t *ProfileTable) seat(crowd []hashed, pilot uint16, taken []bool) bool {
	for i, m := range crowd {
		if taken[placeOf(m.hash, pilot, len(taken))] {
			for _, seated := range crowd[:i] {
				taken[placeOf(seated.hash, pilot, len(taken))] = false
			}
			return false
		}
		taken[placeOf(m.hash, pilot, len(taken))] = true
	}
	for _, m := range crowd {
		t.entries[placeOf(m.hash, pilot, len(taken))] = m.number ^ uint32(m.hash)
	}
	return true
}
