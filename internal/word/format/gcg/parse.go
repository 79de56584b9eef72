package gcg

import (
	"fmt"
	"strings"
	"unicode"

	"example.com/bestmove/internal/base/textfile"
)

// Parse reads a record.
func Parse(file textfile.File) (*Record, error) {
	p := parser{Record: &Record{File: file.Name}}
	if err := p.decode(file); err != nil {
		return nil, err
	}
	for i := range p.lines {
		if err := p.read(&p.lines[i]); err != nil {
			return nil, file.Errorf(p.lines[i].number, "%w", err)
		}
	}
	if err := p.seatPlayers(); err != nil {
		return nil, err
	}
	for _, l := range p.lines {
		if hidden := p.hiddenEvent(l); hidden != "" {
			p.Warnings = append(p.Warnings, file.Notef(l.number, `%s looks like an event but is not read; an event starts its own line with ">"`, textfile.Quote(hidden)))
		}
	}
	return p.Record, nil
}

// hiddenEvent finds an event that is lost in a note or behind another, for want of a ">" or a line end.
func (p *parser) hiddenEvent(l line) string {
	text := printable(l.text)
	if l.role == eventLine {
		_, text, _ = splitNick(text)
	}
	for _, player := range p.Players {
		if _, rest, found := strings.Cut(text, player.Nick+":"); found {
			if _, err := parseEntry(">nick: " + rest); err == nil {
				return player.Nick + ":" + rest
			}
		}
	}
	return ""
}

type parser struct {
	*Record
	inNote bool
	seats  [maxPlayers]Player
}

// read finds out what a line is. A note runs on until an event or a known pragma.
func (p *parser) read(l *line) error {
	text := printable(l.text)
	name, value := splitPragma(text)
	switch {
	case text == "":
	case name == "note":
		l.role, l.value, p.inNote = noteLine, value, true
	case name == "-" && p.inNote:
		l.role, l.value = noteLine, value
	case isKnownPragma(name) || text[0] == '#' && !p.inNote:
		l.role, l.pragma, l.value, p.inNote = pragmaLine, name, value, false
		return p.readPlayer(name, value)
	case text[0] == '>' && (!p.inNote || p.looksLikeEvent(text)):
		var err error
		l.role, p.inNote = eventLine, false
		l.event, err = parseEntry(text)
		return err
	case p.inNote:
		l.role, l.value = noteLine, text
	default:
		return fmt.Errorf("%s is neither an event (>) nor a pragma (#) of a GCG record", textfile.Quote(text))
	}
	return nil
}

// looksLikeEvent tells an event, even a broken one, from a quotation in a note.
func (p *parser) looksLikeEvent(text string) bool {
	if _, err := parseEntry(text); err == nil {
		return true
	}
	word, _ := cutWord(text[1:])
	nick, _, _ := strings.Cut(word, ":")
	return nick != "" && findPlayer(p.seats[:], nick) >= 0
}

func splitPragma(text string) (name, value string) {
	text, found := strings.CutPrefix(text, "#")
	if !found {
		return "", ""
	}
	name, value = cutWord(text)
	return strings.ToLower(name), value
}

func cutWord(text string) (word, rest string) {
	if end := strings.IndexFunc(text, unicode.IsSpace); end >= 0 {
		return text[:end], strings.TrimSpace(text[end:])
	}
	return text, ""
}

func isKnownPragma(name string) bool {
	switch name {
	case encodingPragma, "title", "description", "id", "lexicon", "game-type", "board-layout",
		"game-board", "tile-distribution", "tile-set", "tile", "incomplete":
		return true
	}
	return seatOf(name, "player") >= 0 || seatOf(name, "rack") >= 0
}

// seatOf is 1 for the pragma "rack2" and the stem "rack", and -1 for another stem.
func seatOf(pragma, stem string) int {
	if digit, found := strings.CutPrefix(pragma, stem); found && len(digit) == 1 {
		return strings.Index("123456789", digit)
	}
	return -1
}
