package gcg

import (
	"slices"
	"strings"
)

// Annotate writes a note, beginning with the signature, on each turn that has a text, and removes
// what was signed there before. As Quackle keeps only the last #note of an event, the text runs on
// from the user's own. It becomes one line that no reader can take for an event or a pragma.
func (r *Record) Annotate(signature string, texts map[int]string) {
	var lines []line
	turn := 0
	for rest := r.lines; len(rest) > 0; {
		size := 1 + slices.IndexFunc(rest[1:], func(l line) bool { return l.role == eventLine })
		if size == 0 {
			size = len(rest)
		}
		block := rest[:size]
		if first := block[0]; first.role == eventLine && first.event.kind.IsTurn() {
			if turn++; texts[turn] != "" {
				block = withNote(block, signature, signature+" "+plainText(texts[turn]))
			}
		}
		lines, rest = append(lines, block...), rest[size:]
	}
	r.lines = lines
}

// withNote edits an event's line and those up to the next.
func withNote(block []line, signature, text string) (edited []line) {
	at, inNote, joins := 0, false, false
	for _, l := range block {
		switch {
		case l.role == noteLine && strings.HasPrefix(l.value, signature):
			continue
		case l.role == noteLine:
			if name, _ := splitPragma(printable(l.text)); !inNote && name != "note" { // it ran on from the one removed
				l.text = "#note " + l.text
			}
			at, inNote, joins = len(edited), true, true
		case l.role == pragmaLine:
			if inNote = false; !isKnownPragma(l.pragma) { // after the note it would be read as more of it
				at, joins = len(edited), false
			}
		}
		edited = append(edited, l)
	}
	note := line{text: text, role: noteLine, value: text}
	if !joins {
		note.text = "#note " + text
	}
	return slices.Insert(edited, at+1, note)
}
