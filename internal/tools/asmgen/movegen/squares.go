package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// listSquares fills the first column, and gives the address of its end.
func (s *scanner) listSquares(base reg.Register) reg.GPVirtual {
	set, count := slice("sets")
	end, packings := build.GP64(), build.GP64()
	build.MOVQ(base, end)
	build.LEAQ(s.packings, packings)
	build.Label("lane")
	empty, anchors := around(set), build.GP64()
	build.MOVQ(set, anchors)
	first := with(build.VPMADDWD, s.constants[laneSize/8], broadcast(at(set, setLane)))
	build.Label("sixteen") // so a standard lane takes no branch that is hard to predict
	for half := range 2 {
		eight, places, anchored := build.GP64(), build.YMM(), build.YMM()
		build.MOVBLZX(empty.As8(), eight.As32())
		build.VPMOVZXBD(operand.Mem{Base: packings, Index: eight, Scale: 8}, places)
		build.VPBROADCASTB(at(anchors, half), anchored)
		sign := with(build.VPSLLD, operand.U8(31), with(build.VPSRLVD, places, anchored))
		offsets := with(build.VPADDD, first, with(build.VPSLLD, operand.U8(cellShift-3), places))
		build.VMOVDQU(with(or, sign, offsets), at(end, listed*columnBytes))
		build.POPCNTL(eight.As32(), eight.As32())
		build.LEAQ(operand.Mem{Base: end, Index: eight, Scale: 4}, end)
		build.VPADDD(s.constants[1<<cellShift], first, first)
		build.SHRQ(operand.U8(8), empty)
	}
	build.LEAQ(at(anchors, 2), anchors)
	build.JNZ(operand.LabelRef("sixteen"))
	build.ADDQ(operand.U8(setSize), set)
	build.DECQ(count)
	build.JNZ(operand.LabelRef("lane"))
	build.VMOVDQU(load(s.constants[zeroCell/8]), at(end, listed*columnBytes))
	return end
}

// around is laneMasks.around for an anchorSet.
func around(set reg.Register) reg.GPVirtual {
	masks, first, past, empty := build.GP64(), build.GP64(), build.GP64(), build.GP64()
	build.IMUL3Q(operand.U8(masksSize), at(set, setLane), masks)
	build.ADDQ(paramAddress(build.Param("masks")), masks)
	anchors, blocked := field(set, 0), field(masks, masksBlocked)
	build.TZCNTQ(anchors, first)
	start := lenBelow(first, blocked)
	// Added to the squares that are not blocked, each anchor carries into the next one that is.
	build.LEAQ(at(anchors, -1), past)
	build.SUBQ(blocked, past)
	build.ANDQ(blocked, past)
	build.LZCNTQ(past, past)
	build.SHLXQ(past, at(masks, 0), empty)
	build.SHRXQ(past, empty, empty)
	build.SHRXQ(start, empty, empty)
	build.SHLXQ(start, empty, empty)
	return empty
}

// gatherSquares fills the other columns and the bits, eight listed squares at a time.
func (s *scanner) gatherSquares(base, end reg.Register) {
	lanes, bits := param("lanes"), build.GP64()
	build.MOVQ(base, s.table)
	build.MOVQ(base, bits)
	build.Label("gather")
	var fields [8]vector
	for i := range fields {
		fields[i] = build.YMM()
	}
	for i := range 8 {
		offset := build.GP64()
		build.MOVWLZX(s.column(listed, i), offset.As32())
		for half := range 2 {
			from, to := operand.Mem{Base: lanes, Index: offset, Scale: 8, Disp: 16 * half}, fields[4*half+i%4]
			if i < 4 {
				build.VBROADCASTI128(from, to)
			} else {
				build.VINSERTI128(operand.U8(1), from, to, to)
			}
		}
	}
	fits, anchors := s.storeSquares(transpose(fields[:4]), transpose(fields[4:])), signs(load(s.column(listed, 0)))
	build.NOTL(fits.As32())
	build.ANDL(fits.As32(), anchors.As32())
	build.MOVB(fits.As8(), at(bits, fitBits))
	build.MOVB(anchors.As8(), at(bits, anchorBits))
	build.INCQ(bits)
	build.ADDQ(operand.U8(32), s.table)
	build.CMPQ(s.table, end)
	build.JLT(operand.LabelRef("gather"))
	build.MOVQ(operand.U32(0), at(bits, fitBits))
	build.MOVQ(operand.U32(0), at(bits, anchorBits))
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

// storeSquares fills the columns from the cells' fields. It has a bit for each square that no tile fits.
func (s *scanner) storeSquares(front, back [4]vector) (unfit reg.GPVirtual) {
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
	return signs(isZero(with(and, letters, broadcast(at(s.rack, summaryLetters)))))
}
