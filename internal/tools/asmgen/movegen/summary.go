package main

import (
	"fmt"

	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// secondOne is 1 in the second of a pair of 16-bit numbers.
const secondOne = 1 << 16

// constants has, for each number that bounding needs, a vector full of it.
type constants map[uint32]operand.Mem

func declareConstants() constants {
	all := constants{}
	for _, value := range []uint32{
		1, 2, 31, 63, 1 << cellShift, zeroCell / 8, laneSize / 8,
		unbounded, secondOne, unbounded * (1 + secondOne), 1<<slotBits - 1, 1<<32 - 1,
	} {
		all[value] = build.GLOBL(fmt.Sprintf("all%x", value), build.RODATA|build.NOPTR)
		for pair := range 4 {
			build.DATA(8*pair, operand.U64(uint64(value)<<32|uint64(value)))
		}
	}
	return all
}

// asLead clamps a bound and shifts it to its place in a lead.
func (c constants) asLead(bound vector) vector {
	return with(build.VPSLLD, operand.U8(slotBits+1), with(build.VPMAXSD, c[1<<32-1], with(build.VPMINSD, c[unbounded], bound)))
}

// dearest is summary.dearest.
func dearest(rack reg.Register, allowed vector) vector {
	zero, value := zeros(), zeros()
	for level := range 4 {
		barred := with(build.VPCMPEQD, zero, with(and, allowed, broadcast(at(rack, summaryLevelLetters+4*level))))
		value = with(build.VPMAXSD, value, with(andNot, broadcast(at(rack, summaryLevelValues+4*level)), barred))
	}
	return value
}

// byKind picks from a summary's four gains for one size. It reads two bits of a kind, so all ones is 3.
func byKind(gains operand.Mem, kind vector) vector {
	v := build.YMM()
	build.VBROADCASTI128(gains, v)
	return with(build.VPERMILPS, kind, v)
}
