package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/gotypes"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// The kernels here are scalar, as gathers are slow on many processors that have AVX2.

// upTo runs the body for i from 0 up to n.
func upTo(n operand.Op, label string, body func(i reg.GPVirtual)) {
	i := build.GP64()
	build.XORL(i.As32(), i.As32())
	build.JMP(operand.LabelRef(label + "Test"))
	build.Label(label)
	body(i)
	build.INCQ(i)
	build.Label(label + "Test")
	build.CMPQ(i, n)
	build.JLT(operand.LabelRef(label))
}

func paramAddress(component gotypes.Component) operand.Mem {
	resolved, err := component.Resolve()
	if err != nil {
		panic(err)
	}
	return resolved.Addr
}

// A slot is a lead taken apart.
type slot struct{ id, lane, first, end reg.GPVirtual }

func unpack(lead operand.Op) slot {
	s := slot{build.GP64(), build.GP64(), build.GP64(), build.GP64()}
	build.RORXL(operand.U8(1), lead, s.id.As32())
	build.NOTL(s.id.As32())
	build.ANDL(operand.U32(1<<slotBits-1), s.id.As32())
	build.MOVL(s.id.As32(), s.lane.As32())
	build.SHRL(operand.U8(12), s.lane.As32())
	build.RORXL(operand.U8(6), s.id.As32(), s.first.As32())
	build.ANDL(operand.U8(63), s.first.As32())
	build.MOVL(s.id.As32(), s.end.As32())
	build.ANDL(operand.U8(63), s.end.As32())
	return s
}

// masks is a field of the masks of the slot's lane, given that of the first lane.
func (s slot) masks(first reg.Register) operand.Mem {
	words := build.GP64()
	build.LEAQ(operand.Mem{Base: s.lane, Index: s.lane, Scale: masksSize/8 - 1}, words)
	return operand.Mem{Base: first, Index: words, Scale: 8}
}

// within is the bits of the mask from the slot's first square up to its end, shifted down.
func (s slot) within(mask operand.Op) reg.GPVirtual {
	result := build.GP64()
	build.BZHIQ(s.end, mask, result)
	build.SHRXQ(s.first, result, result)
	return result
}

func aim() {
	build.TEXT("aimBMI2", build.NOSPLIT, "func(lanes, masks *byte, leads []int32, from, to *byte, shots []byte)")
	leads := build.Load(build.Param("leads").Base(), build.GP64())
	upTo(paramAddress(build.Param("leads").Len()), "lead", func(i reg.GPVirtual) {
		s := unpack(operand.Mem{Base: leads, Index: i, Scale: 4})
		empty, lane := build.GP64(), build.GP64()
		build.MOVQ(s.masks(param("masks")), empty)
		build.IMUL3Q(operand.U32(laneSize), s.lane, lane)
		build.ADDQ(paramAddress(build.Param("lanes")), lane)

		size, shot := s.within(empty), shiftedLeft(i, shotShift)
		build.POPCNTQ(size, size)
		build.ADDQ(paramAddress(build.Param("shots").Base()), shot)
		for n, limits := range []string{"from", "to"} {
			part := build.GP32()
			build.MOVL(operand.Mem{Base: param(limits), Index: size, Scale: 4}, part)
			build.MOVL(part, at(shot, shotFrom+4*n))
		}
		build.MOVL(s.id.As32(), at(shot, shotID))

		build.Comment("Find the word's start, and the cells that follow a run within the word.")
		start, rest := lenBelow(s.first, empty), build.GP64()
		build.MOVL(s.end.As32(), rest.As32())
		build.SUBL(start.As32(), rest.As32())
		build.MOVL(rest.As32(), at(shot, shotLength))
		build.MOVQ(empty, rest)
		build.NOTQ(rest)
		build.BZHIQ(s.end, rest, rest)
		build.SHRXQ(start, rest, rest)
		build.SHLXQ(start, rest, rest)
		build.ADDQ(rest, rest)
		build.ANDQ(empty, rest)

		hash, pattern := build.GP64(), build.GP64()
		build.XORL(hash.As32(), hash.As32())
		build.XORL(pattern.As32(), pattern.As32())
		build.Label("runs")
		for range 3 { // most slots have no more; once they run out, this reads the zero cell
			cell := build.GP64()
			build.TZCNTQ(rest, cell)
			build.SHLL(operand.U8(cellShift), cell.As32())
			build.ADDQ(operand.Mem{Base: lane, Index: cell, Scale: 1, Disp: cellRunHash}, hash)
			build.ORQ(operand.Mem{Base: lane, Index: cell, Scale: 1, Disp: cellRunPattern}, pattern)
			build.BLSRQ(rest, rest)
		}
		build.JNZ(operand.LabelRef("runs"))
		build.IMUL3Q(operand.U8(placeStep), start, reg.RCX)
		build.RORQ(reg.CL, pattern)
		build.ORQ(operand.I32(anyWord), pattern)
		build.MOVQ(hash, at(shot, 0))
		build.MOVQ(pattern, at(shot, shotPattern))
	})
	build.RET()
}

