package wordlist

import (
	"errors"
	"io"
	"path"
	"slices"
	"strings"

	"github.com/klauspost/compress/gzip"
	"github.com/klauspost/compress/zip"

	"example.com/bestmove/internal/base/fault"
	"example.com/bestmove/internal/base/textfile"
)

const (
	chunkSize = 128 << 10
	// maxZipDirectory bounds the memory that a zip archive's list of files takes.
	maxZipDirectory = 1 << 20
)

// unpack gives the list's bytes. It measures them first, so that a list past the limit costs no memory.
func (b blob) unpack() ([]byte, error) {
	content, err := b.content()
	if err != nil {
		return nil, b.damaged(err)
	}
	var lines lineCount
	size, err := io.Copy(&lines, io.LimitReader(content, MaxSize+1))
	if size > MaxSize {
		return nil, b.tooLarge()
	}
	if lines.filled > MaxWords {
		return nil, tooManyWords(b.name)
	}
	data := make([]byte, size)
	if err == nil {
		content, err = b.content()
	}
	if err == nil {
		_, err = io.ReadFull(content, data)
	}
	return data, b.damaged(err)
}

// A lineCount is of the lines that are neither empty nor # comments.
type lineCount struct {
	filled int
	inLine bool
}

func (c *lineCount) Write(chunk []byte) (int, error) {
	for _, b := range chunk {
		if !c.inLine && b > ' ' && b != '#' {
			c.filled++
		}
		c.inLine = b != '\n' && b != '\r' && (c.inLine || b > ' ')
	}
	return len(chunk), nil
}

func tooManyWords(name string) error {
	return fault.At(name, 0, "the list is over the limit of 10 million words")
}

func (b blob) content() (io.Reader, error) {
	var magic [4]byte
	_, _ = b.data.ReadAt(magic[:], 0) // a shorter file is no archive
	switch {
	case string(magic[:2]) == "\x1F\x8B":
		return gzip.NewReader(b.reader())
	case string(magic[:]) == "PK\x03\x04" || string(magic[:]) == "PK\x05\x06":
		return b.unzip()
	}
	return b.reader(), nil
}

func (b blob) damaged(err error) error {
	if err == nil || errors.Is(err, fault.ErrInput) {
		return err
	}
	return fault.At(b.name, 0, "the file is damaged or cut short: %w", err)
}

// unzip opens the one file in the archive that can be the word list.
func (b blob) unzip() (io.Reader, error) {
	metered := &meteredReader{b, maxZipDirectory}
	archive, err := zip.NewReader(metered, b.size)
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) { // nothing is written under its names
		return nil, err
	}
	metered.left = 2 * MaxSize
	files := slices.DeleteFunc(archive.File, isPackaging)
	switch {
	case len(files) == 0:
		return nil, fault.At(b.name, 0, "the archive holds no word list")
	case slices.ContainsFunc(files, func(f *zip.File) bool { return f.Name == "[Content_Types].xml" || f.Name == "mimetype" }):
		return nil, fault.At(b.name, 0, "this is a spreadsheet or an office document; save it as plain text or CSV")
	case len(files) > 1:
		return nil, fault.At(b.name, 0, "it is ambiguous which of %d files (%s, %s…) is the word list; unpack the one that you want",
			len(files), textfile.Quote(files[0].Name), textfile.Quote(files[1].Name))
	case files[0].Flags&1 != 0:
		return nil, fault.At(b.name, 0, "the archive has a password; unpack it first")
	case files[0].UncompressedSize64 > MaxSize:
		return nil, b.tooLarge()
	}
	return files[0].Open()
}

// isPackaging spots folders, hidden files and the papers that come with a list.
func isPackaging(file *zip.File) bool {
	name := strings.ToLower(path.Base(file.Name))
	return strings.HasSuffix(file.Name, "/") || slices.ContainsFunc(
		[]string{".", "readme", "license", "licence", "copying", "notice", "changelog"},
		func(prefix string) bool { return strings.HasPrefix(name, prefix) })
}

type meteredReader struct {
	from blob
	left int
}

func (m *meteredReader) ReadAt(p []byte, offset int64) (int, error) {
	if m.left -= len(p); m.left < 0 {
		return 0, fault.At(m.from.name, 0, "the archive holds too many files; unpack the word list")
	}
	return m.from.data.ReadAt(p, offset)
}
