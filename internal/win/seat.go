package win

import (
	"slices"

	"example.com/bestmove/internal/game"
	"example.com/bestmove/internal/leave"
	"example.com/bestmove/internal/movegen"
)

// A seat takes the turns of a leave.Player, with less work.
//
// It prepares a rack only when it must. And it searches a rack with a blank as two hands, one that
// keeps the blank and one that plays it: in a single hand, the bound of every slot that
// only the blank can fill would also count the worth of keeping it, and so prune little.
type seat struct {
	*Judge
	player  *leave.Player
	hands   []*movegen.Hand // those in use
	surveys [2]movegen.Survey

	keeping, playing *movegen.Hand
	values           []int32 // the leaves of those two
}

func (j *Judge) newSeat() *seat {
	return &seat{
		Judge: j, player: leave.NewPlayer(j.Rules, j.Lexicon, j.Leaves), values: make([]int32, 2<<j.Rules.RackSize),
		keeping: movegen.NewHand(j.Rules, j.Lexicon), playing: movegen.NewHand(j.Rules, j.Lexicon),
	}
}

// hold is leave.Player.Hold. While tiles may be exchanged, only the rack counts.
func (s *seat) hold(rack game.Rack, bag int, opponent game.Rack) {
	if bag >= s.Rules.RackSize && s.player.MayExchange() && s.player.Hand().Rack() == rack {
		return
	}
	s.player.Hold(rack, bag, opponent)
	s.hands = append(s.hands[:0], s.player.Hand())
	if letters := slices.Index(rack.Tiles(), game.Blank); letters > 0 && bag > 0 {
		s.split(rack, letters)
	}
}

// split makes two hands of a rack that has so many letters, and then blanks.
func (s *seat) split(rack game.Rack, letters int) {
	all := s.values[:1<<rack.Len()]
	s.Leaves.Fill(rack, all)
	withBlanks := all[len(all)-1<<letters:] // the leaves that keep every blank
	s.keeping.Set(game.NewRack(rack.Tiles()[:letters]...), append(s.values[len(all):len(all)], withBlanks...))
	// The second hand has the first one's moves too, but undervalues them.
	worst := slices.Min(all)
	for kept := range withBlanks {
		withBlanks[kept] = worst
	}
	s.playing.Set(rack, all)
	s.hands = append(s.hands[:0], s.keeping, s.playing)
}

// best is the turn of highest equity.
func (s *seat) best(board *movegen.Board) leave.Turn {
	return s.choose(func(hand int) (game.Move, int64) { return board.Best(s.hands[hand]) })
}

// survey prepares for reply.
func (s *seat) survey(board *movegen.Board) {
	for i, hand := range s.hands {
		board.Survey(&s.surveys[i], hand)
	}
}

// reply is best, when exactly one move has been played since the survey.
func (s *seat) reply(board *movegen.Board) leave.Turn {
	return s.choose(func(hand int) (game.Move, int64) { return board.Reply(&s.surveys[hand]) })
}

func (s *seat) choose(search func(hand int) (game.Move, int64)) leave.Turn {
	best, most := search(0)
	if len(s.hands) > 1 {
		move, equity := search(1)
		if !move.IsPass() && (best.IsPass() || equity > most || equity == most && game.ComparePlaces(move, best) < 0) {
			best, most = move, equity
		}
	}
	return s.player.OrExchange(best, most)
}
