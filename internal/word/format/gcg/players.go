package gcg

import (
	"fmt"
	"slices"
	"strings"

	"example.com/bestmove/internal/base/fault"
)

// maxPlayers is what the one digit of #player1 can count.
const maxPlayers = 9

// A Player has a nickname, which event lines use, and perhaps a full name.
type Player struct{ Nick, Name string }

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
	}
	p.seats[seat] = Player{clip(nick), clip(name)}
	return nil
}

// clip bounds a name, which every turn of a review and every warning may repeat.
func clip(name string) string { return fmt.Sprintf("%.100s", name) }

// seatPlayers finds each event's player. The first two seats, if no pragma
// fills them, go to the nicknames of the events in the order that they appear.
func (p *parser) seatPlayers() error {
	var totals [maxPlayers]int64
	mover := -1
	for _, l := range p.lines {
		if l.role != eventLine {
			continue
		}
		e := l.event
		if e.player = findPlayer(p.seats[:], e.nick); e.player < 0 {
			if e.player = slices.Index(p.seats[:2], Player{}); e.player < 0 {
				return fault.At(p.File, l.number, "no #player line names %q", e.nick)
			}
			p.seats[e.player].Nick = e.nick
		}
		e.player = p.amongNamesakes(e, mover, totals[:])
		totals[e.player] = e.total
		if e.kind.IsTurn() {
			mover = e.player
		}
	}
	return p.countPlayers()
}

// amongNamesakes tells apart players with one nickname, like Quackle's "NoName":
// a turn is the next player's, and another event goes where its total fits.
func (p *parser) amongNamesakes(e *entry, mover int, totals []int64) int {
	first := max(mover, 0)
	if e.kind.IsTurn() {
		first = mover + 1
	}
	var namesakes []int
	for i := range maxPlayers {
		if seat := (first + i) % maxPlayers; p.seats[seat].Nick == p.seats[e.player].Nick {
			namesakes = append(namesakes, seat)
		}
	}
	fitting := slices.IndexFunc(namesakes, func(seat int) bool { return totals[seat]+e.score == e.total })
	if e.kind.IsTurn() || fitting < 0 {
		return namesakes[0]
	}
	return namesakes[fitting]
}

func (p *parser) countPlayers() error {
	count := maxPlayers
	for count > 0 && p.seats[count-1].Nick == "" {
		count--
	}
	if count == 0 {
		return fault.At(p.File, 0, "not a GCG record: it has no players and no events")
	}
	p.Players = slices.Clone(p.seats[:max(count, 2)])
	if unnamed := slices.Index(p.Players, Player{}); unnamed >= 0 {
		if count > 2 {
			return fault.At(p.File, 0, "#player%d is missing", unnamed+1)
		}
		p.Players[unnamed].Nick = "Opponent"
	}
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
