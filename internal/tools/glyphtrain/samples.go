package main

import (
	"image"
	"math/rand/v2"
	"slices"
	"strconv"

	"example.com/bestmove/internal/tools/mockup"
	"example.com/bestmove/internal/word/format/picture/glyph"
)

var questions = [...][]string{glyph.Faces, glyph.Marks, glyph.Digits}

const unasked = -1

type sample struct {
	ink     [glyph.Side * glyph.Side]uint8
	answers [len(questions)]int // places in questions
}

func drawSamples(random *rand.Rand, fonts []*mockup.Font, count int) []sample {
	samples := make([]sample, 0, count+32)
	for len(samples) < count {
		style := mockup.NewStyle(random, fonts)
		samples = append(samples, drawSquares(random, style)...)
		if random.IntN(10) == 0 {
			samples = append(samples, drawText(random, style)...)
		}
	}
	return samples
}

// drawSquares draws a scrap of a board, so that each square has neighbours.
func drawSquares(random *rand.Rand, style *mockup.Style) (samples []sample) {
	const size = 3
	side := 19 + 48*random.Float64()*random.Float64()
	rows := make([][]mockup.Square, size)
	for y := range rows {
		for range size {
			rows[y] = append(rows[y], randomSquare(random))
		}
	}
	edge := side * 0.3 * random.Float64()
	canvas := style.Page(int(size*side+2*edge), int(size*side+2*edge))
	style.Board(canvas, rows, mockup.Box{Corner: mockup.Point{X: edge, Y: edge}, Side: side})
	degrade(random, canvas)
	for y, row := range rows {
		for x, square := range row {
			middle := mockup.Point{X: edge + side*(float64(x)+0.5), Y: edge + side*(float64(y)+0.5)}
			samples = append(samples, sample{cut(random, canvas, middle, side*0.98), answers(style, square)})
		}
	}
	return samples
}

func randomSquare(random *rand.Rand) (q mockup.Square) {
	if random.IntN(5) < 2 {
		q.Bonus = glyph.Bonuses[random.IntN(len(glyph.Bonuses))]
	}
	switch kind := random.IntN(100); {
	case kind < 4:
		return mockup.Square{Bonus: q.Bonus, Clutter: true}
	case kind < 11:
		return q
	case kind < 20:
		return mockup.Square{Bonus: glyph.Bonuses[random.IntN(len(glyph.Bonuses))]}
	case kind < 23:
		return mockup.Square{Blank: true}
	case kind < 26: // common, and alike
		q.Letter = []string{"Ä", "Å", "Ö", "Ø"}[random.IntN(4)]
	case kind < 48:
		q.Letter = glyph.Letters[random.IntN(len(glyph.Letters))]
	default:
		q.Letter = glyph.Letters[random.IntN(26)]
	}
	q.Blank, q.Fresh, q.Badge = random.IntN(4) == 0, random.IntN(3) == 0, random.IntN(12) == 0
	if !q.Blank {
		values := []int{1, 1, 1, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 12}
		q.Value = values[random.IntN(len(values))]
	}
	return q
}

func answers(style *mockup.Style, q mockup.Square) [len(questions)]int {
	face, mark := q.Letter, ""
	switch {
	case q.Value > 0 || q.Blank && style.Blanks == mockup.Zero:
		mark = strconv.Itoa(q.Value)
	case q.Letter != "" && style.Blanks == mockup.Disc:
		mark = glyph.Disc
	case q.Letter == "" && style.Labels != nil && !q.Clutter:
		face = q.Bonus
	}
	return [...]int{slices.Index(glyph.Faces, face), slices.Index(glyph.Marks, mark), unasked}
}

// drawText draws a line in which digits stand among other characters, as scores do among names.
func drawText(random *rand.Rand, style *mockup.Style) (samples []sample) {
	const digits, others = "0123456789", "ABCDEFGHJKLMNPQRSTUVWXYZabcdefghkmnpqrstuvwxy%#+(&@   "
	text := make([]byte, 10)
	for i := range text {
		set := []string{digits, digits, others}[random.IntN(3)]
		text[i] = set[random.IntN(len(set))]
	}
	height := 9 + 16*random.Float64()
	canvas := style.Page(int(13*height), int(2*height))
	corners := style.Text(canvas, string(text), mockup.Point{X: 6.5 * height, Y: height}, height)
	degrade(random, canvas)
	for i, corner := range corners {
		if low, high := corner[0], corner[1]; text[i] != ' ' {
			ink := cut(random, canvas, mockup.Point{X: (low.X + high.X) / 2, Y: (low.Y + high.Y) / 2}, glyph.TextBox*(high.Y-low.Y))
			samples = append(samples, sample{ink, [...]int{unasked, unasked, max(0, slices.Index(glyph.Digits, string(text[i:i+1])))}})
		}
	}
	return samples
}

func degrade(random *rand.Rand, canvas *mockup.Canvas) {
	if random.IntN(5) == 0 {
		canvas.Blur()
	}
	if random.IntN(3) == 0 {
		canvas.Compress(50 + random.IntN(45))
	}
}

// cut is a little off in place and size, as the reader will be.
func cut(random *rand.Rand, canvas *mockup.Canvas, middle mockup.Point, side float64) [glyph.Side * glyph.Side]uint8 {
	edge := func(middle, sign float64) int {
		return int((middle + side*(sign/2+0.07*(random.Float64()-random.Float64()))) * glyph.Pixel)
	}
	return glyph.Cut(canvas.RGBA, image.Rect(edge(middle.X, -1), edge(middle.Y, -1), edge(middle.X, 1), edge(middle.Y, 1))).Ink
}
