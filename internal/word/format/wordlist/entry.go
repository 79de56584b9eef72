package wordlist

import (
	"bytes"
	"unicode"
	"unicode/utf8"
)

// A casing is how a word uses capitals.
type casing uint8

const (
	lowerCase casing = iota // also scripts that have no case
	titleCase               // Paris
	upperCase               // NASA
	mixedCase               // GmbH
	casings
)

// A tail is the kind of text that follows a word on its line.
type tail uint8

const (
	noTail      tail = iota
	fieldTail        // after a tab, a sign or a run of spaces
	colonTail        // after a colon or a comma, as in prose too
	shortTail        // a few words after one space: a definition, or the rest of a phrase
	longTail         // the same, but too long for a phrase
	shoutedTail      // the same in capitals, as the rest of a phrase in an upper-case list is
	affixTail        // the /FLAGS of a Hunspell dictionary
	tails
)

// A shape is all that is known of a line but its word. What a shape means depends
// on the others in the list: "ice cream" among plain words, "aa lava" among definitions.
type shape uint8

const shapes = int(casings) * int(tails) * 2

func shapeOf(c casing, t tail, numbered bool) shape {
	s := shape(t)*shape(casings)*2 + shape(c)*2
	if numbered {
		s++
	}
	return s
}

func (s shape) numbered() bool { return s%2 == 1 }
func (s shape) casing() casing { return casing(s/2) % casings }
func (s shape) tail() tail     { return tail(s / 2 / shape(casings)) }

// parseLine finds the word of a line. It is empty for a blank line, a comment or a rule.
func parseLine(line []byte) (word []byte, s shape) {
	line = bytes.TrimSpace(line)
	if len(line) == 0 {
		return nil, 0
	}
	numbered := false
	if !isASCIILetter(line[0]) {
		if isComment(line) || !bytes.ContainsFunc(line, unicode.IsLetter) {
			return nil, 0
		}
		line, numbered = cutNumbers(line)
	}
	word, rest := cutWord(line)
	return word, shapeOf(casingOf(word), tailOf(rest), numbered)
}

func isASCIILetter(b byte) bool { return 'a' <= b|0x20 && b|0x20 <= 'z' }

func isComment(line []byte) bool {
	return bytes.IndexByte([]byte("#%!/`"), line[0]) >= 0 || line[0] == ';' && !bytes.HasSuffix(line, []byte(";"))
}

// cutNumbers drops the bullet, rank or frequencies before a word, but not the 3 of 3D.
func cutNumbers(line []byte) (rest []byte, numbered bool) {
	const separators = " \t,;:|)"
	for _, bullet := range [...]string{"- ", "* ", "• "} {
		line = bytes.TrimPrefix(line, []byte(bullet))
	}
	for {
		line = bytes.TrimLeft(line, separators)
		number := bytes.TrimPrefix(line, []byte(`"`))
		after := bytes.TrimLeft(number, "0123456789.")
		if len(after) == len(number) || number[0] == '.' {
			return line, numbered
		}
		dotted := number[len(number)-len(after)-1] == '.'
		after = bytes.TrimPrefix(after, []byte(`"`))
		if len(after) == 0 || !dotted && bytes.IndexByte([]byte(separators), after[0]) < 0 {
			return line, numbered
		}
		line, numbered = after, true
	}
}

var quotes = [...][2]string{{`"`, `"`}, {`'`, `'`}, {"“", "”"}, {"‘", "’"}, {"„", "“"}}

func cutWord(line []byte) (word, rest []byte) {
	if len(line) > 0 && !isASCIILetter(line[0]) {
		for _, pair := range quotes {
			inner, opened := bytes.CutPrefix(line, []byte(pair[0]))
			word, rest, closed := bytes.Cut(inner, []byte(pair[1]))
			if opened && closed && (len(rest) == 0 || endsWord(rest)) {
				return bytes.TrimSpace(word), rest
			}
		}
	}
	for i := 1; i < len(line); i++ {
		if !isASCIILetter(line[i]) && endsWord(line[i:]) {
			return line[:i], line[i:]
		}
	}
	return line, nil
}

func endsWord(rest []byte) bool {
	switch rest[0] {
	case ' ', '\t', ',', ';', ':', '|', '=', '/':
		return true
	}
	return bytes.HasPrefix(rest, []byte("\u00A0"))
}

func tailOf(rest []byte) tail {
	const longestPhrase = 4 // words
	if len(rest) == 0 || len(bytes.Trim(rest, " \t,;|\"")) == 0 {
		return noTail
	}
	text := bytes.TrimLeftFunc(rest, unicode.IsSpace)
	first, _ := utf8.DecodeRune(text)
	switch {
	case rest[0] == '/':
		return affixTail
	case first == ':' || first == ',':
		return colonTail
	case rest[0] == '\t' || bytes.HasPrefix(rest, []byte("  ")) || !unicode.IsLetter(first) && !unicode.IsDigit(first) && first != '\'':
		return fieldTail
	case unicode.IsUpper(first) && !bytes.ContainsFunc(rest, unicode.IsLower):
		return shoutedTail
	case bytes.Count(rest, []byte(" ")) >= longestPhrase || bytes.ContainsAny(rest, "[("):
		return longTail
	}
	return shortTail
}

func casingOf(word []byte) casing {
	var uppers, lowers int
	startsUpper := false
	for i, r := range string(word) {
		switch {
		case 'a' <= r && r <= 'z' || r != 'ß' && unicode.IsLower(r): // STRAßE is upper case
			lowers++
		case unicode.IsUpper(r):
			uppers++
			startsUpper = startsUpper || i == 0
		}
	}
	switch {
	case uppers == 0:
		return lowerCase
	case lowers == 0:
		return upperCase
	case uppers == 1 && startsUpper:
		return titleCase
	}
	return mixedCase
}
