package main

import (
	"fmt"
	"math"

	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// sums is what the slots of eight starts hold so far. The word factor is a float:
// exact in every bound that is not clamped anyway, and it cannot overflow.
type sums struct {
	letters, letterExcess, cross, crossExcess, kind, factor vector
	through, place                                          vector // the board letter and its place in the word, if there is just one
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
	floors := broadcastParam("floor")

	t := sums{
		letters: load(s.column(runScore, 0)), letterExcess: zeros(), cross: zeros(), crossExcess: zeros(),
		kind: load(s.column(runKind, 0)), through: load(s.column(runLetter, 0)), place: zeros(),
	}
	for size := 1; size <= maxRack; size++ {
		build.Commentf("Slots of %d", size)
		build.CMPL(at(s.rack, summarySize), operand.U8(size))
		build.JLT(operand.LabelRef("next"))
		build.ANDQ(shifted(s.fits, size-1), alive)
		build.JZ(operand.LabelRef("next"))
		build.ORQ(shifted(s.anchors, size-1), anchored)

		s.extend(&t, size)
		var good, leads vector
		if size <= maxProfile {
			unspellable, cheap := s.spell(&t, size)
			leads = s.leads(&t, size, cheap)
			good = with(andNot, with(build.VPCMPGTD, floors, leads), unspellable)
		} else {
			leads = s.leads(&t, size, zeros())
			good = with(build.VPCMPGTD, floors, leads)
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
	if size <= maxProfile {
		build.VPSUBD(with(build.VPCMPEQD, zeros(), t.kind), t.place, t.place)
		build.VPOR(s.column(runLetter, size), t.through, t.through)
	}
	build.VPADDD(s.column(runKind, size), t.kind, t.kind)
	build.VPMINSD(s.constants[2], t.kind, t.kind)
	if factor := toFloat(s.column(wordFactor, size-1)); size == 1 {
		t.factor = factor
	} else {
		build.VMULPS(factor, t.factor, t.factor)
	}
}

// leads counts the slots marked cheap as throughOneCheaply, which earn no excess.
func (s *scanner) leads(t *sums, size int, cheap vector) vector {
	kind := with(or, t.kind, cheap)
	sized := func(table int) vector { return byKind(at(s.rack, table+16*size), kind) }
	word := toFloat(with(build.VPADDD, sized(summaryPoints), with(build.VPADDD, with(andNot, t.letterExcess, cheap), t.letters)))
	build.VCVTTPS2DQ(with(build.VMINPS, s.constants[math.Float32bits(unbounded)], with(build.VMULPS, t.factor, word)), word)
	bound := with(build.VPADDD, word, with(build.VPADDD, sized(summaryExtra), with(build.VPADDD, with(andNot, t.crossExcess, cheap), t.cross)))
	id := with(build.VPSUBD, s.column(asEnd, size), load(s.column(asFirst, 0)))
	longShot := with(build.VPSRLD, operand.U8(1), t.kind)
	return with(or, with(or, longShot, id), s.asLead(bound))
}

// spell marks the slots that the rack's profiles rule out, and those through one
// letter that no part with the dearest tile can fill.
func (s *scanner) spell(t *sums, size int) (unspellable, cheap vector) {
	zero := zeros()
	alone, profile := with(build.VPCMPEQD, zero, t.kind), at(s.rack, size*spellsSize)
	// Without a word of this size, the rack's extra rules all those slots out.
	skip := fmt.Sprint("alone", size)
	build.CMPL(profile.Offset(spellsAlone), operand.U8(0))
	build.JEQ(operand.LabelRef(skip))
	for place := range size {
		build.VPMINUD(with(and, s.column(allowed, place), broadcast(profile.Offset(spellsAlone+4*place))), alone, alone)
	}
	build.Label(skip)

	through := func(sets operand.Mem) vector { return with(and, t.through, with(build.VPERMD, sets, t.place)) }
	notDear := with(build.VPCMPEQD, zero, through(profile.Offset(spellsDear)))
	cheap = with(and, notDear, with(build.VPCMPEQD, s.constants[1], t.kind))
	spellable := with(or, with(or, alone, through(profile)), with(and, s.constants[2], t.kind))
	return with(build.VPCMPEQD, zero, spellable), cheap
}
