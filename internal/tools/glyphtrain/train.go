package main

import (
	"log"
	"math"
	"math/rand/v2"

	"example.com/bestmove/internal/word/format/picture/glyph"
)

const (
	batch    = 32
	peakRate = 0.002
	decay    = 0.05
	// smoothing keeps the network from being surer than its pictures warrant.
	smoothing = 0.002
)

// train is AdamW on the cross-entropy of each question, with a rate that rises briefly and then falls to nothing.
func train(random *rand.Rand, samples []sample, epochs int) model {
	m := newModel(random)
	step, steps := 0, len(samples)/batch*epochs
	loss := 0.0
	for range epochs {
		order := random.Perm(len(samples))
		for ; len(order) >= batch; order = order[batch:] {
			var chosen [batch]*sample
			for i := range chosen {
				chosen[i] = &samples[order[i]]
			}
			loss += m.gradients(chosen)
			step++
			done := float64(step) / float64(steps)
			for _, l := range m {
				rate := peakRate * min(done/0.03, 1-done)
				l.weights.update(rate, decay, step)
				l.biases.update(rate, 0, step)
			}
			if period := max(1, steps/10); step%period == 0 {
				log.Printf("%3.0f%%: loss %.3f", 100*done, loss/float64(period))
				loss = 0
			}
		}
	}
	return m
}

// A model is glyph's network in floats, with room for a batch.
type model []*layer

func newModel(random *rand.Rand) (m model) {
	for _, shape := range glyph.Shapes {
		m = append(m, newLayer(random, shape))
	}
	return m
}

// gradients runs a batch forwards and backwards, and gives its mean loss.
func (m model) gradients(samples [batch]*sample) (loss float64) {
	values := make([]float32, 0, batch*glyph.Side*glyph.Side)
	for _, s := range samples {
		for _, ink := range s.ink {
			values = append(values, float32(ink)/256)
		}
	}
	for _, l := range m {
		values = l.forward(values)
	}
	last := m[len(m)-1]
	clear(last.slopes)
	for i, s := range samples {
		at := i * last.Outputs
		for q, answers := range questions {
			if s.answers[q] != unasked {
				loss += crossEntropy(values[at:][:len(answers)], last.slopes[at:], s.answers[q]) / batch
			}
			at += len(answers)
		}
	}
	for i := len(m) - 1; i >= 0; i-- {
		m[i].learn()
		if i > 0 {
			m[i].backward(m[i-1])
		}
	}
	return loss
}

func crossEntropy(logits, slopes []float32, answer int) float64 {
	total := 0.0
	for _, logit := range logits {
		total += math.Exp(float64(logit))
	}
	for i, logit := range logits {
		slopes[i] = float32(math.Exp(float64(logit))/total-smoothing/float64(len(logits))) / batch
	}
	slopes[answer] -= (1 - smoothing) / batch
	return math.Log(total) - float64(logits[answer])
}

func (m model) quantise() *glyph.Network {
	var network glyph.Network
	for _, l := range m {
		largest := 0.0
		for _, weight := range l.weights.values {
			largest = max(largest, math.Abs(float64(weight)))
		}
		fixed := glyph.Layer{Shift: uint8(math.Log2(math.MaxInt8 / largest))}
		for _, weight := range l.weights.values {
			fixed.Weights = append(fixed.Weights, int8(math.Round(math.Ldexp(float64(weight), int(fixed.Shift)))))
		}
		for _, bias := range l.biases.values {
			fixed.Biases = append(fixed.Biases, int32(math.Round(256*float64(bias))))
		}
		network.Layers = append(network.Layers, fixed)
	}
	return &network
}
