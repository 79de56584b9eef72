package main

import (
	"fmt"

	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// The opcodes, as in internal/dice/vector.
const (
	maxSources = 6
	opMean     = maxSources + 1
	opRaise    = maxSources + 2
	opDot      = maxSources + 3
)

func (m machine) interpret() {
	build.Label("batch")
	build.CMPQ(m.code, m.end)
	build.JAE(operand.LabelRef("done"))
	op := build.GP32()
	build.MOVWLZX(m.word(0), op)
	build.MOVWLZX(m.word(1), m.count)
	m.skip(2)
	handle(op, opRaise, m.raise)
	handle(op, opDot, m.dot)
	handle(op, opMean, m.means)
	for sources := 1; sources <= maxSources; sources++ {
		handle(op, sources, func() { m.maxima(sources) })
	}
	build.Label("done")
	build.VZEROUPPER()
	build.RET()
}

func handle(op reg.Register, opcode int, body func()) {
	other := fmt.Sprint("not", opcode)
	build.CMPL(op, operand.U8(opcode))
	build.JNE(operand.LabelRef(other))
	body()
	build.JMP(operand.LabelRef("batch"))
	build.Label(other)
}

func (m machine) maxima(sources int) {
	m.loop(fmt.Sprint("max", sources), 1+sources, func() {
		store(m.address(0), m.fold(sources, m.max))
	})
}

func (m machine) means() {
	m.loop("mean", 1+6, func() {
		sum := m.fold(6, m.add)
		for _, part := range sum {
			m.mul(m.sixths, part, part)
		}
		store(m.address(0), sum)
	})
}

func (m machine) raise() {
	source := m.load(m.address(0))
	m.skip(1)
	m.loop("raise", 1, func() {
		target := m.address(0)
		store(target, combine(m.max, target, source, m.newRow()))
	})
}

// dot leaves the code pointer a word behind, so that the target keeps pointer 0 to itself.
func (m machine) dot() {
	target, sum := m.address(0), m.newRow()
	for _, part := range sum {
		build.VXORPS(part.AsX(), part.AsX(), part.AsX())
	}
	m.loop("dot", 2, func() {
		product := m.load(m.address(1))
		combine(m.mul, m.address(2), product, product)
		for i, part := range sum {
			m.add(product[i], part, part)
		}
	})
	m.skip(1)
	store(target, sum)
}

// loop repeats a body that uses up this many words of code, as often as the batch's count says.
func (m machine) loop(label string, words int, body func()) {
	build.Label(label)
	body()
	m.skip(words)
	build.DECL(m.count)
	build.JNZ(operand.LabelRef(label))
}

// fold combines the rows named by words 1 to sources, from left to right.
func (m machine) fold(sources int, op instruction) row {
	result := m.load(m.address(1))
	for word := 2; word <= sources; word++ {
		combine(op, m.address(word), result, result)
	}
	return result
}
