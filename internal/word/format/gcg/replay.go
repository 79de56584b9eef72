package gcg

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/bestmove/internal/base/fault"
	"example.com/bestmove/internal/word/format/spelling"
	"example.com/bestmove/internal/word/game"
)

// Replay plays the record out. What cannot be done, like a play off the board,
// is an error. What is merely wrong, like a score, is a warning, and the record
// stands. Words are not looked up: an unchallenged phony is part of the game.
func (r *Record) Replay(rules *game.Rules) (*Game, error) {
	p := replay{
		Game:     &Game{File: r.File, Players: r.Players},
		notation: notation{rules, spelling.New(rules.Alphabet)},
		racks:    make([]game.Rack, len(r.Players)),
		lastTurn: -1,
	}
	p.Final = Position{Board: rules.NewBoard(), Scores: make([]int64, len(r.Players))}
	for i, l := range r.lines {
		var err error
		switch p.line = l.number; l.role {
		case eventLine:
			err = p.addEvent(l.event, noteOf(r.lines[i+1:]))
		case pragmaLine:
			err = p.readPragma(l)
		}
		if err != nil {
			return nil, fault.At(r.File, l.number, "%w", err)
		}
	}
	p.Final.Rack = p.racks[p.Final.Player]
	return p.Game, nil
}

// A replay keeps the current position in Final.
type replay struct {
	*Game
	notation
	racks    []game.Rack // what each player is known to hold
	lastTurn int         // an index into Events
	turns    int
	line     int
}

func (p *replay) warn(format string, args ...any) {
	p.Warnings = append(p.Warnings, fault.At(p.File, p.line, format, args...).Error())
}

// noteOf joins the notes that come before the next event.
func noteOf(lines []line) string {
	var notes []string
	for _, l := range lines {
		if l.role == eventLine {
			break
		}
		if l.role == noteLine {
			notes = append(notes, l.value)
		}
	}
	return strings.Join(notes, "\n")
}

func (p *replay) readPragma(l line) error {
	seat := seatOf(l.pragma, "rack")
	if l.pragma == "incomplete" {
		seat = p.Final.Player
	}
	if seat >= len(p.racks) {
		return fmt.Errorf("#%s is for a player that the record does not have", l.pragma)
	}
	if seat < 0 {
		return nil
	}
	return p.hold(seat, l.value)
}

// hold notes a player's rack, if the text gives one.
func (p *replay) hold(player int, text string) error {
	if text == "" {
		return nil
	}
	rack, err := p.speller.RecordedRack(unbar(text), p.rules.RackSize)
	if rack.Len() > p.rules.RackSize {
		p.warn("the rack %s has more than %d tiles", p.spell(rack.Tiles()), p.rules.RackSize)
	}
	p.racks[player] = rack
	return err
}

func (p *replay) addEvent(e *entry, note string) error {
	// Other events' racks are not to be trusted: Quackle may write "UNKNOWN" there.
	if e.kind.IsTurn() {
		if err := p.hold(e.player, e.rack); err != nil {
			return err
		}
		p.turns++
	}
	event := Event{Position: p.Final, Kind: e.kind, Line: p.line, Turn: p.turns, Recorded: e.score, Note: note}
	event.Player, event.Rack = e.player, p.racks[e.player]
	if err := p.apply(&event, e); err != nil {
		return err
	}
	p.settle(&event, e.total)
	if e.kind.IsTurn() {
		p.endTurn(&event)
	}
	p.Events = append(p.Events, event)
	return nil
}

func (p *replay) apply(event *Event, e *entry) error {
	switch e.kind {
	case Play:
		return p.play(event, e)
	case Exchange:
		return p.exchange(event, e.tiles)
	case Withdrawal:
		return p.withdraw(event, e.total)
	case EndRack:
		return p.countRack(event, e.tiles)
	case Bonus, Penalty:
		event.Recomputed = event.Recorded
	}
	return nil
}

