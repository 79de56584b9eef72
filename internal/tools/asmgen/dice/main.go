// Dice writes the vector interpreters of internal/dice/vector, where their code format is described.
package main

import (
	"math"

	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

type instruction func(...operand.Op)

// A precision is the instructions for one type of number.
type precision struct {
	name                     string
	sixth                    uint64 // the bits of 1/6
	add, mul, max, broadcast instruction
}

func main() {
	build.ConstraintExpr("amd64,!purego")
	for _, p := range []precision{
		{"Double", math.Float64bits(1.0 / 6), build.VADDPD, build.VMULPD, build.VMAXPD, build.VBROADCASTSD},
		{"Single", uint64(math.Float32bits(1.0 / 6)), build.VADDPS, build.VMULPS, build.VMAXPS, build.VBROADCASTSS},
	} {
		newMachine("runAVX2"+p.name, p, build.YMM).interpret()
		newMachine("runAVX512"+p.name, p, build.ZMM).interpret()
	}
	build.Generate()
}

const (
	rowBytes  = 64
	wordBytes = 2
)

// A machine is the registers of one interpreter.
type machine struct {
	precision
	vector           func() reg.VecVirtual
	code, end, count reg.Register
	sixths           reg.VecVirtual
	pointers         [1 + maxSources]reg.GPVirtual // into the memory, one for each word of an operation
}

func newMachine(name string, p precision, vector func() reg.VecVirtual) machine {
	build.TEXT(name, build.NOSPLIT, "func(memory *byte, code []uint16)")
	m := machine{
		precision: p,
		vector:    vector,
		code:      build.Load(build.Param("code").Base(), build.GP64()),
		end:       build.Load(build.Param("code").Len(), build.GP64()),
		count:     build.GP32(),
		sixths:    vector(),
	}
	build.LEAQ(operand.Mem{Base: m.code, Index: m.end, Scale: wordBytes}, m.end)
	for i := range m.pointers {
		m.pointers[i] = build.GP64()
		build.Load(build.Param("memory"), m.pointers[i])
	}
	bits := build.GP64()
	build.MOVQ(operand.U64(p.sixth), bits)
	build.VMOVQ(bits, m.sixths.AsX())
	p.broadcast(m.sixths.AsX(), m.sixths)
	return m
}

func (m machine) word(n int) operand.Mem { return operand.Mem{Base: m.code, Disp: n * wordBytes} }

func (m machine) skip(words int) { build.ADDQ(operand.U8(words*wordBytes), m.code) }

// address is the row that a word names. The memory starts at a multiple of 64 KiB, so the
// word can replace the low bits of a pointer: one operation instead of a load and a sum.
func (m machine) address(word int) operand.Mem {
	build.MOVW(m.word(word), m.pointers[word].As16())
	return operand.Mem{Base: m.pointers[word]}
}

// A row is the vector registers that hold one row of the memory.
type row []reg.VecVirtual

func (m machine) newRow() (r row) {
	for range rowBytes / m.sixths.Size() {
		r = append(r, m.vector())
	}
	return r
}

func (m machine) load(memory operand.Mem) row {
	loaded := m.newRow()
	for i, part := range loaded {
		build.VMOVUPS(memory.Offset(i*int(part.Size())), part)
	}
	return loaded
}

func store(memory operand.Mem, value row) {
	for i, part := range value {
		build.VMOVUPS(part, memory.Offset(i*int(part.Size())))
	}
}

func combine(op instruction, memory operand.Mem, with, result row) row {
	for i, part := range result {
		op(memory.Offset(i*int(part.Size())), with[i], part)
	}
	return result
}
