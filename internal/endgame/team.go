package endgame

import (
	"cmp"
	"context"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"example.com/bestmove/internal/fault"
	"example.com/bestmove/internal/movegen"
)

// soloNodes is how far one worker gets before others are worth starting.
const soloNodes = 2000

// A team is the workers on one problem. In a round all of them search the same
// tree and share a table, each putting off the moves that another is busy with.
// The first to finish has the round's result.
type team struct {
	problem *Problem
	options *Options
	workers []*worker
	table   table
	busy    *busySet // nil while one worker is alone
	halt    atomic.Bool
}

func newTeam(p *Problem, o *Options) *team {
	t := &team{problem: p, options: o}
	t.workers = []*worker{newWorker(t)}
	return t
}

func (t *team) checkFirstMoves() error {
	w := t.workers[0]
	if w.overflowed {
		return fault.Input("a rack has more than %d million legal moves, which is the limit; try it with fewer blanks", movegen.MaxMoves/1_000_000)
	}
	for _, move := range t.options.Only {
		if !slices.ContainsFunc(w.nodes[0].mine, func(p play) bool { return p.Same(&move) }) {
			return fault.Input("laying %s at %s is not a legal move with the rack %s", t.problem.Rules.Alphabet.Spell(move.Tiles()...),
				move.First().Position(move.Direction), t.problem.Rules.Alphabet.Spell(t.problem.Ours.Tiles()...))
		}
	}
	return nil
}

func (t *team) solve(ctx context.Context) Result {
	var result Result
	for allowed := effort(0); !result.Proven; allowed = allowed.next() {
		t.table.reserve(t.visited(), cmp.Or(t.options.TableBytes, DefaultTableBytes))
		t.hire()
		var found *Result
		if allowed == 0 { // a single line of play, which no limit may stop
			found = t.workers[0].round(allowed, nil)
		} else if ctx.Err() == nil {
			found = t.round(ctx, allowed, result.Lines)
		}
		result.Nodes = t.visited()
		if found == nil {
			break
		}
		result.Lines, result.Proven = found.Lines, found.Proven
		result.Rounds++
		if t.options.Progress != nil {
			t.options.Progress(result)
		}
	}
	return result
}

func (t *team) hire() {
	if t.options.MaxNodes > 0 || t.visited() < soloNodes {
		return
	}
	// Workers without a core of their own would only get in the way.
	for len(t.workers) < min(cmp.Or(t.options.Threads, runtime.GOMAXPROCS(0)), 4*runtime.NumCPU()) {
		t.workers = append(t.workers, newWorker(t))
	}
	if t.busy == nil && len(t.workers) > 1 {
		t.busy = new(busySet)
	}
}

// round is nil if it was cut off.
func (t *team) round(ctx context.Context, allowed effort, previous []Line) *Result {
	t.halt.Store(false)
	cancelled := make(chan struct{})
	forget := context.AfterFunc(ctx, func() { t.halt.Store(true); close(cancelled) })
	var first atomic.Pointer[Result]
	work := func(w *worker) {
		w.maxNodes = t.options.MaxNodes
		first.CompareAndSwap(nil, w.round(allowed, previous))
		t.halt.Store(true)
	}
	var helpers sync.WaitGroup
	for _, w := range t.workers[1:] {
		helpers.Go(func() { work(w) })
	}
	work(t.workers[0])
	helpers.Wait()
	if !forget() {
		<-cancelled
	}
	return first.Load()
}

func (t *team) visited() (nodes int64) {
	for _, w := range t.workers {
		nodes += w.visited
	}
	return nodes
}

// A busySet holds the keys of positions that are being searched. It may forget some.
type busySet [1 << 12]atomic.Uint64

func (s *busySet) slot(key uint64) *atomic.Uint64 { return &s[key%uint64(len(s))] }
