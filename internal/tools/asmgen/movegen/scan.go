package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// A scan has two passes. The first gathers the lane's empty squares, eight at a
// time, into these columns on the stack. In those a slot is just a stretch, so
// the second pass bounds the slots of eight starts at once, size by size.
const (
	allowed = iota
	runLetter
	runScore
	runKind
	asFirst // what the square adds to a lead as a slot's first
	asEnd   // what it takes away as a slot's end
	// The last three hold pairs of 16-bit numbers: one for the word, and one for the cross-words.
	factors
	earnings
	excesses
	columns

	columnBytes = 4 * 80 // a lane, and the reach of the last eight slots past it
)

type scanner struct {
	constants
	rack, table   reg.Register // table is the columns, moved on to the current squares
	fits, anchors reg.Register // a bit per empty square
	out           reg.Register
	zero          vector
	packings      operand.Mem
}

func (s *scanner) column(c, square int) operand.Mem { return at(s.table, c*columnBytes+4*square) }

func scanLane(packings operand.Mem, all constants) {
	s := &scanner{constants: all, packings: packings}
	build.TEXT("scanLaneAVX2", 0, "func(l *byte, empty, anchors uint64, rack *byte, floor int32, leads *byte) int")
	stack := build.AllocLocal(columns*columnBytes + 32)
	base := build.GP64()
	build.LEAQ(stack.Offset(31), base)
	build.ANDQ(operand.I8(-32), base)
	s.rack, s.table, s.fits, s.anchors = param("rack"), build.GP64(), build.GP64(), build.GP64()
	s.gatherSquares(base)

	s.out = param("leads")
	build.ANDQ(s.fits, s.anchors)
	build.JZ(operand.LabelRef("done"))

	build.Comment("Skip the starts from which the rack cannot reach an anchor.")
	skip, zero := build.GP64(), build.GP64()
	build.TZCNTQ(s.anchors, skip)
	build.XORL(zero.As32(), zero.As32())
	build.INCL(skip.As32())
	build.SUBL(at(s.rack, summarySize), skip.As32())
	build.CMOVLLT(zero.As32(), skip.As32())
	build.SHRXQ(skip, s.fits, s.fits)
	build.SHRXQ(skip, s.anchors, s.anchors)
	build.LEAQ(operand.Mem{Base: base, Index: skip, Scale: 4}, s.table)

	build.Label("starts")
	s.boundEightStarts()
	build.Label("next")
	build.ADDQ(operand.U8(32), s.table)
	build.SHRQ(operand.U8(8), s.fits)
	build.SHRQ(operand.U8(8), s.anchors)
	build.JNZ(operand.LabelRef("starts"))

	build.Label("done")
	build.SUBQ(param("leads"), s.out)
	build.SHRQ(operand.U8(2), s.out)
	build.Store(s.out, build.ReturnIndex(0))
	build.VZEROUPPER()
	build.RET()
}

func (s *scanner) gatherSquares(base reg.Register) {
	lane, rest, gathered := param("l"), param("empty"), build.GP64()
	build.MOVQ(base, s.table)
	build.XORQ(s.fits, s.fits)
	build.XORQ(s.anchors, s.anchors)
	build.XORQ(gathered, gathered)
	build.Label("gather")
	var fields [8]vector
	for i := range fields {
		fields[i] = build.YMM()
	}
	for i := range 8 {
		offset := build.GP64()
		build.TZCNTQ(rest, offset) // 64, the zero cell, once they run out
		build.BLSRQ(rest, rest)
		build.SHLQ(operand.U8(cellShift), offset)
		for half := range 2 {
			from, to := operand.Mem{Base: lane, Index: offset, Scale: 1, Disp: 16 * half}, fields[4*half+i%4]
			if i < 4 {
				build.VBROADCASTI128(from, to)
			} else {
				build.VINSERTI128(operand.U8(1), from, to, to)
			}
		}
	}
	unfit, anchors := s.storeSquares(transpose(fields[:4]), transpose(fields[4:]))
	build.XORL(operand.U32(0xff), unfit.As32())
	build.SHLXQ(gathered, unfit, unfit)
	build.ORQ(unfit, s.fits)
	build.SHLXQ(gathered, anchors, anchors)
	build.ORQ(anchors, s.anchors)
	build.ADDQ(operand.U8(8), gathered)
	build.ADDQ(operand.U8(32), s.table)
	build.TESTQ(rest, rest)
	build.JNZ(operand.LabelRef("gather"))
}

