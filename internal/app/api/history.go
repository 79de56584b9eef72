package api

import (
	"cmp"
	"strconv"
	"strings"

	"example.com/bestmove/internal/base/fault"
	"example.com/bestmove/solve"
)

// maxSteps is more than a game on the largest board can have.
const maxSteps = 2000

// A history is the turns taken from the document's position, from the end of a record, or after a deal.
type history struct {
	// ID is the page's own name for the game.
	ID  string      `json:"id"`
	GCG *solve.File `json:"gcg"`
	// Engine is the strength of the opponent in a game that is dealt from Seed.
	Engine string `json:"engine"`
	Seed   uint64 `json:"seed"`
	// Seat is the user's, where 0 moves first. Without one, the user sees whoever is on turn.
	Seat  *int   `json:"seat"`
	Steps []step `json:"steps"`
}

// A step is an action, with its player's rack if that was told.
type step struct {
	Action string `json:"action"`
	Rack   string `json:"rack"`
}

// take does not look words up: a turn stands once it is taken, though the list may change.
func (s step) take(table *solve.Table, mover int) error {
	if s.Rack != "" {
		_ = table.Hold(mover, s.Rack) // the turn can do without a rack that other rules have spoilt
	}
	return table.Play(unchecked(s.Action))
}

// unchecked marks a play, which unlike the other actions begins with a square.
func unchecked(action string) string {
	if first, _, _ := strings.Cut(action, " "); strings.ContainsAny(first, "123456789") {
		return action + "*"
	}
	return action
}

func takeAll(table *solve.Table, steps []step) error {
	if len(steps) > maxSteps {
		return fault.Input("a game may have %d turns, not %d", maxSteps, len(steps))
	}
	for _, s := range steps {
		if err := s.take(table, table.Mover()); err != nil {
			return err
		}
	}
	return nil
}

func (h *history) players() []string {
	names := []string{"You", "Opponent"}
	if h.Engine != "" {
		names[1] = "Engine"
	}
	if h.Seat != nil && *h.Seat == 1 {
		names[0], names[1] = names[1], names[0]
	}
	return names
}

func (h *history) file(record solve.Record) *solve.File {
	return &solve.File{Name: cmp.Or(h.GCG, &solve.File{Name: "the game"}).Name, Data: record.GCG}
}

// replay gives the game as the user knows it.
func (d document) replay(game *solve.Game) (table *solve.Table, err error) {
	h := d.History
	switch {
	case h.Engine != "":
		return h.watched(game)
	case h.GCG != nil:
		table, err = game.Follow(solve.Source{GCG: h.GCG})
	default:
		table, err = game.Follow(d.start(game), h.players()...)
	}
	if err != nil {
		return nil, err
	}
	if seats := len(table.Record().Players); h.Seat != nil && (*h.Seat < 0 || *h.Seat >= seats) {
		return nil, fault.Input("there is no seat %d", *h.Seat)
	}
	return table, takeAll(table, h.Steps)
}

// start is the document's position, as its first player sees it.
func (d document) start(game *solve.Game) solve.Source {
	h, state := d.History, solve.State{Board: d.Board, Score: d.Scores[0], OpponentScore: d.Scores[1]}
	if h.Seat != nil && *h.Seat == 1 {
		state.Score, state.OpponentScore = state.OpponentScore, state.Score
		return solve.Source{State: &state}
	}
	rack := *cmp.Or(d.Rack, new(string))
	if len(h.Steps) > 0 {
		rack = h.Steps[0].Rack
	}
	if checkRack(game, rack) == nil {
		state.Rack = rack // with the bag empty, it tells how many tiles each player holds
	}
	return solve.Source{CGP: d.CGP, State: &state}
}

func (h *history) deal(game *solve.Game) (*solve.Table, error) {
	if h.Seat == nil || *h.Seat < 0 || *h.Seat > 1 {
		return nil, fault.Input("against the engine, the seat must be 0 or 1")
	}
	table, err := game.Deal(h.Seed, h.players()...)
	if err != nil {
		return nil, err
	}
	return table, takeAll(table, h.Steps)
}

// watched follows a dealt game from the user's seat, so that nothing in its account can give the
// engine's tiles away. Once the game is over, all is told.
func (h *history) watched(game *solve.Game) (*solve.Table, error) {
	dealt, err := h.deal(game)
	if err != nil {
		return nil, err
	}
	record := dealt.Record()
	if record.Over {
		return game.Follow(solve.Source{GCG: h.file(record)})
	}
	table, err := game.Follow(solve.Source{}, h.players()...)
	if err != nil {
		return nil, err
	}
	seen := make([]step, len(record.Turns))
	for i, turn := range record.Turns {
		if turn.Player == *h.Seat {
			seen[i].Rack = turn.Rack
		} else if turn.Exchanged != "" {
			turn.Exchanged = strconv.Itoa(len(splitTiles(turn.Exchanged)))
		}
		seen[i].Action = actionOf(turn)
	}
	if err := takeAll(table, seen); err != nil {
		return nil, err
	}
	return table, table.Hold(*h.Seat, record.Racks[*h.Seat])
}

func actionOf(turn solve.Turn) string {
	return solve.Action{Kind: turn.Kind, Move: solve.Move{Position: turn.Position, Word: turn.Word}, Exchanged: turn.Exchanged}.String()
}

// branch goes back to the turn in view, and down the side line.
func (d document) branch(game *solve.Game, record solve.Record) (*solve.Table, error) {
	if d.Turn < 0 || d.Turn > len(record.Turns) {
		return nil, fault.Input("there is no turn %d", d.Turn)
	}
	table, err := game.Follow(solve.Source{GCG: d.History.file(record), Turn: d.Turn})
	if err != nil {
		return nil, err
	}
	return table, takeAll(table, d.Side)
}
