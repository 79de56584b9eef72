package movegen

import (
	"sync/atomic"

	"example.com/bestmove/internal/word/game"
	"example.com/bestmove/internal/word/lexicon"
)

// An Atlas charts a position, and the candidate moves from it, once each has been
// played out often enough to repay that. The boards of many threads can share one.
type Atlas struct {
	first      page
	candidates []page // none in a run too short for their charts
	price      int64  // of a chart, in the playouts that it takes to repay it
	charts     atomic.Int32
	crowded    bool
}

type page struct {
	playouts atomic.Int64
	begun    atomic.Bool
	chart    atomic.Pointer[chart]
}

const (
	// A chart saves in a playout about what it costs to match this many words for it.
	wordsPerPlayout = 1000
	// Even with a short word list, a chart has its slots to find.
	leastPrice = 100
	mostCharts = 100 // bounds the memory
	// From so many candidates on, as a blank gives, they share enough lanes to repay a laneTable.
	crowd = 3000
)

// NewAtlas is for so many candidates, each of which may get so many playouts.
func NewAtlas(lex *lexicon.Lexicon, candidates, playouts int) *Atlas {
	a := &Atlas{price: int64(leastPrice + lex.Len()/wordsPerPlayout), crowded: candidates >= crowd}
	if int64(playouts) >= 2*a.price {
		a.candidates = make([]page, candidates)
	}
	return a
}

// Expect tells of playouts that a candidate is about to get.
func (a *Atlas) Expect(candidate, playouts int) {
	a.first.playouts.Add(int64(playouts))
	if a.candidates != nil {
		a.candidates[candidate].playouts.Add(int64(playouts))
	}
}

// Play lays a candidate on a board that is in its first position.
func (a *Atlas) Play(b *Board, candidate int, move *game.Move) {
	if a.crowded && b.laneTable == nil {
		b.laneTable = new(laneTable)
	}
	a.consult(&a.first, b)
	b.Play(move)
	if a.candidates != nil {
		a.consult(&a.candidates[candidate], b)
	}
}

func (a *Atlas) consult(p *page, b *Board) {
	// Just one thread makes a chart. The others go on without it meanwhile.
	if !p.begun.Load() && p.playouts.Load() >= a.price && !p.begun.Swap(true) && a.charts.Add(1) <= mostCharts {
		p.chart.Store(b.chart(fewWords))
	}
	if c := p.chart.Load(); c != nil {
		b.use(c)
	}
}
