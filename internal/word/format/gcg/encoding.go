package gcg

import (
	"bytes"
	"slices"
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
	if declared, at := declaredEncoding(lines); isLegacy(file.Data) && simpleName(declared) != "utf8" {
		if r.charset = findCharset(declared); r.charset == nil {
			return file.Errorf(at, "cannot read the character encoding %s; save the file as UTF-8", textfile.Quote(declared))
		}
		if lines, err = linesIn(r.charset, file); err != nil {
			return err
		}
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

// isLegacy is true of text in a code page. UTF-16 is not UTF-8 either, but has zero bytes.
func isLegacy(data []byte) bool { return !utf8.Valid(data) && !bytes.Contains(data, []byte{0}) }

func declaredEncoding(lines []textfile.Line) (name string, number int) {
	for _, l := range lines {
		if pragma, value := splitPragma(printable(l.Text)); pragma == encodingPragma {
			return value, l.Number
		}
	}
	return "", 0
}

func linesIn(charset *charmap.Charmap, file textfile.File) ([]textfile.Line, error) {
	var lines []textfile.Line
	scanner := textfile.NewScanner(file.Name, bytes.NewReader(file.Data))
	scanner.Legacy = charset
	for scanner.Scan() {
		lines = append(lines, textfile.Line{Number: scanner.Number(), Text: string(scanner.Bytes())})
	}
	return lines, scanner.Err()
}

// findCharset is nil for all but the code pages of one byte a character.
func findCharset(name string) *charmap.Charmap {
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

// Bytes writes the record with all its lines as they were read. It keeps its
// code page if that can hold the text. Otherwise it is UTF-8, and says so
// unless it is plain ASCII.
func (r *Record) Bytes() []byte {
	text := r.join(r.lines)
	if encoded, ok := encode(r.charset, text); ok {
		return encoded
	}
	declared, ascii := r.Pragma(encodingPragma), utf8.RuneCount(text) == len(text)
	if simpleName(declared) == "utf8" || ascii && findCharset(declared) != nil {
		return text
	}
	lines := slices.Clone(r.lines)
	declaration := line{text: "#" + encodingPragma + " UTF-8"}
	if at := r.findPragma(encodingPragma); at >= 0 {
		lines[at] = declaration
		return r.join(lines)
	}
	return r.join(slices.Insert(lines, 0, declaration))
}

// encode fails where the code page lacks a character, or a line would then pass for UTF-8.
func encode(charset *charmap.Charmap, text []byte) ([]byte, bool) {
	if charset == nil {
		return nil, false
	}
	encoded, err := charset.NewEncoder().Bytes(text)
	for l := range bytes.Lines(encoded) {
		if utf8.Valid(l) && utf8.RuneCount(l) < len(l) {
			return nil, false
		}
	}
	return encoded, err == nil
}

func (r *Record) join(lines []line) []byte {
	var text []byte
	for _, l := range lines {
		text = append(append(text, l.text...), r.newline...)
	}
	return text
}
