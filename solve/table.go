package solve

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"example.com/bestmove/internal/base/fault"
	"example.com/bestmove/internal/word/format/gcg"
	"example.com/bestmove/internal/word/game"
)

// A Table is a game in progress: one that [Game.Deal] deals, or a real one that [Game.Follow] keeps up with.
// It is for one goroutine at a time.
type Table struct {
	game   *Game
	record *gcg.Game
	// A dealt game has a state before each turn, and one for now.
	seed   uint64
	states []game.State
}

// Deal starts a game of two, whose names may be left out. The same seed and actions give the same tiles.
func (g *Game) Deal(seed uint64, players ...string) (*Table, error) {
	rules := g.parts.Rules()
	if err := rules.CheckDeal(); err != nil {
		return nil, fault.Input("%w", err)
	}
	t := &Table{game: g, record: gcg.New(rules, rules.Start(2), players, g.parts.Operations()), seed: seed}
	t.states = []game.State{rules.Deal(game.Luck(seed))}
	t.tellDealtRacks()
	return t, nil
}

// Follow takes up a real game, whose racks need not be known. It goes on from a GCG record, less the turns
// from Source.Turn on; or starts from any other position, with these players, of whom the first is on turn.
func (g *Game) Follow(source Source, players ...string) (*Table, error) {
	p, err := g.Position(source)
	if err != nil {
		return nil, err
	}
	if source.GCG == nil {
		return &Table{game: g, record: gcg.New(p.rules, p.at, players, p.operations)}, nil
	}
	t := &Table{game: g}
	if t.record, err = g.replay(*source.GCG); err != nil {
		return nil, err
	}
	for source.Turn > 0 && t.record.History.LastTurn() != nil && t.record.History.LastTurn().Turn >= source.Turn {
		t.Undo()
	}
	if source.Rack != "" {
		err = t.Hold(t.record.History.Now.Player, source.Rack)
	}
	return t, err
}

// Position is the game as the player on turn sees it.
func (t *Table) Position() *Position {
	history := &t.record.History
	operations := t.game.parts.Operations().With("lex", t.record.Pragma("lexicon"))
	return Position{game: t.game, rules: history.Rules, operations: operations}.with(history.Now.AsSeen())
}

// Mover is the player on turn, counted from 0.
func (t *Table) Mover() int { return t.record.History.Now.Player }

// Over reports whether the game has ended. The tiles left are then counted, if it is known what they are.
func (t *Table) Over() bool { return t.record.History.CheckOpen() != nil }

// Record is the game so far. Its GCG has all the racks that are known.
func (t *Table) Record() Record { return describeRecord(t.record) }

// Hold tells what a player of a followed game holds now; "" is unknown. Players count from 0.
func (t *Table) Hold(player int, tiles string) error {
	rack, err := t.game.parts.Speller().Rack(tiles)
	switch {
	case err != nil:
		return err
	case t.states != nil:
		return fault.Input("the racks of a dealt game cannot be changed")
	case player < 0 || player >= len(t.record.Players):
		return fault.Input("there is no player %d", player)
	}
	if err := t.record.History.CheckRack(player, rack); err != nil {
		return fault.Input("%w", err)
	}
	t.record.Hold(player, rack)
	t.warnOfChanges(tiles)
	t.settle()
	return nil
}

// warnOfChanges adds to the record's notes if letters went into it as others.
func (t *Table) warnOfChanges(typed string) {
	if changes := t.game.parts.Speller().Changes(typed); changes != "" {
		t.record.Warnings = append(t.record.Warnings, changes)
	}
}

// Play takes the turn of whoever is on it: "8D PApER", "exchange QUV" or "pass". An illegal one changes nothing.
// The words of a play that is marked with a * are not looked up. A followed game also takes "exchange 3",
// and "withdraw" for a play that is challenged off.
func (t *Table) Play(action string) error {
	history := &t.record.History
	if play := history.Withdrawable(); t.states == nil && strings.EqualFold(strings.TrimSpace(action), "withdraw") {
		if play == nil {
			return fault.Input("there is no play to withdraw")
		}
		t.record.Add(history.Scored(game.Event{Kind: game.Withdrawal, Player: play.Player, Action: play.Action, Score: -play.Score}))
		t.settle()
		return nil
	}
	if err := history.CheckOpen(); err != nil {
		return fault.Input("%w", err)
	}
	event, err := t.readTurn(action)
	if err != nil {
		return err
	}
	if seat := history.Now.Mover(); seat.Rack.Len() < seat.Held { // other programs want a rack for each turn
		t.record.Hold(event.Player, game.NewRack(event.Used()...))
	}
	t.record.Add(history.Scored(event))
	t.warnOfChanges(action)
	if t.states != nil {
		t.states = append(t.states, t.states[len(t.states)-1].After(event.Action))
		t.tellDealtRacks()
	}
	t.settle()
	return nil
}

func (t *Table) readTurn(text string) (event game.Event, err error) {
	history, followed := &t.record.History, t.states == nil
	kind, tiles := cutAction(text)
	event = game.Event{Kind: kind, Player: history.Now.Player}
	var words game.Words
	action, marked := strings.CutSuffix(strings.TrimSpace(text), "*")
	if kind != game.Play {
		action = text // where a * is a blank
	} else if !marked {
		lexicon, release, err := t.game.parts.Lexicon()
		if err != nil {
			return event, err
		}
		defer release()
		words = lexicon
	}
	if event.Count, err = strconv.Atoi(tiles); err != nil || !followed || event.Count < 1 {
		event.Action, err = t.Position().readAction(action)
		event.Count, event.Score = event.Exchanged.Len(), event.Move.Score
	}
	if err == nil {
		err = history.Check(event, words)
	}
	if _, phony := errors.AsType[game.PhonyError](err); phony && followed {
		err = fmt.Errorf("%w; if it stood, put a * after the word", err)
	}
	return event, illegal(text, err)
}

func (t *Table) tellDealtRacks() {
	for player, seat := range t.states[len(t.states)-1].Seats {
		t.record.Hold(player, seat.Rack)
	}
}

func (t *Table) settle() {
	for _, event := range t.record.History.Settlement() {
		t.record.Add(event)
	}
}

// Undo takes back the last turn, and reports whether there was one.
func (t *Table) Undo() bool {
	if !t.record.Undo() {
		return false
	}
	history := &t.record.History
	if seat := history.Now.Mover(); seat.Rack.Len() < seat.Held {
		t.record.Hold(history.Now.Player, game.Rack{})
	}
	if t.states != nil { // dealt again, as an exchange has moved the stream of luck on
		t.states = []game.State{history.Rules.Deal(game.Luck(t.seed))}
		for i, turn := range history.Turns() {
			t.states = append(t.states, t.states[i].After(turn.Action))
		}
	}
	return true
}
