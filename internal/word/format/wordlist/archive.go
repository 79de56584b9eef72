package wordlist

import (
	"bufio"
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

// text reads the list from its start, unpacked, and in UTF-8 or a legacy code page.
func (b blob) text() (io.Reader, error) {
	var magic [4]byte
	_, _ = b.data.ReadAt(magic[:], 0) // a shorter file is no archive
	content, err := b.reader(), error(nil)
	switch {
	case string(magic[:2]) == "\x1F\x8B":
		content, err = gzip.NewReader(bufio.NewReaderSize(content, chunkSize))
	case string(magic[:]) == "PK\x03\x04" || string(magic[:]) == "PK\x05\x06":
		content, err = b.unzip()
	}
	if err != nil {
		return nil, b.damaged(err)
	}
	return textfile.Unwrap(b.name, &cappedReader{content, b, MaxSize})
}

func (b blob) damaged(err error) error {
	if errors.Is(err, fault.ErrInput) {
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

// A cappedReader fails once a list has unpacked too large, whatever its archive declared.
type cappedReader struct {
	content io.Reader
	from    blob
	left    int
}

func (c *cappedReader) Read(p []byte) (int, error) {
	n, err := c.content.Read(p)
	if c.left -= n; c.left < 0 {
		return 0, c.from.tooLarge()
	}
	if err != nil && !errors.Is(err, io.EOF) {
		err = c.from.damaged(err)
	}
	return n, err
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
