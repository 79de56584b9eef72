package movegen

import (
	"math/bits"

	"example.com/bestmove/internal/word/game"
	"example.com/bestmove/internal/word/lexicon"
)

// A part is some of a rack's tiles, which one move would play. Every field is a
// sum over those tiles, so the vector code makes a part with one addition.
type part struct {
	hash lexicon.Hash // blanks included
	worth
	tiles   uint32          // a bit per place in the rack
	letters lexicon.Letters // blanks aside; all, where letters share bits
	// The rest of the rack has no tile of the spent letters, and no blank if noBlank is all ones.
	spent, noBlank lexicon.Letters
}

// rest is the letters that the other tiles of the rack can be.
func (p *part) rest() lexicon.Letters { return ^(p.spent & p.noBlank) }

// worth is the face value of some tiles, and their equity on plain squares:
// that value plus how much better the other tiles are than the worst leave.
type worth struct{ points, equity int32 }

func (w worth) leave() int64 { return int64(w.equity - w.points*EquityScale) }

func (w *worth) raise(to worth) {
	w.points, w.equity = max(w.points, to.points), max(w.equity, to.equity)
}

// noWorth is below the worth of any part.
var noWorth = worth{-1, -1}

// terms are what a part's ceiling in any slot is linear in: its face value, its two
// highest tile values, and its leave, counted from the worst and rounded up to whole points.
type terms struct{ points, first, second, leave int16 }

// A partList is a hand's parts in the order of its recipe, and lists that run beside them.
// The vector code reads it by its offsets, and up to vectorLeads past the end of entries and terms.
type partList struct {
	parts   []part
	hashes  []lexicon.Hash
	entries []lexicon.Entry
	terms   []terms
	dearest uint64 // the place in the rack of the tile that is worth most
	recipe  *recipe
}

func (l *partList) follow(r *recipe) {
	n := len(r.steps)
	l.recipe, l.parts, l.hashes = r, resized(l.parts, n), resized(l.hashes, n)
	l.entries, l.terms = resized(l.entries, n+vectorLeads)[:n], resized(l.terms, n+vectorLeads)[:n]
}

// makePartsGo is the twin of makePartsAVX2, which also prefetches their pilots.
// It makes all parts but the empty one by adding single tiles to smaller parts.
func makePartsGo(l *partList, singles *[16]part) {
	steps := l.recipe.steps
	for i := 1; i < len(steps); i++ {
		step := steps[i]
		made, parent, tile := &l.parts[i], &l.parts[step.parent], &singles[step.added&15]
		made.hash, made.tiles, made.letters = parent.hash+tile.hash, parent.tiles+tile.tiles, parent.letters+tile.letters
		made.worth = worth{parent.points + tile.points, parent.equity + tile.equity}
		made.spent, made.noBlank = parent.spent+tile.spent, parent.noBlank+tile.noBlank
		l.hashes[i] = made.hash
		t, value := l.terms[step.parent], int16(tile.points)
		l.terms[i] = terms{points: t.points + value, first: max(t.first, value), second: max(t.second, min(t.first, value))}
	}
}

// findEntriesGo is the twin of findEntriesAVX2, which goes in passes that each prefetch for
// the next, and last for their profiles.
func findEntriesGo(l *partList, tables *lexicon.ProfileTables) {
	for size := 1; size <= game.MaxRack; size++ {
		for i, to := l.recipe.span(size); i < to; i++ {
			l.entries[i] = tables[size].Find(l.hashes[i])
		}
	}
}

// mergeProfilesGo is the twin of mergeProfilesAVX2. It merges the profiles of the parts of one size
// into merged[0], and finds the most that a part is worth which may fill each kind of slot.
// A word through another tile of the rack is one that a larger part spells alone, and goes into merged[1].
func mergeProfilesGo(l *partList, from, to int, table *lexicon.ProfileTable, merged *[2]spells, most *[slotKinds]worth) {
	var byDearest [2]lexicon.Profile
	var alone lexicon.Profile
	*most = [slotKinds]worth{noWorth, noWorth, noWorth, noWorth}
	for i, entry := range l.entries[from:to] {
		part, profile := &l.parts[from+i], table.Profile(entry)
		byDearest[part.tiles>>l.dearest&1].Merge(profile, lexicon.AnyLetter)
		alone.Merge(profile, part.rest())
		unless := func(flag lexicon.Entry) worth {
			barred := -int32(bit(entry&flag != 0))
			return worth{part.points | barred, part.equity | barred}
		}
		most[throughMany].raise(part.worth)
		most[throughNone].raise(unless(lexicon.NoneAlone))
		most[[2]int{throughOneCheaply, throughOne}[part.tiles>>l.dearest&1]].raise(unless(lexicon.NoneThrough))
	}
	most[throughOne].raise(most[throughOneCheaply])
	merged[0].through, merged[0].dear, merged[1].alone = byDearest[0], byDearest[1], alone
	merged[0].through.Merge(&byDearest[1], lexicon.AnyLetter)
}

// siftSize parts are tested without a branch, and then the few that pass are tried.
const siftSize = 64

// siftPartsGo is the twin of siftPartsAVX2. It has a bit for each of 1 to siftSize parts, set if
// its entry lacks the barred flag and its terms, times these weights, add up to the least or more.
func siftPartsGo(l *partList, from, to int, barred lexicon.Entry, weights terms, least int32) (passed uint64) {
	entries := l.entries[from:to]
	for i, t := range l.terms[from:to] {
		sum := int32(t.points)*int32(weights.points) + int32(t.first)*int32(weights.first) +
			int32(t.second)*int32(weights.second) + int32(t.leave)*int32(weights.leave)
		passed |= bit(sum >= least) & bit(entries[i]&barred == 0) << (i & 63)
	}
	return passed
}

// siftThroughGo is the twin of siftThroughBMI2. It keeps the bits of the parts that spell a word through one of the letters at that place.
//
//go:noinline
func siftThroughGo(table *lexicon.ProfileTable, entries []lexicon.Entry, passed uint64, place int, letters lexicon.Letters) uint64 {
	for rest := passed; rest != 0; rest &= rest - 1 {
		passed &^= rest & -rest & -bit(table.Profile(entries[bits.TrailingZeros64(rest)])[place&7]&letters == 0)
	}
	return passed
}

// siftAloneGo is the twin of siftAloneAVX2. It keeps the bits of the parts that spell words by themselves with an allowed
// letter for each cell. A part spells a word if the rest of it, in the smaller table, does so through any one of its tiles.
func siftAloneGo(smaller *lexicon.ProfileTable, entries []lexicon.Entry, passed uint64, ways []step, tiles *[16]lexicon.Letters, cells []cell) uint64 {
	for rest := passed; rest != 0; rest &= rest - 1 {
		var letters lexicon.Profile
		for _, way := range ways[bits.TrailingZeros64(rest)*len(cells):][:len(cells)] {
			letters.Merge(smaller.Profile(entries[way.parent]), tiles[way.added&15])
		}
		least := lexicon.AnyLetter
		for i := range cells {
			least = min(least, letters[i&7]&cells[i].allowed)
		}
		passed &^= rest & -rest & -bit(least == 0)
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
