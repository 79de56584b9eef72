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
	build.MOVQ(n, reg.RDX)
	build.RORXQ(operand.U8(32), hash, result)
	build.MULXL(result.As32(), result.As32(), result.As32())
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

// eachPart runs the body for the parts from "from" up to "to", of which there is at least one.
func eachPart(body func(i reg.Register)) {
	i := param("from")
	build.Label("part")
	body(i)
	build.INCQ(i)
	build.CMPQ(i, paramAddress(build.Param("to")))
	build.JLT(operand.LabelRef("part"))
}

// profileOf is lexicon.ProfileTable.Profile.
func profileOf(profiles reg.Register, entry reg.GPVirtual) operand.Mem {
	build.ANDL(operand.I8(-1<<entryFlags), entry.As32())
	return operand.Mem{Base: profiles, Index: entry, Scale: 1 << (profileShift - entryFlags)}
}

// A table is a lexicon.ProfileTable, with its arrays at hand.
type table struct{ fields, pilots, entries, profiles reg.Register }

func (t table) pilotOf(hash reg.Register) operand.Mem {
	return operand.Mem{Base: t.pilots, Index: below(hash, at(t.fields, tablePilots+8)), Scale: 2}
}

// allParts runs the body for each part but the empty one, with the table for its size.
func allParts(label string, body func(i reg.Register, t table)) {
	i, fields, end := build.GP64(), param("tables"), field(param("l"), listRecipe)
	build.ADDQ(operand.U8(recipeEnd), end)
	build.MOVL(operand.U32(1), i.As32())
	build.JMP(operand.LabelRef(label + "Test"))
	build.Label(label + "Size")
	build.ADDQ(operand.U8(tableSize), fields)
	build.ADDQ(operand.U8(4), end)
	t := table{fields, field(fields, tablePilots), field(fields, tableEntries), field(fields, tableProfiles)}
	build.Label(label)
	body(i, t)
	build.INCL(i.As32())
	build.CMPL(i.As32(), at(end, 0))
	build.JLT(operand.LabelRef(label))
	build.Label(label + "Test")
	build.CMPL(i.As32(), at(end, 4)) // the next size may have no parts
	build.JLT(operand.LabelRef(label + "Size"))
}

func makeParts() {
	build.TEXT("makePartsAVX2", build.NOSPLIT, "func(l, tables, singles *byte)")
	list, singles := param("l"), param("singles")
	parts, steps, hashes, terms := field(list, listParts), field(field(list, listRecipe), recipeSteps), field(list, listHashes), field(list, listTerms)
	allParts("part", func(i reg.Register, t table) {
		parent, added, hash := build.GP64(), build.GP64(), build.GP64()
		build.MOVWQZX(operand.Mem{Base: steps, Index: i, Scale: 4}, parent)
		build.MOVBQZX(operand.Mem{Base: steps, Index: i, Scale: 4, Disp: stepAdded}, added)
		single := operand.Mem{Base: singles, Index: shiftedLeft(added, partShift), Scale: 1}
		build.VMOVQ(termsWith(operand.Mem{Base: terms, Index: parent, Scale: 8}, single.Offset(partWorth)), operand.Mem{Base: terms, Index: i, Scale: 8})

		part := with(build.VPADDQ, single, load(operand.Mem{Base: parts, Index: shiftedLeft(parent, partShift), Scale: 1}))
		build.VMOVDQU(part, operand.Mem{Base: parts, Index: shiftedLeft(i, partShift), Scale: 1})
		build.VMOVQ(part.AsX(), hash)
		build.MOVQ(hash, operand.Mem{Base: hashes, Index: i, Scale: 8})
		build.PREFETCHT0(t.pilotOf(hash))
	})
	build.VZEROUPPER()
	build.RET()
}

// termsWith adds a tile of some value to a part's points, first and second.
func termsWith(terms, value operand.Mem) vector {
	old, tile, ranked, sum := build.XMM(), build.XMM(), build.XMM(), build.XMM()
	build.VMOVQ(terms, old)
	build.VPBROADCASTW(value, tile)
	build.VPSLLQ(operand.U8(16), old, ranked)
	build.VPMINSW(tile, ranked, ranked)
	build.VPBLENDW(operand.U8(0b0010), tile, ranked, ranked)
	build.VPMAXSW(old, ranked, ranked)
	build.VPADDW(old, tile, sum)
	build.VPBLENDW(operand.U8(0b0001), sum, ranked, ranked)
	build.VPBLENDW(operand.U8(0b1000), old, ranked, ranked)
	return ranked
}

