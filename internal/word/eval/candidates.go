package eval

import (
	"cmp"
	"context"
	"slices"

	"example.com/bestmove/internal/word/game"
	"example.com/bestmove/internal/word/movegen"
)

// Candidates lists the legal plays, every different exchange and the pass, highest equity first.
func (e *Evaluator) Candidates(ctx context.Context, v *game.View) ([]Candidate, error) {
	moves, err := movegen.All(ctx, e.Rules, e.Lexicon, v.Board, v.Rack)
	if err != nil {
		return nil, err
	}
	player := e.Holder(v)
	candidates := make([]Candidate, 0, len(moves)+1<<v.Rack.Len())
	for _, move := range moves {
		candidates = append(candidates, player.Weigh(game.Action{Move: move}))
	}
	for _, tiles := range v.Rack.Parts()[1:] {
		if tiles.Len() <= e.Rules.MostExchanged(&v.Standing) {
			candidates = append(candidates, player.Weigh(game.Action{Exchanged: tiles}))
		}
	}
	candidates = append(candidates, player.Weigh(game.Action{}))
	slices.SortStableFunc(candidates, func(a, b Candidate) int { return cmp.Compare(b.Equity, a.Equity) })
	return candidates, nil
}

// Shortlist cuts a list of Candidates that has more than limit down to those of highest equity, and the pass.
// It takes only so many with one leave, or the ways to place a blank would crowd out all else.
func Shortlist(candidates []Candidate, limit, perLeave int) (kept []Candidate) {
	if len(candidates) <= limit {
		return candidates
	}
	taken := map[game.Rack]int{}
	for _, c := range candidates {
		if c.Kind() == game.Pass || len(kept) < limit && taken[c.Leave] < perLeave {
			taken[c.Leave]++
			kept = append(kept, c)
		}
	}
	return kept
}
