package cache

import (
	"slices"
	"testing"
)

type mapStore map[string][]byte

func (s mapStore) Get(name string) []byte           { return s[name] }
func (s mapStore) Put(name string, parts ...[]byte) { s[name] = slices.Concat(parts...) }

func TestAStoreKeepsTablesAndDamagedOnesAreRebuilt(t *testing.T) {
	store, builds := mapStore{}, 0
	load := func(wantBuilds int) {
		t.Helper()
		table, err := loadFrom(store, "test", KeyOf(), func() ([]byte, error) { builds++; return []byte("table"), nil })
		if err != nil || string(table.Data) != "table" || builds != wantBuilds {
			t.Fatalf("got %v and %v, after %d builds", table, err, builds)
		}
	}
	load(1)
	load(1)
	for _, file := range store {
		file[len(file)-1]++
	}
	load(2)
}
