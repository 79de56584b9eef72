// Package endgame finds the best line once the bag is empty and both racks are known.
//
// The one question that the search answers is whether the player to move can gain
// so many points (search.go); asking it a few times gives a position's value
// (line.go). Every line is played to the end of the game. At first only the moves
// that look best (order.go) are tried, and each round tries more, until a round
// leaves out nothing that matters: its result is proven.
package endgame

import (
	"context"
	"time"

	"example.com/bestmove/internal/base/fault"
	"example.com/bestmove/internal/word/game"
	"example.com/bestmove/internal/word/lexicon"
)

const (
	// MaxScoreless is the number of turns in a row without a tile laid that ends a game.
	MaxScoreless = 6
	// DefaultTableBytes is the most that the table of positions grows to, unless told otherwise.
	DefaultTableBytes = 256 << 20
)

// A Problem is a position with an empty bag and us to move.
type Problem struct {
	Rules        *game.Rules
	Lexicon      *lexicon.Lexicon
	Board        *game.Board
	Ours, Theirs game.Rack
	Scoreless    int // turns in a row, just before this one, that laid no tile
}

// Options limit a search. The zero value proves the best line on every core.
type Options struct {
	Lines int         // how many first moves to report; at least one is, and past 20 only those that time allows
	Only  []game.Move // if any, the first moves to choose from; the zero Move is the pass

	Threads    int
	TableBytes int64 // a limit: the table starts small, so that small endgames stay cheap
	Time       time.Duration
	// MaxNodes cuts the search off after so many positions. It then runs on
	// one thread, so that the result repeats on any machine.
	MaxNodes int64

	Progress func(Result) // called between rounds, on the caller's goroutine
}

// A Line is the moves of both players in turn, ours first, to the end of the game.
type Line struct {
	Moves []game.Move
	// Spread is our points less theirs from here on, Racks included.
	Spread int64
	// Racks is what the tiles left at the end add to our spread.
	Racks int64
}

// A Result is the best lines, best first, each with another first move.
type Result struct {
	Lines []Line
	// Proven says that no player can do better anywhere in the lines. They are
	// then the same for any options: of equally good moves the first in the
	// order of game.CompareMoves is taken, and a pass last.
	Proven bool
	Nodes  int64 // positions searched
}

// Solve searches until the result is proven, a limit is reached or the context
// ends. There is always a line. The only errors are those of an impossible problem.
func Solve(ctx context.Context, p Problem, o Options) (Result, error) {
	if err := p.check(); err != nil {
		return Result{}, err
	}
	if o.Time > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, o.Time)
		defer cancel()
	}
	t, err := newTeam(&p, &o)
	if err != nil {
		return Result{}, err
	}
	return t.solve(ctx), nil
}

func (p *Problem) check() error {
	switch {
	case p.Ours.Len() == 0 || p.Theirs.Len() == 0:
		return fault.Input("the game is over: the bag is empty and so is a rack")
	case p.Scoreless < 0:
		return fault.Input("the number of scoreless turns cannot be %d", p.Scoreless)
	case p.Scoreless >= MaxScoreless:
		return fault.Input("the game is over: %d scoreless turns in a row end it", MaxScoreless)
	}
	return nil
}
