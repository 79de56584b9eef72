package textfile

import (
	"bytes"
	"io"
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// NewReader decodes a stream as it comes: UTF-8, or what its byte-order mark says.
func NewReader(r io.Reader) io.Reader { return decode(r, unicode.UTF8.NewDecoder()) }

// decode is the one place where bytes become text.
func decode(r io.Reader, unmarked transform.Transformer) io.Reader {
	return transform.NewReader(r, unicode.BOMOverride(unmarked))
}

// Text is TextIn for Windows-1252, which holds all the letters of Latin-1.
func (f File) Text() (string, error) { return f.TextIn(charmap.Windows1252.NewDecoder()) }

var (
	// A file converted twice has CRCRLF, joined files have a mark in the middle, and DOS ended files with Ctrl-Z.
	plainLines = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n", "\uFEFF", "", "\x1a", "")
	markup     = regexp.MustCompile(`(?i)^\s*(<!doctype html|<html|\{\\rtf|%PDF-)`)
)

// TextIn is the file's text, with \n for every line end. The code page is for a file that is not Unicode.
func (f File) TextIn(codePage transform.Transformer) (string, error) {
	unmarked := codePage
	if zero := bytes.IndexByte(f.Data[:min(len(f.Data), 4)], 0); zero >= 0 { // UTF-16: the high half of an ASCII character
		unmarked = unicode.UTF16(zero%2 == 1, unicode.IgnoreBOM).NewDecoder()
	} else if utf8.Valid(f.Data) {
		unmarked = transform.Nop
	}
	var decoded strings.Builder
	decoded.Grow(len(f.Data))
	_, err := io.Copy(&decoded, decode(bytes.NewReader(f.Data), unmarked))
	text := strings.ToValidUTF8(decoded.String(), "\uFFFD")
	if err != nil || strings.Contains(text, "\x00") || markup.MatchString(text) {
		return "", f.Errorf(0, "this is not plain text; save a spreadsheet, a document or a web page as plain text or CSV")
	}
	return plainLines.Replace(text), nil
}

// A Line is one line of a file without its line end, numbered from 1.
type Line struct {
	Number int
	Text   string
}

// Lines decodes a file of at most MaxSize bytes.
func (f File) Lines() ([]Line, error) {
	if err := f.checkSize(MaxSize); err != nil {
		return nil, err
	}
	text, err := f.Text()
	return Split(text), err
}

// Split cuts text into lines. Spaces are kept, and a last line end is optional.
func Split(text string) []Line {
	var lines []Line
	for line := range strings.Lines(text) {
		lines = append(lines, Line{len(lines) + 1, strings.TrimSuffix(line, "\n")})
	}
	return lines
}
