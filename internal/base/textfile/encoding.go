package textfile

import (
	"bufio"
	"bytes"
	"errors"
	"io"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"

	"example.com/bestmove/internal/base/fault"
)

const (
	byteOrderMark = "\uFEFF"
	bufferSize    = 16 << 10
	sampleSize    = 1 << 10
)

// foreignFormats are what people hand over in place of text, by their first bytes.
var foreignFormats = []struct{ magic, name string }{
	{"PK\x03\x04", "a zip archive, a spreadsheet or an office document"},
	{"\xD0\xCF\x11\xE0", "an Excel or Word file"},
	{`{\rtf`, "rich text (RTF)"},
	{"%PDF-", "a PDF file"},
	{"\x89PNG", "a picture"},
	{"\xFF\xD8\xFF", "a picture"},
	{"\x1F\x8B", "a gzip archive"},
	{"\xFD7zXZ", "an xz archive"},
	{"7z\xBC\xAF", "a 7z archive"},
}

// Unwrap turns UTF-16 and UTF-32 into UTF-8 and drops a byte-order mark. Other
// text passes unchanged, so the result may still be in a legacy code page.
func Unwrap(name string, r io.Reader) (io.Reader, error) {
	buffered := bufio.NewReaderSize(r, bufferSize)
	head, err := buffered.Peek(sampleSize)
	if err != nil && !errors.Is(err, io.EOF) {
		return nil, unreadable(name, err)
	}
	for _, format := range foreignFormats {
		if bytes.HasPrefix(head, []byte(format.magic)) {
			return nil, fault.At(name, 0, "this is %s; save it as plain text or CSV", format.name)
		}
	}
	if isWebPage(head) {
		return nil, fault.At(name, 0, "this is a web page (HTML); download the raw file, or save it as plain text")
	}
	if wide := wideEncoding(head); wide != nil {
		return wide.NewDecoder().Reader(buffered), nil
	}
	if bytes.HasPrefix(head, []byte(byteOrderMark)) {
		_, _ = buffered.Discard(len(byteOrderMark)) // cannot fail after Peek
	}
	return buffered, nil
}

// isWebPage spots the page about a file, saved in place of the file.
func isWebPage(head []byte) bool {
	head = bytes.ToLower(bytes.TrimSpace(head))
	return bytes.HasPrefix(head, []byte("<!doctype html")) || bytes.HasPrefix(head, []byte("<html"))
}

// wideEncoding is nil for text whose unit is the byte.
func wideEncoding(head []byte) encoding.Encoding {
	starts := func(mark string) bool { return bytes.HasPrefix(head, []byte(mark)) }
	if starts("\xFF\xFE\x00\x00") || starts("\x00\x00\xFE\xFF") {
		return utf32.UTF32(utf32.LittleEndian, utf32.UseBOM)
	}
	// Without a mark, zero bytes give UTF-16 away: they are the high halves of ASCII.
	var zeros [2]int
	for i, b := range head {
		if b == 0 {
			zeros[i%2]++
		}
	}
	mostly := func(side int) bool { return zeros[side] > 4*zeros[1-side] && zeros[side]*64 >= len(head) }
	switch {
	case starts("\xFF\xFE") || starts("\xFE\xFF") || mostly(1):
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM) // a mark overrides the order
	case mostly(0):
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	}
	return nil
}
