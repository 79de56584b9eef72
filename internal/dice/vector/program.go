package vector

// A Program is row operations in order. The zero value is empty and ready to use.
//
// Its code is a series of batches: an opcode, a count n above 0, and then
//
//	1 to MaxSources   n times: a target, and as many sources as the opcode says
//	opMean            n times: a target and six sources
//	opRaise           a source, then n targets
//	opDot             a target, then n times: two sources
//
// Rows are given by their offset in bytes.
type Program struct {
	code []uint16
	last int // where the last batch starts
}

// MaxSources is the most rows that one Max can compare.
const MaxSources = 6

// The generator in internal/tools/asmgen/dice has the same numbers.
const (
	opMean = MaxSources + 1 + iota
	opRaise
	opDot
)

// Max sets the target to the greatest of the sources, lane by lane.
func (p *Program) Max(target int, sources ...int) {
	if len(sources) < 1 || len(sources) > MaxSources {
		panic("vector: wrong number of sources")
	}
	p.extend(uint16(len(sources)), target, sources)
}

// Mean sets the target to the mean of six sources.
func (p *Program) Mean(target int, sources [6]int) { p.extend(opMean, target, sources[:]) }

// Raise lifts each target to the source, in the lanes where the source is greater.
// The source must not be among the targets.
func (p *Program) Raise(source int, targets ...int) {
	if len(targets) > 0 {
		p.begin(opRaise, len(targets))
		p.rows(source)
		p.rows(targets...)
	}
}

// Dot sets the target to the sum of the products of one or more pairs of rows.
func (p *Program) Dot(target int, pairs ...[2]int) {
	p.begin(opDot, len(pairs))
	p.rows(target)
	for _, pair := range pairs {
		p.rows(pair[:]...)
	}
}

// Append adds all of another program.
func (p *Program) Append(other *Program) {
	if len(other.code) > 0 {
		p.last = len(p.code) + other.last
		p.code = append(p.code, other.code...)
	}
}

// Reset empties the program but keeps its memory.
func (p *Program) Reset() { p.code = p.code[:0] }

// extend joins the last batch if it can, as one long loop runs faster than many short ones.
func (p *Program) extend(op uint16, target int, sources []int) {
	if len(p.code) > 0 && p.code[p.last] == op && p.code[p.last+1] < Rows {
		p.code[p.last+1]++
	} else {
		p.begin(op, 1)
	}
	p.rows(target)
	p.rows(sources...)
}

// begin and rows panic on what would send the assembly out of bounds.
func (p *Program) begin(op uint16, count int) {
	if count < 1 || count > Rows {
		panic("vector: wrong number of operands")
	}
	p.last = len(p.code)
	p.code = append(p.code, op, uint16(count))
}

func (p *Program) rows(rows ...int) {
	for _, row := range rows {
		if row < 0 || row >= Rows {
			panic("vector: no such row")
		}
		p.code = append(p.code, uint16(row*rowBytes))
	}
}
