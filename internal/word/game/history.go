package game

import (
	"fmt"
	"slices"
)

// A History is a starting position and what happened from there. It takes events as they
// are told, as a record stands even where it breaks the rules. GCG is its file form.
type History struct {
	Rules  *Rules
	Events []Event
	// Now is the position after the last event.
	Now Position
}

// An Event is a turn, or something else that changes a score.
type Event struct {
	Kind   Kind
	Player int
	// Action is that of a turn, or the play that is withdrawn. Of an exchange only the Count may be known.
	Action
	Count        int
	Tiles        []Tile // counted at the end
	Score, Total int64  // as told

	// Add fills in the rest.

	Before Position // with the event's player on turn
	// Turn counts plays, passes and exchanges from 1. Other events have the turn that they follow.
	Turn      int
	Withdrawn bool // this play was then challenged off
}

// Rack is as much of the player's as had been told.
func (e *Event) Rack() Rack { return e.Before.Mover().Rack }

// Hold tells what a player holds now.
func (h *History) Hold(player int, rack Rack) {
	h.Now = h.Now.WithSeat(player, func(seat *Seat) { seat.Rack = rack })
}

// LastTurn is the latest play, pass or exchange, or nil.
func (h *History) LastTurn() *Event {
	for i := len(h.Events) - 1; i >= 0; i-- {
		if h.Events[i].Kind.IsTurn() {
			return &h.Events[i]
		}
	}
	return nil
}

// Withdrawable is the play that a challenge would now take off the board, or nil.
func (h *History) Withdrawable() *Event {
	if last := h.LastTurn(); last != nil && last.Kind == Play && !last.Withdrawn {
		return last
	}
	return nil
}

// Scored is the event with the Total that its Score makes now.
func (h *History) Scored(e Event) Event {
	e.Total = h.Now.Seats[e.Player].Score + e.Score
	return e
}

// Add appends an event. A withdrawal must be of the Withdrawable play.
func (h *History) Add(e Event) {
	if e.Before = h.Now; e.Player != h.Now.Player {
		e.Before.Player, e.Before.Last = e.Player, nil
	}
	if len(h.Events) > 0 {
		e.Turn = h.Events[len(h.Events)-1].Turn
	}
	after := h.Now
	switch {
	case e.Kind.IsTurn():
		e.Turn++
		after = e.Before.After(h.Rules, e.Kind, e.Action, e.Count)
	case e.Kind == Withdrawal:
		play := h.LastTurn()
		play.Withdrawn = true
		undone := play.Before.After(h.Rules, Withdrawal, play.Action, 0)
		after = after.WithSeat(e.Player, func(seat *Seat) { *seat = undone.Seats[e.Player] })
		after.Board, after.Bag, after.Run, after.Last = undone.Board, undone.Bag, undone.Run, nil
	}
	h.Now = after.WithSeat(e.Player, func(seat *Seat) {
		// What is left of a rack would pass for the whole of it.
		if seat.Score = e.Total; e.Kind == Exchange || e.Kind == Play && seat.Rack.Len() != seat.Held {
			seat.Rack = Rack{}
		}
	})
	h.Events = append(h.Events, e)
}

// Undo takes back the last turn and all that followed it, if there is one.
func (h *History) Undo() bool {
	last := h.LastTurn()
	if last == nil {
		return false
	}
	seats := h.Now.Seats
	h.Now = last.Before
	for player, seat := range seats {
		if player != last.Player && seat.Rack.Len() > 0 { // it may have been told since
			h.Hold(player, seat.Rack)
		}
	}
	h.Events = slices.Clip(h.Events[:slices.IndexFunc(h.Events, func(e Event) bool { return e.Turn == last.Turn })])
	return true
}

// Turns lists the plays, passes and exchanges.
func (h *History) Turns() []Event {
	return slices.DeleteFunc(slices.Clone(h.Events), func(e Event) bool { return !e.Kind.IsTurn() })
}

// Before is the position before a turn, counted from 1. The turn after the last gives Now.
func (h *History) Before(turn int) (Position, error) {
	turns := h.Turns()
	switch {
	case turn < 1 || turn > len(turns)+1:
		return Position{}, fmt.Errorf("there is no turn %d: choose from 1 to %d, where %[2]d is the position after the last move", turn, len(turns)+1)
	case turn > len(turns):
		return h.Now, nil
	}
	return turns[turn-1].Before, nil
}

// Settled reports whether the racks left at the end have been counted.
func (h *History) Settled() bool {
	for i := len(h.Events) - 1; i >= 0 && !h.Events[i].Kind.IsTurn(); i-- {
		if h.Events[i].Kind == EndRack {
			return true
		}
	}
	return false
}

// Settlement is the events that count the racks, if a game of two has just ended and both racks are known or follow.
func (h *History) Settlement() (events []Event) {
	end := h.Rules.End(new(h.Now.Standing()))
	racks, known := h.Now.Racks(h.Rules)
	if !known || h.Settled() {
		return nil
	}
	added := h.Rules.Settle(end, [2]int64{h.Rules.Worth(racks[0]), h.Rules.Worth(racks[1])})
	for _, player := range []int{h.Now.Next(), h.Now.Player} {
		counted := racks[player]
		if added[player] > 0 {
			counted = racks[1-player]
		}
		if score := added[player]; score != 0 {
			events = append(events, h.Scored(Event{Kind: EndRack, Player: player, Tiles: counted.Tiles(), Score: score}))
		}
	}
	return events
}

// Racks is those of two players by seat, if both have been told, or one has and the bag is empty.
func (p *Position) Racks(r *Rules) (racks [2]Rack, known bool) {
	if len(p.Seats) != len(racks) {
		return racks, false
	}
	for player, seat := range p.Seats {
		other := p.Seats[1-player]
		if racks[player] = seat.Rack; seat.Rack.Len() == seat.Held {
			continue
		}
		left, _ := r.Unseen(p.Board, other.Rack)
		if len(left) != seat.Held {
			return racks, false
		}
		racks[player] = NewRack(left...)
	}
	return racks, true
}
