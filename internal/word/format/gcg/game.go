package gcg

import (
	"example.com/bestmove/internal/base/fault"
	"example.com/bestmove/internal/word/game"
)

// A Game is a record played out under some rules.
type Game struct {
	File    string
	Players []Player
	Events  []Event
	// Final is the position after the last event.
	Final Position
	// Warnings tell, with file and line, where the record disagrees with the rules or itself.
	Warnings []string
}

// A Position is the state of a game as one player sees it. Positions share
// boards, so clone one before changing it.
type Position struct {
	Board     *game.Board
	Player    int       // an index into Players and Scores
	Rack      game.Rack // empty if unknown, short if partly known
	Scores    []int64   // as recorded
	Scoreless int       // turns in a row that scored nothing
}

// Standing is the player's score and that of the best opponent.
func (p *Position) Standing() (us, them int64) {
	them = p.Scores[(p.Player+1)%len(p.Scores)]
	for player, score := range p.Scores {
		if player != p.Player {
			them = max(them, score)
		}
	}
	return p.Scores[p.Player], them
}

// An Event is one line of play, with the position before it.
type Event struct {
	Position
	Kind Kind
	Line int
	// Turn counts plays, passes and exchanges from 1. Other events have the turn that they follow.
	Turn int

	Move      game.Move   // of a play or its withdrawal, with the recomputed score
	Withdrawn bool        // this play was then challenged off
	Tiles     []game.Tile // exchanged, if known, or counted at the end
	Exchanged int         // how many tiles were exchanged

	// Recomputed is what the rules give; for a bonus or a penalty, what was recorded.
	Recorded, Recomputed int64
	Note                 string
}

// Turns lists the plays, passes and exchanges.
func (g *Game) Turns() []Event {
	var turns []Event
	for _, event := range g.Events {
		if event.Kind.IsTurn() {
			turns = append(turns, event)
		}
	}
	return turns
}

// Over reports whether the racks left at the end have been counted.
func (g *Game) Over() bool {
	for i := len(g.Events) - 1; i >= 0 && !g.Events[i].Kind.IsTurn(); i-- {
		if g.Events[i].Kind == EndRack {
			return true
		}
	}
	return false
}

// Before is the position before a turn, counted from 1. The turn after the last gives Final.
func (g *Game) Before(turn int) (Position, error) {
	turns := g.Turns()
	switch {
	case turn < 1 || turn > len(turns)+1:
		return Position{}, fault.At(g.File, 0, "there is no turn %d: choose from 1 to %d, where %[2]d is the position after the last move", turn, len(turns)+1)
	case turn > len(turns):
		return g.Final, nil
	}
	return turns[turn-1].Position, nil
}
