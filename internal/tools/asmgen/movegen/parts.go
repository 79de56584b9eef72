package main

import (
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

// makeParts leaves the place of each part's profile in the Tag of its copy, for mergeProfiles.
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

	count := field(p, sizedProfiles+8)
	build.TESTQ(count, count)
	build.JZ(operand.LabelRef("done"))
	pilots, table, copies, mixer := field(p, sizedPilots), field(p, sizedTable), field(p, sizedProfiles), build.GP64()
	build.MOVQ(operand.U64(0x9e3779b97f4a7c15), mixer)
	downFrom(count, "locate", func(i reg.Register) {
		hash, mixed := build.GP64(), build.GP64()
		build.MOVQ(operand.Mem{Base: hashes, Index: i, Scale: 8}, hash)
		build.MOVWQZX(operand.Mem{Base: pilots, Index: below(hash, at(p, sizedPilots+8)), Scale: 2}, mixed)
		build.XORQ(hash, mixed)
		build.IMULQ(mixer, mixed)
		place := below(mixed, at(p, sizedTable+8))
		build.PREFETCHT0(operand.Mem{Base: table, Index: shiftedLeft(place, profileShift), Scale: 1})
		build.MOVL(place.As32(), operand.Mem{Base: copies, Index: shiftedLeft(i, profileShift), Scale: 1, Disp: profileTag})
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

func mergeProfiles() {
	barred := declareBarred()
	nothing := build.GLOBL("nothing", build.RODATA|build.NOPTR)
	build.DATA(1<<profileShift-8, operand.U64(0))

	build.TEXT("mergeProfilesAVX2", build.NOSPLIT, "func(p, merged, dear, most *byte)")
	p, masks, none := param("p"), build.GP64(), build.GP64()
	parts, table, copies := field(p, sizedParts), field(p, sizedTable), field(p, sizedProfiles)
	build.LEAQ(barred, masks)
	build.LEAQ(nothing, none)
	throughs, dearThroughs, alones, most := zeros(), zeros(), zeros(), zeros()
	build.VPCMPEQD(most, most, most)
	downFrom(field(p, sizedParts+8), "part", func(i reg.Register) {
		offset := shiftedLeft(i, partShift)
		part, copied := operand.Mem{Base: parts, Index: offset, Scale: 1}, operand.Mem{Base: copies, Index: offset, Scale: 1 << (profileShift - partShift)}
		profile, tag := build.GP64(), build.GP64()
		build.MOVL(copied.Offset(profileTag), profile.As32())
		build.SHLQ(operand.U8(profileShift), profile)
		build.ADDQ(table, profile)
		build.MOVL(part, tag.As32())
		build.CMPL(tag.As32(), at(profile, profileTag))
		build.CMOVQNE(none, profile)
		through, alone := load(at(profile, 0)), load(at(profile, profileAlone))
		build.VMOVDQU(through, copied)
		build.VMOVDQU(alone, copied.Offset(profileAlone))
		build.VPOR(through, throughs, throughs)
		build.VPOR(alone, alones, alones)

		spells := build.GP64()
		build.XORL(spells.As32(), spells.As32())
		build.VPTEST(through, through)
		build.SETNE(spells.As8())
		build.XORL(tag.As32(), tag.As32())
		build.VPTEST(alone.AsX(), alone.AsX())
		build.SETNE(tag.As8())
		build.LEAQ(operand.Mem{Base: tag, Index: spells, Scale: 2}, spells)
		build.MOVL(part.Offset(partRanks), tag.As32())
		build.ANDL(operand.U8(1), tag.As32())
		build.LEAQ(operand.Mem{Base: spells, Index: tag, Scale: 4}, spells)
		dear := with(build.VPSRAD, operand.U8(31), with(build.VPSLLD, operand.U8(31), broadcast(part.Offset(partRanks))))
		build.VPOR(with(and, dear, through), dearThroughs, dearThroughs)
		worth := build.YMM()
		build.VPBROADCASTQ(part.Offset(partWorth), worth)
		build.VPMAXSD(with(or, operand.Mem{Base: masks, Index: shiftedLeft(spells, 5), Scale: 1}, worth), most, most)
	})
	merged := param("merged")
	build.VMOVDQU(throughs, at(merged, 0))
	build.VMOVDQU(alones, at(merged, profileAlone))
	build.VMOVDQU(dearThroughs, at(param("dear"), 0))
	build.VMOVDQU(most, at(param("most"), 0))
	build.VZEROUPPER()
	build.RET()
}
