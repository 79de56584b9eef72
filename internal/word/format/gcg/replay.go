package gcg

import (
	"fmt"
	"slices"
	"strconv"

	"example.com/bestmove/internal/base/fault"
	"example.com/bestmove/internal/word/format/cgp"
	"example.com/bestmove/internal/word/format/spelling"
	"example.com/bestmove/internal/word/game"
)

// A Game is a record with its history under some rules. Its methods keep the two in step.
type Game struct {
	*Record
	History game.History
	// Warnings tell, with file and line, where the record disagrees with the rules or itself.
	Warnings []string
}

// Replay plays the record out. What cannot be done, like a play off the board,
// is an error. What is merely wrong, like a score, is a warning, and the record
// stands. Words are not looked up: an unchallenged phony is part of the game.
func (r *Record) Replay(rules *game.Rules) (*Game, error) {
	g := &Game{Record: r, History: game.History{Rules: rules, Now: rules.Start(len(r.Players))}, Warnings: slices.Clone(r.Warnings)}
	p := replay{History: &g.History, game: g, speller: spelling.New(rules.Alphabet)}
	if changes := p.speller.Changes(r.Letters()); changes != "" {
		p.warn("%s", changes)
	}
	for _, l := range r.lines {
		var err error
		switch p.line = l.number; l.role {
		case eventLine:
			err = p.addEvent(l.event)
		case pragmaLine:
			err = p.readPragma(l)
		}
		if err != nil {
			return nil, fault.At(r.File, l.number, "%w", err)
		}
	}
	return g, nil
}

type replay struct {
	*game.History
	game    *Game
	speller *spelling.Speller
	line    int
}

func (p *replay) warn(format string, args ...any) {
	p.game.Warnings = append(p.game.Warnings, fault.At(p.game.File, p.line, format, args...).Error())
}

func (p *replay) warnOf(err error) {
	if err != nil {
		p.warn("%v", err)
	}
}

func (p *replay) readPragma(l line) error {
	seat := seatOf(l.pragma, "rack")
	switch {
	case l.pragma == StartPragma:
		return p.start(l.value)
	case l.pragma == "incomplete":
		seat = p.Now.Player
	case seat >= len(p.Now.Seats):
		return fmt.Errorf("#%s is for a player that the record does not have", l.pragma)
	case seat < 0:
		return nil
	}
	return p.hold(seat, l.value)
}

func (p *replay) start(text string) error {
	draft, err := cgp.Parse(text)
	if err != nil {
		return err
	}
	if p.Now, err = draft.Resolve(p.Rules); err == nil && (len(p.Events) > 0 || len(p.Now.Seats) != len(p.game.Players)) {
		return fmt.Errorf("#%s must come before all events, and have a rack for each player", StartPragma)
	}
	return err
}

// hold notes a player's rack, if the text gives one.
func (p *replay) hold(player int, text string) error {
	if text == "" {
		return nil
	}
	rack, err := p.speller.RecordedRack(unbar(text), p.Rules.RackSize)
	if rack.Len() > p.Rules.RackSize {
		p.warn("the rack %s has more than %d tiles", p.Rules.Alphabet.Spell(rack.Tiles()...), p.Rules.RackSize)
	}
	p.Hold(player, rack)
	return err
}

func (p *replay) addEvent(e *entry) error {
	// Other events' racks are not to be trusted: Quackle may write "UNKNOWN" there.
	if e.kind.IsTurn() {
		if err := p.hold(e.player, e.rack); err != nil {
			return err
		}
	}
	seat := p.Now.Seats[e.player]
	event := game.Event{Kind: e.kind, Player: e.player, Score: e.score, Total: e.total}
	due, err := p.read(&event, e)
	if err != nil {
		return err
	}
	if e.kind.IsTurn() && seat.Rack.Len() > 0 {
		p.warnOf(p.Rules.CheckHeld(seat.Rack, event.Used()))
	}
	if event.Score != due {
		p.warn("the %s is recorded as %+d but scores %+d", event.Kind, event.Score, due)
	}
	if seat.Score+event.Score != event.Total {
		p.warn("the total is recorded as %d, but %d%+d is %d", event.Total, seat.Score, event.Score, seat.Score+event.Score)
	}
	p.Add(event)
	return nil
}

// read fills in what happened, and returns the score that the rules give for it.
func (p *replay) read(event *game.Event, e *entry) (due int64, err error) {
	switch e.kind {
	case game.Play:
		if event.Move, err = p.move(e); err != nil {
			return 0, fmt.Errorf("cannot play %.60q: %w", e.position+" "+e.tiles, err)
		}
		return event.Move.Score, nil
	case game.Pass:
		return 0, nil
	case game.Exchange:
		return 0, p.exchange(event, e.tiles)
	case game.Withdrawal:
		return p.withdraw(event)
	case game.EndRack:
		return p.countRack(event, e.tiles)
	}
	return event.Score, nil
}

func (p *replay) move(e *entry) (game.Move, error) {
	word, err := p.speller.Play(e.position, unbar(e.tiles))
	if err != nil {
		return game.Move{}, err
	}
	move, err := p.Rules.Lay(p.Now.Board, word)
	if err == nil {
		p.warnOf(p.Rules.CheckPlace(p.Now.Board, move))
	}
	return move, err
}

func (p *replay) exchange(event *game.Event, text string) (err error) {
	if event.Count, err = strconv.Atoi(text); err != nil {
		event.Exchanged, err = p.speller.RecordedRack(unbar(text), p.Rules.RackSize)
		event.Count = event.Exchanged.Len()
	} else if event.Count < 1 || event.Count > p.Rules.RackSize {
		return fmt.Errorf("cannot exchange %d tiles from a rack of %d", event.Count, p.Rules.RackSize)
	}
	return err
}

func (p *replay) withdraw(event *game.Event) (due int64, err error) {
	play := p.Withdrawable()
	if play == nil || play.Player != event.Player {
		return 0, fmt.Errorf("there is no play by %q to withdraw", p.game.Players[event.Player].Nick)
	}
	// Old records write +0, the turn's net score, and take the points off the total alone.
	if event.Action = play.Action; event.Score == 0 {
		event.Score = event.Total - p.Now.Seats[event.Player].Score
	}
	return -play.Score, nil
}

// countRack allows both conventions, as programs write their own whatever the game: going
// out earns the other racks twice, or earns them once while their holders lose them.
func (p *replay) countRack(event *game.Event, text string) (due int64, err error) {
	event.Tiles, err = p.speller.RecordedTiles(unbar(text), p.Rules.RackSize*len(p.Now.Seats))
	switch points := int64(p.Rules.Points(event.Tiles)); {
	case event.Score < 0:
		return -points, err
	case event.Score == points:
		return points, err
	default:
		return 2 * points, err
	}
}

// unbar turns Quackle's |CH| into [CH].
func unbar(text string) string {
	chars, bars := []byte(text), 0
	for i, c := range chars {
		if c == '|' {
			chars[i] = "[]"[bars%2]
			bars++
		}
	}
	return string(chars)
}

// Seat finds a player by nickname, full name or number from 1. It is -1 if there is none.
func (g *Game) Seat(name string) int {
	seat := findPlayer(g.Players, name)
	if number, err := strconv.Atoi(name); seat < 0 && err == nil && number >= 1 && number <= len(g.Players) {
		return number - 1
	}
	return seat
}
