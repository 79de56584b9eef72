// Package sheet is a tiny vector machine: it runs a list of row operations on eight
// columns of numbers at once. The dice solver gives each column a position of its own.
//
// The AVX2 and Go interpreters do the same operations in the same order, so their
// results agree bit for bit, provided that no number is negative or NaN.
package sheet

//go:generate go run -C ../../asmgen ./dice -out ../dice/sheet/run_amd64.s

// The size of a Sheet.
const (
	Lanes = 8
	Rows  = 1 << 16 / rowBytes // so every 16-bit operand of a Program lies within the sheet

	rowBytes = Lanes * 8
)

// A Row is one number for each lane.
type Row [Lanes]float64

// A Sheet is the machine's memory.
type Sheet [Rows]Row

// Fill sets every lane.
func (r *Row) Fill(value float64) {
	for lane := range r {
		r[lane] = value
	}
}

// Run carries out a program.
func (s *Sheet) Run(p *Program) { run(s, p.code) }
