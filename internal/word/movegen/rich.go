package movegen

import (
	"cmp"
	"math/bits"
	"slices"

	"example.com/bestmove/internal/word/game"
	"example.com/bestmove/internal/word/lexicon"
)

// A richRow is all that bounding up to eight slots of one size needs, apart from
// the rack. The vector code reads it by its offsets.
type richRow struct {
	leads [vectorLeads]lead // with a bound of 0

	// Two squares to hold against the rack's profiles: their letters, and their places in the word.
	// They are the two pickiest of a word that stands alone, or else the one tile that it runs through.
	letters [2][vectorLeads]lexicon.Letters
	places  [2][vectorLeads]uint8
	kinds   [vectorLeads]uint8

	size, count int32

	factor, fixed [vectorLeads]int16 // as in a slot, but without a bingo
	// The two squares where a point earns most beyond the word multiplier.
	allowed [2][vectorLeads]lexicon.Letters
	extras  [2][vectorLeads]int16
	// What it earns on the best of the other squares, and on all of those together.
	thirdExtra, otherExtras [vectorLeads]int16
}

// newRichRows gives rows in rising order of size, and like slots together, so that a rack often rules out a whole row.
// Places left over in a row pass no profile.
func newRichRows(rules *game.Rules, slots []slot) []richRow {
	slices.SortStableFunc(slots, func(a, b slot) int { return cmp.Or(a.size-b.size, (a.end-a.start)-(b.end-b.start)) })
	var rows []richRow
	for i := range slots {
		t := &slots[i]
		if i == 0 || t.size != slots[i-1].size || rows[len(rows)-1].count == vectorLeads {
			rows = append(rows, richRow{size: int32(t.size)})
		}
		rows[len(rows)-1].add(t, bingo(rules, t.size))
	}
	return rows
}

func (r *richRow) add(t *slot, bingo int64) {
	i, cells := r.count, t.lane.cells[t.start:t.end]
	r.count++
	kind := min(len(cells)-t.size, throughMany)
	r.leads[i], r.factor[i], r.fixed[i] = newLead(0, t.id)|lead(kind>>1), saturated(t.factor), saturated(t.fixed-bingo)
	places := make([]int, 0, game.MaxRack)
	for rest := t.empty; rest != 0; rest &= rest - 1 {
		places = append(places, bits.TrailingZeros64(rest)-t.start)
	}

	switch {
	case t.size > lexicon.MaxProfile:
		kind = throughMany // of which no profile speaks either
	case kind == throughOne:
		r.places[0][i], r.letters[0][i] = uint8(t.throughPlace()), cells[t.throughPlace()].allowed
	case kind == throughNone:
		choices := func(place int) int { return bits.OnesCount32(uint32(cells[place].allowed)) }
		slices.SortFunc(places, func(a, b int) int { return choices(a) - choices(b) })
		for n, place := range places[:2] {
			r.places[n][i], r.letters[n][i] = uint8(place), cells[place].allowed
		}
	}
	r.kinds[i] = uint8(kind)

	extra := func(place int) int16 { return saturated(t.earns(&cells[place]) - t.factor) }
	slices.SortFunc(places, func(a, b int) int { return cmp.Compare(extra(b), extra(a)) })
	for n, place := range places {
		if n < len(r.extras) {
			r.allowed[n][i], r.extras[n][i] = cells[place].allowed, extra(place)
		} else {
			r.thirdExtra[i], r.otherExtras[i] = max(r.thirdExtra[i], extra(place)), r.otherExtras[i]+extra(place)
		}
	}
}

// saturated keeps a bound's terms small. A bound that it lowers stays unbounded.
func saturated(n int64) int16 { return int16(min(n, unbounded)) }

// scanRowsGo is the twin of scanRowsAVX2. It writes a lead for each slot that the
// rack may fill, if it is above the floor, and counts them.
func scanRowsGo(rows []richRow, rack *summary, floor lead, leads []lead) (count int) {
	for n := 0; n < len(rows) && rows[n].size <= rack.size; n++ {
		r := &rows[n]
		for rest := r.spellable(&rack.spells[r.size&7]); rest != 0; rest &= rest - 1 {
			found := r.lead(bits.TrailingZeros64(rest)&7, rack)
			leads[count] = found
			count += int(bit(found > floor))
		}
	}
	return count
}

// spellable has a bit for each slot that the merged profiles allow.
func (r *richRow) spellable(spells *spells) (passed uint64) {
	for i, kind := range r.kinds[:r.count] {
		fits := lexicon.AnyLetter
		switch kind {
		case throughNone:
			fits = min(spells.alone[r.places[0][i]]&r.letters[0][i], spells.alone[r.places[1][i]]&r.letters[1][i])
		case throughOne:
			fits = spells.through[r.places[0][i]] & r.letters[0][i]
		}
		passed |= bit(fits != 0) << (i & 7)
	}
	return passed
}

// lead counts the dearest tile's excess over the second on one square only, as scanStep does.
func (r *richRow) lead(i int, rack *summary) lead {
	kind, second := int(r.kinds[i]), rack.secondValue
	sum, excess := int32(r.fixed[i])+int32(r.otherExtras[i])*second, int32(r.thirdExtra[i])*(rack.levelValues[0]-second)
	for n := range r.extras {
		value, extra := rack.dearest(r.allowed[n][i]), int32(r.extras[n][i])
		sum, excess = sum+extra*min(value, second), max(excess, extra*(value-second), 0)
	}
	if bit(kind == throughOne)&bit(rack.spells[r.size&7].dear[r.places[0][i]&7]&r.letters[0][i] == 0) != 0 {
		kind, excess = throughOneCheaply, 0
	}
	most := rack.gains[r.size][kind&3]
	bound := sum + excess + int32(r.factor[i])*int32(most.points) + int32(most.extra)
	return r.leads[i] | lead(max(min(bound, unbounded), -1))<<(slotBits+1)
}
