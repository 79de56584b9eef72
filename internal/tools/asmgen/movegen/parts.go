package main

import (
	"fmt"

	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

func field(base reg.Register, offset int) reg.GPVirtual {
	value := build.GP64()
	build.MOVQ(at(base, offset), value)
	return value
}

// below is lexicon.Hash.below.
func below(hash reg.Register, n operand.Op) reg.GPVirtual {
	result := build.GP64()
	build.MOVQ(hash, result)
	build.SHRQ(operand.U8(32), result)
	build.IMULQ(n, result)
	build.SHRQ(operand.U8(32), result)
	return result
}

// downFrom runs the body for i from n-1, which is not negative, down to 0.
func downFrom(n reg.Register, label string, body func(i reg.Register)) {
	build.DECQ(n)
	build.Label(label)
	body(n)
	build.DECQ(n)
	build.JGE(operand.LabelRef(label))
}

func shiftedLeft(r reg.Register, by operand.U8) reg.GPVirtual {
	result := build.GP64()
	build.RORXQ(64-by, r, result)
	return result
}

// makeParts leaves the offset of each part's profile where its copy will go, for mergeProfiles.
func makeParts() {
	build.TEXT("makePartsAVX2", build.NOSPLIT, "func(p, all, singles *byte)")
	p, all, singles := param("p"), param("all"), param("singles")
	parts, steps, hashes := field(p, sizedParts), field(p, sizedSteps), field(p, sizedHashes)
	downFrom(field(p, sizedSteps+8), "part", func(i reg.Register) {
		parent, added := build.GP64(), build.GP64()
		build.MOVWQZX(operand.Mem{Base: steps, Index: i, Scale: 4}, parent)
		build.MOVWQZX(operand.Mem{Base: steps, Index: i, Scale: 4, Disp: 2}, added)
		part := with(build.VPADDQ, operand.Mem{Base: singles, Index: shiftedLeft(added, partShift), Scale: 1},
			load(operand.Mem{Base: all, Index: shiftedLeft(parent, partShift), Scale: 1}))
		build.VMOVDQU(part, operand.Mem{Base: parts, Index: shiftedLeft(i, partShift), Scale: 1})
		build.VMOVQ(part.AsX(), operand.Mem{Base: hashes, Index: i, Scale: 8})
	})
	build.VZEROUPPER()

	count := field(p, sizedThroughs+8)
	build.TESTQ(count, count)
	build.JZ(operand.LabelRef("done"))
	pilots, entries, profiles, copies := field(p, sizedPilots), field(p, sizedEntries), field(p, sizedProfiles), field(p, sizedThroughs)
	last, golden := field(p, sizedProfiles+8), build.GP64()
	build.DECQ(last)
	build.MOVQ(operand.U64(0x9e3779b97f4a7c15), golden)
	downFrom(count, "locate", func(i reg.Register) {
		hash, mixed := build.GP64(), build.GP64()
		build.MOVQ(operand.Mem{Base: hashes, Index: i, Scale: 8}, hash)
		build.MOVWQZX(operand.Mem{Base: pilots, Index: below(hash, at(p, sizedPilots+8)), Scale: 2}, mixed)
		build.XORQ(hash, mixed)
		build.IMULQ(golden, mixed)
		build.XORL(operand.Mem{Base: entries, Index: below(mixed, at(p, sizedEntries+8)), Scale: 4}, hash.As32())
		build.CMPQ(hash, last)
		build.CMOVQHI(last, hash)
		offset := shiftedLeft(hash, profileShift)
		build.PREFETCHT0(operand.Mem{Base: profiles, Index: offset, Scale: 1})
		build.MOVQ(offset, operand.Mem{Base: copies, Index: shiftedLeft(i, profileShift), Scale: 1})
	})
	build.Label("done")
	build.RET()
}

// declareBarred has, for each choice of (spells alone, spells through, holds the dearest
// tile), ones over the kinds of slot that such a part cannot fill.
func declareBarred() operand.Mem {
	barred := build.GLOBL("barred", build.RODATA|build.NOPTR)
	for spells := range 8 {
		for kind, suits := range []bool{spells&1 != 0, spells&2 != 0, true, spells&6 == 2} {
			mask := operand.I64(-1)
			if suits {
				mask = 0
			}
			build.DATA(32*spells+8*kind, mask)
		}
	}
	return barred
}

// spellAlone has a loop for each size of part, in which its ways are written out.
func spellAlone() {
	build.TEXT("spellAloneAVX2", build.NOSPLIT, "func(p, throughs, letters *byte, size int)")
	p, throughs, letters, sizes := param("p"), param("throughs"), param("letters"), param("size")
	ways, out, count := field(p, sizedWays), field(p, sizedAlones), field(p, sizedAlones+8)
	for size := 1; size <= maxProfile; size++ {
		build.CMPQ(sizes, operand.U8(size))
		build.JNE(operand.LabelRef(fmt.Sprint("over", size)))
		downFrom(count, fmt.Sprint("part", size), func(reg.Register) {
			alone := zeros()
			for way := range size {
				parent, added := build.GP64(), build.GP64()
				build.MOVWQZX(at(ways, 4*way), parent)
				build.MOVWQZX(at(ways, 4*way+2), added)
				through := operand.Mem{Base: throughs, Index: shiftedLeft(parent, profileShift), Scale: 1}
				build.VPOR(with(and, through, broadcast(operand.Mem{Base: letters, Index: added, Scale: 4})), alone, alone)
			}
			build.VMOVDQU(alone, at(out, 0))
			build.ADDQ(operand.U8(4*size), ways)
			build.ADDQ(operand.U8(1<<profileShift), out)
		})
		build.Label(fmt.Sprint("over", size))
	}
	build.VZEROUPPER()
	build.RET()
}

func mergeProfiles() {
	barred := declareBarred()
	build.TEXT("mergeProfilesAVX2", build.NOSPLIT, "func(p, merged, dear, most *byte)")
	p, masks := param("p"), build.GP64()
	parts, profiles, copies, spelled := field(p, sizedParts), field(p, sizedProfiles), field(p, sizedThroughs), field(p, sizedAlones)
	build.LEAQ(barred, masks)
	throughs, dearThroughs, alones, most := zeros(), zeros(), zeros(), zeros()
	build.VPCMPEQD(most, most, most)
	downFrom(field(p, sizedParts+8), "part", func(i reg.Register) {
		offset := shiftedLeft(i, partShift) // which is also profileShift
		part, copied := operand.Mem{Base: parts, Index: offset, Scale: 1}, operand.Mem{Base: copies, Index: offset, Scale: 1}
		profile, flag := build.GP64(), build.GP64()
		build.MOVQ(copied, profile)
		through, alone := load(operand.Mem{Base: profiles, Index: profile, Scale: 1}), load(operand.Mem{Base: spelled, Index: offset, Scale: 1})
		build.VMOVDQU(through, copied)
		build.VPOR(through, throughs, throughs)
		build.VPOR(alone, alones, alones)

		spells := build.GP64()
		build.XORL(spells.As32(), spells.As32())
		build.VPTEST(through, through)
		build.SETNE(spells.As8())
		build.XORL(flag.As32(), flag.As32())
		build.CMPL(operand.Mem{Base: spelled, Index: offset, Scale: 1}, operand.U8(0))
		build.SETNE(flag.As8())
		build.LEAQ(operand.Mem{Base: flag, Index: spells, Scale: 2}, spells)
		build.MOVL(part.Offset(partRanks), flag.As32())
		build.ANDL(operand.U8(1), flag.As32())
		build.LEAQ(operand.Mem{Base: spells, Index: flag, Scale: 4}, spells)
		dear := with(build.VPSRAD, operand.U8(31), with(build.VPSLLD, operand.U8(31), broadcast(part.Offset(partRanks))))
		build.VPOR(with(and, dear, through), dearThroughs, dearThroughs)
		worth := build.YMM()
		build.VPBROADCASTQ(part.Offset(partWorth), worth)
		build.VPMAXSD(with(or, operand.Mem{Base: masks, Index: shiftedLeft(spells, 5), Scale: 1}, worth), most, most)
	})
	merged := param("merged")
	build.VMOVDQU(throughs, at(merged, 0))
	build.VMOVDQU(alones, at(merged, spellsAlone))
	build.VMOVDQU(dearThroughs, at(param("dear"), 0))
	build.VMOVDQU(most, at(param("most"), 0))
	build.VZEROUPPER()
	build.RET()
}
