package win

import (
	"context"

	"example.com/bestmove/internal/endgame"
	"example.com/bestmove/internal/game"
	"example.com/bestmove/internal/leave"
)

// solve is Rank for an empty bag. The best spread is then also the best chance.
func (j *Judge) solve(ctx context.Context, p Position, candidates []leave.Turn, o Options) (Result, error) {
	player := j.hold(p)
	result := func(found endgame.Result, partial bool) Result {
		r := Result{Partial: partial, Endgame: true, Proven: found.Proven}
		if !partial {
			r.Done = 1
		}
		for _, line := range found.Lines {
			e := Estimate{Turn: turnOf(player, line.Moves[0], game.Rack{}), Outlook: j.Model.Final(p.Spread + line.Spread), Line: line.Moves}
			if e.Value = j.Model.Value(e.Outlook); len(line.Moves) > 1 {
				e.Reply = float64(line.Moves[1].Score)
			}
			r.Best = append(r.Best, e)
		}
		return r
	}
	options := endgame.Options{Lines: o.Solutions, Threads: o.Threads, Time: o.EndgameTime, MaxNodes: o.EndgameNodes}
	for i := range candidates {
		options.Only = append(options.Only, candidates[i].Move)
	}
	if o.Progress != nil {
		options.Progress = func(found endgame.Result) { o.Progress(result(found, true)) }
	}
	found, err := endgame.Solve(ctx, endgame.Problem{
		Rules: j.Rules, Lexicon: j.Lexicon, Board: p.Board, Ours: p.Rack, Theirs: game.NewRack(p.Unseen...), Scoreless: p.Scoreless,
	}, options)
	return result(found, !found.Proven && ctx.Err() != nil), err
}
