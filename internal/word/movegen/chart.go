package movegen

import (
	"cmp"
	"iter"
	"math/bits"
	"slices"

	"example.com/bestmove/internal/word/game"
	"example.com/bestmove/internal/word/lexicon"
)

// A chart is what the word list tells of a position's slots. It speeds up the searches
// of every rack, there and after further moves, and changes no result. Slots that no word fits
// are left out, and those that few fit give way to those words. It is read-only, and so safe to share.
type chart struct {
	richSlots  []slot
	rich       []richRow
	newRich    []richRow // at least those that have changed since the first position, which a survey lacks
	placements placements
}

// A slot that more words fit is rich. Its words are cheaper to look up than to go through.
const fewWords = 96

// A draft is the scratch space of chart.
type draft struct {
	rich    []slot
	list    []placement
	words   [][]game.Tile
	allowed []lexicon.Letters
}

// chart charts the board as it stands. It takes what is unchanged from the chart of the first position, if there is one.
func (b *Board) chart(few int) *chart {
	d := &b.draft
	d.rich, d.list = d.rich[:0], d.list[:0]
	for lane := range b.lanes {
		anchors := b.masks[lane].anchors()
		if b.firstChart != nil {
			anchors = b.masks[lane].changedAnchors(sinceFirst)
		}
		for t := range b.slotsOver(lane, anchors) {
			if d.findFitting(b.lex, &t, few+1); len(d.words) > few {
				d.rich = append(d.rich, t)
				continue
			}
			for _, word := range d.words {
				if b.lex.Exact() || t.fitsExactly(b, word) {
					d.list = append(d.list, newPlacement(b.rules, &t, word))
				}
			}
		}
	}
	newRich, first := newRichRows(b.rules, d.rich), cmp.Or(b.firstChart, &chart{})
	for _, t := range first.richSlots {
		if unchanged(b.masks, t.id, sinceFirst) {
			t.open(b, t.id) // the chart may be another board's
			d.rich = append(d.rich, t)
		}
	}
	all := b.mergeUnchanged(byScore(d.list), first.placements.list)
	return &chart{slices.Clone(d.rich), newRichRows(b.rules, d.rich), newRich, newPlacements(all)}
}

// mergeUnchanged lists the fresh placements and those of the first position that still stand. All lists are in falling order of score.
func (b *Board) mergeUnchanged(fresh []placement, first []*placement) []*placement {
	all := make([]*placement, 0, len(fresh)+len(first))
	for _, p := range first {
		for ; len(fresh) > 0 && fresh[0].score > p.score; fresh = fresh[1:] {
			all = append(all, &fresh[0])
		}
		if unchanged(b.masks, p.id, sinceFirst) {
			all = append(all, p)
		}
	}
	for i := range fresh {
		all = append(all, &fresh[i])
	}
	return all
}

// use makes searches go by a chart of the board as it stands. One of the first position
// holds until Reset, and another until a move that led to it is undone.
func (b *Board) use(c *chart) {
	if len(b.history) == 0 {
		if b.firstChart == nil {
			b.studyPhonies() // not before, as it goes through the whole word list
		}
		b.firstChart = c
		return
	}
	b.lineChart, b.lineLength = c, len(b.history)
	for lane := range b.masks {
		b.masks[lane].changed[sinceLine] = 0
	}
}

// latestChart is nil if the board has none.
func (b *Board) latestChart() (*chart, moment) {
	if b.lineChart != nil {
		return b.lineChart, sinceLine
	}
	return b.firstChart, sinceFirst
}

func (b *Board) movedSince(m moment) bool {
	return len(b.history) > [...]int{sinceFirst: 0, sinceLine: b.lineLength}[m]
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

// findFitting lists the words that fit a slot, until there are so many.
func (d *draft) findFitting(lex *lexicon.Lexicon, t *slot, most int) {
	d.words, d.allowed = d.words[:0], d.allowed[:0]
	for x := t.start; x < t.end; x++ {
		d.allowed = append(d.allowed, t.lane.cells[x].allowed)
	}
	for word := range lex.Fitting(d.allowed) {
		if d.words = append(d.words, word); len(d.words) == most {
			return
		}
	}
}
