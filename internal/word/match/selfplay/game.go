// Package selfplay referees games between two programs: it deals, keeps the score and knows when a game is over.
package selfplay

import (
	"encoding/binary"
	"math/rand/v2"

	"example.com/bestmove/internal/word/eval/leave"
	"example.com/bestmove/internal/word/game"
	"example.com/bestmove/internal/word/lexicon"
	"example.com/bestmove/internal/word/movegen"
	"example.com/bestmove/internal/word/search/endgame"
)

// A View is what the player on turn may know. It holds until that turn is taken.
type View struct {
	Board *game.Board
	// Search is the same position. A player must undo what it plays on it.
	Search               *movegen.Board
	Rack                 game.Rack
	Bag                  int
	Score, OpponentScore int64
	Scoreless            int // turns in a row that laid no tile
	// Opponent is the other rack once the bag is empty, and empty until then.
	Opponent game.Rack
}

// A Game is a table at which one game after another is played. Each goroutine needs its own.
type Game struct {
	rules  *game.Rules
	board  *game.Board
	search *movegen.Board
	bag    bag
	racks  [2]game.Rack
	scores [2]int64

	turns, scoreless int
	over             bool
}

// New is a table. Deal starts a game on it.
func New(rules *game.Rules, lex *lexicon.Lexicon) *Game {
	empty := rules.NewBoard()
	tiles, _ := rules.Unseen(empty)
	return &Game{rules: rules, search: movegen.NewBoard(rules, lex, empty), bag: bag{set: tiles}}
}

// Random is a stream that depends on the seed and the numbers alone, of which there are up to three.
func Random(seed uint64, numbers ...int) *rand.Rand {
	var key [32]byte
	binary.LittleEndian.PutUint64(key[:], seed)
	for i, number := range numbers {
		binary.LittleEndian.PutUint64(key[8+8*i:], uint64(number))
	}
	return rand.New(rand.NewChaCha8(key))
}

// Deal starts a new game, whose luck all comes from the stream. Seat 0 moves first.
func (g *Game) Deal(random *rand.Rand) {
	*g = Game{rules: g.rules, board: g.rules.NewBoard(), search: g.search, bag: g.bag}
	g.search.Reset(g.board)
	g.bag.fill(random)
	for seat := range g.racks {
		g.bag.refill(seat, &g.racks[seat], g.rules.RackSize)
	}
}

// Over reports whether a player has gone out, or six turns in a row laid no tile.
func (g *Game) Over() bool { return g.over }

// Seat is that of the player on turn.
func (g *Game) Seat() int { return g.turns % 2 }

// Turns is how many have been taken.
func (g *Game) Turns() int { return g.turns }

// Scores is by seat, and once the game is over includes the tiles left on the racks.
func (g *Game) Scores() [2]int64 { return g.scores }

// View is the game as the player on turn sees it.
func (g *Game) View() View {
	seat := g.Seat()
	view := View{
		Board: g.board, Search: g.search, Rack: g.racks[seat], Bag: g.bag.len(),
		Score: g.scores[seat], OpponentScore: g.scores[1-seat], Scoreless: g.scoreless,
	}
	if view.Bag == 0 {
		view.Opponent = g.racks[1-seat]
	}
	return view
}

// Take makes a legal turn for the player on turn. Of the turn, Move and Exchanged count.
func (g *Game) Take(turn leave.Turn) {
	seat := g.Seat()
	rack := &g.racks[seat]
	if turn.IsExchange() {
		*rack, _ = rack.Without(turn.Exchanged.Tiles())
		g.bag.refill(seat, rack, g.rules.RackSize)
		g.bag.putBack(seat, turn.Exchanged.Tiles())
	} else if !turn.Move.IsPass() {
		g.board.Play(turn.Move)
		g.search.Play(&turn.Move)
		g.scores[seat] += turn.Move.Score
		*rack, _ = rack.Without(turn.Move.Tiles())
		g.bag.refill(seat, rack, g.rules.RackSize)
	}
	g.turns++
	if g.scoreless++; !turn.Move.IsPass() {
		g.scoreless = 0
	}
	g.settle(seat)
}

// settle ends the game if the last turn, taken from this seat, did.
func (g *Game) settle(seat int) {
	switch {
	case g.racks[seat].Len() == 0:
		g.scores[seat] += 2 * int64(g.rules.Points(g.racks[1-seat].Tiles()))
		g.over = true
	case g.scoreless == endgame.MaxScoreless:
		for seat := range g.racks {
			g.scores[seat] -= int64(g.rules.Points(g.racks[seat].Tiles()))
		}
		g.over = true
	}
}
