package vector

// runGo is the interpreter for every processor, and the twin of the assembly.
func (m Machine[T]) runGo(code []uint16) {
	for lane := 0; lane < Lanes[T](); lane += stripLanes {
		strip[T](m.cells[lane:]).run(code)
	}
}

// A strip is as many lanes of a machine as stay in registers when they are spelled out.
// Products are converted explicitly, which forbids the compiler to fuse them with a sum.
type strip[T Number] []T

const stripLanes = 8

func (s strip[T]) at(offset uint16) *[stripLanes]T {
	first := uint(offset) / uint(sizeOf[T]())
	return (*[stripLanes]T)(s[first : first+stripLanes])
}

func (s strip[T]) run(code []uint16) {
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

func (s strip[T]) means(code []uint16, count int) (rest []uint16) {
	for range count {
		target := s.at(code[0])
		a, b, c, d, e, f := s.at(code[1]), s.at(code[2]), s.at(code[3]), s.at(code[4]), s.at(code[5]), s.at(code[6])
		for i := range stripLanes {
			target[i] = T((a[i] + b[i] + c[i] + d[i] + e[i] + f[i]) * (1.0 / 6)) //nolint:unconvert // forbids fusing
		}
		code = code[7:]
	}
	return code
}

func (s strip[T]) maxima(code []uint16, count, sources int) (rest []uint16) {
	for range count {
		r := s.at(code[1])
		a, b, c, d, e, f, g, h := r[0], r[1], r[2], r[3], r[4], r[5], r[6], r[7]
		for _, source := range code[2 : 1+sources] {
			r = s.at(source)
			a, b, c, d = max(a, r[0]), max(b, r[1]), max(c, r[2]), max(d, r[3])
			e, f, g, h = max(e, r[4]), max(f, r[5]), max(g, r[6]), max(h, r[7])
		}
		r = s.at(code[0])
		r[0], r[1], r[2], r[3], r[4], r[5], r[6], r[7] = a, b, c, d, e, f, g, h
		code = code[1+sources:]
	}
	return code
}

func (s strip[T]) raise(code []uint16, count int) (rest []uint16) {
	source := s.at(code[0])
	for _, offset := range code[1 : 1+count] {
		target := s.at(offset)
		for i := range stripLanes {
			target[i] = max(target[i], source[i])
		}
	}
	return code[1+count:]
}

func (s strip[T]) dot(code []uint16, count int) (rest []uint16) {
	var sum [stripLanes]T
	for pair := range count {
		a, b := s.at(code[1+2*pair]), s.at(code[2+2*pair])
		for i := range stripLanes {
			sum[i] += T(a[i] * b[i]) //nolint:unconvert // forbids fusing
		}
	}
	*s.at(code[0]) = sum
	return code[1+2*count:]
}