// transpose turns four fields of eight cells into eight values of four fields.
func transpose(rows []vector) [4]vector {
	low01, high01 := with(build.VPUNPCKLDQ, rows[1], rows[0]), with(build.VPUNPCKHDQ, rows[1], rows[0])
	low23, high23 := with(build.VPUNPCKLDQ, rows[3], rows[2]), with(build.VPUNPCKHDQ, rows[3], rows[2])
	return [4]vector{
		with(build.VPUNPCKLQDQ, low23, low01), with(build.VPUNPCKHQDQ, low23, low01),
		with(build.VPUNPCKLQDQ, high23, high01), with(build.VPUNPCKHQDQ, high23, high01),
	}
}

// storeSquares fills the columns from the cells' fields. It has a bit for each square that no tile fits, and for each anchor.
func (s *scanner) storeSquares(front, back [4]vector) (unfit, anchors reg.GPVirtual) {
	store := func(c int, v vector) { build.VMOVDQU(v, s.column(c, 0)) }
	capped := func(v vector) vector { return with(build.VPMINSD, s.constants[unbounded], v) }
	pair := func(word, cross vector) vector {
		return with(or, word, with(build.VPSLLD, operand.U8(16), capped(cross)))
	}
	letters, run, id := front[0], front[1], front[3]
	letterExtra, crossScore, crossFactor := back[0], back[2], back[3]
	store(allowed, letters)
	store(runLetter, run)
	store(runScore, capped(front[2]))
	store(factors, with(or, s.constants[secondOne], back[1]))
	store(asFirst, with(build.VPSLLD, operand.U8(1), with(build.VPSUBD, id, load(s.constants[1<<slotBits-1]))))
	square := with(and, s.constants[63], with(build.VPSRLD, operand.U8(6), id))
	store(asEnd, with(build.VPADDD, square, square))
	anchors = s.anchorsAmong(square)
	zero := zeros()
	isZero := func(v vector) vector { return with(build.VPCMPEQD, zero, v) }
	// One, less one if there is no run, plus one if it is long; a true comparison is -1.
	ones := load(s.constants[1<<32-1])
	store(runKind, with(build.VPSUBD, with(build.VPCMPEQD, ones, run), with(build.VPSUBD, ones, isZero(run))))

	value := dearest(s.rack, letters)
	low := with(build.VPMINSD, value, broadcast(at(s.rack, summarySecondValue)))
	excess := with(build.VPSUBD, low, value)
	// Factors and values fit 16 bits, for which there is a quicker multiplication.
	store(earnings, pair(with(build.VPMADDWD, letterExtra, low), with(build.VPADDD, crossScore, with(build.VPMADDWD, crossFactor, low))))
	store(excesses, pair(with(build.VPMADDWD, letterExtra, excess), with(build.VPMADDWD, crossFactor, excess)))
	return signs(isZero(with(and, letters, broadcast(at(s.rack, summaryLetters))))), anchors
}

// anchorsAmong shifts each square's bit into the sign. PEXT would do, but takes over 100 cycles on AMD's before Zen 3.
func (s *scanner) anchorsAmong(squares vector) reg.GPVirtual {
	anchors, above := build.YMM(), with(build.VPSUBD, squares, load(s.constants[63]))
	build.VPBROADCASTQ(paramAddress(build.Param("anchors")), anchors)
	half := func(n operand.U8) vector { return with(build.VPSHUFD, n*0b01010101, anchors) }
	low := with(build.VPSLLVD, with(build.VPSUBD, s.constants[32], above), half(0))
	return signs(with(or, low, with(build.VPSLLVD, above, half(1))))
}
