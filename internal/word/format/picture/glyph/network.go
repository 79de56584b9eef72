package glyph

import (
	"bytes"
	"encoding/binary"
)

// A Shape is that of a convolution without padding. One whose kernel is as wide
// as its input is a dense layer.
type Shape struct{ Side, Inputs, Kernel, Stride, Outputs int }

// Shapes are the layers. The last has room for Faces, Marks and Digits, in that order.
var Shapes = []Shape{
	{Side, 1, 4, 2, 16},
	{17, 16, 3, 2, 48},
	{8, 48, 3, 1, 48},
	{6, 48, 4, 2, 96},
	{2, 96, 2, 1, 160},
	{1, 160, 1, 1, 96},
}

// OutSide is the width and height of the output.
func (s Shape) OutSide() int { return (s.Side-s.Kernel)/s.Stride + 1 }

// FanIn is the number of inputs to one output.
func (s Shape) FanIn() int { return s.Kernel * s.Kernel * s.Inputs }

// A Layer holds fixed-point numbers: activations count in 256ths, and weights
// have Shift bits after the point.
type Layer struct {
	Shift   uint8
	Biases  []int32
	Weights []int8 // by kernel row, kernel column, input and output
}

// A Network has a layer for each of Shapes, with a ReLU between them.
type Network struct{ Layers []Layer }

// Encode gives the content of weights.bin: the fields of each layer in turn.
func (n *Network) Encode() []byte {
	var data bytes.Buffer
	for _, layer := range n.Layers {
		for _, field := range []any{layer.Shift, layer.Biases, layer.Weights} {
			_ = binary.Write(&data, binary.LittleEndian, field) // a buffer takes all
		}
	}
	return data.Bytes()
}

func decode(data []byte) *Network {
	var n Network
	reader := bytes.NewReader(data)
	for _, shape := range Shapes {
		layer := Layer{Biases: make([]int32, shape.Outputs), Weights: make([]int8, shape.FanIn()*shape.Outputs)}
		for _, field := range []any{&layer.Shift, layer.Biases, layer.Weights} {
			if err := binary.Read(reader, binary.LittleEndian, field); err != nil {
				panic(err) // Shapes has changed since the network was trained
			}
		}
		n.Layers = append(n.Layers, layer)
	}
	return &n
}

// Read runs the network on a patch.
func (n *Network) Read(p *Patch) Reading {
	values := make([]int32, len(p.Ink))
	for i, ink := range p.Ink {
		values[i] = int32(ink)
	}
	for i, layer := range n.Layers {
		values = layer.convolve(Shapes[i], values)
	}
	next := func(answers []string) (costs Costs) {
		costs, values = Costs{answers, values[:len(answers)]}, values[len(answers):]
		return costs
	}
	return Reading{Face: next(Faces), Mark: next(Marks), Digit: next(Digits)}
}

// convolve applies the ReLU to its input by skipping what is not positive, which is most of it.
func (l Layer) convolve(s Shape, in []int32) []int32 {
	side, span := s.OutSide(), s.Kernel*s.Inputs
	out := make([]int32, side*side*s.Outputs)
	for at := range side * side {
		sums := out[at*s.Outputs:][:s.Outputs]
		for row := range s.Kernel {
			first := ((at/side*s.Stride+row)*s.Side + at%side*s.Stride) * s.Inputs
			for i, value := range in[first:][:span] {
				if value > 0 {
					addTimes(sums, l.Weights[(row*span+i)*s.Outputs:], value)
				}
			}
		}
		for i := range sums {
			sums[i] = sums[i]>>l.Shift + l.Biases[i]
		}
	}
	return out
}

func addTimes(sums []int32, weights []int8, value int32) {
	for i := 0; i < len(sums); i += 4 {
		s, w := sums[i:i+4:i+4], weights[i:i+4:i+4]
		s[0] += value * int32(w[0])
		s[1] += value * int32(w[1])
		s[2] += value * int32(w[2])
		s[3] += value * int32(w[3])
	}
}
