package picture

import (
	"image"
	"slices"

	"example.com/bestmove/internal/word/format/picture/glyph"
)

// sure is the lead over all other readings that leaves no doubt.
const sure = 3 * glyph.Nat

// A cell is a square of the board or a place in the rack, as the network sees it.
type cell struct {
	box   image.Rectangle
	patch *glyph.Patch
	glyph.Reading
}

var (
	noLetter = append([]string{""}, glyph.Bonuses...)
	anyValue = glyph.Marks[slices.Index(glyph.Marks, "1"):]
)

func readCell(img *image.RGBA, box image.Rectangle) cell {
	patch := glyph.Cut(img, box)
	return cell{box, patch, glyph.Read(patch)}
}

func (c cell) hasLetter() bool { return c.Face.Of(noLetter...) > 0 }

func (c cell) hasValue() bool { return c.Mark.Of(anyValue...) == 0 }

func (c cell) sharesPaper(others []cell, tolerance int) bool {
	return slices.ContainsFunc(others, func(other cell) bool { return c.patch.Paper.Distance(other.patch.Paper) <= tolerance })
}

// medianPaper is the usual colour of some cells, of which there is at least one.
func medianPaper(cells []cell) (median glyph.Colour) {
	levels := make([]int, len(cells))
	for channel := range median {
		for i, c := range cells {
			levels[i] = c.patch.Paper[channel]
		}
		slices.Sort(levels)
		median[channel] = levels[len(levels)/2]
	}
	return median
}

func filter[T any](all []T, keep func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(all), func(t T) bool { return !keep(t) })
}
