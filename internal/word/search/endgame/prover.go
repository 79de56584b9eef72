package endgame

import (
	"context"

	"example.com/bestmove/internal/word/game"
	"example.com/bestmove/internal/word/lexicon"
)

// A Table is a transposition table that provers share. Its Zobrist keys are of the tiles
// themselves, so it holds for any endgames under one set of rules and words.
type Table struct{ table }

// NewTable takes about so many bytes.
func NewTable(bytes int) *Table { return &Table{table{make([]bucket, max(bytes/bucketBytes, 1))}} }

// Clear forgets everything. No prover may be using the table.
func (t *Table) Clear() { clear(t.buckets) }

// A Prover asks of one endgame after another only who wins it, which is far cheaper than its value.
// Each goroutine needs its own.
type Prover struct{ worker }

// NewProver has visited no position.
func NewProver(lex *lexicon.Lexicon, rules *game.Rules) *Prover {
	return &Prover{worker{position: newPosition(lex, rules), team: new(team)}}
}

// playsPerNode is about how many plays are listed in the time of an ordinary position.
const playsPerNode = 280

// Work is the search so far, in ordinary positions. One with a blank counts as many.
func (p *Prover) Work() int64 { return p.visited/2 + p.listed/playsPerNode }

// Result is 1 if the player on turn wins, 0.5 for a tie and 0 for a loss. It widens the search until that
// is proven, the context ends, or so many positions have been visited. The game must not be over.
func (p *Prover) Result(ctx context.Context, v *game.View, table *Table, nodes int64) (result float64, proven bool) {
	p.team.table, p.ctx, p.maxNodes, p.overflowed = &table.table, nil, 0, false
	p.team.halt.Store(false)
	p.set(v)
	limit := p.visited + nodes
	result, proven = p.ask(-v.Spread(), 0)
	p.ctx, p.maxNodes = ctx, limit
	for allowed := effort(0).next(); !proven && !p.halted(); allowed = allowed.next() {
		if found, sure := p.ask(-v.Spread(), allowed); !p.halted() {
			result, proven = found, sure
		}
	}
	return result, proven && !p.overflowed
}

// ask takes one null-window search, or two if the gain may be just the one that ties.
func (p *Prover) ask(tie int64, allowed effort) (result float64, proven bool) {
	draws := p.search(p.root, tie, allowed)
	switch {
	case draws.value < tie:
		return 0, draws.proven
	case draws.value > tie:
		return 1, draws.proven
	}
	wins := p.search(p.root, tie+1, allowed)
	if wins.value > tie {
		return 1, wins.proven
	}
	return 0.5, draws.proven && wins.proven
}
