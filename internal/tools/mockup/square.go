package mockup

import (
	"math"
	"strconv"
	"strings"
	"unicode/utf8"
)

// A Square is a place on the board or the rack.
type Square struct {
	Bonus string // such as "2L"
	// Letter is empty on a free square, and on a blank in the rack.
	Letter string
	Value  int
	Blank  bool
	// Fresh marks a tile of the last play, and Badge one with that play's score.
	Fresh, Badge bool
	// Clutter puts a star, a pointer or small print on a free square.
	Clutter bool
}

func (q Square) holdsTile() bool { return q.Letter != "" || q.Blank }

func (s *Style) drawGround(c *Canvas, q Square, middle Point, side float64) {
	colours, isBonus := s.bonus[q.Bonus]
	if !isBonus {
		colours = s.inked(s.plain)
	}
	shape := rounded(1-s.gap, 1-s.gap, s.radius)
	if s.sunken > 0 {
		c.fill(shape.at(middle, side), mix(colours.paper, black, s.sunken))
		shape = shape.at(Point{0, 0.03}, 0.94)
	}
	c.shade(shape.at(middle, side), mix(colours.paper, black, s.sunken/3), colours.paper, 1)
	switch {
	case q.Clutter:
		c.fill(s.clutter().at(middle, side), colours.ink)
	case isBonus && s.Labels != nil:
		c.fill(s.label(q.Bonus).at(middle, side), colours.ink)
	}
}

func (s *Style) label(bonus string) path {
	times, kind := s.Labels[bonus[0]-'2'], s.Labels[3+strings.IndexByte("LW", bonus[1])]
	if s.Labels[4] == "M" { // French says "mot double"
		times, kind = kind, times
	}
	return s.labelFont.text(times+kind, 0.84/s.labelHeight).at(Point{}, s.labelHeight)
}

func (s *Style) clutter() path {
	anywhere := Point{s.between(-0.3, 0.3), s.between(-0.3, 0.3)}
	pointer := path{{{-0.3, -0.5}, {0.35, 0.15}, {0.08, 0.15}, {0.2, 0.45}, {0.06, 0.5}, {-0.08, 0.2}, {-0.3, 0.38}}}
	arrow := path{{{-0.5, -0.1}, {0.1, -0.1}, {0.1, -0.35}, {0.5, 0}, {0.1, 0.35}, {0.1, 0.1}, {-0.5, 0.1}}}
	switch s.random.IntN(7) {
	case 0:
		return pointer.at(anywhere, s.between(0.35, 0.7))
	case 1:
		return arrow.turned(pick(s, 0, math.Pi/2)).at(Point{}, s.between(0.4, 0.7))
	case 2:
		return rounded(1, 1, pick(s, 0.5, 0.1)).at(Point{}, s.between(0.2, 0.7))
	case 3, 4:
		var all path
		lines, height := strings.Fields(pick(s, "2x word", "3x word", "2x letter", "3x letter", "DOUBLE WORD SCORE", "TRIPLE LETTER")), s.between(0.11, 0.19)
		for i, line := range lines {
			all = append(all, s.labelFont.text(line, 0.85/height).at(Point{0, (float64(i) - float64(len(lines)-1)/2) * 1.5 * height}, height)...)
		}
		return all
	}
	return star(pick(s, 4, 5, 5, 5, 6, 8), s.between(0.35, 0.6)).at(Point{}, s.between(0.2, 0.42))
}

func (s *Style) drawTile(c *Canvas, q Square, middle Point, side float64) {
	colours := s.tile
	if q.Fresh {
		colours = s.fresh
	}
	shape := rounded(1-s.tileGap, 1-s.tileGap, s.tileRadius)
	if s.border > 0 {
		c.fill(shape.at(middle, side), mix(colours.paper, black, 0.35))
	}
	opacity := 1.0
	if q.Bonus != "" { // the bonus shows through, but never as strongly as the letter
		opacity -= s.ghost * min(1, math.Abs(luma(colours.ink)-luma(colours.paper))/110)
	}
	c.shade(shape.at(middle, side*(1-2*s.border)), mix(colours.paper, colours.ink, s.gloss), colours.paper, opacity)

	height := s.letterHeight
	switch {
	case utf8.RuneCountInString(q.Letter) > 1:
		height = min(height, s.between(0.28, 0.45))
	case len(q.Letter) > 1:
		height = min(height*s.accented, (0.46+s.letterAt.Y)/0.8) // the accent stays on the tile
	}
	letter := s.letterFont.text(q.Letter, 0.76/height/s.stretch).mapped(func(p Point) Point { return Point{p.X * s.stretch, p.Y} })
	at := s.letterAt
	switch {
	case !q.Blank || s.Blanks == Zero:
		c.shade(s.value(q.Value).at(middle, side), colours.ink, colours.ink, s.valueOpacity)
	case s.Blanks == Disc && q.Letter != "":
		if q.Fresh {
			colours = paint{colours.ink, colours.paper}
		} else {
			colours = s.disc
		}
		c.fill(rounded(1, 1, s.discRadius).turned(pick(s, s.discTurn, math.Pi/4)).at(middle, side*s.discSize), colours.paper)
		letter, at, height = letter.turned(s.discTurn), Point{}, min(height, s.discSize*s.between(0.48, 0.64))
	case s.Blanks == Slanted:
		letter = letter.mapped(func(p Point) Point { return p.plus(-0.22*p.Y, 0) })
		colours = s.inked(colours.paper)
	}
	c.fill(letter.at(at, height).at(middle, side), colours.ink)
}

func (s *Style) value(points int) path {
	digits := s.valueFont.text(strconv.Itoa(points), 1.6).at(Point{}, s.valueHeight)
	_, half := digits.bounds()
	return digits.at(s.valueAt.plus(-math.Copysign(half.X, s.valueAt.X), -math.Copysign(half.Y, s.valueAt.Y)), 1)
}

// drawBadge hangs a score on a corner that the tile's value leaves free.
func (s *Style) drawBadge(c *Canvas, middle Point, side float64) {
	colours, height := s.inked(s.colour()), s.between(0.32, 0.48)
	at := middle.plus(side*s.between(0.27, 0.5), -math.Copysign(side*s.between(0.27, 0.5), s.valueAt.Y))
	c.fill(rounded(s.between(1, 1.3), 1, s.between(0.25, 0.5)).at(at, side*height), colours.paper)
	c.fill(s.labelFont.text(strconv.Itoa(2+s.random.IntN(70)), 1.6).at(at, side*height*0.55), colours.ink)
}
