package main

import (
	"math/bits"

	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// declarePackings lists, for each choice of eight elements, the places of the chosen, a byte each.
func declarePackings() operand.Mem {
	packings := build.GLOBL("packings", build.RODATA|build.NOPTR)
	for chosen := range uint(256) {
		places := uint64(0)
		for rest := chosen; rest != 0; rest &^= 1 << (bits.Len(rest) - 1) {
			places = places<<8 | uint64(bits.Len(rest)-1)
		}
		build.DATA(8*int(chosen), operand.U64(places))
	}
	return packings
}

// write packs the chosen leads together at out, and moves out past them.
func write(leads vector, chosen, packings, out reg.Register) {
	places := build.YMM()
	build.VPMOVZXBD(operand.Mem{Base: packings, Index: chosen, Scale: 8}, places)
	build.VMOVDQU(with(build.VPERMD, leads, places), at(out, 0))
	build.POPCNTQ(chosen, chosen)
	build.LEAQ(operand.Mem{Base: out, Index: chosen, Scale: 4}, out)
}

func broadcastParam(name string) vector {
	v := build.YMM()
	build.VBROADCASTSS(paramAddress(build.Param(name)), v)
	return v
}

func keepBetween(table operand.Mem) {
	build.TEXT("keepBetweenAVX2", build.NOSPLIT, "func(to, from []int32, sort, floor, ceiling int32) (kept int, top int32)")
	in, count := slice("from")
	floor, ceiling := broadcastParam("floor"), broadcastParam("ceiling")
	sort := broadcastParam("sort")
	first, out, packings := build.Load(build.Param("to").Base(), build.GP64()), build.GP64(), build.GP64()
	build.MOVQ(first, out)
	build.LEAQ(table, packings)
	none := with(build.VPCMPEQD, floor, floor)
	top := with(or, none, none)
	build.Comment("Pad the last vector with leads that no floor lets through.")
	build.VMOVDQU(none, operand.Mem{Base: in, Index: count, Scale: 4})

	build.Label("eight")
	leads := load(at(in, 0))
	keep := with(and, with(build.VPCMPGTD, floor, leads), with(build.VPCMPGTD, leads, ceiling))
	otherSort := with(build.VPSRAD, operand.U8(31), with(build.VPSLLD, operand.U8(31), with(build.VPSUBD, sort, leads)))
	keep = with(andNot, keep, otherSort)
	build.VPMAXSD(with(or, leads, with(andNot, none, keep)), top, top)
	write(leads, signs(keep), packings, out)
	build.ADDQ(operand.U8(32), in)
	build.SUBQ(operand.U8(8), count)
	build.JGT(operand.LabelRef("eight"))

	other := build.YMM()
	build.VPERM2I128(operand.U8(1), top, top, other)
	for _, order := range []operand.U8{0x4e, 0xb1} {
		build.VPMAXSD(other, top, top)
		build.VPSHUFD(order, top, other)
	}
	build.VPMAXSD(other, top, top)
	greatest := build.GP32()
	build.VMOVD(top.AsX(), greatest)
	build.SUBQ(first, out)
	build.SHRQ(operand.U8(2), out)
	build.Store(out, build.Return("kept"))
	build.Store(greatest, build.Return("top"))
	build.VZEROUPPER()
	build.RET()
}

func choose(table operand.Mem) {
	build.TEXT("chooseAVX2", build.NOSPLIT, "func(changed *uint64, leads []int32, floor int32, places, chosen []int32) int")
	leads, count := slice("leads")
	places, above, packings := build.Load(build.Param("places").Base(), build.GP64()), build.GP64(), build.GP64()
	build.MOVQ(places, above)
	build.LEAQ(table, packings)
	floor := broadcastParam("floor")
	none := with(build.VPCMPEQD, floor, floor)
	build.VMOVDQU(none, operand.Mem{Base: leads, Index: count, Scale: 4})
	minusEight, numbers, in := with(build.VPSLLD, operand.U8(3), none), build.YMM(), build.GP64()
	build.VPMOVZXBD(at(packings, 8*255), numbers) // 0 to 7
	build.MOVQ(leads, in)
	build.Label("eight")
	write(numbers, signs(with(build.VPCMPGTD, floor, load(at(in, 0)))), packings, above)
	build.VPSUBD(minusEight, numbers, numbers)
	build.ADDQ(operand.U8(32), in)
	build.SUBQ(operand.U8(8), count)
	build.JGT(operand.LabelRef("eight"))
	build.VZEROUPPER()
	build.SUBQ(places, above)
	build.SHRQ(operand.U8(2), above)

	changed, chosen, kept := param("changed"), build.Load(build.Param("chosen").Base(), build.GP64()), build.GP64()
	build.XORL(kept.As32(), kept.As32())
	upTo(above, "lead", func(i reg.GPVirtual) {
		place, lead := build.GP64(), build.GP32()
		build.MOVL(operand.Mem{Base: places, Index: i, Scale: 4}, place.As32())
		build.MOVL(operand.Mem{Base: leads, Index: place, Scale: 4}, lead)
		build.MOVL(place.As32(), operand.Mem{Base: places, Index: kept, Scale: 4})
		build.MOVL(lead, operand.Mem{Base: chosen, Index: kept, Scale: 4})
		s := unpack(lead)
		build.CMPQ(s.within(s.masks(changed)), operand.U8(1))
		build.ADCQ(operand.U8(0), kept)
	})
	build.Store(kept, build.ReturnIndex(0))
	build.RET()
}
