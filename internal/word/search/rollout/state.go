package rollout

import (
	"math/bits"
	"math/rand/v2"

	"example.com/bestmove/internal/word/eval/leave"
	"example.com/bestmove/internal/word/game"
	"example.com/bestmove/internal/word/search/endgame"
)

// A state is a game in a playout, but for the board. Arrays have the side on turn first.
type state struct {
	rules     *game.Rules
	racks     [2]game.Rack
	worths    [2]int64 // of the last leaves, in units of 1/leave.Point
	spread    int64    // for the side on turn
	scoreless int
	over      bool

	bag    []game.Tile // in the order of drawing, and shared until an exchange copies it to room
	room   []game.Tile
	random rand.PCG
}

// take makes a turn of the side on turn, and hands over to the other.
func (s *state) take(turn *leave.Turn) {
	rack := turn.Leave
	drawn := min(s.rules.RackSize-rack.Len(), len(s.bag))
	rack.Add(s.bag[:drawn]...)
	s.bag = s.bag[drawn:]
	if turn.IsExchange() {
		s.putBack(turn.Exchanged.Tiles())
	}

	s.spread += turn.Move.Score
	if s.scoreless++; !turn.Move.IsPass() {
		s.scoreless = 0
	}
	switch other := &s.racks[1]; {
	case rack.Len() == 0:
		s.spread += 2 * int64(s.rules.Points(other.Tiles()))
		s.over = true
	case s.scoreless >= endgame.MaxScoreless:
		s.spread += int64(s.rules.Points(other.Tiles()) - s.rules.Points(rack.Tiles()))
		s.over = true
	}

	s.racks, s.spread = [2]game.Rack{s.racks[1], rack}, -s.spread
	s.worths = [2]int64{s.worths[1], worthOf(turn)}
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

func worthOf(turn *leave.Turn) int64 { return turn.Equity - turn.Move.Score*leave.Point }

// lead is a player's spread with the worth of both leaves counted, that player's first.
func lead(spread int64, worths [2]int64) float64 {
	return float64(spread*leave.Point+worths[0]-worths[1]) / leave.Point
}
