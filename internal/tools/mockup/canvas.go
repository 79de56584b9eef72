// Package mockup draws boards as word game apps might, in random styles. The
// network that reads screenshots has seen no other pictures.
package mockup

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	"math"

	"golang.org/x/image/vector"
)

// A Point is a place or a size, in pixels.
type Point struct{ X, Y float64 }

func (p Point) plus(x, y float64) Point { return Point{p.X + x, p.Y + y} }

// A path is closed contours of straight lines.
type path [][]Point

func (p path) mapped(f func(Point) Point) path {
	out := make(path, len(p))
	for i, contour := range p {
		out[i] = make([]Point, len(contour))
		for j, point := range contour {
			out[i][j] = f(point)
		}
	}
	return out
}

// at scales a path about the origin and moves that to a point.
func (p path) at(origin Point, scale float64) path {
	return p.mapped(func(q Point) Point { return origin.plus(q.X*scale, q.Y*scale) })
}

func (p path) turned(angle float64) path {
	sin, cos := math.Sincos(angle)
	return p.mapped(func(q Point) Point { return Point{q.X*cos - q.Y*sin, q.X*sin + q.Y*cos} })
}

func (p path) bounds() (low, high Point) {
	low, high = Point{1e9, 1e9}, Point{-1e9, -1e9}
	for _, contour := range p {
		for _, q := range contour {
			low, high = Point{min(low.X, q.X), min(low.Y, q.Y)}, Point{max(high.X, q.X), max(high.Y, q.Y)}
		}
	}
	return low, high
}

// rounded is a rectangle about the origin.
func rounded(width, height, radius float64) path {
	var contour []Point
	for quarter, corner := range []Point{{1, 1}, {-1, 1}, {-1, -1}, {1, -1}} {
		for step := range 5 {
			sin, cos := math.Sincos((float64(quarter) + float64(step)/4) * math.Pi / 2)
			contour = append(contour, Point{corner.X*(width/2-radius) + radius*cos, corner.Y*(height/2-radius) + radius*sin})
		}
	}
	return path{contour}
}

// star has its tips at radius 1.
func star(tips int, waist float64) path {
	var contour []Point
	for i := range 2 * tips {
		sin, cos := math.Sincos(float64(i) * math.Pi / float64(tips))
		radius := []float64{1, waist}[i%2]
		contour = append(contour, Point{radius * sin, -radius * cos})
	}
	return path{contour}
}

// A Canvas is a picture being drawn.
type Canvas struct {
	*image.RGBA
	rasterizer vector.Rasterizer
	mask       []uint8
}

func newCanvas(width, height int, background color.RGBA) *Canvas {
	c := &Canvas{RGBA: image.NewRGBA(image.Rect(0, 0, width, height))}
	draw.Draw(c.RGBA, c.Rect, image.NewUniform(background), image.Point{}, draw.Src)
	return c
}

func (c *Canvas) fill(p path, colour color.RGBA) { c.shade(p, colour, colour, 1) }

// shade fills a path with a gradient from top to bottom.
func (c *Canvas) shade(p path, top, bottom color.RGBA, opacity float64) {
	low, high := p.bounds()
	box := image.Rectangle{image.Pt(int(low.X)-1, int(low.Y)-1), image.Pt(int(high.X)+1, int(high.Y)+1)}
	visible := box.Intersect(c.Rect)
	if visible.Empty() {
		return
	}
	c.rasterizer.Reset(box.Dx(), box.Dy())
	c.rasterizer.DrawOp = draw.Src
	for _, contour := range p {
		to := c.rasterizer.MoveTo
		for _, q := range contour {
			to(float32(q.X)-float32(box.Min.X), float32(q.Y)-float32(box.Min.Y))
			to = c.rasterizer.LineTo
		}
		c.rasterizer.ClosePath()
	}
	c.mask = append(c.mask[:0], make([]uint8, box.Dx()*box.Dy())...)
	mask := &image.Alpha{Pix: c.mask, Stride: box.Dx(), Rect: c.rasterizer.Bounds()}
	c.rasterizer.Draw(mask, mask.Rect, image.Opaque, image.Point{})
	strength := int(opacity * 257)
	for y := visible.Min.Y; y < visible.Max.Y; y++ {
		colour := mix(top, bottom, float64(y-box.Min.Y)/float64(box.Dy()))
		line := c.Pix[c.PixOffset(visible.Min.X, y):]
		for x, cover := range c.mask[mask.PixOffset(visible.Min.X-box.Min.X, y-box.Min.Y):][:visible.Dx()] {
			if share := int(cover) * strength; share > 0 {
				blend := func(old, paint uint8) uint8 { return uint8(int(old) + ((int(paint)-int(old))*share+1<<15)>>16) }
				pixel := line[4*x:][:3]
				pixel[0], pixel[1], pixel[2] = blend(pixel[0], colour.R), blend(pixel[1], colour.G), blend(pixel[2], colour.B)
			}
		}
	}
}

// Compress leaves the picture as a JPEG of that quality would.
func (c *Canvas) Compress(quality int) {
	var file bytes.Buffer
	_ = jpeg.Encode(&file, c.RGBA, &jpeg.Options{Quality: quality}) // the decoder finds it out
	decoded, err := jpeg.Decode(&file)
	if err != nil {
		panic(err)
	}
	draw.Draw(c.RGBA, c.Rect, decoded, image.Point{}, draw.Src)
}

func mix(a, b color.RGBA, share float64) color.RGBA {
	between := func(a, b uint8) uint8 { return uint8(float64(a) + (float64(b)-float64(a))*share) }
	return color.RGBA{between(a.R, b.R), between(a.G, b.G), between(a.B, b.B), 255}
}
