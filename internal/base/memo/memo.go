// Package memo remembers recent answers in a fixed amount of memory.
package memo

// A Table has one place for each key, and keeps the latest value there. Its length is a power of two.
// The low bits of keys must look random, and the key 0 is known from the start.
type Table[V any] []struct {
	key   uint64
	value V
}

// Claim is the place of a key's value, which the caller must fill unless it is known.
func (t Table[V]) Claim(key uint64) (value *V, known bool) {
	entry := &t[key&uint64(len(t)-1)]
	known, entry.key = entry.key == key, key
	return &entry.value, known
}

// Grow keeps what the table knows. The factor is a power of two.
func (t *Table[V]) Grow(factor int) {
	larger := make(Table[V], factor*len(*t))
	for _, entry := range *t {
		if entry.key != 0 {
			larger[entry.key&uint64(len(larger)-1)] = entry
		}
	}
	*t = larger
}
