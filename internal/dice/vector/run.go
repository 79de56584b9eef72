package vector

import "unsafe"

// runGo is the interpreter for every processor, and the twin of the assembly. It avoids
// branches, even those of short loops and bounds checks, as WebAssembly pays dearly for each.
func (m Machine[T]) runGo(code []uint16) {
	for lane := 0; lane < Lanes[T](); lane += stripLanes {
		if first := unsafe.Pointer(&m.cells[lane]); sizeOf[T]() == 4 {
			strip[float32, uint32]{first}.run(code)
		} else {
			strip[float64, uint64]{first}.run(code)
		}
	}
}

// A strip is as many lanes of a machine as stay in registers when they are spelled out.
// Products are converted explicitly, which forbids the compiler to fuse them with a sum.
// Numbers that are not negative rank as their Bits do, and those are quicker to compare.
type strip[T Number, Bits uint32 | uint64] struct{ first unsafe.Pointer }

const stripLanes = 8

func (s strip[T, Bits]) at(offset uint16) *[stripLanes]T {
	return (*[stripLanes]T)(unsafe.Add(s.first, offset))
}

func (s strip[T, Bits]) bitsAt(offset uint16) *[stripLanes]Bits {
	return (*[stripLanes]Bits)(unsafe.Add(s.first, offset))
}

func (s strip[T, Bits]) run(code []uint16) {
	for len(code) > 0 {
		op, count := code[0], int(code[1])
		code = code[2:]
		switch op {
		case opMean:
			code = s.means(code, count)
		case opRaise:
			code = s.raise(code, count)
		case opDot:
			code = s.dot(code, count)
		default:
			code = s.maxima(code, count, int(op))
		}
	}
}

//nolint:unconvert // forbids fusing
func (s strip[T, Bits]) means(code []uint16, count int) (rest []uint16) {
	const sixth = 1.0 / 6
	for range count {
		rows := (*[7]uint16)(code)
		r, a, b, c, d, e, f := s.at(rows[0]), s.at(rows[1]), s.at(rows[2]), s.at(rows[3]), s.at(rows[4]), s.at(rows[5]), s.at(rows[6])
		r[0] = T((a[0] + b[0] + c[0] + d[0] + e[0] + f[0]) * sixth)
		r[1] = T((a[1] + b[1] + c[1] + d[1] + e[1] + f[1]) * sixth)
		r[2] = T((a[2] + b[2] + c[2] + d[2] + e[2] + f[2]) * sixth)
		r[3] = T((a[3] + b[3] + c[3] + d[3] + e[3] + f[3]) * sixth)
		r[4] = T((a[4] + b[4] + c[4] + d[4] + e[4] + f[4]) * sixth)
		r[5] = T((a[5] + b[5] + c[5] + d[5] + e[5] + f[5]) * sixth)
		r[6] = T((a[6] + b[6] + c[6] + d[6] + e[6] + f[6]) * sixth)
		r[7] = T((a[7] + b[7] + c[7] + d[7] + e[7] + f[7]) * sixth)
		code = code[7:]
	}
	return code
}

func (s strip[T, Bits]) maxima(code []uint16, count, sources int) (rest []uint16) {
	for range count {
		r := s.bitsAt(code[1])
		a, b, c, d, e, f, g, h := r[0], r[1], r[2], r[3], r[4], r[5], r[6], r[7]
		for _, source := range code[2 : 1+sources] {
			r = s.bitsAt(source)
			a, b, c, d = max(a, r[0]), max(b, r[1]), max(c, r[2]), max(d, r[3])
			e, f, g, h = max(e, r[4]), max(f, r[5]), max(g, r[6]), max(h, r[7])
		}
		r = s.bitsAt(code[0])
		r[0], r[1], r[2], r[3], r[4], r[5], r[6], r[7] = a, b, c, d, e, f, g, h
		code = code[1+sources:]
	}
	return code
}

func (s strip[T, Bits]) raise(code []uint16, count int) (rest []uint16) {
	r := s.bitsAt(code[0])
	a, b, c, d, e, f, g, h := r[0], r[1], r[2], r[3], r[4], r[5], r[6], r[7]
	for _, target := range code[1 : 1+count] {
		r = s.bitsAt(target)
		r[0], r[1], r[2], r[3] = max(a, r[0]), max(b, r[1]), max(c, r[2]), max(d, r[3])
		r[4], r[5], r[6], r[7] = max(e, r[4]), max(f, r[5]), max(g, r[6]), max(h, r[7])
	}
	return code[1+count:]
}

//nolint:unconvert // forbids fusing
func (s strip[T, Bits]) dot(code []uint16, count int) (rest []uint16) {
	var a, b, c, d, e, f, g, h T
	for pair := range count {
		x, y := s.at(code[1+2*pair]), s.at(code[2+2*pair])
		a, b, c, d = a+T(x[0]*y[0]), b+T(x[1]*y[1]), c+T(x[2]*y[2]), d+T(x[3]*y[3])
		e, f, g, h = e+T(x[4]*y[4]), f+T(x[5]*y[5]), g+T(x[6]*y[6]), h+T(x[7]*y[7])
	}
	r := s.at(code[0])
	r[0], r[1], r[2], r[3], r[4], r[5], r[6], r[7] = a, b, c, d, e, f, g, h
	return code[1+2*count:]
}
