package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// The offsets in a richRow. Each field has eight elements, and some come in pairs.
const (
	rowLeads       = 0
	rowLetters     = rowLeads + 32
	rowPlaces      = rowLetters + 2*32
	rowKinds       = rowPlaces + 2*8
	rowSize        = rowKinds + 8
	rowFactor      = rowSize + 8
	rowFixed       = rowFactor + 16
	rowAllowed     = rowFixed + 16
	rowExtras      = rowAllowed + 2*32
	rowThirdExtra  = rowExtras + 2*16
	rowOtherExtras = rowThirdExtra + 16
	rowBytes       = rowOtherExtras + 16
)

// A row is the richRow being bounded.
type row struct {
	constants
	base, rack reg.Register
	size       reg.GPVirtual
}

func (r *row) bytes(offset int) vector {
	v := build.YMM()
	build.VPMOVZXBD(at(r.base, offset), v)
	return v
}

func (r *row) words(offset int) vector {
	v := build.YMM()
	build.VPMOVZXWD(at(r.base, offset), v)
	return v
}

// times multiplies by a field. Both fit 16 bits, for which there is a quicker multiplication.
func (r *row) times(offset int, v vector) vector { return with(build.VPMADDWD, r.words(offset), v) }

func scanRows(table operand.Mem, all constants) {
	build.TEXT("scanRowsAVX2", build.NOSPLIT, "func(rows []byte, rack *byte, floor int32, leads []int32) int")
	base, count := slice("rows")
	r := &row{all, base, param("rack"), build.GP64()}
	out, packings := build.Load(build.Param("leads").Base(), build.GP64()), build.GP64()
	build.LEAQ(table, packings)
	floor := broadcastParam("floor")
	upTo(count, "row", func(reg.GPVirtual) {
		build.MOVL(at(base, rowSize), r.size.As32())
		build.CMPL(r.size.As32(), at(r.rack, summarySize))
		build.JGT(operand.LabelRef("done"))
		kind := r.bytes(rowKinds)
		unspellable, cheap := r.spell(kind)
		build.CMPL(signs(unspellable).As32(), operand.U32(0xff))
		build.JEQ(operand.LabelRef("next"))
		leads := r.leads(kind, cheap)
		write(leads, signs(with(andNot, with(build.VPCMPGTD, floor, leads), unspellable)), packings, out)
		build.Label("next")
		build.ADDQ(operand.U32(rowBytes), base)
	})
	build.Label("done")
	build.SUBQ(paramAddress(build.Param("leads").Base()), out)
	build.SHRQ(operand.U8(2), out)
	build.Store(out, build.ReturnIndex(0))
	build.VZEROUPPER()
	build.RET()
}

// spell is like scanner.spell.
func (r *row) spell(kind vector) (unspellable, cheap vector) {
	sets := build.GP64()
	build.IMUL3Q(operand.U8(spellsSize), r.size, sets)
	profile := operand.Mem{Base: r.rack, Index: sets, Scale: 1}
	first, zero := r.bytes(rowPlaces), zeros()
	held := func(sets operand.Mem, places vector, square int) vector {
		return with(and, at(r.base, rowLetters+32*square), with(build.VPERMD, sets, places))
	}
	alone := with(build.VPMINUD, held(profile.Offset(spellsAlone), first, 0), held(profile.Offset(spellsAlone), r.bytes(rowPlaces+8), 1))
	one := with(build.VPCMPEQD, r.constants[1], kind)
	spellable := with(or, with(or, alone, with(and, one, held(profile, first, 0))), with(and, r.constants[2], kind))
	dear := held(profile.Offset(spellsDear), first, 0)
	return with(build.VPCMPEQD, zero, spellable), with(and, one, with(build.VPCMPEQD, zero, dear))
}

func (r *row) leads(kind, cheap vector) vector {
	second := broadcast(at(r.rack, summarySecondValue))
	sum := with(build.VPADDD, r.words(rowFixed), r.times(rowOtherExtras, second))
	excess := r.times(rowThirdExtra, with(build.VPSUBD, second, broadcast(at(r.rack, summaryLevelValues))))
	for square := range 2 {
		value, extra := dearest(r.rack, load(at(r.base, rowAllowed+32*square))), r.words(rowExtras+16*square)
		low := with(build.VPMINSD, value, second)
		build.VPADDD(with(build.VPMADDWD, extra, low), sum, sum)
		build.VPMAXSD(with(build.VPMADDWD, extra, with(build.VPSUBD, low, value)), excess, excess)
	}
	most := byKind(operand.Mem{Base: r.rack, Index: shiftedLeft(r.size, 4), Scale: 1, Disp: summaryGains}, with(or, kind, cheap))
	gained := with(build.VPMADDWD, most, with(or, r.constants[secondOne], r.words(rowFactor)))
	bound := with(build.VPADDD, with(build.VPADDD, sum, with(andNot, excess, cheap)), gained)
	return with(or, at(r.base, rowLeads), r.asLead(bound))
}
