// Package sheet is a tiny vector machine: it runs a list of row operations on many columns
// of numbers at once. The dice solver gives each column, or lane, a position of its own.
//
// The assembly and Go interpreters do the same operations in the same order, so their
// results agree bit for bit, provided that no number is negative or NaN.
package sheet

import "unsafe"

//go:generate go run -C ../../tools/asmgen ./dice -out ../../dice/sheet/run_amd64.s

// Rows is the height of a sheet.
const Rows = sheetBytes / rowBytes

const (
	rowBytes   = 64      // a cache line
	sheetBytes = 1 << 16 // so every 16-bit operand of a Program lies within the sheet
)

// A Number is what a sheet holds. A row is 8 of float64 or 16 of float32.
type Number interface{ float32 | float64 }

func sizeOf[T Number]() int { return int(unsafe.Sizeof(T(0))) }

// Lanes is the length of a row.
func Lanes[T Number]() int { return rowBytes / sizeOf[T]() }

// A Sheet is the machine's memory.
type Sheet[T Number] struct{ cells []T }

// New makes a sheet of zeros. It starts at a multiple of its own size, as the assembly requires.
func New[T Number]() Sheet[T] {
	size := Rows * Lanes[T]()
	room := make([]T, 2*size)
	skip := int(-uintptr(unsafe.Pointer(&room[0]))%sheetBytes) / sizeOf[T]()
	return Sheet[T]{room[skip:][:size]}
}

// Row is one row, to read or write.
func (s Sheet[T]) Row(row int) []T { return s.Span(row, 1) }

// Span is count rows from the first, end to end.
func (s Sheet[T]) Span(first, count int) []T { return s.cells[first*Lanes[T]():][:count*Lanes[T]()] }

// Fill sets every lane of a row.
func (s Sheet[T]) Fill(row int, value T) {
	lanes := s.Row(row)
	for lane := range lanes {
		lanes[lane] = value
	}
}

// Run carries out a program.
func (s Sheet[T]) Run(p *Program) {
	if fast := assembly(); len(fast) > 0 {
		s.runAssembly(fast[0], p.code)
	} else {
		s.runGo(p.code)
	}
}

// An interpreter is the assembly for one instruction set.
type interpreter struct {
	single, double func(sheet *byte, code []uint16)
}

func (s Sheet[T]) runAssembly(i interpreter, code []uint16) {
	if start := (*byte)(unsafe.Pointer(&s.cells[0])); sizeOf[T]() == 4 {
		i.single(start, code)
	} else {
		i.double(start, code)
	}
}
