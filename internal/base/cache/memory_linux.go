package cache

import "golang.org/x/sys/unix"

// allocate asks for huge pages, which spare a large table nearly all of its page faults.
func allocate(size int) (memory []byte, free func() error) {
	const hugePage = 2 << 20 // Linux aligns a mapping only if it is a whole number of these
	pages, err := unix.Mmap(-1, 0, (size+hugePage-1)/hugePage*hugePage, unix.PROT_READ|unix.PROT_WRITE, unix.MAP_PRIVATE|unix.MAP_ANON)
	if err != nil {
		return make([]byte, size), nil
	}
	_ = unix.Madvise(pages, unix.MADV_HUGEPAGE) // small pages will do
	return pages[:size], func() error { return unix.Munmap(pages) }
}
