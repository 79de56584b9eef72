package glyph

import (
	"image"
	"slices"
)

const (
	// Pixel is the length of a pixel in the units of a box.
	Pixel = 256
	// Side is the width and height of a patch. The box fills all but its margins.
	Side   = 36
	margin = 2
	// faint is the contrast below which ink is not strengthened, as it may be noise.
	faint = 48
	// TextBox is the side of the box about a character of text, in heights of that character.
	TextBox = 2
)

// A Colour is red, green and blue, from 0 to 255.
type Colour [3]int

// Luma is the colour's brightness.
func (c Colour) Luma() int { return (2*c[0] + 5*c[1] + c[2]) >> 3 }

// Distance weighs brightness above hue, which JPEG smears.
func (c Colour) Distance(d Colour) int {
	abs := func(n int) int { return max(n, -n) }
	return (3*abs(c.Luma()-d.Luma()) + max(abs(c[0]-d[0]), abs(c[1]-d[1]), abs(c[2]-d[2]))) / 4
}

// A Patch is a square freed of its size and colours, so that all themes look alike.
type Patch struct {
	// Ink is how far each point is from the paper: 255 at Contrast and beyond.
	Ink [Side * Side]uint8
	// Paper is the commonest colour.
	Paper    Colour
	Contrast int
}

// Cut takes a box, measured in Pixel units, from a picture whose bounds start at zero.
func Cut(img *image.RGBA, box image.Rectangle) *Patch {
	points := resample(img, box)
	// A rim keeps grid lines out. It is thinner for the paper, which a bold M would outnumber.
	p, inner := &Patch{Paper: commonest(within(points, 3))}, within(points, 5)
	distances := make([]int, len(inner))
	for i, colour := range inner {
		distances[i] = colour.Distance(p.Paper)
	}
	slices.Sort(distances)
	p.Contrast = distances[len(distances)*98/100]
	full := max(p.Contrast, faint)
	for i, colour := range points {
		// The lowest eighth is noise and shading, and zeros cost the network nothing.
		p.Ink[i] = uint8(min(max(8*colour.Distance(p.Paper)-full, 0)*255/(7*full), 255))
	}
	return p
}

func within(points *[Side * Side]Colour, rim int) []Colour {
	rim += margin
	inner := make([]Colour, 0, Side*Side)
	for y := rim; y < Side-rim; y++ {
		inner = append(inner, points[y*Side+rim:(y+1)*Side-rim]...)
	}
	return inner
}

// commonest is the mean of the colours in the fullest band of brightness.
func commonest(colours []Colour) Colour {
	const step, band = 4, 5
	var counts [256/step + band]int
	for _, colour := range colours {
		for i := range band {
			counts[colour.Luma()/step+i]++
		}
	}
	top := slices.Index(counts[:], slices.Max(counts[:]))
	var sum Colour
	for _, colour := range colours {
		if level := colour.Luma() / step; level <= top && level > top-band {
			sum = Colour{sum[0] + colour[0], sum[1] + colour[1], sum[2] + colour[2]}
		}
	}
	return Colour{sum[0] / counts[top], sum[1] / counts[top], sum[2] / counts[top]}
}

// resample averages the area under each point. The scalers of x/image count in floats.
func resample(img *image.RGBA, box image.Rectangle) *[Side * Side]Colour {
	var points [Side * Side]Colour
	columns := taps(box.Min.X, box.Dx(), img.Rect.Dx())
	for y, rows := range taps(box.Min.Y, box.Dy(), img.Rect.Dy()) {
		for x := range columns {
			var r, g, b, total int
			for _, row := range rows {
				line := img.Pix[row.pixel*img.Stride:]
				for _, column := range columns[x] {
					pixel, weight := line[4*column.pixel:][:3], row.weight*column.weight
					r, g, b = r+weight*int(pixel[0]), g+weight*int(pixel[1]), b+weight*int(pixel[2])
					total += weight
				}
			}
			points[y*Side+x] = Colour{r / total, g / total, b / total}
		}
	}
	return &points
}

type tap struct{ pixel, weight int }

// taps lists the pixels under each point along one axis. The picture's edge repeats beyond it.
func taps(start, length, limit int) (all [Side][]tap) {
	const points = Side - 2*margin
	reach := max(length/points, Pixel) / 2
	list := make([]tap, 0, Side*(2*reach/Pixel+2))
	for i := range all {
		middle, first := start+length*(2*(i-margin)+1)/(2*points), len(list)
		for at := middle - reach; at < middle+reach; {
			next := min(at&^(Pixel-1)+Pixel, middle+reach)
			list = append(list, tap{min(max(at/Pixel, 0), limit-1), next - at})
			at = next
		}
		all[i] = list[first:]
	}
	return all
}
