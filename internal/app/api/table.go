package api

import (
	"cmp"
	"context"
	"slices"

	"example.com/bestmove/internal/base/fault"
	"example.com/bestmove/solve"
)

// A document is all that the page keeps of a word game. The rest is derived, as an account.
type document struct {
	gameChoice
	// Board and Scores, the user's first, are the position or where the history starts.
	// CGP is the line that they were read from, for what else it says.
	Board  [][]string `json:"board"`
	Scores [2]int64   `json:"scores"`
	CGP    string     `json:"cgp"`
	// Rack is the one in view as it was typed, or nil for what the history tells.
	Rack    *string  `json:"rack"`
	History *history `json:"history"`
	// Turn is the one in view, or 0 for now. Side is turns that are tried from there.
	Turn int    `json:"turn"`
	Side []step `json:"side"`
	// Next is a turn to be checked and scored, but not taken.
	Next *attempt `json:"next"`
}

// An account is what follows from a document. Its position is as the player in Seat sees it.
type account struct {
	positionView
	Seat  int  `json:"seat"`
	Mover int  `json:"mover"`
	Bag   int  `json:"bag"`
	Over  bool `json:"over"`
	// Phonies is the runs on the board, with Next laid, that the list lacks.
	Phonies []string `json:"phonies"`
	// RackProblem says why the typed rack was left out.
	RackProblem string `json:"rack_problem,omitempty"`
	// Source asks the other routes about the position. It is nil where there is no move to find.
	Source *solve.Source `json:"source"`
	Record *solve.Record `json:"record,omitempty"`
	Side   []solve.Turn  `json:"side,omitempty"`
	Next   *outcome      `json:"next,omitempty"`
}

func (s *Service) table(c *call, d document) (any, error) {
	return s.withGame(c, s.lookups, d.gameChoice, func(_ context.Context, game *solve.Game) (any, error) {
		if d.History == nil {
			return d.setUp(game)
		}
		return d.inPlay(game)
	})
}

// setUp accounts for a position without a past.
func (d document) setUp(game *solve.Game) (a account, err error) {
	rack := *cmp.Or(d.Rack, new(string))
	if err := checkRack(game, rack); err != nil {
		rack, a.RackProblem = "", err.Error()
	}
	return a, a.show(game, solve.Source{CGP: d.CGP, State: &solve.State{Board: d.Board, Rack: rack, Score: d.Scores[0], OpponentScore: d.Scores[1]}})
}

// checkRack does not let a tile too many change the rack size, as a position would.
func checkRack(game *solve.Game, rack string) error {
	p, err := game.Position(solve.Source{Rack: rack})
	if size := game.Rules().RackSize; err == nil && p.Rules().RackSize > size {
		return fault.Input("the rack has %d tiles, but the rack size is %d", p.Rules().RackSize, size)
	}
	return err
}

func (d document) inPlay(game *solve.Game) (a account, err error) {
	table, err := d.replay(game)
	if err != nil {
		return a, err
	}
	now := d.Turn == 0 && len(d.Side) == 0
	if !now {
		a.Record = new(table.Record())
		if table, err = d.branch(game, *a.Record); err != nil {
			return a, err
		}
	}
	a.Mover = table.Mover()
	if a.Seat = a.Mover; now && d.History.Seat != nil {
		a.Seat = *d.History.Seat
	}
	if d.Rack != nil {
		if err := holdTyped(game, table, a.Seat, *d.Rack); err != nil {
			a.RackProblem = err.Error()
		}
	}
	line := table.Record()
	if a.Over = line.Over; now {
		a.Record = &line
	} else {
		a.Side = line.Turns[cmp.Or(d.Turn, len(a.Record.Turns)+1)-1:]
	}

	source := solve.Source{GCG: d.History.file(line)}
	if a.Seat != a.Mover {
		source = solve.Source{State: &solve.State{
			Board: table.Position().State().Board, Rack: line.Racks[a.Seat], Score: line.Scores[a.Seat], OpponentScore: line.Scores[a.Mover],
		}}
	}
	if err := a.show(game, source); err != nil {
		return a, err
	}
	a.Notes = slices.DeleteFunc(a.Notes, func(note solve.Note) bool { return slices.Contains(line.Notes, note) })
	if d.Next != nil {
		if a.Next = d.Next.take(table); a.Next.Problem == "" {
			a.Phonies = table.Position().Phonies()
		}
	}
	return a, nil
}

// holdTyped leaves the rack unknown if the player cannot hold what was typed.
func holdTyped(game *solve.Game, table *solve.Table, seat int, rack string) error {
	if err := table.Hold(seat, ""); err != nil {
		return err
	}
	if err := checkRack(game, rack); err != nil {
		return err
	}
	return table.Hold(seat, rack)
}

func (a *account) show(game *solve.Game, source solve.Source) error {
	p, err := game.Position(source)
	if err != nil {
		return err
	}
	a.positionView, a.Phonies = viewOf(game, p), p.Phonies()
	for _, letter := range a.Unseen {
		a.Bag += letter.Count
	}
	a.Bag = max(a.Bag-a.Rules.RackSize, 0)
	if a.State.Rack != "" && !a.Over {
		a.Source = &source
	}
	return nil
}
