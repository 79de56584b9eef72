package endgame

import (
	"cmp"
	"context"
	"slices"

	"example.com/bestmove/internal/word/game"
	"example.com/bestmove/internal/word/gametest"
	"example.com/bestmove/internal/word/lexicon"
	"example.com/bestmove/internal/word/movegen"
)

// minimax is the plain twin of Solve: every line, straight from the rules of a game.State.
type minimax struct {
	lexicon *lexicon.Lexicon
	// nodesLeft runs out on an endgame too large for it.
	nodesLeft int
	known     map[minimaxKey][]Line
}

type minimaxKey struct {
	board        string
	ours, theirs game.Rack
	run          game.Run
	atNil        bool
}

// lines is the best line after each first move, best first.
func (m *minimax) lines(s game.State) []Line {
	var squares []byte
	for square := range s.Board.Squares {
		squares = append(squares, byte(s.Board.At(square)))
	}
	key := minimaxKey{string(squares), s.Mover().Rack, s.Seats[s.Next()].Rack, s.Run, s.Standing().Scores == [2]int64{}}
	if key.run.Late = min(key.run.Late, 2); !s.Rules.Ending.LastTurns {
		key.run.Late = 0
	}
	if lines, ok := m.known[key]; ok {
		return lines
	}
	if m.nodesLeft--; m.nodesLeft < 0 {
		return []Line{{}}
	}
	var lines []Line
	for _, move := range append(legalMoves(m.lexicon, s), game.Move{}) {
		next, racks, over := after(s, move)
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

func legalMoves(lex *lexicon.Lexicon, s game.State) []game.Move {
	return movesOf(lex, s.Rules, s.Board, s.Mover().Rack)
}

func movesOf(lex *lexicon.Lexicon, rules *game.Rules, board *game.Board, rack game.Rack) []game.Move {
	moves, err := movegen.All(context.Background(), rules, lex, board, rack)
	if err != nil {
		panic(err)
	}
	return moves
}

// after is the next state, and what the racks add for the mover if the game is then over.
func after(s game.State, move game.Move) (next game.State, racks int64, over bool) {
	next = s.After(game.Action{Move: move})
	final, us, them := next.Scores(), s.Player, s.Next()
	return next, final[us] - next.Seats[us].Score - final[them] + next.Seats[them].Score, next.End() != game.NotOver
}

// A problem is a view with an empty bag, and its words.
type problem struct {
	*game.View
	lexicon *lexicon.Lexicon
}

func (p problem) state() game.State { return p.Deal(p.Opponent(), nil, nil) }

// randomProblem has racks of 1 to maxRack tiles, and two times in three an odd ending.
func randomProblem(seed uint64, maxSide, maxRack int) problem {
	g := gametest.New(seed, maxSide, maxRack)
	if seed%8 == 0 { // spreads too great for the table
		for square := range g.Rules.NewBoard().Squares {
			g.Rules.Layout.Set(square, game.Bonus{Letter: 1, Word: game.MaxMultiplier})
		}
		for letter := range g.Rules.Alphabet.Size() {
			g.Rules.Values[1+letter] = g.IntN(game.MaxPoints)
		}
	}
	if seed%3 > 0 {
		g.RandomEnding()
	}
	return problem{g.View(max(g.Rules.RackSize-g.IntN(2), 1), 0), g.Lexicon}
}
