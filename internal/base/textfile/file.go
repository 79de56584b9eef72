// Package textfile turns files as people save them, in any common encoding and
// with any line ends, into UTF-8.
package textfile

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"
	"unicode"

	"example.com/bestmove/internal/base/fault"
)

// MaxSize caps the files that are read whole: boards, settings and game records.
const MaxSize = 1 << 20

// A File is bytes, and the name by which messages call them.
type File struct {
	Name string
	Data []byte
}

// Open opens a user's file. Its error is wrong input, and wraps the cause.
func Open(path string) (*os.File, error) {
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return nil, fault.At(path, 0, "this is a folder, not a file")
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, unreadable(path, err)
	}
	return file, nil
}

// Read loads a file of at most MaxSize bytes. The error for a missing one matches fs.ErrNotExist.
func Read(path string) (File, error) { return ReadUpTo(path, MaxSize) }

// ReadUpTo is Read with another limit, of whole megabytes.
func ReadUpTo(path string, limit int) (File, error) {
	source, err := Open(path)
	if err != nil {
		return File{}, err
	}
	defer source.Close()
	return ReadFrom(path, source, limit)
}

// ReadFrom is ReadUpTo for a stream, which messages call by the name.
func ReadFrom(name string, source io.Reader, limit int) (File, error) {
	data, err := io.ReadAll(io.LimitReader(source, int64(limit)+1))
	if err != nil {
		return File{}, unreadable(name, err)
	}
	file := File{name, data}
	return file, file.checkSize(limit)
}

func unreadable(path string, err error) error {
	if inner, ok := errors.AsType[*fs.PathError](err); ok {
		err = inner.Err // without the path, which the message gives already
	}
	return fault.At(path, 0, "%w", err)
}

func (f File) checkSize(limit int) error {
	if len(f.Data) > limit {
		return f.Errorf(0, "the file is over the limit of %d MB", limit>>20)
	}
	return nil
}

// Errorf is wrong input at a line of the file. Line 0 means the file as a whole.
func (f File) Errorf(line int, format string, args ...any) error {
	return fault.At(f.Name, line, format, args...)
}

// Notef words a note or a warning as Errorf words an error.
func (f File) Notef(line int, format string, args ...any) string {
	return f.Errorf(line, format, args...).Error()
}

// Quote makes a user's text fit for a message: short, and with no control characters.
func Quote(text string) string {
	const longest = 40
	if runes := []rune(text); len(runes) > longest {
		text = string(runes[:longest]) + "…"
	}
	return fmt.Sprintf("%q", text)
}

// Printable keeps a user's text from steering the terminal.
func Printable(text string) string {
	return strings.Map(func(r rune) rune {
		if r != '\n' && r != '\t' && (unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r)) {
			return unicode.ReplacementChar
		}
		return r
	}, text)
}

// Plural is a count with its noun, for a message: "1 row" or "15 rows".
func Plural(count int, noun string) string {
	if count == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", count, noun)
}
