package textfile

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"example.com/bestmove/internal/base/fault"
)

// A Scanner reads lines from a stream of any length, in little memory.
type Scanner struct {
	// Legacy decodes the lines that are not valid UTF-8. It starts as
	// Windows-1252, which holds all the letters of Latin-1.
	Legacy *charmap.Charmap

	name    string
	lines   *bufio.Scanner
	number  int
	line    []byte
	decoded []byte
	err     error
}

// NewScanner reads the lines of r, and calls it name in errors.
func NewScanner(name string, r io.Reader) *Scanner {
	text, err := Unwrap(name, r)
	lines := bufio.NewScanner(text)
	lines.Buffer(make([]byte, bufferSize), MaxSize+1)
	lines.Split(splitLines)
	return &Scanner{Legacy: charmap.Windows1252, name: name, lines: lines, err: err}
}

// Scan moves to the next line, and is false at the end or after an error.
func (s *Scanner) Scan() bool {
	if s.err != nil {
		return false
	}
	if !s.lines.Scan() {
		s.err = s.explain(s.lines.Err())
		return false
	}
	s.number++
	s.line = s.lines.Bytes()
	if isPlain(s.line) {
		return true
	}
	// Joined files have a mark in the middle, and DOS ended files with Ctrl-Z.
	s.line = bytes.TrimSuffix(bytes.TrimPrefix(s.line, []byte(byteOrderMark)), []byte("\x1a"))
	if bytes.IndexByte(s.line, 0) >= 0 {
		s.err = fault.At(s.name, s.number, "this is not plain text: it holds a zero byte")
		return false
	}
	if !utf8.Valid(s.line) {
		s.decoded = s.decoded[:0]
		for _, b := range s.line {
			s.decoded = utf8.AppendRune(s.decoded, s.Legacy.DecodeByte(b))
		}
		s.line = s.decoded
	}
	return true
}

// Bytes is the line in UTF-8, valid until the next Scan.
func (s *Scanner) Bytes() []byte { return s.line }

// Number is the line's number, from 1.
func (s *Scanner) Number() int { return s.number }

// Err is what stopped the scan before the end, as wrong input.
func (s *Scanner) Err() error { return s.err }

func (s *Scanner) explain(err error) error {
	switch {
	case err == nil || errors.Is(err, fault.ErrInput):
		return err
	case errors.Is(err, bufio.ErrTooLong):
		return fault.At(s.name, s.number+1, "the line is over the limit of %d MB", MaxSize>>20)
	}
	return unreadable(s.name, err)
}

func isPlain(line []byte) bool {
	for _, b := range line {
		if b < ' ' || b >= utf8.RuneSelf {
			return false
		}
	}
	return true
}

// splitLines ends a line at LF, CR, CRLF, or the CRCRLF of a file converted twice.
func splitLines(data []byte, atEOF bool) (advance int, line []byte, err error) {
	for i, b := range data {
		if b == '\n' {
			return i + 1, data[:i], nil
		}
		if b != '\r' {
			continue
		}
		switch rest := data[i:]; {
		case bytes.HasPrefix(rest, []byte("\r\n")):
			return i + 2, data[:i], nil
		case bytes.HasPrefix(rest, []byte("\r\r\n")):
			return i + 3, data[:i], nil
		case len(rest) < 3 && !atEOF:
			return 0, nil, nil
		}
		return i + 1, data[:i], nil
	}
	if atEOF && len(data) > 0 {
		return len(data), data, nil
	}
	return 0, nil, nil
}
