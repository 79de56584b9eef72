package eval

import (
	"math"
	"math/bits"

	"example.com/bestmove/internal/word/eval/leave"
	"example.com/bestmove/internal/word/game"
	"example.com/bestmove/internal/word/lexicon"
	"example.com/bestmove/internal/word/movegen"
)

// stillToPlay is what it costs not to go out once the bag is empty, in points of the rack.
const stillToPlay = 5

// A Candidate is an action with its static evaluation.
type Candidate struct {
	game.Action
	Leave  game.Rack
	Equity int64 // score plus leave, in units of 1/leave.Point
}

// Worth is the leave's part of the equity.
func (c *Candidate) Worth() int64 { return c.Equity - c.Move.Score*leave.Point }

// A Player is the static player: it takes turns by score plus leave, without looking
// ahead and without allocating. Each goroutine needs its own.
type Player struct {
	rules  *game.Rules
	table  *leave.Table
	hand   *movegen.Hand
	values []int32
}

// NewPlayer holds no tiles yet.
func NewPlayer(rules *game.Rules, lex *lexicon.Lexicon, table *leave.Table) *Player {
	return &Player{rules: rules, table: table, hand: movegen.NewHand(rules, lex), values: make([]int32, 1<<rules.RackSize)}
}

// Hold gives the player a rack of at most the rules' size, with so many tiles in the bag. The
// opponent's rack counts only if the bag is empty. Then going out earns what the rules give for it, and
// any other leave costs what it would if the opponent went out, and a little more.
func (p *Player) Hold(rack game.Rack, bag int, opponent game.Rack) {
	p.values = p.values[:1<<rack.Len()]
	if bag > 0 {
		p.table.Fill(rack, p.values)
	} else {
		point := int32(leave.Point * p.rules.Swing(game.WentOut, 0, 1))
		p.values[0] = -stillToPlay * point
		for place, tile := range rack.Tiles() {
			for kept, value := range p.values[:1<<place] {
				p.values[1<<place+kept] = value - point*int32(p.rules.Values[tile])
			}
		}
		p.values[0] = point * int32(p.rules.Worth(opponent))
	}
	p.hand.Set(rack, p.values)
}

// Hand is the rack held with its leave values, for the searches of a movegen.Board.
func (p *Player) Hand() *movegen.Hand { return p.hand }

// Weigh evaluates an action with tiles of the rack held.
func (p *Player) Weigh(a game.Action) Candidate {
	rack := p.hand.Rack()
	left, _ := rack.Without(a.Used())
	rest, kept := left.Tiles(), 0
	for place, tile := range rack.Tiles() {
		if len(rest) > 0 && rest[0] == tile {
			rest, kept = rest[1:], kept|1<<place
		}
	}
	return Candidate{a, left, a.Move.Score*leave.Point + int64(p.values[kept])}
}

// Best is the action of highest equity with the rack held. It passes only if nothing else is legal.
func (p *Player) Best(board *movegen.Board, s *game.Standing) Candidate {
	move, equity := board.Best(p.hand)
	return p.OrExchange(move, equity, s)
}

// Choose is Hold and Best in a view, to whose position it resets the board.
func (p *Player) Choose(board *movegen.Board, v *game.View) Candidate {
	board.Reset(v.Board)
	p.Hold(v.Rack, v.Bag, v.Opponent())
	return p.Best(board, &v.Standing)
}

// OrExchange is the better of the best exchange and a move that a search found for Hand.
func (p *Player) OrExchange(move game.Move, equity int64, s *game.Standing) Candidate {
	rack := p.hand.Rack()
	if most := p.rules.MostExchanged(s); most > 0 && rack.Len() > 0 && (move.IsPass() || int64(p.hand.BestLeave()) > equity) {
		if kept, worth := p.bestToKeep(rack.Len()-most, rack.Len()); move.IsPass() || int64(worth) > equity {
			return exchange(rack, kept, worth)
		}
	}
	left, _ := rack.Without(move.Tiles())
	return Candidate{game.Action{Move: move}, left, equity}
}

// BestExchange is the best one of so many tiles of the rack held.
func (p *Player) BestExchange(tiles int) Candidate {
	rack := p.hand.Rack()
	kept, worth := p.bestToKeep(rack.Len()-tiles, rack.Len()-tiles)
	return exchange(rack, kept, worth)
}

// bestToKeep is the best part, short of the whole rack, of least to most tiles.
func (p *Player) bestToKeep(least, most int) (best int, worth int32) {
	worth = math.MinInt32
	for kept, value := range p.values[:len(p.values)-1] {
		if size := bits.OnesCount(uint(kept)); value > worth && least <= size && size <= most {
			best, worth = kept, value
		}
	}
	return best, worth
}

func exchange(rack game.Rack, kept int, worth int32) Candidate {
	c := Candidate{Equity: int64(worth)}
	for place, tile := range rack.Tiles() {
		if kept>>place&1 != 0 {
			c.Leave.Add(tile)
		} else {
			c.Exchanged.Add(tile)
		}
	}
	return c
}
