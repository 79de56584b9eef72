package movegen

import (
	"iter"
	"math/bits"
	"slices"

	"example.com/bestmove/internal/word/game"
)

// A chart is what a reading of the whole word list tells of a position's slots. It
// speeds up the searches of every rack, there and after further moves, and changes
// no result. Slots that no word fits are left out, and those that few fit give way to
// those words. It is read-only, and so safe to share.
type chart struct {
	rich       []richRow
	placements placements
}

// A slot that more words fit is rich. Its words are cheaper to look up than to go through.
const fewWords = 96

// chart charts the board as it stands. After moves, it covers just the slots that they changed.
func (b *Board) chart(few int) *chart {
	var byLength [game.MaxSide + 1][]slot
	for lane := range b.lanes {
		for t := range b.slotsOver(lane, b.anchorsToChart(lane)) {
			byLength[t.end-t.start] = append(byLength[t.end-t.start], t)
		}
	}
	var rich []slot
	var list []placement
	for _, slots := range byLength {
		for some := range slices.Chunk(slots, 64) {
			for i, words := range b.wordsThatFit(some, few+1) {
				t := &some[i]
				if len(words) > few {
					rich = append(rich, *t)
					continue
				}
				for _, word := range words {
					if b.lex.Exact() || t.fitsExactly(b, word) {
						list = append(list, newPlacement(b.rules, t, word))
					}
				}
			}
		}
	}
	return &chart{newRichRows(b.rules, rich), newPlacements(list)}
}

// use makes searches go by a chart of the board as it stands. One of the first position
// holds until Reset, and another until a move that led to it is undone.
func (b *Board) use(c *chart) {
	if len(b.history) == 0 {
		b.firstChart = c
		return
	}
	b.lineChart, b.lineLength = c, len(b.history)
	b.changedLanes[sinceLine] = laneSet{}
	for lane := range b.masks {
		b.masks[lane].changed[sinceLine] = 0
	}
}

func (b *Board) movedSince(m moment) bool {
	return len(b.history) > [...]int{sinceFirst: 0, sinceLine: b.lineLength}[m]
}

func (b *Board) anchorsToChart(lane int) uint64 {
	masks := &b.masks[lane]
	if len(b.history) == 0 {
		return masks.anchors
	}
	return masks.anchors & masks.changed[sinceFirst]
}

// slotsOver yields the lane's slots that cover one of these anchors and allow some letter on each square.
func (b *Board) slotsOver(lane int, anchors uint64) iter.Seq[slot] {
	return func(yield func(slot) bool) {
		cells, masks := &b.lanes[lane].cells, &b.masks[lane]
		for firsts := masks.empty; firsts != 0; firsts &= firsts - 1 {
			first := bits.TrailingZeros64(firsts)
			for x, size := first, 1; size <= b.rules.RackSize && cells[x].allowed != 0; size++ {
				x = masks.nextEmpty(x)
				var t slot
				t.open(b, newSlotID(lane, first)+slotID(x))
				if t.empty&anchors == 0 || t.listedAcross(b) {
					continue
				}
				if t.price(b.rules); !yield(t) {
					return
				}
			}
		}
	}
}

// wordsThatFit lists at most so many words for each of up to 64 slots of one length.
func (b *Board) wordsThatFit(slots []slot, most int) [][][]game.Tile {
	length := slots[0].end - slots[0].start
	allowing := make([][32]uint64, length) // for each place and letter, a bit per slot
	for i, t := range slots {
		for place, c := range t.lane.cells[t.start:t.end] {
			for rest := uint32(c.allowed); rest != 0; rest &= rest - 1 {
				allowing[place][bits.TrailingZeros32(rest)] |= 1 << i
			}
		}
	}
	lists, wanting := make([][][]game.Tile, len(slots)), ^uint64(0)>>(64-len(slots))
	for word := range b.lex.Words(length) {
		fits := wanting
		for place, letter := range word[:len(allowing)] {
			fits &= allowing[place][letter%32]
		}
		for ; fits != 0; fits &= fits - 1 {
			i := bits.TrailingZeros64(fits)
			if lists[i] = append(lists[i], word); len(lists[i]) == most {
				wanting &^= 1 << i
			}
		}
	}
	return lists
}
