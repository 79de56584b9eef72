package rollout

import (
	"math/bits"
	"math/rand/v2"

	"example.com/bestmove/internal/word/eval"
	"example.com/bestmove/internal/word/game"
)

// A state is the fast twin of a game.State, without the board: it changes in place, and both
// players draw from the front of its bag. Pairs have the side on turn first.
type state struct {
	game.Standing
	rules  *game.Rules
	racks  [2]game.Rack
	worths [2]int64 // of the last leaves, in units of 1/leave.Point

	bag    []game.Tile // shared until an exchange copies it to room
	room   []game.Tile
	random rand.PCG
}

// take makes a turn of the side on turn, and hands over to the other.
func (s *state) take(c *eval.Candidate) game.End {
	s.rules.Advance(&s.Standing, c.Kind(), len(c.Used()), c.Move.Score)
	rack := c.Leave
	drawn := s.Held[1] - rack.Len()
	rack.Add(s.bag[:drawn]...)
	if s.bag = s.bag[drawn:]; c.Kind() == game.Exchange {
		s.putBack(c.Exchanged.Tiles())
	}
	s.racks, s.worths = [2]game.Rack{s.racks[1], rack}, [2]int64{s.worths[1], c.Worth()}
	return s.rules.End(&s.Standing)
}

// putBack swaps each tile into a random place, which leaves a fair shuffle fair.
func (s *state) putBack(tiles []game.Tile) {
	s.room = append(s.room[:0], s.bag...)
	for _, tile := range tiles {
		last := len(s.room)
		place, _ := bits.Mul64(s.random.Uint64(), uint64(last+1))
		s.room = append(s.room, tile)
		s.room[last], s.room[place] = s.room[place], tile
	}
	s.bag = s.room
}

// outlook is that of the side on turn.
func (s *state) outlook(m eval.Model, end game.End) eval.Outlook {
	if end == game.NotOver {
		return m.Forecast(eval.Lead(s.Spread(), s.worths), s.Bag+s.Held[1])
	}
	return m.Final(s.Spread() + s.rules.Swing(end, s.rules.Worth(s.racks[0]), s.rules.Worth(s.racks[1])))
}