// eachProbe runs the body for the word of the Bloom filter that each of a shot's first parts
// leads to, from the last part down and with the whole hash in RCX.
func eachProbe(label string, shot reg.Register, body func(word operand.Mem)) {
	hashes, count, most := build.Load(build.Param("hashes").Base(), build.GP64()), build.GP64(), build.GP64()
	build.MOVL(at(shot, shotFrom), most.As32())
	build.LEAQ(operand.Mem{Base: hashes, Index: most, Scale: 8}, hashes)
	build.MOVL(at(shot, shotTo), count.As32())
	build.SUBL(most.As32(), count.As32())
	build.JLE(operand.LabelRef(label + "Done"))
	build.MOVL(operand.U32(siftSize), most.As32())
	build.CMPL(count.As32(), most.As32())
	build.CMOVLGT(most.As32(), count.As32())

	hash, shelf := field(shot, 0), build.GP64()
	build.IMUL3L(operand.U32(shelfSize), at(shot, shotLength), shelf.As32())
	build.ADDQ(paramAddress(build.Param("shelves")), shelf)
	bloom, shift := field(shelf, 0), build.GP64()
	build.LZCNTQ(at(shelf, 8), shift)
	build.INCL(shift.As32())
	downFrom(count, label, func(i reg.Register) {
		build.MOVQ(operand.Mem{Base: hashes, Index: i, Scale: 8}, reg.RCX)
		build.ADDQ(hash, reg.RCX)
		place := build.GP64()
		build.SHRXQ(shift, reg.RCX, place)
		body(operand.Mem{Base: bloom, Index: place, Scale: 8})
	})
	build.Label(label + "Done")
}

func siftShots() {
	build.TEXT("siftShotsBMI2", build.NOSPLIT, "func(shelves *byte, shots []byte, hashes []uint64, hits []byte) int")
	eachShot := func(label string, body func(i, shot reg.Register)) {
		shot := build.Load(build.Param("shots").Base(), build.GP64())
		upTo(paramAddress(build.Param("shots").Len()), label, func(i reg.GPVirtual) {
			body(i, shot)
			build.ADDQ(operand.U8(1<<shotShift), shot)
		})
	}
	eachShot("fetch", func(_, shot reg.Register) {
		eachProbe("prefetch", shot, func(word operand.Mem) { build.PREFETCHT0(word) })
	})
	count := build.GP64()
	build.XORL(count.As32(), count.As32())
	eachShot("sift", func(i, shot reg.Register) {
		pattern, passed := field(shot, shotPattern), build.GP64()
		build.XORL(passed.As32(), passed.As32())
		eachProbe("probe", shot, func(from operand.Mem) {
			word := build.GP64()
			build.MOVQ(from, word)
			build.RORQ(reg.CL, word)
			build.ANDNQ(pattern, word, word)
			build.CMPQ(word, operand.U8(1))
			build.ADCQ(passed, passed)
		})
		hit := shiftedLeft(count, 4)
		build.ADDQ(paramAddress(build.Param("hits").Base()), hit)
		build.MOVQ(i, at(hit, 0))
		build.MOVQ(passed, at(hit, 8))
		build.CMPQ(passed, operand.U8(1))
		build.SBBQ(operand.I8(-1), count)
	})
	build.Store(count, build.ReturnIndex(0))
	build.RET()
}
