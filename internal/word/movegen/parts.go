package movegen

import "example.com/bestmove/internal/word/lexicon"

// A part is some of a rack's tiles, which one move would play. Every field is a
// sum over those tiles, so the vector code makes a part with one addition.
type part struct {
	hash lexicon.Hash // blanks included
	worth
	tiles uint32 // a bit per place in the rack
	ranks uint32 // the same tiles, with the dearest of the rack as bit 0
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

// A partList is a hand's parts in the order of its recipe, and lists that run
// beside them. The vector code reads it by its offsets.
type partList struct {
	parts   []part
	steps   []step
	hashes  []lexicon.Hash
	entries []lexicon.Entry
}

// makePartsGo is the twin of makePartsAVX2, which also locates and prefetches their entries for
// findEntriesAVX2. It makes the parts of one size by adding single tiles to smaller ones.
func makePartsGo(l *partList, from, to int, singles *[16]part) {
	parts, hashes := l.parts[from:to], l.hashes[from:to]
	for i, step := range l.steps[from:to] {
		made, parent, tile := &parts[i], &l.parts[step.parent], &singles[step.added&15]
		made.hash, made.tiles, made.ranks = parent.hash+tile.hash, parent.tiles+tile.tiles, parent.ranks+tile.ranks
		made.worth = worth{parent.points + tile.points, parent.equity + tile.equity}
		made.spent, made.noBlank = parent.spent+tile.spent, parent.noBlank+tile.noBlank
		hashes[i] = made.hash
	}
}

// findEntriesGo is the twin of findEntriesAVX2, which also prefetches their profiles.
func findEntriesGo(l *partList, from, to int, table *lexicon.ProfileTable) {
	entries := l.entries[from:to]
	for i, hash := range l.hashes[from:to] {
		entries[i] = table.Find(hash)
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
		byDearest[part.ranks&1].Merge(profile, lexicon.AnyLetter)
		alone.Merge(profile, part.rest())
		unless := func(flag lexicon.Entry) worth {
			barred := -int32(bit(entry&flag != 0))
			return worth{part.points | barred, part.equity | barred}
		}
		most[throughMany].raise(part.worth)
		most[throughNone].raise(unless(lexicon.NoneAlone))
		most[[2]int{throughOneCheaply, throughOne}[part.ranks&1]].raise(unless(lexicon.NoneThrough))
	}
	most[throughOne].raise(most[throughOneCheaply])
	merged[0].through, merged[0].dear, merged[1].alone = byDearest[0], byDearest[1], alone
	merged[0].through.Merge(&byDearest[1], lexicon.AnyLetter)
}

// A loner is a part that spells words by itself, and the letters at each place of those.
type loner struct {
	letters lexicon.Profile
	part    int
}

// lonersOf lists those of one size, up to lexicon.MaxProfile. Few sizes are asked for, so it waits for that.
// A part spells a word alone if the rest of it spells that word through any one of its tiles.
func (h *Hand) lonersOf(size int) []loner {
	loners := &h.loners[size]
	if h.listed>>size&1 != 0 {
		return *loners
	}
	h.listed, *loners = h.listed|1<<size, (*loners)[:0]
	from, to := h.recipe.span(size)
	smaller, ways := h.lex.ProfileTable(size-1), h.recipe.ways[size]
	for i, entry := range h.entries[from:to] {
		if entry&lexicon.NoneAlone == 0 {
			var letters lexicon.Profile
			for _, way := range ways[i*size:][:size] {
				letters.Merge(smaller.Profile(h.entries[way.parent]), h.letters[way.added&15])
			}
			*loners = append(*loners, loner{letters, from + i})
		}
	}
	return *loners
}

// fits reports whether the loner has an allowed letter for each of the cells.
func (l *loner) fits(cells []cell) bool {
	least := lexicon.AnyLetter
	for i := range cells {
		least = min(least, l.letters[i&7]&cells[i].allowed)
	}
	return least != 0
}

// siftSize parts are tested without a branch, and then the few that pass are tried.
const siftSize = 64

// siftProfiles has a bit for each of up to siftSize entries, set if its profile has one of the letters at that place.
//
//go:noinline
func siftProfiles(table *lexicon.ProfileTable, entries []lexicon.Entry, place int, letters lexicon.Letters) (passed uint64) {
	for i := len(entries) - 1; i >= 0; i-- {
		passed = passed*2 + bit(table.Profile(entries[i])[place&7]&letters != 0)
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
