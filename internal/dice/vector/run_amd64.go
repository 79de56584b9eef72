//go:build amd64 && !purego

package vector

import "golang.org/x/sys/cpu"

var interpreters = []interpreter{{runAVX512Single, runAVX512Double}, {runAVX2Single, runAVX2Double}}

// assembly is the interpreters that this processor can run, fastest first.
func assembly() []interpreter {
	switch {
	case !cpu.X86.HasAVX2:
		return nil
	case !cpu.X86.HasAVX512F:
		return interpreters[1:]
	}
	return interpreters
}

func runAVX2Single(memory *byte, code []uint16)
func runAVX2Double(memory *byte, code []uint16)
func runAVX512Single(memory *byte, code []uint16)
func runAVX512Double(memory *byte, code []uint16)
