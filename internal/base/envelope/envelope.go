// Package envelope wraps the binary files that users keep and pass around, so that
// each says what it is, and one that is damaged or too new is refused in plain words.
//
//	bestmove KIND VERSION\n
//	a header, as one line of JSON\n
//	the body, as signed varints
//	the CRC-32 of all that (4 bytes, little-endian)
package envelope

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"strconv"

	"example.com/bestmove/internal/base/fault"
)

// A Format is a kind of file, with the version that this program writes.
type Format struct {
	Kind    string
	Version int
}

func (f Format) prefix() []byte { return []byte("bestmove " + f.Kind + " ") }

// Matches reports whether data starts as a file of this kind does, in any version.
func (f Format) Matches(data []byte) bool {
	rest, found := bytes.CutPrefix(data, f.prefix())
	return found && len(rest) > 0 && '0' <= rest[0] && rest[0] <= '9'
}

// Seal makes a file. The header is a plain struct that JSON can hold.
func (f Format) Seal(header any, body []byte) []byte {
	line, err := json.Marshal(header)
	if err != nil {
		panic(err)
	}
	data := append(fmt.Appendf(f.prefix(), "%d\n%s\n", f.Version, line), body...)
	return binary.LittleEndian.AppendUint32(data, crc32.ChecksumIEEE(data))
}

// Open checks a file, decodes its header and returns its body. Its errors are wrong input.
func (f Format) Open(name string, data []byte, header any) (*Body, error) {
	if !f.Matches(data) {
		return nil, fault.At(name, 0, "this is not a %s file of bestmove", f.Kind)
	}
	first, rest, _ := bytes.Cut(data[len(f.prefix()):], []byte("\n"))
	if version, err := strconv.Atoi(string(first)); err == nil && version > f.Version {
		return nil, fault.At(name, 0, "this %s file has version %d, and this bestmove reads up to %d: install a newer one", f.Kind, version, f.Version)
	}
	end := len(data) - crc32.Size
	if len(rest) < crc32.Size || binary.LittleEndian.Uint32(data[end:]) != crc32.ChecksumIEEE(data[:end]) {
		return nil, f.Damaged(name)
	}
	line, body, _ := bytes.Cut(rest[:len(rest)-crc32.Size], []byte("\n"))
	if json.Unmarshal(line, header) != nil {
		return nil, f.Damaged(name)
	}
	return &Body{rest: body}, nil
}

// Damaged is the error for a file whose content makes no sense.
func (f Format) Damaged(name string) error {
	return fault.At(name, 0, "this %s file is damaged: it was cut short, edited, or copied as text", f.Kind)
}

// A Body yields the numbers that binary.AppendVarint wrote.
type Body struct {
	rest []byte
	bad  bool
}

// Next is the next number. If that is missing or out of range, it is least, and the body is not Sound.
func (b *Body) Next(least, most int64) int64 {
	number, size := binary.Varint(b.rest)
	if size <= 0 || number < least || number > most {
		b.rest, b.bad = nil, true
		return least
	}
	b.rest = b.rest[size:]
	return number
}

// Left is the number of bytes not yet read.
func (b *Body) Left() int { return len(b.rest) }

// Sound reports whether every number so far was there and in range.
func (b *Body) Sound() bool { return !b.bad }
