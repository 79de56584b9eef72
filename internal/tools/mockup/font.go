package mockup

import (
	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// A Font gives outlines whose capitals are 1 high. It is for one goroutine.
type Font struct {
	file     *sfnt.Font
	capitals float64
	outlines map[rune]outline
}

type outline struct {
	path    path
	advance float64
}

// ParseFont reads a TrueType file.
func ParseFont(data []byte) (*Font, error) {
	file, err := sfnt.Parse(data)
	if err != nil {
		return nil, err
	}
	f := &Font{file: file, capitals: 1, outlines: map[rune]outline{}}
	top, _ := f.trace('H').path.bounds()
	f.capitals = -top.Y
	return f, nil
}

// trace flattens a character's curves. It is empty if the font lacks the character.
func (f *Font) trace(r rune) (o outline) {
	size := fixed.I(256)
	index, _ := f.file.GlyphIndex(nil, r)
	segments, err := f.file.LoadGlyph(nil, index, size, nil)
	if index == 0 || err != nil {
		return o
	}
	advance, _ := f.file.GlyphAdvance(nil, index, size, font.HintingNone)
	o.advance = float64(advance) / f.capitals
	point := func(p fixed.Point26_6) Point { return Point{float64(p.X) / f.capitals, float64(p.Y) / f.capitals} }
	for _, segment := range segments {
		if segment.Op == sfnt.SegmentOpMoveTo {
			o.path = append(o.path, nil)
		}
		contour := &o.path[len(o.path)-1]
		to := point(segment.Args[0])
		if segment.Op == sfnt.SegmentOpQuadTo {
			from, control := (*contour)[len(*contour)-1], to
			to = point(segment.Args[1])
			*contour = append(*contour, Point{(from.X + 2*control.X + to.X) / 4, (from.Y + 2*control.Y + to.Y) / 4})
		}
		*contour = append(*contour, to)
	}
	return o
}

// characters sets a line of text about the origin, squeezed if it is wider than the limit.
func (f *Font) characters(text string, limit float64) []path {
	var paths []path
	width := 0.0
	for _, r := range text {
		o, known := f.outlines[r]
		if !known {
			o = f.trace(r)
			f.outlines[r] = o
		}
		paths = append(paths, o.path.at(Point{width, 0.5}, 1))
		width += o.advance
	}
	for i := range paths {
		paths[i] = paths[i].mapped(func(p Point) Point { return Point{(p.X - width/2) * min(1, limit/width), p.Y} })
	}
	return paths
}

func (f *Font) text(text string, limit float64) (all path) {
	for _, character := range f.characters(text, limit) {
		all = append(all, character...)
	}
	return all
}
