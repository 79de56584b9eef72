// Package gcg reads, replays and writes game records in the GCG format.
//
// A record is a list of lines. Pragmas start with "#" and events with ">":
//
//	#player1 ann Ann Example
//	>ann: AEINRST 8D RETAINS +66 66
//	#note A note, which may run on
//	over several lines.
//
// Parse needs no rules, so that a caller can choose them by the pragmas.
package gcg

import (
	"slices"
	"strings"
	"unicode"
)

// A Record is a GCG file. It keeps every line, understood or not.
type Record struct {
	// File names the record in messages.
	File    string
	Players []Player
	// Warnings tell, with file and line, of events that could not be read as such.
	Warnings []string

	lines   []line
	newline string
}

type role uint8

const (
	blankLine role = iota
	pragmaLine
	noteLine
	eventLine
)

type line struct {
	number int // in the file that was read; 0 for a line added since
	text   string
	role   role
	pragma string // in lower case, without the "#"
	value  string // of a pragma or a note
	event  *entry
}

// Pragma is the value of the first pragma with this name, like "lexicon", or "".
func (r *Record) Pragma(name string) string {
	if at := r.findPragma(name); at >= 0 {
		return r.lines[at].value
	}
	return ""
}

// Letters is the tiles of all racks and events, as they are written.
func (r *Record) Letters() string {
	var letters []string
	for _, l := range r.lines {
		if l.role == eventLine {
			letters = append(letters, l.event.rack, l.event.tiles)
		} else if l.pragma == "incomplete" || l.pragma == StartPragma || seatOf(l.pragma, "rack") >= 0 {
			letters = append(letters, l.value)
		}
	}
	return strings.Join(letters, " ")
}

func (r *Record) findPragma(name string) int {
	return slices.IndexFunc(r.lines, func(l line) bool { return l.role == pragmaLine && l.pragma == name })
}

// printable keeps a record's control characters away from the terminal.
func printable(text string) string {
	return strings.TrimSpace(strings.Map(func(c rune) rune {
		if unicode.IsControl(c) {
			return ' '
		}
		return c
	}, text))
}

// plainText makes text safe as the value of a pragma. Some readers look for
// ">nick: " anywhere in a line, so such a word is split after its ">".
func plainText(text string) string {
	words := strings.Fields(printable(text))
	for i, word := range words {
		if strings.HasSuffix(word, ":") {
			words[i] = strings.ReplaceAll(word, ">", "> ")
		}
	}
	return strings.Join(words, " ")
}
