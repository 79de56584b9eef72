// Package endgame finds the best line once the bag is empty and both racks are known.
//
// The search is alpha-beta with a null window: it asks only whether the player to move
// can gain so many points (search.go), and keeps the answers in a transposition table
// (table.go). Asking a few times gives a position's value, as in MTD(f) (value.go). Every
// line is played to the end of the game, so the search widens instead of deepening, as in
// limited discrepancy search: at first only the moves that look best (order.go) are tried,
// and each round tries more, until a round leaves out nothing that matters. Its result is proven.
//
// Most plays are never searched: a ceiling rules them out (ceiling.go, solo.go, cluster.go),
// or a probe finds their refutation (probe.go).
package endgame

import (
	"context"
	"time"

	"example.com/bestmove/internal/base/fault"
	"example.com/bestmove/internal/base/poll"
	"example.com/bestmove/internal/word/game"
	"example.com/bestmove/internal/word/lexicon"
)

// DefaultTableBytes is the most that the transposition table grows to, unless told otherwise.
const DefaultTableBytes = 256 << 20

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

// Solve searches a view whose bag is empty until the result is proven, a limit is reached or the
// context ends. There is always a line. The only errors are those of an impossible problem.
func Solve(ctx context.Context, lex *lexicon.Lexicon, v *game.View, o Options) (Result, error) {
	if err := v.CheckPlayable(); err != nil {
		return Result{}, fault.Input("%w", err)
	}
	if o.Time > 0 {
		var cancel context.CancelFunc
		ctx, cancel = poll.WithTimeout(ctx, o.Time)
		defer cancel()
	}
	t, err := newTeam(lex, v, &o)
	if err != nil {
		return Result{}, err
	}
	return t.solve(ctx), nil
}
