package main

import (
	"math"
	"math/rand/v2"

	"example.com/bestmove/internal/word/format/picture/glyph"
)

// A layer convolves by laying out each window of its input as a row of a matrix (im2col).
type layer struct {
	glyph.Shape
	weights, biases parameters
	rows            int
	starts          []int // where in the input each line of each window starts
	windows         []float32
	transposed      []float32
	outputs, slopes []float32 // slopes are those of the loss by the outputs
}

func newLayer(random *rand.Rand, s glyph.Shape) *layer {
	side := s.OutSide()
	l := &layer{Shape: s, rows: batch * side * side, weights: newParameters(s.FanIn() * s.Outputs), biases: newParameters(s.Outputs)}
	l.windows, l.transposed = make([]float32, l.rows*s.FanIn()), make([]float32, s.FanIn()*s.Outputs)
	l.outputs, l.slopes = make([]float32, l.rows*s.Outputs), make([]float32, l.rows*s.Outputs)
	for i := range l.weights.values {
		l.weights.values[i] = float32(random.NormFloat64() * math.Sqrt(2/float64(s.FanIn())))
	}
	for row := range l.rows {
		picture, y, x := row/(side*side), row/side%side, row%side
		for line := range s.Kernel {
			l.starts = append(l.starts, ((picture*s.Side+y*s.Stride+line)*s.Side+x*s.Stride)*s.Inputs)
		}
	}
	return l
}

// forward first applies the ReLU to its input, in place.
func (l *layer) forward(in []float32) []float32 {
	for i, value := range in {
		bits := math.Float32bits(value) // a branch here would be missed half the time
		in[i] = math.Float32frombits(bits &^ uint32(int32(bits)>>31))
	}
	span := l.Kernel * l.Inputs
	for i, start := range l.starts {
		copy(l.windows[i*span:], in[start:start+span])
	}
	for row := range l.rows {
		copy(l.outputs[row*l.Outputs:], l.biases.values)
	}
	multiplyAdd(l.outputs, matrix{l.windows, l.FanIn(), 1}, l.weights.values, l.Outputs)
	return l.outputs
}

// learn finds the slopes of the layer's parameters from those of its outputs.
func (l *layer) learn() {
	multiplyAdd(l.weights.slopes, matrix{l.windows, 1, l.FanIn()}, l.slopes, l.Outputs)
	for row := range l.rows {
		add(l.biases.slopes, l.slopes[row*l.Outputs:])
	}
}

// backward gives the layer before its slopes. It spends the windows.
func (l *layer) backward(before *layer) {
	for i := range l.FanIn() {
		for j, weight := range l.weights.values[i*l.Outputs:][:l.Outputs] {
			l.transposed[j*l.FanIn()+i] = weight
		}
	}
	clear(l.windows)
	multiplyAdd(l.windows, matrix{l.slopes, l.Outputs, 1}, l.transposed, l.FanIn())
	clear(before.slopes)
	span := l.Kernel * l.Inputs
	for i, start := range l.starts {
		add(before.slopes[start:start+span], l.windows[i*span:])
	}
	for i, output := range before.outputs {
		before.slopes[i] *= float32(min(math.Float32bits(output), 1))
	}
}

// parameters are numbers to learn, with Adam's running means of their slopes and squared slopes.
type parameters struct{ values, slopes, means, squares []float32 }

func newParameters(n int) parameters {
	return parameters{make([]float32, n), make([]float32, n), make([]float32, n), make([]float32, n)}
}

func (p parameters) update(rate, decay float64, step int) {
	const memory, squareMemory = 0.9, 0.995
	const tiny = 1e-12 // keeps the means of a dead unit from becoming denormal, which is slow
	stride := float32(rate * math.Sqrt(1-math.Pow(squareMemory, float64(step))) / (1 - math.Pow(memory, float64(step))))
	keep := float32(1 - rate*decay)
	for i, slope := range p.slopes {
		slope += tiny
		p.means[i] = memory*p.means[i] + (1-memory)*slope
		p.squares[i] = squareMemory*p.squares[i] + (1-squareMemory)*slope*slope
		p.values[i] = keep*p.values[i] - stride*p.means[i]/(float32(math.Sqrt(float64(p.squares[i])))+1e-7)
	}
	clear(p.slopes)
}
