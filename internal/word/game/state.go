package game

import (
	"math/rand/v2"
	"slices"
)

// A State is everything about a game of two: both racks, and the order of the bag.
// It never changes, so to undo an action is to go back to the state before it.
type State struct {
	Rules *Rules
	Position
	bag bag
}

// Deal starts a game whose luck all comes from the stream. Seat 0 moves first.
func (r *Rules) Deal(random *rand.Rand) State {
	s := State{Rules: r, Position: r.Start(2), bag: bag{random: random}}
	s.bag.tiles, _ = r.Unseen(s.Board)
	random.Shuffle(len(s.bag.tiles), s.bag.swap)
	for player := range s.Seats {
		s.bag.refill(player, &s.Seats[player])
	}
	return s
}

// Deal is the game as it may be, with the viewer in seat 0: the unseen tiles are this rack and this bag.
// The stream may be nil if nobody is to exchange.
func (v *View) Deal(opponent Rack, inBag []Tile, random *rand.Rand) State {
	seats := []Seat{
		{Score: v.Scores[0], Rack: v.Rack, Held: v.Rack.Len(), Exchanges: v.Exchanges[0]},
		{Score: v.Scores[1], Rack: opponent, Shown: v.Known, Held: opponent.Len(), Exchanges: v.Exchanges[1]},
	}
	return State{v.Rules, Position{Board: v.Board, Seats: seats, Bag: len(inBag), Run: v.Run, Last: v.Last}, bag{inBag, random}}
}

// Reversed is the state with the bag in the opposite order.
func (s State) Reversed() State {
	s.bag.tiles = slices.Clone(s.bag.tiles)
	slices.Reverse(s.bag.tiles)
	return s
}

// View is the game as the player on turn sees it.
func (s *State) View() View {
	other := s.Seats[s.Next()]
	unseen := slices.Concat(other.Rack.Tiles(), s.bag.tiles)
	slices.Sort(unseen)
	return View{Rules: s.Rules, Board: s.Board, Standing: s.Standing(), Rack: s.Mover().Rack, Unseen: unseen, Known: other.Shown, Last: s.Last}
}

// After is the state when the player on turn has taken a legal action, and drawn. View.Check tells which are legal.
func (s State) After(a Action) State {
	player := s.Player
	s.Position = s.Position.After(s.Rules, a.Kind(), a, a.Exchanged.Len())
	s.bag.refill(player, &s.Seats[player])
	s.bag.putBack(player, a.Exchanged.Tiles())
	return s
}

// End tells whether the game is over.
func (s *State) End() End { return s.Rules.End(new(s.Standing())) }

// Scores is by seat, and once the game is over counts the tiles left on the racks.
func (s *State) Scores() [2]int64 {
	added := s.Rules.Settle(s.End(), [2]int64{s.Rules.Worth(s.Seats[0].Rack), s.Rules.Worth(s.Seats[1].Rack)})
	return [2]int64{s.Seats[0].Score + added[0], s.Seats[1].Score + added[1]}
}
