package strategy

import (
	"cmp"
	"context"

	"example.com/bestmove/internal/word/eval"
	"example.com/bestmove/internal/word/game"
	"example.com/bestmove/internal/word/search/endgame"
)

// solveEndgame is Rank for an empty bag. The best spread is then also the best chance.
func solveEndgame(ctx context.Context, e *eval.Evaluator, v *game.View, candidates []eval.Candidate, o Options) (Result, error) {
	player := e.Holder(v)
	result := func(found endgame.Result, partial bool) Result {
		r := Result{Partial: partial, Endgame: true, Proven: found.Proven}
		if !partial {
			r.Done = 1
		}
		for _, line := range found.Lines {
			r.Best = append(r.Best, settled(e.Model, player.Weigh(game.Action{Move: line.Moves[0]}), line.Moves, v.Spread()+line.Spread, found.Proven))
		}
		return r
	}
	options := o.forEndgame(o.Solutions)
	for i := range candidates {
		options.Only = append(options.Only, candidates[i].Move)
	}
	if o.Progress != nil {
		options.Progress = func(found endgame.Result) { o.Progress(result(found, true)) }
	}
	found, err := endgame.Solve(ctx, e.Lexicon, v, options)
	return result(found, !found.Proven && ctx.Err() != nil), err
}

// Weigh is Rank for a single candidate that need not be legal, such as a phony that stood.
func Weigh(ctx context.Context, e *eval.Evaluator, v *game.View, c eval.Candidate, o Options) (Result, error) {
	if v.Bag > 0 || c.Kind() != game.Play {
		return Rank(ctx, e, v, []eval.Candidate{c}, o)
	}
	// The solver tries only legal moves, so it is asked about the position after this one.
	after := v.Deal(v.Opponent(), nil, nil).After(c.Action)
	rest := endgame.Result{Proven: true, Lines: []endgame.Line{{}}}
	if after.End() == game.NotOver {
		var err error
		if rest, err = endgame.Solve(ctx, e.Lexicon, new(after.View()), o.forEndgame(1)); err != nil {
			return Result{}, err
		}
	}
	line, scores := rest.Lines[0], after.Scores()
	estimate := settled(e.Model, c, append([]game.Move{c.Move}, line.Moves...), scores[0]-scores[1]-line.Spread, rest.Proven)
	return Result{Best: []Estimate{estimate}, Done: 1, Partial: !rest.Proven && ctx.Err() != nil, Endgame: true, Proven: rest.Proven}, nil
}

// settled is the estimate of a candidate whose line ends the game with this spread.
func settled(m eval.Model, c eval.Candidate, line []game.Move, spread int64, proven bool) Estimate {
	e := Estimate{Estimate: eval.Estimate{Candidate: c, Outlook: m.Final(spread)}, Line: line, Proven: proven}
	if e.Value = m.Value(e.Outlook); len(line) > 1 {
		e.Reply = float64(line[1].Score)
	}
	return e
}

func (o Options) forEndgame(lines int) endgame.Options {
	return endgame.Options{Lines: lines, Threads: o.Threads, Time: cmp.Or(o.Think, o.Time), MaxNodes: o.Nodes}
}
