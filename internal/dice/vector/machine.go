// Package vector is a tiny vector machine: it runs a list of row operations on many columns
// of numbers at once. The dice solver gives each column, or lane, a position of its own.
//
// The assembly and Go interpreters do the same operations in the same order, so their
// results agree bit for bit, provided that no number is negative or NaN.
package vector

import "unsafe"

//go:generate go run -C ../../tools/asmgen ./dice -out ../../dice/vector/run_amd64.s

// Rows is how many rows a machine has.
const Rows = memoryBytes / rowBytes

const (
	rowBytes    = 64      // a cache line
	memoryBytes = 1 << 16 // so every 16-bit operand of a Program lies within the memory
)

// A Number is what a machine holds. A row is 8 of float64 or 16 of float32.
type Number interface{ float32 | float64 }

func sizeOf[T Number]() int { return int(unsafe.Sizeof(T(0))) }

// Lanes is the length of a row.
func Lanes[T Number]() int { return rowBytes / sizeOf[T]() }

// A Machine is a memory of rows, on which programs run.
type Machine[T Number] struct{ cells []T }

// New makes a machine full of zeros. Its memory starts at a multiple of its own size, as the assembly requires.
func New[T Number]() Machine[T] {
	size := Rows * Lanes[T]()
	room := make([]T, 2*size)
	skip := int(-uintptr(unsafe.Pointer(&room[0]))%memoryBytes) / sizeOf[T]()
	return Machine[T]{room[skip:][:size]}
}

// Row is one row, to read or write.
func (m Machine[T]) Row(row int) []T { return m.Span(row, 1) }

// Span is count rows from the first, end to end.
func (m Machine[T]) Span(first, count int) []T { return m.cells[first*Lanes[T]():][:count*Lanes[T]()] }

// Fill sets every lane of a row.
func (m Machine[T]) Fill(row int, value T) {
	lanes := m.Row(row)
	for lane := range lanes {
		lanes[lane] = value
	}
}

// Run carries out a program.
func (m Machine[T]) Run(p *Program) {
	if fast := assembly(); len(fast) > 0 {
		m.runAssembly(fast[0], p.code)
	} else {
		m.runGo(p.code)
	}
}

// An interpreter is the assembly for one instruction set.
type interpreter struct {
	single, double func(memory *byte, code []uint16)
}

func (m Machine[T]) runAssembly(i interpreter, code []uint16) {
	if start := (*byte)(unsafe.Pointer(&m.cells[0])); sizeOf[T]() == 4 {
		i.single(start, code)
	} else {
		i.double(start, code)
	}
}
