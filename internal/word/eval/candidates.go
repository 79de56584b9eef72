package eval

import (
	"cmp"
	"context"
	"slices"

	"example.com/bestmove/internal/word/game"
	"example.com/bestmove/internal/word/movegen"
)

// longList is how many plays there must be for a listing to notice that it is cancelled.
const longList = 1 << 16

// Candidates lists the legal plays, every different exchange and the pass, highest equity first.
func (e *Evaluator) Candidates(ctx context.Context, v *game.View) ([]Candidate, error) {
	moves, err := movegen.All(ctx, e.Rules, e.Lexicon, v.Board, v.Rack)
	if err != nil {
		return nil, err
	}
	player := e.Holder(v)
	candidates := make([]Candidate, 0, len(moves)+1<<v.Rack.Len())
	for i, move := range moves {
		if i%longList == longList-1 && ctx.Err() != nil {
			return nil, ctx.Err()
		}
		candidates = append(candidates, player.Weigh(game.Action{Move: move}))
	}
	for _, tiles := range v.Rack.Parts()[1:] {
		if tiles.Len() <= e.Rules.MostExchanged(&v.Standing) {
			candidates = append(candidates, player.Weigh(game.Action{Exchanged: tiles}))
		}
	}
	candidates = append(candidates, player.Weigh(game.Action{}))
	return byEquity(candidates), nil
}

// byEquity is a stable sort. It moves small keys about, as a rack of blanks has millions of candidates.
func byEquity(candidates []Candidate) []Candidate {
	keys, sorted := make([][2]int64, len(candidates)), make([]Candidate, len(candidates))
	for i := range candidates {
		keys[i] = [2]int64{-candidates[i].Equity, int64(i)}
	}
	slices.SortFunc(keys, func(a, b [2]int64) int { return cmp.Or(cmp.Compare(a[0], b[0]), int(a[1]-b[1])) })
	for i, key := range keys {
		sorted[i] = candidates[key[1]]
	}
	return sorted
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
