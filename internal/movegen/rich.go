package movegen

import (
	"cmp"
	"math/bits"
	"slices"

	"example.com/bestmove/internal/lexicon"
)

// richSlots is a chart's slots that many words fit.
type richSlots struct {
	groups []richGroup
	// Many slots share a square, so they name its letters by their place in this list.
	allowed []lexicon.Letters
}

// A richGroup is slots of one size and kind.
type richGroup struct {
	size, kind int
	slots      []richSlot
}

// A richSlot is all that bounding a slot needs, apart from the rack.
type richSlot struct {
	squares uint64 // from the first up to the end
	lead    lead   // with a bound of 0
	lane    uint8
	// Some part must have one of the letters in each of these sets of its profile.
	sets    [2]uint8
	letters [2]lexicon.Letters

	factor, fixed int32 // as in a slot
	// The two squares where a point earns most beyond the word multiplier.
	allowed [2]uint16
	extras  [2]int32
	// What it earns on the best of the other squares, and on all of those together.
	thirdExtra, otherExtras int32
}

func (all *richSlots) add(t *slot) {
	kind := min(t.end-t.start-t.size, throughMany)
	r := richSlot{
		squares: between(t.id.first(), t.end), lead: newLead(0, t.id) | lead(kind>>1), lane: uint8(t.id.lane()),
		factor: saturated(t.factor), fixed: saturated(t.fixed),
	}
	cells := t.lane.cells[t.start:t.end]
	var places []int
	for rest := t.empty; rest != 0; rest &= rest - 1 {
		places = append(places, bits.TrailingZeros64(rest)-t.start)
	}

	switch {
	case t.size > lexicon.MaxProfile:
		kind = throughMany // which no profile speaks of either
	case kind == throughOne:
		r.sets[0], r.letters[0] = uint8(lexicon.Through+t.throughPlace()), cells[t.throughPlace()].allowed
	case kind == throughNone:
		choices := func(place int) int { return bits.OnesCount32(uint32(cells[place].allowed)) }
		slices.SortFunc(places, func(a, b int) int { return choices(a) - choices(b) })
		for i, place := range places[:2] {
			r.sets[i], r.letters[i] = uint8(lexicon.Alone+place), cells[place].allowed
		}
	}

	extra := func(place int) int32 { return saturated(t.earns(&cells[place]) - t.factor) }
	slices.SortFunc(places, func(a, b int) int { return cmp.Compare(extra(b), extra(a)) })
	for i, place := range places {
		if i < len(r.extras) {
			r.allowed[i], r.extras[i] = all.placeOf(cells[place].allowed), extra(place)
		} else {
			r.thirdExtra, r.otherExtras = max(r.thirdExtra, extra(place)), r.otherExtras+extra(place)
		}
	}

	at := slices.IndexFunc(all.groups, func(g richGroup) bool { return g.size == t.size && g.kind == kind })
	if at < 0 {
		at, all.groups = len(all.groups), append(all.groups, richGroup{size: t.size, kind: kind})
	}
	all.groups[at].slots = append(all.groups[at].slots, r)
}

func (all *richSlots) placeOf(allowed lexicon.Letters) uint16 {
	at := slices.Index(all.allowed, allowed)
	if at < 0 {
		at, all.allowed = len(all.allowed), append(all.allowed, allowed)
	}
	return uint16(at)
}

// saturated keeps bounds within 32 bits. A bound that it lowers stays unbounded.
func saturated(n int64) int32 { return int32(min(n, unbounded)) }

// A tileValue is that of the dearest tile allowed on a square: up to the rack's second value, and beyond it.
type tileValue struct{ low, excess int32 }

// scanRich adds the leads of those slots that are unchanged since their chart was made.
func (s *search) scanRich(all *richSlots, since moment) {
	rack := &s.hand.summary
	s.values = resized(s.values, len(all.allowed))
	for i, allowed := range all.allowed {
		value := rack.dearest(allowed)
		s.values[i] = tileValue{min(value, rack.secondValue), max(value-rack.secondValue, 0)}
	}
	for i := range all.groups {
		if g := &all.groups[i]; g.size <= int(rack.size) && rack.extra[g.size][g.kind] != unfillable {
			for slots := range slices.Chunk(g.slots, 64) {
				if passed := s.spellable(g, slots, since); passed != 0 {
					s.boundRich(g, slots, passed)
				}
			}
		}
	}
}

// spellable has a bit for each of up to 64 slots of a group, set if it is unchanged and the rack's profiles allow it.
//
//go:noinline
func (s *search) spellable(g *richGroup, slots []richSlot, since moment) (passed uint64) {
	masks, sets := s.board.masks, &s.hand.summary.spells[g.size&7].Sets
	switch g.kind {
	case throughNone:
		for i := len(slots) - 1; i >= 0; i-- {
			r := &slots[i]
			passed = passed*2 + bit(min(sets[r.sets[0]]&r.letters[0], sets[r.sets[1]]&r.letters[1]) != 0)&bit(masks[r.lane].changed[since&1]&r.squares == 0)
		}
	case throughOne:
		for i := len(slots) - 1; i >= 0; i-- {
			r := &slots[i]
			passed = passed*2 + bit(sets[r.sets[0]&7]&r.letters[0] != 0)&bit(masks[r.lane].changed[since&1]&r.squares == 0)
		}
	default:
		for i := len(slots) - 1; i >= 0; i-- {
			passed = passed*2 + bit(masks[slots[i].lane].changed[since&1]&slots[i].squares == 0)
		}
	}
	return passed
}

//go:noinline
func (s *search) boundRich(g *richGroup, slots []richSlot, passed uint64) {
	rack, values, count := &s.hand.summary, s.values, len(s.leads)
	leads := slices.Grow(s.leads, 64)[:count+64]
	points, extra, dear := &rack.points[g.size], &rack.extra[g.size], &rack.dearThrough[g.size&7]
	excess := rack.levelValues[0] - rack.secondValue
	for ; passed != 0; passed &= passed - 1 {
		r := &slots[bits.TrailingZeros64(passed)]
		a, b := values[r.allowed[0]], values[r.allowed[1]]
		kind, most := g.kind, max(r.extras[0]*a.excess, r.extras[1]*b.excess, r.thirdExtra*excess)
		if kind == throughOne {
			cheaply := int(bit(dear[r.sets[0]&7]&r.letters[0] == 0))
			kind, most = kind|cheaply<<1, most&int32(cheaply-1)
		}
		bound := r.fixed + r.factor*points[kind&3] + extra[kind&3] + r.extras[0]*a.low + r.extras[1]*b.low + r.otherExtras*rack.secondValue + most
		found := r.lead | lead(min(bound, unbounded))<<(slotBits+1)
		leads[count] = found
		count += int(bit(found > s.floor))
	}
	s.leads = leads[:count]
}
