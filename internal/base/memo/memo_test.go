package memo

import "testing"

func TestAGrownTableKeepsItsValuesAndHasRoomForMore(t *testing.T) {
	table := make(Table[uint64], 4)
	keys := []uint64{16, 5, 14, 4, 1, 2} // the last three would have evicted the first
	for i, key := range keys {
		if i == 3 {
			table.Grow(4)
		}
		value, _ := table.Claim(key)
		*value = key
	}
	for _, key := range keys {
		if value, known := table.Claim(key); !known || *value != key {
			t.Errorf("key %d has %d (known: %t)", key, *value, known)
		}
	}
}
