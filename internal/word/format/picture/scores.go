package picture

import (
	"cmp"
	"image"
	"slices"
	"strconv"

	"example.com/bestmove/internal/word/format/picture/glyph"
)

// findScores looks above the board for the largest two numbers that stand side by side,
// one in each half, and that so many tiles could have earned.
func findScores(img *image.RGBA, p *plane, g grid, tiles int) (scores *[2]int64) {
	const mostWords, mostPerTile = 60, 30
	board := g.frame()
	var words []word
	for blobs := range p.blobs(image.Rect(board.Min.X, board.Min.Y-board.Dy()*2/3, board.Max.X, board.Min.Y)) {
		found := shortWords(blobs, g.y.pitch)
		words = append(words, found[:min(len(found), 2*mostWords)]...)
	}
	words = filter(words, func(part word) bool { // at some levels a thin character vanishes
		return !slices.ContainsFunc(words, func(w word) bool { return len(w) > len(part) && w.box().Overlaps(part.box()) })
	})
	words = onePerPlace(words, word.box)
	slices.SortStableFunc(words, func(a, b word) int { return cmp.Compare(b.box().Dy(), a.box().Dy()) })
	words = words[:min(len(words), mostWords)]
	for _, left := range words {
		for _, right := range words {
			a, b := left.box(), right.box()
			if !inLine(a, b) || a.Max.X > middle(board).X-a.Dy() || b.Min.X < middle(board).X+a.Dy() {
				continue
			}
			ours, isNumber := left.number(img)
			if !isNumber {
				break
			}
			if theirs, isNumber := right.number(img); isNumber && ours+theirs >= tiles && ours+theirs <= mostPerTile*tiles {
				return &[2]int64{int64(ours), int64(theirs)}
			}
		}
	}
	return nil
}

// A word is the boxes of its characters.
type word []image.Rectangle

func (w word) box() image.Rectangle { return w[0].Union(w[len(w)-1]) }

// shortWords finds up to three equally high characters that stand alone, unlike those of a name or a clock.
func shortWords(blobs []blob, pitch int) (words []word) {
	const mostBlobs = 2000 // more are a photograph or noise
	blobs = filter(blobs, func(b blob) bool { return b.box.Dy() < pitch && b.box.Dx() < 2*pitch && b.points > 1 })
	if len(blobs) > mostBlobs {
		return nil
	}
	slices.SortStableFunc(blobs, func(a, b blob) int { return cmp.Compare(a.box.Min.X, b.box.Min.X) })
	for _, first := range blobs {
		height := first.box.Dy()
		if height < pitch/4 {
			continue
		}
		w, isPlain := word{first.box}, first.box.Dx() < height
		for _, b := range blobs {
			reach := height * 42 / 100
			if b.box.Dy() < height/3 || inLine(first.box, b.box) { // a colon, a point and a 1 have room around them
				reach = height * 6 / 10
			}
			around := w.box()
			around.Min.X, around.Max.X = around.Min.X-reach, around.Max.X+reach
			if b != first && b.light == first.light && b.box.Overlaps(around) {
				isPlain = isPlain && b.box.Min.X > first.box.Min.X && inLine(first.box, b.box) && b.box.Dx() < height
				w = append(w, b.box)
			}
		}
		if isPlain && len(w) <= 3 {
			words = append(words, w)
		}
	}
	return words
}

func (w word) number(img *image.RGBA) (int, bool) {
	text := ""
	for _, character := range w {
		centre := middle(character)
		digit := readCell(img, image.Rectangle{centre, centre}.Inset(-character.Dy()*glyph.TextBox/2)).Digit
		best := digit.Best()
		if best == "" || digit.Of(filter(glyph.Digits, func(d string) bool { return d != best })...) < sure/2 {
			return 0, false
		}
		text += best
	}
	n, err := strconv.Atoi(text)
	return n, err == nil
}
