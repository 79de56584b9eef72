package wordlist

import (
	"bytes"
	"cmp"
	"io"
	"path/filepath"
	"strings"

	"github.com/zeebo/xxh3"

	"example.com/bestmove/internal/base/fault"
	"example.com/bestmove/internal/base/textfile"
	"example.com/bestmove/internal/word/format/wordgraph"
)

// Limits on a word list.
const (
	MaxWords = wordgraph.MaxWords
	// MaxSize caps a list in bytes, after any unpacking.
	MaxSize = 256 << 20
	// maxPiped caps what cannot be read twice, and so is held in memory.
	maxPiped = 64 << 20
)

// A Source is a word list on disk, in memory or built in. The zero Source is the list of the first release.
type Source struct {
	path, builtIn string
	file          *textfile.File
}

// FromPath is a list on disk. Only its hash is read while its index is in the cache.
// A Hunspell dictionary takes the .aff file beside it.
func FromPath(path string) Source { return Source{path: path} }

// FromFile is a list in memory.
func FromFile(file textfile.File) Source { return Source{file: &file} }

// AffixesOf is the path of the .aff file that belongs to a .dic file, or "".
func AffixesOf(path string) string {
	for dic, aff := range map[string]string{".dic": ".aff", ".DIC": ".AFF"} {
		if stem, ok := strings.CutSuffix(path, dic); ok && isFile(stem+aff) {
			return stem + aff
		}
	}
	return ""
}

// Name is that of a built-in list, or of a file without its folder.
func (s Source) Name() string {
	switch {
	case s.file != nil:
		return s.file.Name
	case s.path != "":
		return filepath.Base(s.path)
	}
	return cmp.Or(s.builtIn, Filtered)
}

// IsBuiltIn reports whether the list comes with the program.
func (s Source) IsBuiltIn() bool { return s.file == nil && s.path == "" }

// A blob is a source's raw bytes, which can be read many times.
type blob struct {
	name    string
	data    io.ReaderAt
	size    int64
	affixes *textfile.File
}

func inMemory(name string, data []byte) blob {
	return blob{name: name, data: bytes.NewReader(data), size: int64(len(data))}
}

func (s Source) open() (blob, error) {
	switch {
	case s.IsBuiltIn():
		data, err := readBuiltIn(s.Name() + ".txt.gz")
		return inMemory("the built-in word list", data), err
	case s.file != nil:
		return inMemory(s.file.Name, s.file.Data), nil
	}
	var affixes *textfile.File
	if path := AffixesOf(s.path); path != "" {
		file, err := textfile.ReadUpTo(path, maxPiped)
		if affixes = &file; err != nil {
			return blob{}, err
		}
	}
	file, err := textfile.Open(s.path)
	if err != nil {
		return blob{}, err
	}
	if info, err := file.Stat(); err == nil && info.Mode().IsRegular() {
		return blob{s.path, file, info.Size(), affixes}, nil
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
	digest := append(sum[:], b.graphKind()...)
	if b.affixes != nil {
		digest = append(append(digest, '+'), b.affixes.Data...)
	}
	return digest, nil
}

func (b blob) isOnDisk() bool {
	_, onDisk := b.data.(io.Closer)
	return onDisk
}
