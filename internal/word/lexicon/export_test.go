package lexicon

import "testing"

// LimitMultisets lowers the limit of a table for the rest of a test.
func LimitMultisets(t *testing.T, most int) {
	t.Helper()
	old := mostMultisets
	mostMultisets = most
	t.Cleanup(func() { mostMultisets = old })
}
