//go:build !amd64 || purego

package sheet

func run(s *Sheet, code []uint16) { runGo(s, code) }
