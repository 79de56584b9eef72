package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

func siftBlock() {
	build.TEXT("siftBlockAVX2", build.NOSPLIT, "func(b *byte, unmet []byte, blanks int, passed *byte)")
	block, blanks := param("b"), param("blanks")
	unmet, count := slice("unmet")
	having := func(i reg.Register) operand.Mem {
		need := build.GP64()
		build.MOVBQZX(operand.Mem{Base: unmet, Index: i, Scale: 1}, need)
		return operand.Mem{Base: block, Index: shiftedLeft(need, 5), Scale: 1}
	}
	failed := zeros()
	build.CMPQ(blanks, operand.U8(2))
	build.JGT(operand.LabelRef("done"))
	build.TESTQ(blanks, blanks)
	build.JNZ(operand.LabelRef("blanks"))
	downFrom(count, "need", func(i reg.Register) { build.VPOR(having(i), failed, failed) })
	build.JMP(operand.LabelRef("done"))

	build.Label("blanks")
	build.Comment("Count the needs up to three.")
	one, two := zeros(), zeros()
	downFrom(count, "count", func(i reg.Register) {
		has := load(having(i))
		build.VPOR(with(and, two, has), failed, failed)
		build.VPOR(with(and, one, has), two, two)
		build.VPOR(has, one, one)
	})
	build.CMPQ(blanks, operand.U8(2))
	build.JEQ(operand.LabelRef("done"))
	build.VMOVDQA(two, failed)

	build.Label("done")
	build.VMOVDQU(with(andNot, with(build.VPCMPEQD, failed, failed), failed), at(param("passed"), 0))
	build.VZEROUPPER()
	build.RET()
}
