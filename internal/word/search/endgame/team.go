package endgame

import (
	"cmp"
	"context"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"example.com/bestmove/internal/base/fault"
	"example.com/bestmove/internal/word/game"
	"example.com/bestmove/internal/word/lexicon"
	"example.com/bestmove/internal/word/movegen"
)

// soloNodes is how far one worker gets before others are worth starting.
const soloNodes = 1000

// A team is the workers on one problem. In a round all of them search the same
// tree and share a table, each putting off the plays that another is busy with.
// The first to finish has the round's result.
type team struct {
	lexicon  *lexicon.Lexicon
	view     *game.View
	options  *Options
	places   map[game.Move]int // of the first moves among the root's plays, by their keys
	excluded []bool            // by index, the first moves that Options.Only leaves out
	workers  []*worker
	table    *table
	busy     *busySet
	halt     atomic.Bool
}

func newTeam(lex *lexicon.Lexicon, v *game.View, o *Options) (*team, error) {
	t := &team{lexicon: lex, view: v, options: o, table: new(table)}
	t.workers = []*worker{newWorker(t)}
	if t.workers[0].overflowed {
		return nil, fault.Input("a rack has more than %d million legal moves, which is the limit; try it with fewer blanks", movegen.MaxMoves/1_000_000)
	}
	return t, t.exclude(t.workers[0].root.mine)
}

func (t *team) exclude(plays []play) error {
	t.places, t.excluded = make(map[game.Move]int, len(plays)), slices.Repeat([]bool{len(t.options.Only) > 0}, len(plays))
	for i := range plays {
		t.places[plays[i].Key()] = i
	}
	for _, move := range t.options.Only {
		place, legal := t.places[move.Key()]
		if spell := t.view.Rules.Alphabet.Spell; !legal {
			return fault.Input("laying %s at %s is not a legal move with the rack %s",
				spell(move.Tiles()...), move.First().Position(move.Direction), spell(t.view.Rack.Tiles()...))
		}
		t.excluded[place] = false
	}
	return nil
}

func (t *team) solve(ctx context.Context) Result {
	// The first round is one game for each line, and no limit stops it short of sureLines.
	t.table.reserve(0, t.tableBytes())
	lines, proven := t.workers[0].round(ctx, 0, nil)
	for allowed := effort(0).next(); ; allowed = allowed.next() {
		result := Result{Lines: lines, Proven: proven, Nodes: t.visited()}
		t.halt.Store(false)
		t.workers[0].maxNodes = t.options.MaxNodes
		if proven || ctx.Err() != nil || slices.ContainsFunc(t.workers, (*worker).halted) {
			return result
		}
		if t.options.Progress != nil {
			t.options.Progress(result)
		}
		t.table.reserve(result.Nodes, t.tableBytes())
		t.hire()
		lines, proven = t.round(ctx, allowed, lines)
	}
}

func (t *team) tableBytes() int64 { return cmp.Or(t.options.TableBytes, DefaultTableBytes) }

func (t *team) hire() {
	if t.options.MaxNodes > 0 || t.visited() < soloNodes {
		return
	}
	// Many more workers than cores would only take memory.
	for len(t.workers) < min(cmp.Or(t.options.Threads, runtime.GOMAXPROCS(0)), 4*runtime.NumCPU()) {
		t.workers = append(t.workers, newWorker(t))
	}
	if t.busy == nil && len(t.workers) > 1 {
		t.busy = new(busySet)
	}
}

func (t *team) round(ctx context.Context, allowed effort, earlier []Line) (lines []Line, proven bool) {
	var first sync.Once
	var running sync.WaitGroup
	for _, w := range t.workers {
		w.ctx = ctx
		running.Go(func() {
			found, sure := w.round(ctx, allowed, earlier)
			first.Do(func() { lines, proven = found, sure })
			t.halt.Store(true)
		})
	}
	running.Wait()
	return lines, proven
}

func (t *team) visited() (nodes int64) {
	for _, w := range t.workers {
		nodes += w.visited
	}
	return nodes
}