// settle checks the event's arithmetic and takes the recorded total.
func (p *replay) settle(event *Event, total int64) {
	if event.Recorded != event.Recomputed {
		p.warn("the %s is recorded as %+d but scores %+d", event.Kind, event.Recorded, event.Recomputed)
	}
	if before := event.Scores[event.Player]; before+event.Recorded != total {
		p.warn("the total is recorded as %d, but %d%+d is %d", total, before, event.Recorded, before+event.Recorded)
	}
	p.Final.Scores = slices.Clone(event.Scores)
	p.Final.Scores[event.Player] = total
}

func (p *replay) endTurn(event *Event) {
	p.lastTurn = len(p.Events)
	p.Final.Player = (event.Player + 1) % len(p.Players)
	p.Final.Scoreless++
	if event.Recomputed != 0 {
		p.Final.Scoreless = 0
	}
	if event.Kind != Pass {
		p.racks[event.Player] = game.Rack{}
	}
}

func (p *replay) play(event *Event, e *entry) (err error) {
	if event.Move, err = p.move(event.Board, e.position, e.tiles); err != nil {
		return fmt.Errorf("cannot play %.60q: %w", e.position+" "+e.tiles, err)
	}
	event.Recomputed = event.Move.Score
	p.checkHeld(event.Rack, event.Move.Tiles())
	covered := event.Board.Covered(event.Move)
	switch start := p.rules.Layout.Start; {
	case !event.Board.IsEmpty():
		if !slices.ContainsFunc(covered, event.Board.Touches) {
			p.warn("the play touches no other tile")
		}
	case !slices.Contains(covered, start):
		p.warn("the first play does not cover %s", start.Position(game.Across))
	}
	p.Final.Board = event.Board.After(event.Move)
	return nil
}

func (p *replay) checkHeld(rack game.Rack, tiles []game.Tile) {
	if _, held := rack.Without(tiles); !held && rack.Len() > 0 {
		p.warn("the rack %s does not hold %s", p.spell(rack.Tiles()), p.spell(tiles))
	}
}

func (p *replay) exchange(event *Event, text string) error {
	if count, err := strconv.Atoi(text); err == nil {
		if count < 1 || count > p.rules.RackSize {
			return fmt.Errorf("cannot exchange %d tiles from a rack of %d", count, p.rules.RackSize)
		}
		event.Exchanged = count
		return nil
	}
	tiles, err := p.speller.RecordedRack(unbar(text), p.rules.RackSize)
	event.Tiles, event.Exchanged = tiles.Tiles(), tiles.Len()
	p.checkHeld(event.Rack, event.Tiles)
	return err
}

func (p *replay) withdraw(event *Event, total int64) error {
	if p.lastTurn < 0 {
		return errors.New("there is no play to withdraw")
	}
	play := &p.Events[p.lastTurn]
	if play.Kind != Play || play.Player != event.Player || play.Withdrawn {
		return fmt.Errorf("there is no play by %q to withdraw", p.Players[event.Player].Nick)
	}
	play.Withdrawn = true
	event.Move, event.Rack, event.Recomputed = play.Move, play.Rack, -play.Recorded
	// Old records write +0, the turn's net score, and take the points off the total alone.
	if event.Recorded == 0 {
		event.Recorded = total - event.Scores[event.Player]
	}
	p.Final.Board, p.Final.Scoreless = play.Board, play.Scoreless+1
	p.racks[event.Player] = play.Rack
	return nil
}

// countRack allows both conventions: going out earns the other racks twice, or
// earns them once while their holders lose them.
func (p *replay) countRack(event *Event, text string) (err error) {
	if event.Tiles, err = p.speller.RecordedTiles(unbar(text), p.rules.RackSize*len(p.Players)); err != nil {
		return err
	}
	switch points := int64(p.rules.Points(event.Tiles)); {
	case event.Recorded < 0:
		event.Recomputed = -points
	case event.Recorded == points:
		event.Recomputed = points
	default:
		event.Recomputed = 2 * points
	}
	return nil
}
