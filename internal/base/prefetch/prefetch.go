// Package prefetch asks the processor for memory that will soon be read, so that other work hides the wait.
package prefetch

import "unsafe"

// At starts to fetch the cache line that holds the start of a value. It does nothing in pure Go.
func At[T any](value *T) { line(unsafe.Pointer(value)) }
