package leave

import (
	"math"

	"example.com/bestmove/internal/word/game"
	"example.com/bestmove/internal/word/lexicon"
	"example.com/bestmove/internal/word/movegen"
)

// stillToPlay is what it costs, beyond the tiles, not to go out once the bag is empty.
const stillToPlay = 10 * Point

// A Turn is a play, an exchange or a pass.
type Turn struct {
	Move      game.Move // a pass unless tiles are laid
	Exchanged game.Rack // the tiles put back in the bag, if any
	Leave     game.Rack
	Equity    int64 // score plus leave, in units of 1/Point
}

// IsExchange reports whether the turn puts tiles back.
func (t *Turn) IsExchange() bool { return t.Exchanged.Len() > 0 }

// A Player takes turns by score plus leave, without looking ahead and without
// allocating. Each goroutine needs its own.
type Player struct {
	rules  *game.Rules
	table  *Table
	hand   *movegen.Hand
	values []int32
	bag    int
}

// NewPlayer holds no tiles yet.
func NewPlayer(rules *game.Rules, lex *lexicon.Lexicon, table *Table) *Player {
	return &Player{rules: rules, table: table, hand: movegen.NewHand(rules, lex), values: make([]int32, 1<<rules.RackSize)}
}

// Hold gives the player a rack of at most the rules' size, with so many tiles in the bag. The
// opponent's rack counts only if the bag is empty. Then going out earns twice its points, and any
// other leave costs twice its own and a little more, as the opponent may go out first.
func (p *Player) Hold(rack game.Rack, bag int, opponent game.Rack) {
	p.bag, p.values = bag, p.values[:1<<rack.Len()]
	if bag > 0 {
		p.table.Fill(rack, p.values)
	} else {
		p.values[0] = -stillToPlay
		for place, tile := range rack.Tiles() {
			for kept, value := range p.values[:1<<place] {
				p.values[1<<place+kept] = value - int32(2*Point*p.rules.Values[tile])
			}
		}
		p.values[0] = int32(2 * Point * p.rules.Points(opponent.Tiles()))
	}
	p.hand.Set(rack, p.values)
}

// Hand is the rack held with its leave values, for the searches of a movegen.Board.
func (p *Player) Hand() *movegen.Hand { return p.hand }

// Worth is the value of keeping a part of the rack held. Unlike Table.Value it knows of an empty bag.
func (p *Player) Worth(leave game.Rack) int32 {
	rack, rest, kept := p.hand.Rack(), leave.Tiles(), 0
	for place, tile := range rack.Tiles() {
		if len(rest) > 0 && rest[0] == tile {
			rest, kept = rest[1:], kept|1<<place
		}
	}
	return p.values[kept]
}

// MayExchange reports whether the bag holds a full rack's worth of tiles.
func (p *Player) MayExchange() bool { return p.bag >= p.rules.RackSize }

// Best is the turn of highest equity with the rack held. It passes only if nothing else is legal.
func (p *Player) Best(board *movegen.Board) Turn { return p.OrExchange(board.Best(p.hand)) }

// OrExchange is the better of the best exchange and a move that a search found for Hand.
func (p *Player) OrExchange(move game.Move, equity int64) Turn {
	rack := p.hand.Rack()
	if p.MayExchange() && rack.Len() > 0 {
		if kept, worth := p.bestToKeep(); move.IsPass() || int64(worth) > equity {
			return exchange(rack, kept, worth)
		}
	}
	leave, _ := rack.Without(move.Tiles())
	return Turn{Move: move, Leave: leave, Equity: equity}
}

func (p *Player) bestToKeep() (best int, worth int32) {
	worth = math.MinInt32
	for kept, value := range p.values[:len(p.values)-1] {
		if value > worth {
			best, worth = kept, value
		}
	}
	return best, worth
}

func exchange(rack game.Rack, kept int, worth int32) Turn {
	turn := Turn{Equity: int64(worth)}
	for place, tile := range rack.Tiles() {
		if kept>>place&1 != 0 {
			turn.Leave.Add(tile)
		} else {
			turn.Exchanged.Add(tile)
		}
	}
	return turn
}
