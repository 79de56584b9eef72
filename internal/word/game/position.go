package game

import (
	"fmt"
	"slices"
)

// A Position is a game between two turns, as far as it has been told: racks may be unknown,
// and there may be more than two players. Copies share their board and seats, which never change.
type Position struct {
	Board  *Board
	Seats  []Seat // at least two
	Player int    // the seat on turn
	Bag    int
	Run    Run
	Last   *SeenTurn // nil unless it is known
}

// A Seat is one player's part of a position.
type Seat struct {
	Score     int64
	Rack      Rack // as much of it as has been told
	Shown     Rack // as much of it as the other players know
	Held      int  // its true number of tiles
	Exchanges int
}

// A SeenTurn is a turn as the other players see it, with what lay before it.
type SeenTurn struct {
	Board     *Board
	Before    Standing
	Move      Move
	Exchanged int
}

// Start is an empty board, and players whose racks have not been told.
func (r *Rules) Start(players int) Position {
	return Position{Board: r.NewBoard(), Seats: make([]Seat, players)}.Counted(r)
}

// Counted is a position without a past, with the tiles that are off the board shared out among the racks and the bag.
func (p Position) Counted(r *Rules) Position {
	left, _ := r.Unseen(p.Board)
	p.Seats, p.Bag = slices.Clone(p.Seats), len(left)
	for i := range p.Seats {
		seat := &p.Seats[(p.Player+i)%len(p.Seats)]
		if seat.Held = min(r.RackSize, p.Bag); i == 0 && seat.Rack.Len() > 0 && len(left) < len(p.Seats)*r.RackSize {
			seat.Held = min(seat.Held, seat.Rack.Len())
		}
		p.Bag -= seat.Held
	}
	// Whoever is first to move after the bag runs out has a full rack, and follows a play that drew tiles.
	if s := p.Standing(); p.Bag == 0 && (s.Held[0] < r.RackSize || s.Held[1] == 0 || s.Scoreless > 0) {
		p.Run.Late = 1
	}
	return p
}

// Mover is the seat of the player on turn.
func (p *Position) Mover() Seat { return p.Seats[p.Player] }

// Next is the player after the one on turn.
func (p *Position) Next() int { return (p.Player + 1) % len(p.Seats) }

// WithSeat is the position with one seat edited.
func (p Position) WithSeat(player int, edit func(*Seat)) Position {
	p.Seats = slices.Clone(p.Seats)
	edit(&p.Seats[player])
	return p
}

// AsSeen is the position without what the player on turn cannot know of the other racks.
func (p Position) AsSeen() Position {
	p.Seats = slices.Clone(p.Seats)
	for player := range p.Seats {
		if player != p.Player {
			p.Seats[player].Rack = p.Seats[player].Shown
		}
	}
	return p
}

// Standing is that of the player on turn against the next, but for the score, which is the best of the others'.
func (p *Position) Standing() Standing {
	us, them := p.Mover(), p.Seats[p.Next()]
	for player, seat := range p.Seats {
		if player != p.Player {
			them.Score = max(them.Score, seat.Score)
		}
	}
	return Standing{
		Scores: [2]int64{us.Score, them.Score}, Held: [2]int{us.Held, them.Held}, Exchanges: [2]int{us.Exchanges, them.Exchanges},
		Bag: p.Bag, Opened: !p.Board.IsEmpty(), Run: p.Run,
	}
}

// After is the position when the player on turn has taken a turn of this kind, and drawn tiles that have
// not been told. An exchange may give only its count. A withdrawal shows the action's tiles and lays none.
func (p Position) After(r *Rules, kind Kind, a Action, exchanged int) Position {
	standing := p.Standing()
	seen := &SeenTurn{Board: p.Board, Before: standing, Move: a.Move, Exchanged: exchanged}
	p = p.WithSeat(p.Player, func(seat *Seat) {
		if kind == Withdrawal {
			seat.Shown, _ = seat.Shown.Without(a.Used())
			seat.Shown.Add(a.Used()[:min(len(a.Used()), MaxRack-seat.Shown.Len())]...)
			a, seen = Action{}, nil
		}
		r.Advance(&standing, kind, len(a.Move.Tiles())+exchanged, a.Move.Score)
		seat.Score, seat.Held, seat.Exchanges = standing.Scores[1], standing.Held[1], standing.Exchanges[1]
		seat.Rack, _ = seat.Rack.Without(a.Used())
		if seat.Shown, _ = seat.Shown.Without(a.Move.Tiles()); kind == Exchange {
			seat.Shown = Rack{}
		}
	})
	if kind == Play {
		p.Board = p.Board.After(a.Move)
	}
	p.Player, p.Bag, p.Run, p.Last = p.Next(), standing.Bag, standing.Run, seen
	return p
}

// A View is what the player on turn knows, and so all that a search may use.
type View struct {
	Rules *Rules
	Board *Board
	Standing
	Rack   Rack
	Unseen []Tile    // the bag and the other rack, sorted
	Known  Rack      // the part of those that is sure to be on the other rack
	Last   *SeenTurn // the opponent's, or nil
}

// View takes the rack that has been told for the whole rack, and any tiles that it lacks to be in the bag.
func (p *Position) View(r *Rules) View {
	v := View{Rules: r, Board: p.Board, Standing: p.Standing(), Rack: p.Mover().Rack, Known: p.Seats[p.Next()].Shown, Last: p.Last}
	v.Unseen, _ = r.Unseen(p.Board, v.Rack)
	v.Bag = max(len(v.Unseen)-r.RackSize, 0)
	v.Held = [2]int{v.Rack.Len(), len(v.Unseen) - v.Bag}
	return v
}

// Opponent is the other rack once the bag is empty, and empty until then.
func (v *View) Opponent() Rack {
	if v.Bag > 0 {
		return Rack{}
	}
	return NewRack(v.Unseen...)
}

// Leave is what an action keeps.
func (v *View) Leave(a Action) Rack {
	leave, _ := v.Rack.Without(a.Used())
	return leave
}

// CheckKnown fails unless the opponent can hold the Known tiles.
func (v *View) CheckKnown() error {
	spell := v.Rules.Alphabet.Spell
	if _, missing := Remove(v.Unseen, v.Known.Tiles()); missing != NoTile {
		return fmt.Errorf("the opponent's rack is given as %s, but the set has no further %s beside the board and our rack", spell(v.Known.Tiles()...), spell(missing))
	}
	if v.Known.Len() > v.Held[1] {
		return fmt.Errorf("the opponent's rack is given as %s, but it holds %d tiles", spell(v.Known.Tiles()...), v.Held[1])
	}
	return nil
}
