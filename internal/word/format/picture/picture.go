// Package picture reads a position from a screenshot of any app that draws a grid of
// squares and a row of tiles.
//
// [Read] finds the grid by the period of its edges and the rack as a row of square blobs, has
// package glyph look at each square, and knows the game by its bonus squares. [Shot.Resolve]
// then chooses the tiles, with the help of their values, their counts and the word list.
package picture

import (
	"bytes"
	"context"
	"errors"
	"image"
	"image/draw"
	_ "image/jpeg" // for image.Decode
	_ "image/png"  // likewise
	"io"

	_ "golang.org/x/image/webp" // likewise

	"example.com/bestmove/internal/base/fault"
	"example.com/bestmove/internal/word/format/picture/glyph"
	"example.com/bestmove/internal/word/game"
)

// Limits on a picture, which those of any screen keep to.
const (
	// MaxSize is in bytes, and is for whoever loads the file.
	MaxSize = 32 << 20

	maxMegapixels = 25
	maxSide       = 16_000
)

// A Shot is what a screenshot shows, before a tile set is known.
type Shot struct {
	// Game names the preset. It is empty if the bonus squares cannot be made out, and Layout is then the standard one.
	Game string
	// Layout must not be changed. Shuffled means that it is not the preset's, and is plain under the tiles.
	Layout   *game.Layout
	Shuffled bool
	// Scores, if they were found, are the left one and the right one.
	Scores *[2]int64

	grid  grid
	cells []cell // row by row
	rack  []cell
	odd   []game.Square // free squares that do not look as the layout says
}

// Is reports whether a file starts as a PNG, JPEG or WebP does.
func Is(data []byte) bool {
	_, _, err := image.DecodeConfig(bytes.NewReader(data))
	return !errors.Is(err, image.ErrFormat)
}

// Read looks at a PNG, JPEG or WebP file. The name is for messages.
func Read(ctx context.Context, name string, data []byte) (shot *Shot, err error) {
	img, err := decode(ctx, data)
	if err == nil {
		shot, err = look(img)
	}
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	if err != nil {
		return nil, fault.At(name, 0, "%w", err)
	}
	return shot, nil
}

// A trickle ends a decoder's work, which alone may take seconds, when the context is done.
// It gives little at a time, as a few bytes can stand for many pixels.
type trickle struct {
	ctx  context.Context
	data io.Reader
}

func (t trickle) Read(buffer []byte) (int, error) {
	if err := t.ctx.Err(); err != nil {
		return 0, err
	}
	return t.data.Read(buffer[:min(len(buffer), 256)])
}

func decode(ctx context.Context, data []byte) (*image.RGBA, error) {
	header, _, err := image.DecodeConfig(bytes.NewReader(data))
	if errors.Is(err, image.ErrFormat) {
		return nil, errors.New("this is not a PNG, JPEG or WebP picture")
	}
	if w, h := header.Width, header.Height; max(w, h) > maxSide || w*h > maxMegapixels*1e6 {
		return nil, fault.Input("the picture is %d by %d pixels, but the limit is %d megapixels and %d a side; take a screenshot, not a photograph",
			w, h, maxMegapixels, maxSide)
	}
	decoded, _, err := image.Decode(trickle{ctx, bytes.NewReader(data)})
	if err != nil {
		return nil, fault.Input("the picture is damaged (%w)", err)
	}
	img, isRGBA := decoded.(*image.RGBA)
	if !isRGBA {
		img = image.NewRGBA(decoded.Bounds())
		draw.Draw(img, img.Rect, decoded, image.Point{}, draw.Src)
	}
	return img, nil
}

var (
	errNoBoard = errors.New("no board was found in the picture; it must be a screenshot of the whole board, not a photograph")
	errCropped = errors.New("part of the board is cut off, covered or askew; zoom out and take a screenshot of all of it, not a photograph")
)

func look(img *image.RGBA) (*Shot, error) {
	const partOfABoard = 25 // squares
	p := newPlane(img)
	finder := newGridFinder(p)
	g, squares := finder.find(knownSizes())
	switch {
	case squares < partOfABoard:
		return nil, errNoBoard
	case g.size == 0:
		return nil, errCropped
	}
	s := &Shot{grid: g}
	for i := range g.size * g.size {
		s.cells = append(s.cells, readCell(img, g.box(s.square(i))))
	}
	if !s.isWhole(finder) {
		return nil, errCropped
	}
	if s.recogniseGame(); s.Game == "" {
		if g.size != usualSize {
			return nil, errCropped
		}
		s.Layout = knownLayouts()[0].Layout
	}
	tiles := filter(s.cells, cell.hasLetter)
	if len(tiles) == 1 { // the emblem on the centre
		tiles = nil
	}
	s.rack = findRack(img, p, g, tiles)
	s.Scores = findScores(img, p, g, len(tiles))
	return s, nil
}

// isWhole reports whether each row and column is mostly squares. Tiles may run together and lose their sides.
func (s *Shot) isWhole(finder gridFinder) bool {
	size := s.grid.size
	counts := make([]int, 2*size)
	for square, c := range s.squares {
		if finder.sides(c.box) >= 3 || c.hasLetter() && c.Mark.Best() != "" {
			counts[square.Row]++
			counts[size+square.Col]++
		}
	}
	return len(filter(counts, func(n int) bool { return 2*n < size })) == 0
}

func (s *Shot) square(i int) game.Square {
	return game.Square{Row: i / s.grid.size, Col: i % s.grid.size}
}

func (s *Shot) centre() game.Square { return s.square(len(s.cells) / 2) }

func (s *Shot) squares(yield func(game.Square, cell) bool) {
	for i, c := range s.cells {
		if !yield(s.square(i), c) {
			return
		}
	}
}

// Frame is the part of the picture that holds the board and the rack, in pixels.
func (s *Shot) Frame() image.Rectangle {
	frame := s.grid.frame()
	for _, c := range s.rack {
		frame = frame.Union(c.box)
	}
	return inPixels(frame)
}

func inPixels(box image.Rectangle) image.Rectangle {
	return image.Rectangle{box.Min.Div(glyph.Pixel), box.Max.Div(glyph.Pixel)}
}
