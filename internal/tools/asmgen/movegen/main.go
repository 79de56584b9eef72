// Movegen writes the AVX2 kernels of internal/word/movegen. Their Go twins there say
// what they compute, and the tests that compare the two also guard the offsets below.
package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

const (
	maxRack    = 12
	maxProfile = 7
	slotBits   = 19
	unbounded  = 1<<(30-slotBits) - 1

	laneSize       = 65<<cellShift + 2*64
	zeroCell       = 64 << cellShift
	masksBlocked   = 32
	masksSize      = 40
	cellShift      = 6
	cellRunHash    = 32
	cellRunPattern = 40

	scanSquares      = 256
	setLane, setSize = 8, 16 // of an anchorSet

	placeStep = 7                        // lexicon.placeStep
	anyWord   = 1 | 1<<4 | 1<<13 | 1<<30 // lexicon.AnyWord

	shotShift                                         = 5
	shotPattern, shotID, shotLength, shotFrom, shotTo = 8, 16, 20, 24, 28
	siftSize                                          = 64
	shelfSize                                         = 6*24 + 8

	profileShift                        = 5
	spellsDear, spellsAlone, spellsSize = 1 << profileShift, 2 << profileShift, 3 << profileShift

	partShift                                    = 5
	partWorth, partTiles, partSpent, partNoBlank = 8, 16, 24, 28

	// The slices of a partList and of a lexicon.ProfileTable; each has its length 8 bytes further on.
	listParts, listHashes, listEntries, listTerms, listDearest, listRecipe = 0, 24, 48, 72, 96, 104
	tablePilots, tableEntries, tableProfiles, tableAbsent                  = 0, 24, 48, 72
	tableSize                                                              = 80
	recipeSteps, recipeEnd                                                 = 0, 24 + 4*(maxRack+2)
	stepAdded                                                              = 2
	entryFlags                                                             = 2

	summaryGains        = (maxRack + 2) * spellsSize
	summaryLevelLetters = summaryGains + 16*(maxRack+1)
	summaryLevelValues  = summaryLevelLetters + 16
	summarySecondValue  = summaryLevelValues + 16
	summaryLetters      = summarySecondValue + 4
	summarySize         = summaryLetters + 4
)

func main() {
	build.ConstraintExpr("amd64,!purego")
	packings, all := declarePackings(), declareConstants()
	scanLanes(packings, all)
	scanRows(packings, all)
	keepBetween(packings)
	makeParts()
	findEntries()
	mergeProfiles()
	siftParts()
	siftThrough()
	siftAlone()
	siftWords(all)
	aim()
	siftShots()
	choose(packings)
	siftBlock()
	build.Generate()
}

type vector = reg.VecVirtual

func param(name string) reg.Register { return build.Load(build.Param(name), build.GP64()) }

func slice(name string) (base, length reg.Register) {
	return build.Load(build.Param(name).Base(), build.GP64()), build.Load(build.Param(name).Len(), build.GP64())
}

func at(base reg.Register, offset int) operand.Mem { return operand.Mem{Base: base, Disp: offset} }

// with applies a three-operand instruction, in Go's operand order, into a new vector.
func with(instruction func(...operand.Op), a, b operand.Op) vector {
	result := build.YMM()
	instruction(a, b, result)
	return result
}

// and, or and the like give the instructions that avo types differently one shape.
func and(ops ...operand.Op)    { build.VPAND(ops[0], ops[1], ops[2]) }
func andNot(ops ...operand.Op) { build.VPANDN(ops[0], ops[1], ops[2]) }
func or(ops ...operand.Op)     { build.VPOR(ops[0], ops[1], ops[2]) }

func load(from operand.Mem) vector {
	v := build.YMM()
	build.VMOVDQU(from, v)
	return v
}

func broadcast(from operand.Mem) vector {
	v := build.YMM()
	build.VPBROADCASTD(from, v)
	return v
}

func zeros() vector {
	v := build.YMM()
	build.VPXOR(v, v, v)
	return v
}

// signs gathers the top bit of each of the eight elements.
func signs(v vector) reg.GPVirtual {
	mask := build.GP64()
	build.VMOVMSKPS(v, mask.As32())
	return mask
}

// lenBelow is bits.Len64 of a mask's first n bits. Every processor with BMI2 has LZCNT too, and BSR is slow on many of AMD's.
func lenBelow(n, mask reg.Register) reg.GPVirtual {
	result := build.GP64()
	build.BZHIQ(n, mask, result)
	build.LEAQ(operand.Mem{Base: result, Index: result, Scale: 1, Disp: 1}, result)
	build.LZCNTQ(result, result)
	build.XORL(operand.U8(63), result.As32())
	return result
}
