package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

func siftParts() {
	build.TEXT("siftPartsAVX2", build.NOSPLIT, "func(l *byte, from, to int, barred uint32, weights *byte, least int32) uint64")
	list, from, count := param("l"), param("from"), param("to")
	terms, entries := field(list, listTerms), field(list, listEntries)
	build.LEAQ(operand.Mem{Base: terms, Index: from, Scale: 8}, terms)
	build.LEAQ(operand.Mem{Base: entries, Index: from, Scale: 4}, entries)
	build.SUBQ(from, count)
	barred, least, weights, zero := broadcastParam("barred"), broadcastParam("least"), zeros(), zeros()
	given := param("weights")
	for term := range 4 { // one by one, as they were just stored so
		build.VPINSRW(operand.U8(term), at(given, 2*term), weights.AsX(), weights.AsX())
	}
	build.VPBROADCASTQ(weights.AsX(), weights)
	passed, i := build.GP64(), build.GP64()
	build.XORL(passed.As32(), passed.As32())
	build.XORL(i.As32(), i.As32())
	build.Label("eight")
	four := operand.Mem{Base: terms, Index: i, Scale: 8}
	sums := with(build.VPMADDWD, four, weights)
	build.VPHADDD(with(build.VPMADDWD, four.Offset(32), weights), sums, sums)
	build.VPERMQ(operand.U8(0b11_01_10_00), sums, sums)
	free := with(build.VPCMPEQD, zero, with(and, operand.Mem{Base: entries, Index: i, Scale: 4}, barred))
	eight := signs(with(andNot, free, with(build.VPCMPGTD, sums, least)))
	build.SHLXQ(i, eight, eight)
	build.ORQ(eight, passed)
	build.ADDQ(operand.U8(8), i)
	build.CMPQ(i, count)
	build.JLT(operand.LabelRef("eight"))
	build.BZHIQ(count, passed, passed)
	build.Store(passed, build.ReturnIndex(0))
	build.VZEROUPPER()
	build.RET()
}

// keepParts runs the test for each bit of the parameter "passed", and returns those for which it sets the zero flag.
func keepParts(test func(part reg.GPVirtual)) {
	rest, kept := param("passed"), build.GP64()
	build.XORL(kept.As32(), kept.As32())
	build.TESTQ(rest, rest)
	build.JZ(operand.LabelRef("done"))
	build.Label("part")
	part, more := build.GP64(), build.GP64()
	build.TZCNTQ(rest, part)
	build.MOVQ(kept, more)
	build.BTSQ(part, more)
	test(part)
	build.CMOVQEQ(more, kept)
	build.BLSRQ(rest, rest)
	build.JNZ(operand.LabelRef("part"))
	build.Label("done")
	build.Store(kept, build.ReturnIndex(0))
}

func siftThrough() {
	build.TEXT("siftThroughBMI2", build.NOSPLIT, "func(table *byte, entries []uint32, passed uint64, place int, letters uint32) uint64")
	entries, _ := slice("entries")
	profiles, letters := field(param("table"), tableProfiles), build.Load(build.Param("letters"), build.GP32())
	build.LEAQ(operand.Mem{Base: profiles, Index: param("place"), Scale: 4}, profiles)
	keepParts(func(part reg.GPVirtual) {
		build.MOVL(operand.Mem{Base: entries, Index: part, Scale: 4}, part.As32())
		build.TESTL(letters, profileOf(profiles, part))
		build.SETNE(part.As8())
		build.CMPB(part.As8(), operand.U8(1))
	})
	build.RET()
}

func siftAlone() {
	build.TEXT("siftAloneAVX2", build.NOSPLIT, "func(smaller *byte, entries []uint32, passed uint64, ways []uint32, tiles *byte, cells []byte) uint64")
	cells, size := slice("cells")
	allowed := gatherAllowed(cells)
	entries, _ := slice("entries")
	ways, _ := slice("ways")
	profiles, tiles, zero := field(param("smaller"), tableProfiles), param("tiles"), zeros()
	keepParts(func(part reg.GPVirtual) {
		build.IMULQ(size, part)
		build.LEAQ(operand.Mem{Base: ways, Index: part, Scale: 4}, part)
		letters, n := zeros(), build.GP64()
		build.MOVQ(size, n)
		downFrom(n, "way", func(i reg.Register) {
			entry, added := build.GP64(), build.GP64()
			build.MOVWQZX(operand.Mem{Base: part, Index: i, Scale: 4}, entry)
			build.MOVBQZX(operand.Mem{Base: part, Index: i, Scale: 4, Disp: stepAdded}, added)
			build.MOVL(operand.Mem{Base: entries, Index: entry, Scale: 4}, entry.As32())
			build.VPOR(with(and, profileOf(profiles, entry), broadcast(operand.Mem{Base: tiles, Index: added, Scale: 4})), letters, letters)
		})
		barred := signs(with(build.VPCMPEQD, zero, with(and, allowed, letters)))
		build.BZHIQ(size, barred, barred)
	})
	build.VZEROUPPER()
	build.RET()
}

// gatherAllowed is what eight cells allow. Those past a word are of the same lane, and the caller discounts them.
func gatherAllowed(cells reg.Register) vector {
	allowed, upper := build.YMM(), build.XMM()
	for i, half := range [2]operand.Op{allowed.AsX(), upper} {
		build.VMOVD(at(cells, 4*i<<cellShift), half)
		for n := 1; n < 4; n++ {
			build.VPINSRD(operand.U8(n), at(cells, (4*i+n)<<cellShift), half, half)
		}
	}
	build.VINSERTI128(operand.U8(1), upper, allowed, allowed)
	return allowed
}

func siftWords(all constants) {
	build.TEXT("siftWordsAVX2", build.NOSPLIT, "func(words, cells []byte, letters uint32) uint64")
	cells, length := slice("cells")
	allowed, zero := gatherAllowed(cells), zeros()
	build.Comment("A cell that allows just one letter may hold a tile, and needs none of the rack's.")
	fixed := with(build.VPCMPEQD, zero, with(and, allowed, with(build.VPADDD, all[1<<32-1], allowed)))
	allowed = with(and, allowed, with(or, fixed, broadcastParam("letters")))
	words, end := slice("words")
	passed := build.GP64()
	build.XORL(passed.As32(), passed.As32())
	build.Label("word")
	build.SUBQ(length, end)
	letters := build.YMM()
	build.VPMOVZXBD(operand.Mem{Base: words, Index: end, Scale: 1}, letters)
	letters = with(build.VPSLLVD, with(and, all[31], letters), load(all[1]))
	barred := signs(with(build.VPCMPEQD, zero, with(and, allowed, letters)))
	build.BZHIQ(length, barred, barred)
	build.CMPQ(barred, operand.U8(1))
	build.ADCQ(passed, passed)
	build.TESTQ(end, end)
	build.JNZ(operand.LabelRef("word"))
	build.Store(passed, build.ReturnIndex(0))
	build.VZEROUPPER()
	build.RET()
}
