package mockup

import (
	"math"
	"slices"
)

// roughen lays waves of light over the canvas: short ones for the grain of wood, long ones for the sheen of metal.
func (s *Style) roughen(c *Canvas, strength, side float64) {
	if strength == 0 {
		return
	}
	width, height := c.Rect.Dx(), c.Rect.Dy()
	waves := make([]float64, 4*(width+height))
	for range 4 {
		length, phase := side*math.Exp(s.between(-2.5, 1)), s.between(0, 1)
		for i := range waves {
			waves[i] += strength / 3 * math.Sin(2*math.Pi*(float64(i)/length+phase))
		}
	}
	sin, cos := math.Sincos(pick(s, 0, math.Pi/2, s.between(0, math.Pi)) + s.between(-0.15, 0.15))
	for y := range height {
		for x := range width {
			wave := waves[len(waves)/2+int(float64(x)*cos+float64(y)*sin)]
			pixel := c.Pix[c.PixOffset(x, y):][:3]
			for i, level := range pixel {
				pixel[i] = uint8(min(max(int(level)+int(wave), 0), 255))
			}
		}
	}
}

// Blur softens the picture, as scaling does.
func (c *Canvas) Blur() {
	for _, step := range []int{4, c.Stride} {
		sharp := slices.Clone(c.Pix)
		for i := step; i < len(sharp)-step; i++ {
			c.Pix[i] = uint8((int(sharp[i-step]) + 4*int(sharp[i]) + int(sharp[i+step])) / 6)
		}
	}
}
