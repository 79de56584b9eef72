// Package rollout ranks turns by the chance of winning the game.
//
// A candidate is played, and then both sides play by score plus leave for a few
// plies, or to the end once the bag is empty. A model turns the position
// reached into a chance of winning. Candidates are raced on shared deals. With an
// empty bag nothing is left to chance, and the endgame is solved instead.
package rollout

import (
	"context"

	"example.com/bestmove/internal/word/eval/leave"
	"example.com/bestmove/internal/word/game"
	"example.com/bestmove/internal/word/lexicon"
	"example.com/bestmove/internal/word/search/formula"
)

// A Judge weighs turns under one set of rules. It is safe for concurrent use.
type Judge struct {
	Rules   *game.Rules
	Lexicon *lexicon.Lexicon
	Leaves  *leave.Table
	Model   Model
}

// NewJudge plays a few quick games, to scale its model to the rules. It fails only if it is cancelled.
func NewJudge(ctx context.Context, rules *game.Rules, lex *lexicon.Lexicon, leaves *leave.Table) (*Judge, error) {
	j := &Judge{Rules: rules, Lexicon: lex, Leaves: leaves}
	j.Model = j.measure(ctx)
	return j, ctx.Err()
}

// A Position is a game as the player on turn sees it.
type Position struct {
	Board     *game.Board
	Rack      game.Rack   // of at most the rules' size
	Unseen    []game.Tile // the bag and the opponent's rack, sorted
	Spread    int64       // our score less theirs
	Scoreless int         // turns in a row that laid no tile
}

// Bag is the number of tiles left to draw.
func (j *Judge) Bag(p Position) int { return max(len(p.Unseen)-j.Rules.RackSize, 0) }

// newStatic is a player by score plus leave.
func (j *Judge) newStatic() *leave.Player { return leave.NewPlayer(j.Rules, j.Lexicon, j.Leaves) }

func (j *Judge) problem(p Position) *formula.Problem {
	return &formula.Problem{Rules: j.Rules, Lexicon: j.Lexicon, Board: p.Board, Rack: p.Rack, Unseen: p.Unseen}
}
