package endgame

import (
	"cmp"
	"slices"

	"example.com/bestmove/internal/word/game"
	"example.com/bestmove/internal/word/gametest"
	"example.com/bestmove/internal/word/movegen"
)

// minimax is the plain twin of Solve: every line, straight from the rules.
type minimax struct {
	// nodesLeft runs out on an endgame too large for it.
	nodesLeft int
	known     map[minimaxKey][]Line
}

type minimaxKey struct {
	board        string
	ours, theirs game.Rack
	scoreless    int
}

// lines is the best line after each first move, best first.
func (m *minimax) lines(p Problem) []Line {
	var squares []byte
	for square := range p.Board.Squares {
		squares = append(squares, byte(p.Board.At(square)))
	}
	key := minimaxKey{string(squares), p.Ours, p.Theirs, p.Scoreless}
	if lines, ok := m.known[key]; ok {
		return lines
	}
	if m.nodesLeft--; m.nodesLeft < 0 {
		return []Line{{}}
	}
	moves, err := movegen.All(p.Rules, p.Lexicon, p.Board, p.Ours)
	if err != nil {
		panic(err)
	}
	var lines []Line
	for _, move := range append(moves, game.Move{}) {
		next, racks, over := after(p, move)
		rest := Line{Spread: -racks, Racks: -racks}
		if !over {
			rest = m.lines(next)[0]
		}
		lines = append(lines, Line{append([]game.Move{move}, rest.Moves...), move.Score - rest.Spread, -rest.Racks})
	}
	slices.SortStableFunc(lines, func(a, b Line) int { return cmp.Compare(b.Spread, a.Spread) })
	m.known[key] = lines
	return lines
}

// after is the opponent's problem, or what the racks add for the mover if the game is over.
func after(p Problem, move game.Move) (next Problem, racks int64, over bool) {
	leave, _ := p.Ours.Without(move.Tiles())
	next = Problem{Rules: p.Rules, Lexicon: p.Lexicon, Board: p.Board.After(move), Ours: p.Theirs, Theirs: leave}
	if move.IsPass() {
		next.Scoreless = p.Scoreless + 1
	}
	ours, theirs := int64(p.Rules.Points(leave.Tiles())), int64(p.Rules.Points(p.Theirs.Tiles()))
	if leave.Len() == 0 {
		return next, 2 * theirs, true
	}
	return next, theirs - ours, next.Scoreless == 6
}

// randomProblem has racks of 1 to maxRack tiles.
func randomProblem(seed uint64, maxSide, maxRack int) Problem {
	g := gametest.New(seed, maxSide, maxRack)
	if seed%8 == 0 { // spreads too great for the table
		for square := range g.Rules.NewBoard().Squares {
			g.Rules.Layout.Set(square, game.Bonus{Letter: 1, Word: game.MaxMultiplier})
		}
		for letter := range g.Rules.Alphabet.Size() {
			g.Rules.Values[1+letter] = g.IntN(game.MaxPoints)
		}
	}
	rack := func() game.Rack { return game.NewRack(g.Tiles(max(g.Rules.RackSize-g.IntN(2), 1))...) }
	return Problem{Rules: g.Rules, Lexicon: g.Lexicon, Board: g.Board(), Ours: rack(), Theirs: rack(), Scoreless: g.IntN(2) * g.IntN(6)}
}