func findEntries() {
	build.TEXT("findEntriesAVX2", build.NOSPLIT, "func(l, tables *byte)")
	list, golden := param("l"), build.GP64()
	hashes, found := field(list, listHashes), field(list, listEntries)
	build.MOVQ(operand.U64(0x9e3779b97f4a7c15), golden)
	build.Comment("Leave the place of each entry where that entry will go.")
	allParts("locate", func(i reg.Register, t table) {
		hash, mixed := build.GP64(), build.GP64()
		build.MOVQ(operand.Mem{Base: hashes, Index: i, Scale: 8}, hash)
		build.MOVWQZX(t.pilotOf(hash), mixed)
		build.XORQ(hash, mixed)
		build.IMULQ(golden, mixed)
		place := below(mixed, at(t.fields, tableEntries+8))
		build.MOVL(place.As32(), operand.Mem{Base: found, Index: i, Scale: 4})
		build.PREFETCHT0(operand.Mem{Base: t.entries, Index: place, Scale: 4})
	})
	allParts("find", func(i reg.Register, t table) {
		entry, kept := build.GP64(), operand.Mem{Base: found, Index: i, Scale: 4}
		build.MOVL(kept, entry.As32())
		build.MOVL(operand.Mem{Base: t.entries, Index: entry, Scale: 4}, entry.As32())
		build.XORL(operand.Mem{Base: hashes, Index: i, Scale: 8}, entry.As32())
		build.CMPL(entry.As32(), at(t.fields, tableAbsent))
		build.CMOVLHI(at(t.fields, tableAbsent), entry.As32())
		build.MOVL(entry.As32(), kept)
		build.PREFETCHT0(profileOf(t.profiles, entry))
	})
	build.RET()
}

// declareMasks has two vectors for each choice of an entry's flags and (as 4) the dearest tile: ones
// over the kinds of slot that such a part cannot fill, and all ones if it holds that tile.
func declareMasks() operand.Mem {
	masks := build.GLOBL("masks", build.RODATA|build.NOPTR)
	for choice := range 8 {
		noneAlone, noneThrough, dear := choice&1 != 0, choice&2 != 0, choice&4 != 0
		for i, ones := range []bool{noneAlone, noneThrough, false, noneThrough || dear, dear, dear, dear, dear} {
			mask := operand.I64(0)
			if ones {
				mask = -1
			}
			build.DATA(64*choice+8*i, mask)
		}
	}
	return masks
}

func mergeProfiles() {
	declared := declareMasks()
	build.TEXT("mergeProfilesAVX2", build.NOSPLIT, "func(l *byte, from, to int, table, merged, most *byte)")
	list, masks := param("l"), build.GP64()
	parts, entries, profiles := field(list, listParts), field(list, listEntries), field(param("table"), tableProfiles)
	dearest := field(list, listDearest)
	build.LEAQ(declared, masks)
	through, dear, alone, most := zeros(), zeros(), zeros(), zeros()
	build.VPCMPEQD(most, most, most)
	eachPart(func(i reg.Register) {
		part, entry, choice := operand.Mem{Base: parts, Index: shiftedLeft(i, partShift), Scale: 1}, build.GP64(), build.GP64()
		build.MOVL(operand.Mem{Base: entries, Index: i, Scale: 4}, entry.As32())
		build.SHRXL(dearest.As32(), part.Offset(partTiles), choice.As32())
		build.LEAL(operand.Mem{Base: entry, Index: choice, Scale: 4}, choice.As32())
		profile := load(profileOf(profiles, entry))
		build.SUBL(entry.As32(), choice.As32())
		build.ANDL(operand.U8(7), choice.As32())
		mask := operand.Mem{Base: masks, Index: shiftedLeft(choice, 6), Scale: 1}

		build.VPOR(profile, through, through)
		build.VPOR(with(and, mask.Offset(32), profile), dear, dear)
		gone := with(and, broadcast(part.Offset(partSpent)), broadcast(part.Offset(partNoBlank)))
		build.VPOR(with(andNot, profile, gone), alone, alone)
		worth := build.YMM()
		build.VPBROADCASTQ(part.Offset(partWorth), worth)
		build.VPMAXSD(with(or, mask, worth), most, most)
	})
	merged := param("merged")
	build.VMOVDQU(through, at(merged, 0))
	build.VMOVDQU(dear, at(merged, spellsDear))
	build.VMOVDQU(alone, at(merged, spellsSize+spellsAlone))
	build.VMOVDQU(most, at(param("most"), 0))
	build.VZEROUPPER()
	build.RET()
}
