// Dice writes the AVX2 interpreter of internal/dice/sheet, where the code format is described.
package main

import (
	"fmt"

	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

const (
	maxSources = 6
	opMean     = maxSources + 1
	opRaise    = maxSources + 2
	opDot      = maxSources + 3

	vectorBytes = 32
	wordBytes   = 2
)

// A row is the vector registers that hold one row of the sheet.
type row [2]reg.VecVirtual

func newRow() row { return row{build.YMM(), build.YMM()} }

// machine is the registers that live from batch to batch.
type machine struct {
	sheet, code, count reg.Register
	sixth              reg.VecVirtual
}

func main() {
	build.ConstraintExpr("amd64,!purego")
	build.TEXT("runAVX2", build.NOSPLIT, "func(sheet *float64, code []uint16)")
	m := machine{
		sheet: build.Load(build.Param("sheet"), build.GP64()),
		code:  build.Load(build.Param("code").Base(), build.GP64()),
		count: build.GP32(),
		sixth: build.YMM(),
	}
	build.VBROADCASTSD(build.ConstData("sixth", operand.F64(1.0/6)), m.sixth)
	end := build.Load(build.Param("code").Len(), build.GP64())
	build.LEAQ(operand.Mem{Base: m.code, Index: end, Scale: wordBytes}, end)

	build.Label("batch")
	build.CMPQ(m.code, end)
	build.JAE(operand.LabelRef("done"))
	op := build.GP32()
	build.MOVWLZX(m.word(0), op)
	build.MOVWLZX(m.word(1), m.count)
	m.skip(2)
	m.handle(op, opRaise, m.raise)
	m.handle(op, opDot, m.dot)
	m.handle(op, opMean, m.means)
	for sources := 1; sources <= maxSources; sources++ {
		m.handle(op, sources, func() { m.maxima(sources) })
	}

	build.Label("done")
	build.VZEROUPPER()
	build.RET()
	build.Generate()
}

func (m machine) handle(op reg.Register, opcode int, body func()) {
	other := fmt.Sprint("not", opcode)
	build.CMPL(op, operand.U8(opcode))
	build.JNE(operand.LabelRef(other))
	body()
	build.JMP(operand.LabelRef("batch"))
	build.Label(other)
}

func (m machine) maxima(sources int) {
	m.loop(fmt.Sprint("max", sources), 1+sources, func() {
		m.store(m.address(0), m.fold(sources, build.VMAXPD))
	})
}

func (m machine) means() {
	m.loop("mean", 1+6, func() {
		sum := m.fold(6, build.VADDPD)
		for _, part := range sum {
			build.VMULPD(m.sixth, part, part)
		}
		m.store(m.address(0), sum)
	})
}

func (m machine) raise() {
	source := m.load(m.address(0))
	m.skip(1)
	m.loop("raise", 1, func() {
		target := m.address(0)
		m.store(target, combine(build.VMAXPD, target, source, newRow()))
	})
}

func (m machine) dot() {
	target, sum := m.address(0), newRow()
	m.skip(1)
	for _, part := range sum {
		build.VXORPD(part, part, part)
	}
	m.loop("dot", 2, func() {
		product := m.load(m.address(0))
		combine(build.VMULPD, m.address(1), product, product)
		for i, part := range sum {
			build.VADDPD(product[i], part, part)
		}
	})
	m.store(target, sum)
}

// loop repeats a body that reads this many words of code, as often as the batch's count says.
func (m machine) loop(label string, words int, body func()) {
	build.Label(label)
	body()
	m.skip(words)
	build.DECL(m.count)
	build.JNZ(operand.LabelRef(label))
}

// fold combines the rows named by words 1 to sources, from left to right.
func (m machine) fold(sources int, instruction func(...operand.Op)) row {
	result := m.load(m.address(1))
	for word := 2; word <= sources; word++ {
		combine(instruction, m.address(word), result, result)
	}
	return result
}

func combine(instruction func(...operand.Op), memory operand.Mem, with, result row) row {
	for i := range result {
		instruction(memory.Offset(i*vectorBytes), with[i], result[i])
	}
	return result
}

func (m machine) word(n int) operand.Mem { return operand.Mem{Base: m.code, Disp: n * wordBytes} }

func (m machine) skip(words int) { build.ADDQ(operand.U8(words*wordBytes), m.code) }

// address is the row that a word names. The sum is made once here, as Intel cores
// split a vector instruction with an indexed address in two.
func (m machine) address(word int) operand.Mem {
	pointer := build.GP64()
	build.MOVWQZX(m.word(word), pointer)
	build.ADDQ(m.sheet, pointer)
	return operand.Mem{Base: pointer}
}

func (m machine) load(memory operand.Mem) row {
	loaded := newRow()
	for i, part := range loaded {
		build.VMOVUPD(memory.Offset(i*vectorBytes), part)
	}
	return loaded
}

func (m machine) store(memory operand.Mem, value row) {
	for i, part := range value {
		build.VMOVUPD(part, memory.Offset(i*vectorBytes))
	}
}
