package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// A scan lists the empty squares of several lanes end to end, and gathers their cells into
// these columns on the stack (squares.go). In those a slot is just a stretch, so it then
// bounds the slots of eight starts at once, size by size (bound.go). No slot spans two lanes,
// as each one's last square fits no tile.
const (
	listed = iota // the cell's offset in eights of bytes, with the sign set for an anchor
	allowed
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

	columnBytes = 4 * (scanSquares + 24) // with room for the reach of the last eight slots

	// After the columns come a bit for each square that some tile fits, and for each of those that is an anchor.
	fitBits    = columns * columnBytes
	anchorBits = fitBits + scanSquares/8 + 8
	tableBytes = anchorBits + scanSquares/8 + 8
)

type scanner struct {
	constants
	rack, table   reg.Register  // table is the columns, moved on to the current squares
	fits, anchors reg.GPVirtual // a bit per square, from the current one on
	out           reg.Register
	zero          vector
	packings      operand.Mem
}

func (s *scanner) column(c, square int) operand.Mem { return at(s.table, c*columnBytes+4*square) }

func scanLanes(packings operand.Mem, all constants) {
	s := &scanner{constants: all, packings: packings}
	build.TEXT("scanLanesAVX2", 0, "func(lanes, masks *byte, sets []byte, rack *byte, floor int32, leads *byte) int")
	stack := build.AllocLocal(tableBytes + 64)
	base := build.GP64()
	build.LEAQ(stack.Offset(63), base)
	build.ANDQ(operand.I8(-64), base)
	s.rack, s.table, s.fits, s.anchors = param("rack"), build.GP64(), build.GP64(), build.GP64()
	end := s.listSquares(base)
	s.gatherSquares(base, end)

	s.out = param("leads")
	start := build.GP64()
	build.SUBQ(base, end)
	build.SHRQ(operand.U8(2), end)
	build.XORL(start.As32(), start.As32())
	build.Label("starts")
	s.skipIdleStarts(base, start)
	s.boundEightStarts()
	build.Label("next")
	build.ADDQ(operand.U8(8), start)
	build.CMPQ(start, end)
	build.JLT(operand.LabelRef("starts"))

	build.SUBQ(param("leads"), s.out)
	build.SHRQ(operand.U8(2), s.out)
	build.Store(s.out, build.ReturnIndex(0))
	build.VZEROUPPER()
	build.RET()
}

// skipIdleStarts moves past the starts from which the rack cannot reach an anchor, and loads the bits from there on.
func (s *scanner) skipIdleStarts(base, start reg.GPVirtual) {
	bytes, bits := build.GP64(), build.GP64()
	build.MOVQ(start, bytes)
	build.SHRQ(operand.U8(3), bytes)
	build.MOVL(start.As32(), bits.As32())
	build.ANDL(operand.U8(7), bits.As32())
	build.SHRXQ(bits, operand.Mem{Base: base, Index: bytes, Scale: 1, Disp: fitBits}, s.fits)
	build.SHRXQ(bits, operand.Mem{Base: base, Index: bytes, Scale: 1, Disp: anchorBits}, s.anchors)

	skip, unfit := build.GP64(), build.GP64()
	build.TZCNTL(s.anchors.As32(), skip.As32()) // at most 32, which leaves enough bits for eight starts
	build.MOVQ(s.fits, unfit)
	build.NOTQ(unfit)
	firstFitting := lenBelow(skip, unfit)
	build.INCL(skip.As32())
	build.SUBL(at(s.rack, summarySize), skip.As32())
	build.CMPL(skip.As32(), firstFitting.As32())
	build.CMOVLLT(firstFitting.As32(), skip.As32())

	build.ADDQ(skip, start)
	build.SHRXQ(skip, s.fits, s.fits)
	build.SHRXQ(skip, s.anchors, s.anchors)
	build.LEAQ(operand.Mem{Base: base, Index: start, Scale: 4}, s.table)
}
