package picture

import (
	"cmp"
	"image"
	"slices"

	"example.com/bestmove/internal/word/format/picture/glyph"
	"example.com/bestmove/internal/word/game"
)

// findRack looks for a row of tiles under the board, and then on either side of it.
func findRack(img *image.RGBA, p *plane, g grid, boardTiles []cell) []cell {
	board, pitch, all := g.frame(), g.x.pitch, image.Rect(0, 0, p.width*p.unit(), p.height*p.unit())
	under := image.Rect(board.Min.X-2*pitch, board.Max.Y-pitch/4, board.Max.X+2*pitch, all.Max.Y)
	rack := rackAmong(img, squaresIn(img, p, under, pitch), boardTiles)
	// Tiles may be as bright as the page, and differ from it only by their hue or by a shade.
	page := glyph.Cut(img, image.Rect(board.Min.X, board.Max.Y, board.Max.X, board.Max.Y+4*pitch)).Paper
	faint := filter(squaresIn(img, p.apartFrom(img, page), under, pitch), func(c cell) bool {
		return near(c.patch.Paper.Luma(), page.Luma(), 2*levelStep)
	})
	if other := rackAmong(img, faint, boardTiles); len(other) > len(rack) && slices.ContainsFunc(other, cell.hasLetter) {
		rack = other
	}
	if len(rack) > 0 {
		return rack
	}
	for _, beside := range []image.Rectangle{image.Rect(board.Max.X, 0, all.Max.X, all.Max.Y), image.Rect(0, 0, board.Min.X, all.Max.Y)} {
		if rack := rackAmong(img, squaresIn(img, p, beside, pitch), nil); len(rack) > 2 {
			return rack
		}
	}
	return nil
}

// squaresIn reads the blobs that could be tiles, from the top down.
func squaresIn(img *image.RGBA, p *plane, area image.Rectangle, pitch int) (cells []cell) {
	const most = 60 // bounds the work on a picture full of squares
	var boxes []image.Rectangle
	for blobs := range p.blobs(area) {
		blobs = filter(blobs, func(b blob) bool { return b.box.Dy() > pitch*3/4 && b.box.Dy() < 3*pitch && b.isSquare(p.unit()) })
		for _, b := range blobs[:min(len(blobs), most)] {
			boxes = append(boxes, b.box)
		}
	}
	boxes = filter(boxes, func(box image.Rectangle) bool { // a bold B or D is square too
		return !slices.ContainsFunc(boxes, func(tile image.Rectangle) bool { return box.Inset(-box.Dy() / 8).In(tile) })
	})
	boxes = onePerPlace(boxes, func(box image.Rectangle) image.Rectangle { return box })
	slices.SortStableFunc(boxes, func(a, b image.Rectangle) int { return cmp.Compare(a.Min.Y, b.Min.Y) })
	for _, box := range boxes[:min(len(boxes), most)] {
		cells = append(cells, readCell(img, box.Inset(-box.Dy()/40)))
	}
	return cells
}

// rackAmong takes the row with the most letters and values, and then the highest, as buttons and icons are square too.
func rackAmong(img *image.RGBA, cells, boardTiles []cell) (best []cell) {
	bestScore := 0
	for _, first := range cells {
		row := filter(cells, func(c cell) bool { return inLine(first.box, c.box) })
		tiles := tilesAmong(img, row, boardTiles)
		score := min(len(tiles), 1) + min(len(filter(tiles, cell.hasLetter)), 3) + 2*min(len(filter(tiles, cell.hasValue)), 3)
		if score > bestScore && len(tiles) <= game.MaxRack {
			best, bestScore = tiles, score
		}
	}
	slices.SortFunc(best, func(a, b cell) int { return cmp.Compare(a.box.Min.X, b.box.Min.X) })
	return best
}

// isSquare allows round corners, but not a disc or a mere outline.
func (b blob) isSquare(unit int) bool {
	width, height := b.box.Dx(), b.box.Dy()
	corners := 2*(width+height-unit) - b.diagonals.Dx() - b.diagonals.Dy() // 1.17 sides for a disc
	return near(width, height, height/5) && corners < height*8/10 && 2*b.points > width/unit*(height/unit)
}

// tilesAmong tells a blank from an empty place by its colour, which is like that of other tiles.
func tilesAmong(img *image.RGBA, row, boardTiles []cell) []cell {
	others, tolerance := filter(row, cell.hasLetter), 60
	if len(others) == 0 {
		others, tolerance = boardTiles, 25
	}
	if len(others) == 0 {
		return nil
	}
	colour := medianPaper(others)
	return filter(row, func(c cell) bool {
		backdrop := colourAt(img, middle(c.box).X/glyph.Pixel, (c.box.Min.Y-c.box.Dy()/16)/glyph.Pixel)
		isBare := c.Face.Best() == "" && c.patch.Paper.Distance(colour) < min(tolerance, c.patch.Paper.Distance(backdrop))
		return c.hasLetter() || isBare
	})
}
