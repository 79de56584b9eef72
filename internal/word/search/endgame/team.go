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
	"example.com/bestmove/internal/word/movegen"
)

// soloNodes is how far one worker gets before others are worth starting.
const soloNodes = 1000

// A team is the workers on one problem. In a round all of them search the same
// tree and share a table, each putting off the plays that another is busy with.
// The first to finish has the round's result.
type team struct {
	problem  *Problem
	options  *Options
	excluded []bool // by index, the first moves that Options.Only leaves out
	workers  []*worker
	table    table
	busy     *busySet
	halt     atomic.Bool
}

func newTeam(p *Problem, o *Options) (*team, error) {
	t := &team{problem: p, options: o}
	t.workers = []*worker{newWorker(t)}
	if t.workers[0].overflowed {
		return nil, fault.Input("a rack has more than %d million legal moves, which is the limit; try it with fewer blanks", movegen.MaxMoves/1_000_000)
	}
	return t, t.exclude(t.workers[0].root.mine)
}

func (t *team) exclude(plays []play) error {
	legal := make(map[game.Move]bool, len(t.options.Only))
	for _, move := range t.options.Only {
		legal[move.Key()] = false
	}
	t.excluded = make([]bool, len(plays))
	for i := 0; i < len(plays) && len(legal) > 0; i++ {
		move := plays[i].Key()
		if _, asked := legal[move]; asked {
			legal[move] = true
		} else {
			t.excluded[i] = true
		}
	}
	for _, move := range t.options.Only {
		if spell := t.problem.Rules.Alphabet.Spell; !legal[move.Key()] {
			return fault.Input("laying %s at %s is not a legal move with the rack %s",
				spell(move.Tiles()...), move.First().Position(move.Direction), spell(t.problem.Ours.Tiles()...))
		}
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
	finished := make(chan struct{})
	for _, w := range t.workers {
		running.Go(func() {
			found, sure := w.round(ctx, allowed, earlier)
			first.Do(func() {
				lines, proven = found, sure
				close(finished)
			})
		})
	}
	select {
	case <-finished:
	case <-ctx.Done():
	}
	t.halt.Store(true)
	running.Wait()
	return lines, proven
}

func (t *team) visited() (nodes int64) {
	for _, w := range t.workers {
		nodes += w.visited
	}
	return nodes
}
