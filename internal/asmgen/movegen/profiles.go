package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// eachPart runs the body for each element of the parameter "parts".
func eachPart(body func(part reg.Register)) {
	part, left := build.Load(build.Param("parts").Base(), build.GP64()), build.Load(build.Param("parts").Len(), build.GP64())
	build.JMP(operand.LabelRef("test"))
	build.Label("part")
	body(part)
	build.ADDQ(operand.U8(partSize), part)
	build.Label("test")
	build.DECQ(left)
	build.JGE(operand.LabelRef("part"))
}

func profileOffset(part reg.Register) reg.GPVirtual {
	offset := build.GP64()
	build.MOVL(at(part, partProfile), offset.As32())
	build.SHLQ(operand.U8(profileShift), offset)
	return offset
}

func prefetchProfiles() {
	build.TEXT("prefetchProfilesSSE", build.NOSPLIT, "func(parts []byte, profiles *byte)")
	profiles := param("profiles")
	eachPart(func(part reg.Register) {
		build.PREFETCHT0(operand.Mem{Base: profiles, Index: profileOffset(part), Scale: 1})
	})
	build.RET()
}

func mergeProfiles() {
	// For each pair of (spells alone, spells through): ones over the worths that the part cannot raise.
	barred := build.GLOBL("barred", build.RODATA|build.NOPTR)
	for spells := range 4 {
		for kind, suits := range []bool{spells&1 != 0, spells&2 != 0, true, false} {
			mask := operand.I64(-1)
			if suits {
				mask = 0
			}
			build.DATA(32*spells+8*kind, mask)
		}
	}

	build.TEXT("mergeProfilesAVX2", build.NOSPLIT, "func(parts []byte, profiles, merged, most *byte)")
	profiles, masks := param("profiles"), build.GP64()
	build.LEAQ(barred, masks)
	throughs, alones, most := zeros(), zeros(), zeros()
	build.VPCMPEQD(most, most, most)
	eachPart(func(part reg.Register) {
		offset, tag, none := profileOffset(part), build.GP32(), build.GP64()
		profile := operand.Mem{Base: profiles, Index: offset, Scale: 1}
		build.XORL(none.As32(), none.As32())
		build.MOVL(at(part, 0), tag)
		build.CMPL(tag, profile.Offset(profileTag))
		build.CMOVQNE(none, offset)
		through := load(profile)
		build.VPOR(through, throughs, throughs)
		build.VPOR(profile.Offset(profileAlone), alones, alones)

		spells, alone := build.GP64(), none
		build.XORL(spells.As32(), spells.As32())
		build.VPTEST(through, through)
		build.SETNE(spells.As8())
		build.CMPL(profile.Offset(profileAlone), operand.U8(0))
		build.SETNE(alone.As8())
		build.LEAQ(operand.Mem{Base: alone, Index: spells, Scale: 2}, spells)
		build.SHLQ(operand.U8(5), spells)
		worth := build.YMM()
		build.VPBROADCASTQ(at(part, partWorth), worth)
		build.VPMAXSD(with(or, operand.Mem{Base: masks, Index: spells, Scale: 1}, worth), most, most)

		build.SHRQ(operand.U8(profileShift), offset)
		build.MOVL(offset.As32(), at(part, partProfile))
	})
	merged := param("merged")
	build.VMOVDQU(throughs, at(merged, 0))
	build.VMOVDQU(alones, at(merged, profileAlone))
	build.VMOVDQU(most, at(param("most"), 0))
	build.VZEROUPPER()
	build.RET()
}
