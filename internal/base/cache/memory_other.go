//go:build !linux

package cache

func allocate(size int) (memory []byte, free func() error) { return make([]byte, size), nil }
