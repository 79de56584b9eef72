package gcg

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/bestmove/internal/word/format/cgp"
	"example.com/bestmove/internal/word/format/spelling"
	"example.com/bestmove/internal/word/game"
)

// StartPragma is our own: a CGP position from which the game starts, with the first player on turn.
const StartPragma = "start-position"

// New is a record without events. The names may be any text, and the operations name the rules.
func New(rules *game.Rules, start game.Position, names []string, operations cgp.Operations) *Game {
	g := &Game{Record: &Record{newline: "\n"}, History: game.History{Rules: rules, Now: start}}
	g.addPragma(encodingPragma, "UTF-8")
	for seat := range start.Seats {
		name := fmt.Sprint("Player ", seat+1)
		if seat < len(names) {
			name = cmp.Or(plainText(names[seat]), name)
		}
		nick := strings.NewReplacer(" ", "_", ":", "_", ">", "_").Replace(name)
		for findPlayer(g.Players, nick) >= 0 {
			nick += fmt.Sprint("_", seat+1)
		}
		g.Players = append(g.Players, Player{nick, name})
		g.addPragma(fmt.Sprint("player", seat+1), nick+" "+name)
	}
	for _, named := range [][2]string{{"lexicon", "lex"}, {"board-layout", "bdn"}, {"tile-distribution", "ld"}} {
		g.addPragma(named[0], operations.Get(named[1]))
	}
	unnamed := slices.ContainsFunc(operations, func(o cgp.Operation) bool { return strings.HasPrefix(o.Code, "x-") }) ||
		operations.Has("bb") && !operations.Has("bdn") // rules that no pragma can tell
	if unnamed || !start.Board.IsEmpty() || start.Standing().Scores != [2]int64{} || start.Run.Scoreless > 0 {
		g.addPragma(StartPragma, cgp.Format(rules, start, operations))
	}
	g.writeRacks()
	return g
}

func (r *Record) addPragma(name, value string) {
	if value = plainText(value); value != "" {
		r.lines = append(r.lines, line{text: "#" + name + " " + value, role: pragmaLine, pragma: name, value: value})
	}
}

// Hold tells what a player holds now.
func (g *Game) Hold(player int, rack game.Rack) {
	g.History.Hold(player, rack)
	g.writeRacks()
}

// Add appends an event.
func (g *Game) Add(event game.Event) {
	g.dropRacks()
	g.History.Add(event)
	e := g.entryOf(&g.History.Events[len(g.History.Events)-1])
	action := map[game.Kind]string{
		game.Play: e.position + " " + e.tiles, game.Pass: "-", game.Exchange: "-" + e.tiles, game.Withdrawal: "--",
		game.Reward: "(challenge)", game.Penalty: "(time)", game.EndRack: "(" + e.tiles + ")",
	}[e.kind]
	g.lines = append(g.lines, line{text: fmt.Sprintf(">%s: %s %s %+d %d", e.nick, e.rack, action, e.score, e.total), role: eventLine, event: e})
	g.writeRacks()
}

func (g *Game) spell(tiles ...game.Tile) string {
	return spelling.Record(g.History.Rules.Alphabet, tiles...)
}

func (g *Game) entryOf(event *game.Event) *entry {
	spell, rack := g.spell, event.Rack()
	e := &entry{nick: g.Players[event.Player].Nick, player: event.Player, kind: event.Kind, rack: spell(rack.Tiles()...), score: event.Score, total: event.Total}
	switch event.Kind {
	case game.Play:
		word := event.Before.Board.MainWord(event.Move)
		for i := range word.Tiles {
			if event.Before.Board.At(word.Start.Step(word.Direction, i)) != game.NoTile {
				word.Tiles[i] = game.NoTile // spelled as a dot
			}
		}
		e.position, e.tiles = word.Start.Position(word.Direction), spell(word.Tiles...)
	case game.Exchange:
		e.tiles = cmp.Or(spell(event.Exchanged.Tiles()...), strconv.Itoa(event.Count))
	case game.Withdrawal:
		rack = g.History.LastTurn().Rack()
		e.rack = spell(rack.Tiles()...)
	case game.EndRack:
		if e.rack, e.tiles = "", spell(event.Tiles...); event.Score < 0 {
			e.rack = e.tiles
		}
	}
	return e
}

// Undo takes back the last turn, with its notes and the events that followed it, if there is one.
func (g *Game) Undo() bool {
	last := g.History.LastTurn()
	if last == nil {
		return false
	}
	from := g.turnLines()[last.Turn-1]
	kept := slices.DeleteFunc(slices.Clone(g.lines[from:]), func(l line) bool { return l.role != pragmaLine })
	g.lines = append(g.lines[:from], kept...)
	g.History.Undo()
	g.writeRacks()
	return true
}

// turnLines lists where each play, pass and exchange stands among the lines.
func (r *Record) turnLines() (places []int) {
	for i, l := range r.lines {
		if l.role == eventLine && l.event.kind.IsTurn() {
			places = append(places, i)
		}
	}
	return places
}

// dropRacks removes the pragmas after the last event that tell racks.
func (r *Record) dropRacks() {
	for i := len(r.lines) - 1; i >= 0 && r.lines[i].role != eventLine; i-- {
		if pragma := r.lines[i].pragma; pragma == "incomplete" || seatOf(pragma, "rack") >= 0 {
			r.lines = slices.Delete(r.lines, i, i+1)
		}
	}
}

// writeRacks ends an unfinished record with the racks that have been told.
func (g *Game) writeRacks() {
	if g.dropRacks(); g.History.Settled() {
		return
	}
	for player, seat := range g.History.Now.Seats {
		g.addPragma(fmt.Sprint("rack", player+1), g.spell(seat.Rack.Tiles()...))
	}
}
