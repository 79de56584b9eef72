package mockup

import (
	"math/rand/v2"
	"strconv"

	"golang.org/x/image/font/gofont/gomedium"
)

// A Screen is a game as a phone shows it: the scores, the board and the rack.
type Screen struct {
	Scores [2]int
	Board  [][]Square
	Rack   []Square
	// Side is that of a square, in pixels.
	Side float64
}

// Plain is a style for tests: one with labels, in a font that the network was not trained on.
func Plain(seed uint64) *Style {
	font, err := ParseFont(gomedium.TTF)
	if err != nil {
		panic(err)
	}
	for random := rand.New(rand.NewPCG(seed, 0)); ; {
		if s := NewStyle(random, []*Font{font}); s.Labels != nil && s.valueHeight > 0.18 {
			return s
		}
	}
}

// Draw makes a screenshot.
func (s *Style) Draw(screen Screen) *Canvas {
	side, size := screen.Side, float64(len(screen.Board))
	c := s.Page(int(side*(size+1)), int(side*(size+6)))
	for i, score := range screen.Scores {
		s.Text(c, strconv.Itoa(score), Point{side * (2 + float64(i)*(size-3)), side}, side/2)
	}
	s.Board(c, screen.Board, Box{Point{side / 2, 2.5 * side}, side})
	for i, q := range screen.Rack {
		if q.holdsTile() {
			s.drawTile(c, q, Point{side * (1.5 + 1.5*float64(i)), side * (size + 4)}, 1.4*side)
		}
	}
	return c
}

// A Box is a square part of a canvas.
type Box struct {
	Corner Point
	Side   float64
}

// Page is an empty canvas in the style's background.
func (s *Style) Page(width, height int) *Canvas { return newCanvas(width, height, s.page) }

// Board draws rows of squares, from the first at the top left.
func (s *Style) Board(c *Canvas, rows [][]Square, first Box) {
	side := first.Side
	width, height := float64(len(rows[0])), float64(len(rows))
	c.fill(rounded(width+s.gap, height+s.gap, 0).at(first.Corner.plus(width*side/2, height*side/2), side), s.lines)
	layer := func(draw func(q Square, middle Point)) {
		for y, row := range rows {
			for x, q := range row {
				draw(q, first.Corner.plus((float64(x)+0.5)*side, (float64(y)+0.5)*side))
			}
		}
	}
	layer(func(q Square, middle Point) { s.drawGround(c, q, middle, side) })
	s.roughen(c, s.grain, side)
	layer(func(q Square, middle Point) {
		if q.holdsTile() {
			s.drawTile(c, q, middle, side)
		}
	})
	s.roughen(c, s.tileGrain, side)
	layer(func(q Square, middle Point) {
		if q.Badge {
			s.drawBadge(c, middle, side)
		}
	})
}

// Text writes a line about a point, and gives the corners of each character.
func (s *Style) Text(c *Canvas, text string, middle Point, height float64) (corners [][2]Point) {
	ink := s.against(s.page, 80)
	for _, character := range s.labelFont.characters(text, 1e3) {
		character = character.at(middle, height)
		c.fill(character, ink)
		low, high := character.bounds()
		corners = append(corners, [2]Point{low, high})
	}
	return corners
}
