// Package preendgame ranks actions by the chance of winning when the bag holds only a few tiles.
//
// A play that empties the bag leads to one endgame for each different draw, and a prover is asked who
// wins each. Any other action is estimated (outcome.go). The search goes in rounds, in which the
// leaders get more positions and more draws, and more candidates get a first look. A candidate is put
// aside as soon as its lost draws show that it cannot catch the leaders (contender.go).
package preendgame

import (
	"cmp"
	"context"
	"math/bits"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"example.com/bestmove/internal/base/shard"
	"example.com/bestmove/internal/word/eval"
	"example.com/bestmove/internal/word/game"
	"example.com/bestmove/internal/word/search/deals"
	"example.com/bestmove/internal/word/search/endgame"
)

// MaxBag is the most tiles in the bag for which the search pays: it then has up to 1,716 draws.
const MaxBag = 6

const (
	// The table has so many bytes for each pair of parts of two racks, up to a limit.
	bytesPerRacks, tableBytes, scratchBytes = 2 << 10, 32 << 20, 64 << 10
	// mostEstimated is how many actions that leave tiles in the bag are searched, beyond those to report.
	mostEstimated = 12
	// widest is how many candidates get a round's full level. Each lower level has four times as many.
	widest = 4
)

// Options limit a search. Solutions is at least 1.
type Options struct {
	Solutions int
	Threads   int // 0 for every core
	Seed      uint64
	Kept      []deals.Holding // by the opponent
	// MaxNodes cuts the search off after about so many positions. It then runs on
	// one thread, so that the result repeats on any machine.
	MaxNodes int64
	Progress func(Result) // called between rounds, on the caller's goroutine
}

// A Chance is that of winning after a candidate, with a tie as half a win.
type Chance struct {
	Candidate     int // an index
	Chance, Error float64
	// Proven says that the chance is exact: the play empties the bag, and every draw was solved.
	Proven bool
	// Draws is for a play that empties the bag, once every draw has been searched.
	Draws []Draw
}

// A Draw is the tiles that the bag may hold, how likely that is, and our result: 1, 0.5 or 0.
type Draw struct {
	deals.Holding
	Result float64
}

// A Result is the best candidates, best first. It has fewer than were asked for if the search was cut off early.
type Result struct {
	Best []Chance
	// Finished says that no other play that empties the bag does better. The result is then the same for any Threads.
	Finished bool
	Nodes    int64
}

// Applies reports whether a view is for this search.
func Applies(v *game.View) bool {
	return v.Bag > 0 && v.Bag <= MaxBag && v.Rack.Len() == v.Rules.RackSize
}

// Solve searches until it is finished, a limit is reached or the context ends.
// The candidates come likeliest first, which also decides between equal chances.
func Solve(ctx context.Context, e *eval.Evaluator, v *game.View, candidates []eval.Candidate, o Options) Result {
	s := newSearch(e, v, candidates, o)
	for round := 0; ; round++ {
		open := s.open()
		if len(open) == 0 || s.spent(ctx) {
			return s.result(len(open) == 0)
		}
		if o.Progress != nil && round > 0 {
			o.Progress(s.result(false))
		}
		shard.Each(ctx, len(s.workers), min(len(open), widest<<min(2*round, 24)), func(thread, rank int) {
			if s.workers[thread] == nil {
				s.workers[thread] = s.newWorker()
			}
			s.workers[thread].examine(ctx, open[rank], round-(bits.Len(uint(rank/widest))+1)/2)
		})
	}
}

type search struct {
	*eval.Evaluator
	view    *game.View
	options Options
	bags    []deals.Holding // shuffled, so that the first few are a fair sample
	table   *endgame.Table
	workers []*worker
	nodes   atomic.Int64

	mutex      sync.Mutex // guards the rest, and the contenders' standings
	contenders []*contender
	leaders    []*contender // the best of those with an estimate, up to one more than are to be reported
	losses     []int        // by bag: how many candidates it has beaten
}

func newSearch(e *eval.Evaluator, v *game.View, candidates []eval.Candidate, o Options) *search {
	threads := min(cmp.Or(o.Threads, runtime.GOMAXPROCS(0)), 4*runtime.NumCPU())
	if o.MaxNodes > 0 {
		threads = 1
	}
	s := &search{Evaluator: e, view: v, options: o, bags: shuffledBags(v, o.Kept, o.Seed), workers: make([]*worker, threads)}
	s.table, s.losses = endgame.NewTable(min(tableBytes, bytesPerRacks<<(2*v.Rack.Len()))), make([]int, len(s.bags))
	estimated := 0
	for index, c := range candidates {
		empties := len(c.Move.Tiles()) >= v.Bag
		if !empties {
			estimated++
		}
		if empties || estimated <= mostEstimated+o.Solutions || c.Kind() == game.Pass {
			s.contenders = append(s.contenders, &contender{Action: c.Action, index: index, empties: empties, standing: standing{ceiling: 1, chance: -1}})
		}
	}
	return s
}

func shuffledBags(v *game.View, kept []deals.Holding, seed uint64) []deals.Holding {
	bags := deals.Bags(v, kept)
	game.Luck(seed).Shuffle(len(bags), func(i, j int) { bags[i], bags[j] = bags[j], bags[i] })
	return bags
}

func (s *search) spent(ctx context.Context) bool {
	return ctx.Err() != nil || s.options.MaxNodes > 0 && s.nodes.Load() >= s.options.MaxNodes
}

// open lists the contenders that need more search, the most promising first.
func (s *search) open() []*contender {
	open := slices.DeleteFunc(slices.Clone(s.contenders), func(c *contender) bool { return c.final || s.beaten(c, c.ceiling) })
	slices.SortFunc(open, compareContenders)
	return open
}

// beaten reports whether enough others lead a contender with this chance.
func (s *search) beaten(c *contender, chance float64) bool {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	ahead := 0
	for _, leader := range s.leaders {
		if leader != c && compareChances(leader.chance, leader.index, chance, c.index) < 0 {
			ahead++
		}
	}
	return ahead >= s.options.Solutions
}

// post publishes what a worker has found.
func (s *search) post(c *contender, found standing) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if c.standing = found; !c.estimated {
		return
	}
	s.leaders = slices.DeleteFunc(slices.Clone(s.contenders), func(c *contender) bool { return !c.estimated })
	slices.SortFunc(s.leaders, compareContenders)
	s.leaders = s.leaders[:min(len(s.leaders)-1, s.options.Solutions)+1]
}

func (s *search) result(finished bool) Result {
	r := Result{Finished: finished, Nodes: s.nodes.Load()}
	for _, c := range s.leaders[:min(len(s.leaders), s.options.Solutions)] {
		r.Best = append(r.Best, c.report(s.bags))
	}
	return r
}
