package movegen

import "math/bits"

// A lead is a slot worth a look, packed so that a greater lead is more promising
// or wins the tie. From the top: an upper bound on its moves' equity in whole
// points, the slot's ID counted down, and a bit that marks a long shot.
type lead int32

// unbounded stands for every bound too great for a lead.
const unbounded = 1<<(30-slotBits) - 1

func newLead(bound int64, id slotID) lead {
	return lead(min(bound, unbounded))<<(slotBits+1) | lead(lastSlot-id)<<1
}

func (l lead) slot() slotID { return lastSlot - slotID(l>>1)&lastSlot }

// longShot marks a slot that runs through several tiles. A rack's profiles say
// nothing of those, and few of them hold a word.
const longShot lead = 1

// keepBetweenGo is the twin of keepBetweenAVX2. It copies the leads of one sort
// (0 or longShot) that lie above the floor and below the ceiling, counts them and
// finds the greatest. The two slices may be the same.
//
//go:noinline
func keepBetweenGo(to, from []lead, sort, floor, ceiling lead) (kept int, top lead) {
	// Counted from the least lead to keep and halved by rotation, those of the other
	// sort become huge, like those below the floor. So one comparison tests all.
	least := floor + 1 + (floor+1^sort)&longShot
	count := uint32(max(int64(ceiling)-int64(least)+1, 0) / 2)
	for _, l := range from {
		to[kept] = l
		kept += int(bit(bits.RotateLeft32(uint32(l-least), -1) < count))
	}
	top = -1
	for _, l := range to[:kept] {
		top = max(top, l)
	}
	return kept, top
}
