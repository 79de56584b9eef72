//go:build !amd64 || purego

package vector

func assembly() []interpreter { return nil }
