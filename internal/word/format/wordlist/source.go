package wordlist

import (
	"bytes"
	_ "embed"
	"io"

	"github.com/zeebo/xxh3"

	"example.com/bestmove/internal/base/fault"
	"example.com/bestmove/internal/base/textfile"
)

// Limits on a word list.
const (
	MaxWords = 10_000_000
	// MaxSize caps a list in bytes, after any unpacking.
	MaxSize = 256 << 20
	// maxPiped caps what cannot be read twice, and so is held in memory.
	maxPiped = 64 << 20
)

//go:generate go run ./fetch english.txt.gz
//go:embed english.txt.gz
var english []byte

// A Source is a word list on disk or in memory. The zero Source is the built-in English list.
type Source struct {
	path string
	file *textfile.File
}

// FromPath is a list on disk. Only its hash is read while its index is in the cache.
func FromPath(path string) Source { return Source{path: path} }

// FromFile is a list in memory.
func FromFile(file textfile.File) Source { return Source{file: &file} }

// A blob is a source's raw bytes, which can be read many times.
type blob struct {
	name string
	data io.ReaderAt
	size int64
}

func inMemory(name string, data []byte) blob {
	return blob{name, bytes.NewReader(data), int64(len(data))}
}

func (s Source) open() (blob, error) {
	switch {
	case s.file != nil:
		return inMemory(s.file.Name, s.file.Data), nil
	case s.path == "":
		return inMemory("the built-in word list", english), nil
	}
	file, err := textfile.Open(s.path)
	if err != nil {
		return blob{}, err
	}
	if info, err := file.Stat(); err == nil && info.Mode().IsRegular() {
		return blob{s.path, file, info.Size()}, nil
	}
	defer file.Close()
	piped := bytes.NewBuffer(make([]byte, 0, maxPiped+2*bytes.MinRead)) // pages cost nothing until they are filled
	if _, err := piped.ReadFrom(io.LimitReader(file, maxPiped+1)); err != nil {
		return blob{}, fault.At(s.path, 0, "%w", err)
	}
	if piped.Len() > maxPiped {
		return blob{}, fault.At(s.path, 0, "a word list from a pipe is over the limit of %d MB; save it to a file", maxPiped>>20)
	}
	return inMemory(s.path, piped.Bytes()), nil
}

func (b blob) close() {
	if file, ok := b.data.(io.Closer); ok {
		_ = file.Close() // it was only read
	}
}

func (b blob) reader() io.Reader { return io.NewSectionReader(b.data, 0, b.size) }

func (b blob) tooLarge() error {
	return fault.At(b.name, 0, "the list is over the limit of %d MB unpacked (10 million words)", MaxSize>>20)
}

func (b blob) digest() ([]byte, error) {
	if b.size > MaxSize {
		return nil, b.tooLarge()
	}
	hash := xxh3.New()
	if _, err := io.CopyBuffer(hash, b.reader(), make([]byte, min(b.size+1, chunkSize))); err != nil {
		return nil, fault.At(b.name, 0, "%w", err)
	}
	sum := hash.Sum128().Bytes()
	return sum[:], nil
}
