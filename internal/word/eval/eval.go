// Package eval says what a position is worth without a search: an action by score
// plus leave, and a lead as a chance of winning.
package eval

import (
	"example.com/bestmove/internal/word/eval/leave"
	"example.com/bestmove/internal/word/game"
	"example.com/bestmove/internal/word/lexicon"
	"example.com/bestmove/internal/word/movegen"
)

// An Evaluator judges positions under one set of rules. It is safe for concurrent use.
type Evaluator struct {
	Rules   *game.Rules
	Lexicon *lexicon.Lexicon
	Leaves  *leave.Table
	// Model is needed only for chances. Calibrate sets it.
	Model Model
}

// NewPlayer is a static player.
func (e *Evaluator) NewPlayer() *Player { return NewPlayer(e.Rules, e.Lexicon, e.Leaves) }

// NewBoard is a board for the static player.
func (e *Evaluator) NewBoard(position *game.Board) *movegen.Board {
	return movegen.NewBoard(e.Rules, e.Lexicon, position)
}

// Holder is a static player that holds the view's rack.
func (e *Evaluator) Holder(v *game.View) *Player {
	player := e.NewPlayer()
	player.Hold(v.Rack, v.Bag, v.Opponent())
	return player
}

// An Estimate is how the game is expected to end after a candidate.
type Estimate struct {
	Candidate
	Outlook
	Value, Error float64 // see Model.Value; and its standard error
	Reply        float64 // the opponent's mean score
	Iterations   int
}
