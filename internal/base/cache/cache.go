// Package cache keeps tables that are slow to build on disk.
//
// A file is a 64-byte header and then the table, which so starts on a cache line:
//
//	 0  "bestmove"
//	 8  the key (16 bytes), which also names the file
//	24  the table's XXH3 checksum (8 bytes, little-endian), then zeros
//
// A file is written aside and renamed, so two runs at once never see half of one.
// It is copied into memory and not mapped: a mapped file that someone cuts short kills
// the process, and one that is overwritten changes answers after its checksum has passed.
package cache

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"io"
	"math/bits"
	"os"
	"path/filepath"
	"time"

	"github.com/zeebo/xxh3"

	"example.com/bestmove/internal/base/atomicfile"
)

const (
	magic      = "bestmove"
	headerSize = 64
	extension  = ".cache"
)

// A Key stands for all that a table depends on, its format included.
type Key [16]byte

// KeyOf hashes a table's inputs. Tables are in the processor's byte order and word size, so those count too.
func KeyOf(inputs ...[]byte) Key {
	digests := binary.NativeEndian.AppendUint16(nil, bits.UintSize)
	for _, input := range inputs {
		digest := xxh3.Hash128(input).Bytes()
		digests = append(digests, digest[:]...)
	}
	return xxh3.Hash128(digests).Bytes()
}

// A Table is read-only bytes, read from disk or just built.
type Table struct {
	Data []byte
	// Note tells the user why the table could not be stored; it is empty if all went well.
	Note string
	free func() error
}

// Close releases the memory. Data must not be used afterwards.
func (t *Table) Close() error {
	free := t.free
	if t.Data, t.free = nil, nil; free == nil {
		return nil
	}
	return free()
}

// Load reads the table of this kind and key. If it is missing or damaged, Load
// builds and stores it. The only errors are those of build.
func Load(kind string, key Key, build func() ([]byte, error)) (*Table, error) {
	if Elsewhere != nil {
		return loadFrom(Elsewhere, kind, key, build)
	}
	dir, err := folder()
	path := filepath.Join(dir, fmt.Sprintf("%s-%x%s", kind, key, extension))
	if err == nil {
		if table := open(path, key); table != nil {
			return table, nil
		}
	}
	data, buildErr := build()
	if buildErr != nil {
		return nil, buildErr
	}
	table := &Table{Data: data}
	if err == nil {
		err = store(path, key, data)
	}
	if err != nil {
		table.Note = fmt.Sprintf("working from memory, as the cache cannot be written (%v); BESTMOVE_CACHE chooses another folder", err)
	}
	return table, nil
}

func folder() (string, error) {
	if dir := os.Getenv("BESTMOVE_CACHE"); dir != "" {
		return dir, nil
	}
	dir, err := os.UserCacheDir()
	return filepath.Join(dir, "bestmove"), err
}

func header(key Key, data []byte) []byte {
	head := make([]byte, headerSize)
	copy(head, magic)
	copy(head[8:], key[:])
	binary.LittleEndian.PutUint64(head[24:], xxh3.Hash(data))
	return head
}

// open is nil unless the file is there and whole.
func open(path string, key Key) *Table {
	file, err := os.Open(path)
	if err != nil {
		return nil
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil || info.Size() < headerSize {
		return nil
	}
	memory, free := allocate(int(info.Size()))
	table := &Table{Data: memory[headerSize:], free: free}
	if _, err := io.ReadFull(file, memory); err != nil || !bytes.Equal(memory[:headerSize], header(key, table.Data)) {
		_ = table.Close()
		return nil
	}
	_ = os.Chtimes(path, time.Time{}, time.Now()) // only so that prune sees it is in use
	return table
}

func store(path string, key Key, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	prune(filepath.Dir(path), keptBytes)
	return atomicfile.Write(path, header(key, data), data)
}
