package main

import (
	"math"
	"math/rand/v2"
	"testing"

	"golang.org/x/image/font/gofont/goregular"

	"example.com/bestmove/internal/tools/mockup"
	"example.com/bestmove/internal/word/format/picture/glyph"
)

func newBatch(t *testing.T, random *rand.Rand) (chosen [batch]*sample) {
	font, err := mockup.ParseFont(goregular.TTF)
	if err != nil {
		t.Fatal(err)
	}
	samples := drawSamples(random, []*mockup.Font{font}, batch)
	for i := range chosen {
		chosen[i] = &samples[i]
	}
	return chosen
}

// The slopes of the first layer pass through all the others.
func TestSlopesPredictTheLoss(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	m, samples := newModel(random), newBatch(t, random)
	before, first := m.gradients(samples), m[0].weights
	const stride = 0.01
	predicted := 0.0
	for i, slope := range first.slopes {
		first.values[i] -= stride * slope
		predicted += stride * float64(slope*slope)
	}
	if fall := before - m.gradients(samples); math.Abs(fall/predicted-1) > 0.1 {
		t.Errorf("the loss fell by %g, not %g", fall, predicted)
	}
}

func TestIntegersAgreeWithFloats(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	m, samples := newModel(random), newBatch(t, random)
	m.gradients(samples)
	costs, logits := m.quantise().Read(&glyph.Patch{Ink: samples[0].ink}).Face, m[len(m)-1].outputs
	for i, face := range glyph.Faces {
		got, want := float64(costs.Of("")-costs.Of(face))/glyph.Nat, float64(logits[i]-logits[0])
		if math.Abs(got-want) > 0.1 {
			t.Errorf("%q: %.2f in integers, %.2f in floats", face, got, want)
		}
	}
}

// Only GOEXPERIMENT=simd has other kernels than the plain ones, but the blocks and chunks are always tested.
func TestMultiplyAdd(t *testing.T) {
	const rows, depth, width = 8, 150, 32
	random := rand.New(rand.NewPCG(3, 3))
	a, b, c := make([]float32, rows*depth), make([]float32, depth*width), make([]float32, rows*width)
	for _, values := range [][]float32{a, b} {
		for i := range values {
			values[i] = float32(random.IntN(9))
		}
	}
	multiplyAdd(c, matrix{a, 1, rows}, b, width)
	for i, got := range c {
		var want float32
		for k := range depth {
			want += a[k*rows+i/width] * b[k*width+i%width]
		}
		if got != want {
			t.Fatalf("element %d is %g, want %g", i, got, want)
		}
	}
}
