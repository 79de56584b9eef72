package cache

import (
	"bytes"
	"fmt"
)

// A Store keeps files in place of the cache folder, where there is none.
type Store interface {
	// Get is nil for a file that is not there.
	Get(name string) []byte
	// Put is given the file in parts. Telling the user of a failure is its own affair.
	Put(name string, parts ...[]byte)
}

// Elsewhere is where tables are kept, if it is set before the first Load.
var Elsewhere Store

func loadFrom(store Store, kind string, key Key, build func() ([]byte, error)) (*Table, error) {
	name := fmt.Sprintf("%s-%x", kind, key)
	if file := store.Get(name); len(file) >= headerSize && bytes.Equal(file[:headerSize], header(key, file[headerSize:])) {
		return &Table{Data: file[headerSize:]}, nil
	}
	data, err := build()
	if err != nil {
		return nil, err
	}
	store.Put(name, header(key, data), data)
	return &Table{Data: data}, nil
}
