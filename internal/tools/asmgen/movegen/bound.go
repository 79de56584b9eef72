package main

import (
	"fmt"

	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// overflowingFactors is the fewest word multipliers whose product may not fit 16 bits.
const overflowingFactors = 5

// sums is what the slots of eight starts hold so far. Sums of pairs saturate and the
// word factor is capped, which changes only bounds that are clamped anyway.
type sums struct {
	earnings, excesses, factors, kind vector
	alone                             vector // all ones where there is no board letter
	through, place                    vector // the board letter and its place in the word, if there is just one
}

// boundEightStarts writes the leads of eight starts, then goes on at the label "next".
func (s *scanner) boundEightStarts() {
	alive, anchored, packings := build.GP64(), build.GP64(), build.GP64()
	build.MOVL(operand.U32(0xff), alive.As32())
	build.XORL(anchored.As32(), anchored.As32())
	build.LEAQ(s.packings, packings)
	floors := broadcastParam("floor")

	s.zero = zeros()
	t := sums{earnings: load(s.column(runScore, 0)), kind: load(s.column(runKind, 0)), through: load(s.column(runLetter, 0)), place: zeros()}
	t.alone = with(build.VPCMPEQD, s.zero, t.kind)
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
			leads = s.leads(&t, size, s.zero)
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
	build.VPADDSW(s.column(earnings, size-1), t.earnings, t.earnings)
	build.VPADDSW(s.column(runScore, size), t.earnings, t.earnings)
	if size == 1 {
		t.excesses, t.factors = load(s.column(excesses, 0)), load(s.column(factors, 0))
	} else {
		build.VPMAXSW(s.column(excesses, size-1), t.excesses, t.excesses)
		build.VPMULLW(s.column(factors, size-1), t.factors, t.factors)
	}
	if size >= overflowingFactors-1 {
		build.VPMINSW(s.constants[unbounded*(1+secondOne)], t.factors, t.factors)
	}
	build.VPADDD(s.column(runKind, size), t.kind, t.kind)
	build.VPMINSD(s.constants[2], t.kind, t.kind)
	if size <= maxProfile {
		build.VPSUBD(t.alone, t.place, t.place)
		build.VPOR(s.column(runLetter, size), t.through, t.through)
		build.VPCMPEQD(s.zero, t.kind, t.alone)
	}
}

// leads counts the slots marked cheap as throughOneCheaply, which earn no excess.
func (s *scanner) leads(t *sums, size int, cheap vector) vector {
	most := byKind(at(s.rack, summaryGains+16*size), with(or, t.kind, cheap))
	earnings := with(build.VPADDSW, most, with(build.VPADDSW, with(andNot, t.excesses, cheap), t.earnings))
	id := with(build.VPSUBD, s.column(asEnd, size), load(s.column(asFirst, 0)))
	longShot := with(build.VPSRLD, operand.U8(1), t.kind)
	return with(or, with(or, longShot, id), s.asLead(with(build.VPMADDWD, t.factors, earnings)))
}

// spell marks the slots that the rack's profiles rule out, and those through one
// letter that no part with the dearest tile can fill.
func (s *scanner) spell(t *sums, size int) (unspellable, cheap vector) {
	zero, alone, profile := s.zero, with(or, t.alone, t.alone), at(s.rack, size*spellsSize)
	// Without a word of this size, the rack's gains rule all those slots out.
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
