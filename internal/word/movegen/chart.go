package movegen

import (
	"iter"
	"math/bits"

	"example.com/bestmove/internal/word/game"
	"example.com/bestmove/internal/word/lexicon"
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
	var rich []slot
	var list []placement
	var words [][]game.Tile
	for lane := range b.lanes {
		for t := range b.slotsOver(lane, b.anchorsToChart(lane)) {
			if words = b.appendFitting(words[:0], &t, few+1); len(words) > few {
				rich = append(rich, t)
				continue
			}
			for _, word := range words {
				if b.lex.Exact() || t.fitsExactly(b, word) {
					list = append(list, newPlacement(b.rules, &t, word))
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

// appendFitting appends the words that fit a slot, until there are so many.
func (b *Board) appendFitting(words [][]game.Tile, t *slot, most int) [][]game.Tile {
	allowed := make([]lexicon.Letters, 0, game.MaxSide)
	for x := t.start; x < t.end; x++ {
		allowed = append(allowed, t.lane.cells[x].allowed)
	}
	for word := range b.lex.Fitting(allowed) {
		if words = append(words, word); len(words) == most {
			break
		}
	}
	return words
}
