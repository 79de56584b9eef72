//go:build amd64 && !purego

package sheet

import "golang.org/x/sys/cpu"

func run(s *Sheet, code []uint16) {
	if cpu.X86.HasAVX2 {
		runAVX2(&s[0][0], code)
	} else {
		runGo(s, code)
	}
}

//go:noescape
func runAVX2(sheet *float64, code []uint16)
