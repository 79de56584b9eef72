package movegen

import (
	"sync/atomic"

	"example.com/bestmove/internal/word/game"
	"example.com/bestmove/internal/word/lexicon"
)

// An Atlas charts a position, and the candidate moves from it, where enough
// playouts are likely to come to repay that. The boards of many threads can share one.
type Atlas struct {
	first      page
	candidates []page
	price      int // of a chart, in the playouts that it takes to repay it
	playouts   atomic.Int64
	charts     atomic.Int32
}

type page struct {
	begun atomic.Bool
	chart atomic.Pointer[chart]
}

const (
	// A chart saves in a playout about what it costs to match this many words for it.
	wordsPerPlayout = 700
	// Even with a short word list, a chart has its slots to find.
	leastPrice = 100
	mostCharts = 100 // bounds the memory
	// From so many candidates on, as a blank gives, they share enough lanes to repay a laneTable.
	crowd = 3000
)

// NewAtlas has no charts yet.
func NewAtlas(lex *lexicon.Lexicon, candidates int) *Atlas {
	return &Atlas{candidates: make([]page, candidates), price: leastPrice + lex.Len()/wordsPerPlayout}
}

// Expect tells of playouts that are about to begin, for any candidates.
func (a *Atlas) Expect(playouts int) { a.playouts.Add(int64(playouts)) }

// Play lays a candidate on a board that is in its first position. The prospect is the playouts that it is likely to get yet.
func (a *Atlas) Play(b *Board, candidate int, move *game.Move, prospect int) {
	if len(a.candidates) >= crowd && b.laneTable == nil {
		b.laneTable = new(laneTable)
	}
	repays := prospect >= a.price
	a.consult(&a.first, b, repays || a.playouts.Load() >= int64(a.price))
	b.Play(move)
	a.consult(&a.candidates[candidate], b, repays)
}

func (a *Atlas) consult(p *page, b *Board, repays bool) {
	// Just one thread makes a chart. The others go on without it meanwhile.
	if repays && !p.begun.Load() && !p.begun.Swap(true) && a.charts.Add(1) <= mostCharts {
		p.chart.Store(b.chart(fewWords))
	}
	if c := p.chart.Load(); c != nil {
		b.use(c)
	}
}
