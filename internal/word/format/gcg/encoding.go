package gcg

import (
	"bytes"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"example.com/bestmove/internal/base/textfile"
)

const encodingPragma = "character-encoding"

// decode fills in the lines' text. The format says Latin-1 unless a pragma says
// otherwise, but editors save UTF-8 whatever the file says, so that comes first.
func (r *Record) decode(file textfile.File) error {
	lines, err := file.Lines()
	if err != nil {
		return err
	}
	declared, at := declaredEncoding(lines)
	if codePage := findCodePage(declared); codePage != nil {
		text, _ := file.TextIn(codePage.NewDecoder()) // it has been found to be text
		lines = textfile.Split(text)
	} else if !utf8.Valid(file.Data) && !strings.HasPrefix(simpleName(declared), "utf") {
		return file.Errorf(at, "cannot read the character encoding %s; save the file as UTF-8", textfile.Quote(declared))
	}
	r.newline = "\n"
	if bytes.Contains(file.Data, []byte("\r")) {
		r.newline = "\r\n"
	}
	r.lines = make([]line, len(lines))
	for i, l := range lines {
		r.lines[i] = line{number: l.Number, text: l.Text}
	}
	return nil
}

func declaredEncoding(lines []textfile.Line) (name string, number int) {
	for _, l := range lines {
		if pragma, value := splitPragma(printable(l.Text)); pragma == encodingPragma {
			return value, l.Number
		}
	}
	return "", 0
}

// findCodePage is nil for all but the code pages of one byte a character.
func findCodePage(name string) *charmap.Charmap {
	switch name = strings.Replace(simpleName(name), "cp", "windows", 1); name {
	case "", "latin1", "iso88591":
		return charmap.Windows1252 // the same, with quotation marks in place of unused controls
	case "latin2":
		return charmap.ISO8859_2
	}
	for _, known := range charmap.All {
		if charset, ok := known.(*charmap.Charmap); ok && simpleName(charset.String()) == name {
			return charset
		}
	}
	return nil
}

// simpleName makes "ISO-8859-2" and "iso 8859_2" equal.
func simpleName(name string) string {
	return strings.Map(func(c rune) rune {
		if unicode.IsLetter(c) || unicode.IsDigit(c) {
			return unicode.ToLower(c)
		}
		return -1
	}, name)
}

// Bytes writes the record's lines as they were read, in UTF-8. Unless all is
// ASCII the first line says so, which is the only place where other readers look.
func (r *Record) Bytes() []byte {
	var text []byte
	declared := r.findPragma(encodingPragma)
	for i, l := range r.lines {
		if i != declared {
			text = append(append(text, l.text...), r.newline...)
		}
	}
	if declared < 0 && utf8.RuneCount(text) == len(text) {
		return text
	}
	return append([]byte("#"+encodingPragma+" UTF-8"+r.newline), text...)
}
