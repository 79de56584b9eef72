package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// sums is what the slots of eight starts hold so far. The word factor is a float:
// exact in every bound that is not clamped anyway, and it cannot overflow.
type sums struct {
	letters, letterExcess, cross, crossExcess, kind, factor vector
}

func toFloat(from operand.Op) vector {
	v := build.YMM()
	build.VCVTDQ2PS(from, v)
	return v
}

// boundEightStarts writes the leads of eight starts, then goes on at the label "next".
func (s *scanner) boundEightStarts() {
	alive, anchored, packings := build.GP64(), build.GP64(), build.GP64()
	build.MOVL(operand.U32(0xff), alive.As32())
	build.XORL(anchored.As32(), anchored.As32())
	build.LEAQ(s.packings, packings)
	floors, limit := broadcastParam("floor"), toFloat(s.constants[unbounded])

	t := sums{letters: load(s.column(runScore, 0)), letterExcess: zeros(), cross: zeros(), crossExcess: zeros(), kind: load(s.column(runKind, 0))}
	for size := 1; size <= maxRack; size++ {
		build.Commentf("Slots of %d", size)
		build.CMPL(at(s.rack, summarySize), operand.U8(size))
		build.JLT(operand.LabelRef("next"))
		build.ANDQ(shifted(s.fits, size-1), alive)
		build.JZ(operand.LabelRef("next"))
		build.ORQ(shifted(s.anchors, size-1), anchored)

		s.extend(&t, size)
		leads := s.leads(&t, size, limit)
		good := with(build.VPCMPGTD, floors, leads)
		if size <= maxProfile {
			good = with(andNot, good, s.cannotSpell(t.kind, size))
		}
		chosen := signs(good)
		build.ANDQ(alive, chosen)
		build.ANDQ(anchored, chosen)
		write(leads, chosen, packings, s.out)
	}
}

func shifted(r reg.Register, by int) reg.Register {
	result := build.GP64()
	build.RORXQ(operand.U8(by), r, result) // what wraps round stays clear of the low byte
	return result
}

func (s *scanner) extend(t *sums, size int) {
	build.VPADDD(s.column(letter, size-1), t.letters, t.letters)
	build.VPADDD(s.column(runScore, size), t.letters, t.letters)
	build.VPADDD(s.column(cross, size-1), t.cross, t.cross)
	build.VPMAXSD(s.column(letterExcess, size-1), t.letterExcess, t.letterExcess)
	build.VPMAXSD(s.column(crossExcess, size-1), t.crossExcess, t.crossExcess)
	build.VPADDD(s.column(runKind, size), t.kind, t.kind)
	build.VPMINSD(s.constants[2], t.kind, t.kind)
	if factor := toFloat(s.column(wordFactor, size-1)); size == 1 {
		t.factor = factor
	} else {
		build.VMULPS(factor, t.factor, t.factor)
	}
}

func (s *scanner) leads(t *sums, size int, limit vector) vector {
	byKind := func(table int) vector {
		row := build.YMM()
		build.VBROADCASTI128(at(s.rack, table+16*size), row)
		return with(build.VPERMILPS, t.kind, row)
	}
	word := toFloat(with(build.VPADDD, byKind(summaryPoints), with(build.VPADDD, t.letterExcess, t.letters)))
	build.VCVTTPS2DQ(with(build.VMINPS, limit, with(build.VMULPS, t.factor, word)), word)
	bound := with(build.VPADDD, word, with(build.VPADDD, byKind(summaryExtra), with(build.VPADDD, t.crossExcess, t.cross)))
	bound = with(build.VPMAXSD, s.constants[1<<32-1], with(build.VPMINSD, s.constants[unbounded], bound))
	id := with(build.VPSUBD, s.column(asEnd, size), load(s.column(asFirst, 0)))
	longShot := with(build.VPSRLD, operand.U8(1), t.kind)
	return with(or, with(or, longShot, id), with(build.VPSLLD, operand.U8(slotBits+1), bound))
}

// cannotSpell marks the slots that the rack's merged profile rules out.
func (s *scanner) cannotSpell(kind vector, size int) vector {
	common := func(c, set, place int) vector {
		return with(and, s.column(c, place), broadcast(at(s.rack, size<<profileShift+set+4*place)))
	}
	zero := zeros()
	alone, through := with(build.VPCMPEQD, zero, kind), with(and, s.constants[2], kind)
	for place := range size {
		alone = with(build.VPMINUD, alone, common(allowed, profileAlone, place))
	}
	for place := range size + 1 {
		through = with(or, through, common(runLetter, 0, place))
	}
	return with(build.VPCMPEQD, zero, with(or, alone, through))
}
