package lexicon

import (
	"context"
	"math"
	"math/bits"

	"example.com/bestmove/internal/word/game"
)

// mostMultisets bounds the memory that a table takes to build. Real languages stay well below it.
var mostMultisets = 4_000_000

// newProfileTable takes the words of so many tiles and those of one more, end to end.
// If they give too many multisets, the table rules nothing out.
func newProfileTable(ctx context.Context, alphabet, size int, words, longer []game.Tile) ProfileTable {
	possible := 1 // multisets, of the letters and the blank
	for n := 1; n <= size; n++ {
		possible = possible * (alphabet + n) / n
	}
	// Room that is never used costs less than growing does, and real lists need about this much.
	most := min(possible, mostMultisets)
	room := min(len(words)/size+len(longer), most)
	l := &layer{multisets: newNumbering[multiset](room), profiles: make([]Profile, 0, room), room: mostMultisets}
	distinct, multisets := newNumbering[Profile](room), make([]hashed, 0, min(2*room, most))
	var letters []multiset
	// Profiles are numbered by their blanks, which keeps those in most use together.
	l.addWords(ctx, size, words, longer)
	for blanks := Hash(0); len(l.profiles) > 0; blanks += TileHash(game.Blank) {
		if l.isOverfull() {
			return anything
		}
		first := len(multisets)
		letters = append(letters[:0], l.multisets.keys...)
		for i := range upTo(ctx, len(letters)) {
			multisets = append(multisets, hashed{letters[i].tileHash() + blanks, distinct.number(l.profiles[i])<<entryFlags | uint32(l.flags[i])})
		}
		l.moveOn()
		for i := range upTo(ctx, len(letters)) {
			entry := Entry(multisets[first+i].number)
			l.addWithBlank(letters[i], &distinct.keys[entry>>entryFlags], entry)
		}
	}
	t := ProfileTable{profiles: append(distinct.keys, Profile{}), absent: Entry(len(distinct.keys))<<entryFlags | NoneAlone | NoneThrough}
	if !t.seatAll(ctx, multisets) {
		return anything
	}
	return t
}

// A multiset is up to eight letters, sorted, one to a byte from the lowest up.
type multiset uint64

func multisetOf(word []game.Tile) (m multiset) {
	for _, letter := range word {
		shift := 0
		for m>>shift != 0 && game.Tile(m>>shift) < letter {
			shift += 8
		}
		m = m&(1<<shift-1) | (m>>shift<<8|multiset(letter))<<shift
	}
	return m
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
	flags     []Entry
	room      int // for multisets
}

// at is the multiset's profile. Of its flags, only those in the given entry stay.
func (l *layer) at(m multiset, flags Entry) *Profile {
	number := l.multisets.number(m)
	if int(number) == len(l.profiles) {
		l.profiles, l.flags = append(l.profiles, Profile{}), append(l.flags, NoneAlone|NoneThrough)
	}
	l.flags[number] &= flags
	return &l.profiles[number]
}

func (l *layer) isOverfull() bool { return len(l.profiles) > l.room }

// moveOn empties the layer for the multisets with one blank more.
func (l *layer) moveOn() {
	clear(l.multisets.slots)
	l.multisets.keys, l.profiles, l.flags, l.room = l.multisets.keys[:0], l.profiles[:0], l.flags[:0], l.room-len(l.profiles)
}

// addWords makes the layer without blanks: each word, and each longer one less any letter.
func (l *layer) addWords(ctx context.Context, size int, words, longer []game.Tile) {
	for i := range upTo(ctx, len(words)/size) {
		if !l.isOverfull() {
			l.at(multisetOf(words[i*size:][:size]), NoneThrough)
		}
	}
	for i := range upTo(ctx, len(longer)/(size+1)) {
		word := longer[i*(size+1):][:size+1]
		for place, whole := 0, multisetOf(word); place < len(word) && !l.isOverfull(); place++ {
			l.at(whole.without(word[place]), NoneAlone)[place] |= Only(word[place])
		}
	}
}

// addWithBlank adds a multiset of the layer before, with a blank in place of each of its letters.
func (l *layer) addWithBlank(m multiset, profile *Profile, flags Entry) {
	for rest := m; rest != 0 && !l.isOverfull(); rest >>= 8 {
		l.at(m.without(game.Tile(rest)), flags).Merge(profile, AnyLetter)
	}
}

// seatAll finds pilots that send the multisets to different entries, the most crowded pilots
// first. It fails only if two have the same hash.
func (t *ProfileTable) seatAll(ctx context.Context, multisets []hashed) bool {
	t.pilots, t.entries = make([]uint16, len(multisets)/3+1), make([]Entry, len(multisets)*6/5+1)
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
		t.entries[placeOf(m.hash, pilot, len(taken))] = Entry(m.number) ^ Entry(m.hash)
	}
	return true
}
