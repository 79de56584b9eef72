package cache

import "golang.org/x/sys/unix"

// allocate asks for huge pages, which spare a large table nearly all of its page faults.
func allocate(size int) (memory []byte, free func() error) {
	memory, err := unix.Mmap(-1, 0, size, unix.PROT_READ|unix.PROT_WRITE, unix.MAP_PRIVATE|unix.MAP_ANON)
	if err != nil {
		return make([]byte, size), nil
	}
	_ = unix.Madvise(memory, unix.MADV_HUGEPAGE) // small pages will do
	return memory, func() error { return unix.Munmap(memory) }
}
