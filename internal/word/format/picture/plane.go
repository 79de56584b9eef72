package picture

import (
	"image"

	"example.com/bestmove/internal/word/format/picture/glyph"
)

// A plane is a picture's brightness, shrunk so that searching it is quick.
// Places and lengths are in glyph.Pixel units of the whole picture, unless they count points or lines.
type plane struct {
	width, height int
	shrink        int // pixels of the picture along one of the plane
	luma          []uint8
}

func newPlane(img *image.RGBA) *plane {
	const mostPoints = 1_400_000
	p := &plane{shrink: 1}
	for img.Rect.Dx()*img.Rect.Dy() > mostPoints*p.shrink*p.shrink {
		p.shrink++
	}
	p.width, p.height = img.Rect.Dx()/p.shrink, img.Rect.Dy()/p.shrink
	p.luma = make([]uint8, p.width*p.height)
	sums := make([]int, p.width)
	for y := range p.height {
		clear(sums)
		for row := range p.shrink {
			pixels := img.Pix[(y*p.shrink+row)*img.Stride:]
			for x := range sums {
				for range p.shrink {
					sums[x] += (2*int(pixels[0]) + 5*int(pixels[1]) + int(pixels[2])) >> 3
					pixels = pixels[4:]
				}
			}
		}
		for x, sum := range sums {
			p.luma[y*p.width+x] = uint8(sum / (p.shrink * p.shrink))
		}
	}
	return p
}

// apartFrom is a plane of how far each point is from a colour, much magnified.
func (p *plane) apartFrom(img *image.RGBA, colour glyph.Colour) *plane {
	const gain = 12
	apart := &plane{width: p.width, height: p.height, shrink: p.shrink, luma: make([]uint8, 0, len(p.luma))}
	for y := range p.height {
		for x := range p.width {
			apart.luma = append(apart.luma, uint8(min(gain*colourAt(img, x*p.shrink, y*p.shrink).Distance(colour), 255)))
		}
	}
	return apart
}

func colourAt(img *image.RGBA, x, y int) glyph.Colour {
	pixel := img.RGBAAt(x, y)
	return glyph.Colour{int(pixel.R), int(pixel.G), int(pixel.B)}
}

// unit is the length of one point of the plane.
func (p *plane) unit() int { return p.shrink * glyph.Pixel }

func (p *plane) transposed() *plane {
	t := &plane{width: p.height, height: p.width, shrink: p.shrink, luma: make([]uint8, len(p.luma))}
	for y := range p.height {
		for x, luma := range p.luma[y*p.width:][:p.width] {
			t.luma[x*t.width+y] = luma
		}
	}
	return t
}

// edges marks the points that lie on a straight edge along a row.
type edges struct {
	lines, length, unit int
	before              []uint16 // the count of marks before each point of each line
}

func (p *plane) edges(faintest int) *edges {
	const shortest = 6
	e := &edges{p.height, p.width, p.unit(), make([]uint16, p.height*(p.width+1))}
	row := func(y int) []uint8 { return p.luma[min(max(y, 0), p.height-1)*p.width:][:p.width] }
	for y := range p.height {
		farAbove, above, below, farBelow := row(y-3), row(y-1), row(y+1), row(y+3)
		before := e.before[y*(p.width+1):]
		run, sign := 0, 0
		for x := range above {
			// A slope that goes on to both sides is shading, not an edge.
			slopeAbove, slopeBelow := int(above[x])-int(farAbove[x]), int(farBelow[x])-int(below[x])
			shading := max(min(slopeAbove, slopeBelow), min(max(slopeAbove, slopeBelow), 0))
			slope := int(below[x]) - int(above[x])
			step := 0
			if slope >= max(shading, 0)+faintest {
				step = 1
			} else if slope <= min(shading, 0)-faintest {
				step = -1
			}
			if step != sign || step == 0 {
				run, sign = 0, step
			}
			run++
			before[x+1] = before[x]
			if run > shortest {
				before[x+1]++
			} else if run == shortest {
				for back := range shortest {
					before[x+1-back] += uint16(shortest - back)
				}
			}
		}
	}
	return e
}

// count is the number of marks between two places on a line.
func (e *edges) count(line, from, to int) int {
	if line < 0 || line >= e.lines {
		return 0
	}
	before := e.before[line*(e.length+1):]
	return int(before[min(max(to/e.unit, 0), e.length)] - before[min(max(from/e.unit, 0), e.length)])
}

// rulings are the edges of one direction. Grid lines may be very faint, but so is the grain of wood.
type rulings struct {
	*edges
	strong *edges
}

func (p *plane) rulings() rulings { return rulings{p.edges(3), p.edges(20)} }

// profile counts the marks between two places on every line, the strong ones twice.
func (r rulings) profile(from, to int) []int {
	counts := make([]int, r.lines)
	for line := range counts {
		counts[line] = r.count(line, from, to) + r.strong.count(line, from, to)
	}
	return counts
}

// hasSide reports whether an edge near a place runs along the middle of a square that starts at from.
func (e *edges) hasSide(at, from, side int) bool {
	from, to := from+side*3/10, from+side*7/10
	for line := (at - side/10) / e.unit; line <= (at+side/10)/e.unit; line++ {
		if 4*e.count(line, from, to) >= 3*(to/e.unit-from/e.unit) {
			return true
		}
	}
	return false
}
