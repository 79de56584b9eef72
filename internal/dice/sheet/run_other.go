//go:build !amd64 || purego

package sheet

func assembly() []interpreter { return nil }
