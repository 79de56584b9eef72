package wordlist

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/bestmove/internal/base/table"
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

// An entry is a row of a list.
type entry struct {
	line       int
	text, word string // the word is empty for a blank line, a comment or a rule
	shape      shape
	definition string
}

func plainEntry(line int, text, word string) entry {
	return entry{line: line, text: text, word: word, shape: shapeOf(casingOf(word), noTail, false)}
}

// parseRow finds the word in the given column, or else in the first cell that has a letter.
func parseRow(row table.Row, separator table.Separator, column int) entry {
	e := entry{line: row.Line, text: row.Text}
	cells := row.Cells
	if separator == table.Spaces {
		cells = []string{row.Text}
	}
	named := column >= 0
	if !named {
		column = slices.IndexFunc(cells, hasLetter)
	}
	if column < 0 || column >= len(cells) || !hasLetter(cells[column]) || isComment(strings.TrimSpace(row.Text)) {
		return e
	}
	text, numbered := cutNumbers(strings.TrimSpace(cells[column]))
	word, rest := cutWord(text)
	tail := tailOf(rest)
	if !named && separator != table.Spaces {
		numbered = numbered || slices.ContainsFunc(cells[:column], func(cell string) bool { return cell != "" })
		if tail == noTail && row.Extent() > column+1 {
			tail = fieldTail
		}
	}
	e.word = strings.TrimRight(word, listMarks)
	e.shape = shapeOf(casingOf(e.word), tail, numbered)
	if tail != affixTail {
		e.definition = definitionIn(rest, cells, column)
	}
	return e
}

// listMarks follow the words that are new in a tournament list, or in only one of two.
const listMarks = "#+$"

func hasLetter(text string) bool { return strings.ContainsFunc(text, unicode.IsLetter) }

func isASCIILetter(b byte) bool { return 'a' <= b|0x20 && b|0x20 <= 'z' }

func isComment(line string) bool {
	return strings.IndexByte("#%!/`", line[0]) >= 0 || line[0] == ';' && !strings.HasSuffix(line, ";")
}

// cutNumbers drops the bullet, rank or frequencies before a word, but not the 3 of 3D.
func cutNumbers(line string) (rest string, numbered bool) {
	const separators = " \t,;:|)"
	if isASCIILetter(line[0]) {
		return line, false
	}
	for _, bullet := range [...]string{"- ", "* ", "• "} {
		line = strings.TrimPrefix(line, bullet)
	}
	for {
		line = strings.TrimLeft(line, separators)
		number := strings.TrimPrefix(line, `"`)
		after := strings.TrimLeft(number, "0123456789.")
		if len(after) == len(number) || number[0] == '.' {
			return line, numbered
		}
		dotted := number[len(number)-len(after)-1] == '.'
		after = strings.TrimPrefix(after, `"`)
		if len(after) == 0 || !dotted && strings.IndexByte(separators, after[0]) < 0 {
			return line, numbered
		}
		line, numbered = after, true
	}
}

func cutWord(line string) (word, rest string) {
	if word, rest, quoted := table.CutQuoted(line); quoted && (rest == "" || endsWord(rest)) {
		return strings.TrimSpace(word), rest
	}
	for i := 1; i < len(line); i++ {
		if !isASCIILetter(line[i]) && endsWord(line[i:]) {
			return line[:i], line[i:]
		}
	}
	return line, ""
}

func endsWord(rest string) bool {
	switch rest[0] {
	case ' ', '\t', ',', ';', ':', '|', '=', '/':
		return true
	}
	return strings.HasPrefix(rest, "\u00A0")
}

func tailOf(rest string) tail {
	const longestPhrase = 4 // words
	if len(rest) == 0 || len(strings.Trim(rest, " \t,;|\"")) == 0 {
		return noTail
	}
	text := strings.TrimLeftFunc(rest, unicode.IsSpace)
	first, _ := utf8.DecodeRuneInString(text)
	switch {
	case rest[0] == '/':
		return affixTail
	case first == ':' || first == ',':
		return colonTail
	case rest[0] == '\t' || strings.HasPrefix(rest, "  ") || !unicode.IsLetter(first) && !unicode.IsDigit(first) && first != '\'':
		return fieldTail
	case unicode.IsUpper(first) && !strings.ContainsFunc(rest, unicode.IsLower):
		return shoutedTail
	case strings.Count(rest, " ") >= longestPhrase || strings.ContainsAny(rest, "[("):
		return longTail
	}
	return shortTail
}

func casingOf(word string) casing {
	var uppers, lowers int
	startsUpper := false
	for i, r := range word {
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
