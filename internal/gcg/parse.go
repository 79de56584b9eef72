package gcg

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"example.com/bestmove/internal/fault"
	"example.com/bestmove/internal/textfile"
)

// maxPlayers is what the one digit of #player1 can count.
const maxPlayers = 9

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
	return p.Record, nil
}

type parser struct {
	*Record
	inNote bool
	seats  [maxPlayers]Player
}

// read finds out what a line is. A note runs on until an event or a known pragma.
func (p *parser) read(l *line) error {
	text := strings.TrimSpace(l.text)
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
	nick, _, _ := splitNick(text)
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

func (p *parser) readPlayer(pragma, value string) error {
	seat := seatOf(pragma, "player")
	if seat < 0 {
		return nil
	}
	nick, name := cutWord(value)
	switch {
	case nick == "":
		return fmt.Errorf("#%s needs a nickname", pragma)
	case p.seats[seat].Nick != "":
		return fmt.Errorf("#%s is given twice; a file holds one game", pragma)
	case slices.ContainsFunc(p.seats[:], func(other Player) bool { return other.Nick == nick }):
		return fmt.Errorf("two players have the nickname %q", nick)
	}
	p.seats[seat] = Player{nick, name}
	return nil
}

// seatPlayers finds each event's player. The first two seats, if no pragma
// fills them, go to the nicknames of the events in the order that they appear.
func (p *parser) seatPlayers() error {
	for _, l := range p.lines {
		if l.role != eventLine {
			continue
		}
		seat := findPlayer(p.seats[:], l.event.nick)
		if seat < 0 {
			if seat = slices.Index(p.seats[:2], Player{}); seat < 0 {
				return fault.At(p.File, l.number, "no #player line names %q", l.event.nick)
			}
			p.seats[seat].Nick = l.event.nick
		}
		l.event.player = seat
	}
	return p.countPlayers()
}

func (p *parser) countPlayers() error {
	count := maxPlayers
	for count > 0 && p.seats[count-1].Nick == "" {
		count--
	}
	if count == 0 {
		return fault.At(p.File, 0, "not a GCG record: it has no players and no events")
	}
	if gap := slices.Index(p.seats[:count], Player{}); count > 2 && gap >= 0 {
		return fault.At(p.File, 0, "#player%d is missing", gap+1)
	}
	p.Players = slices.Clone(p.seats[:max(count, 2)])
	return nil
}

// findPlayer prefers the exact nickname, but takes another case or the full name.
func findPlayer(players []Player, nick string) int {
	if seat := slices.IndexFunc(players, func(p Player) bool { return p.Nick == nick }); seat >= 0 {
		return seat
	}
	return slices.IndexFunc(players, func(p Player) bool {
		return strings.EqualFold(p.Nick, nick) || strings.EqualFold(p.Name, nick)
	})
}
