package main

// A matrix has the element of row i and column k at i*down + k*across.
type matrix struct {
	values       []float32
	down, across int
}

// A product is worked out in blocks of this many rows and columns, which divide those of every layer.
const blockRows, blockColumns = 4, 16

// The kernels, which simd.go replaces where it can.
var multiplyBlock, add = multiplyBlockPlain, addPlain

// multiplyAdd adds a×b to c. Both b and c have rows of the given width.
func multiplyAdd(c []float32, a matrix, b []float32, width int) {
	const chunk = 144 // rows of b that stay in the cache
	depth := len(b) / width
	for k := 0; k < depth; k += chunk {
		for i := 0; i < len(c)/width; i += blockRows {
			part := matrix{a.values[i*a.down+k*a.across:], a.down, a.across}
			for j := 0; j < width; j += blockColumns {
				multiplyBlock(c[i*width+j:], part, b[k*width+j:], width, min(chunk, depth-k))
			}
		}
	}
}

func multiplyBlockPlain(c []float32, a matrix, b []float32, width, depth int) {
	for i := range blockRows {
		sums := c[i*width:][:blockColumns]
		for k := range depth {
			factor := a.values[i*a.down+k*a.across]
			for j, value := range b[k*width:][:blockColumns] {
				sums[j] += factor * value
			}
		}
	}
}

func addPlain(sums, values []float32) {
	for i := range sums {
		sums[i] += values[i]
	}
}
