package movegen

import (
	"sync/atomic"

	"example.com/bestmove/internal/game"
)

// An Atlas charts a position, and the candidate moves from it, as each is played
// out often enough to repay that. The boards of many threads can share one.
type Atlas struct {
	first      page
	candidates []page
	charts     atomic.Int32
}

type page struct {
	playouts atomic.Int64
	chart    atomic.Pointer[Chart]
}

const (
	// A chart saves in a playout about what it costs to read this many words for it.
	wordsPerPlayout = 600
	// Even a short list leaves a chart its slots to find.
	leastPlayouts = 100
	mostCharts    = 200 // bounds the memory
)

// NewAtlas has no charts yet.
func NewAtlas(candidates int) *Atlas { return &Atlas{candidates: make([]page, candidates)} }

// Play lays a candidate on a board that is in the first position, for so many playouts.
func (a *Atlas) Play(b *Board, candidate int, move *game.Move, playouts int) {
	a.use(b, &a.first, playouts)
	b.Play(move)
	a.use(b, &a.candidates[candidate], playouts)
}

func (a *Atlas) use(b *Board, p *page, playouts int) {
	if chart := p.chart.Load(); chart != nil {
		b.Use(chart)
		return
	}
	// Just one thread sees the count pass the mark; the others go on without the chart meanwhile.
	mark := int64(leastPlayouts + b.lex.Len()/wordsPerPlayout)
	if after := p.playouts.Add(int64(playouts)); after >= mark && after-int64(playouts) < mark && a.charts.Add(1) <= mostCharts {
		p.chart.Store(b.Chart())
	}
}
