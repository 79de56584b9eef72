package rollout

import (
	"context"

	"example.com/bestmove/internal/word/eval/leave"
	"example.com/bestmove/internal/word/game"
	"example.com/bestmove/internal/word/search/endgame"
)

// solve is Rank for an empty bag. The best spread is then also the best chance.
func (j *Judge) solve(ctx context.Context, p Position, candidates []leave.Turn, o Options) (Result, error) {
	player := j.holder(p)
	result := func(found endgame.Result, partial bool) Result {
		r := Result{Partial: partial, Endgame: true, Proven: found.Proven}
		if !partial {
			r.Done = 1
		}
		for _, line := range found.Lines {
			r.Best = append(r.Best, j.settled(turnOf(player, line.Moves[0], game.Rack{}), line.Moves, p.Spread+line.Spread))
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
	found, err := endgame.Solve(ctx, endgame.Problem{
		Rules: j.Rules, Lexicon: j.Lexicon, Board: p.Board, Ours: p.Rack, Theirs: game.NewRack(p.Unseen...), Scoreless: p.Scoreless,
	}, options)
	return result(found, !found.Proven && ctx.Err() != nil), err
}

// Weigh is Rank for a single turn that need not be legal, such as a phony that stood.
func (j *Judge) Weigh(ctx context.Context, p Position, turn leave.Turn, o Options) (Result, error) {
	if j.Bag(p) > 0 || turn.Move.IsPass() {
		return j.Rank(ctx, p, []leave.Turn{turn}, o)
	}
	// The solver tries only legal moves, so it is asked about the position after this one.
	spread, theirs := p.Spread+turn.Move.Score, game.NewRack(p.Unseen...)
	rest := endgame.Result{Proven: true, Lines: []endgame.Line{{Spread: -2 * int64(j.Rules.Points(p.Unseen))}}}
	if turn.Leave.Len() > 0 {
		var err error
		problem := endgame.Problem{Rules: j.Rules, Lexicon: j.Lexicon, Board: p.Board.After(turn.Move), Ours: theirs, Theirs: turn.Leave}
		if rest, err = endgame.Solve(ctx, problem, o.forEndgame(1)); err != nil {
			return Result{}, err
		}
	}
	line := rest.Lines[0]
	estimate := j.settled(turn, append([]game.Move{turn.Move}, line.Moves...), spread-line.Spread)
	return Result{Best: []Estimate{estimate}, Done: 1, Partial: !rest.Proven && ctx.Err() != nil, Endgame: true, Proven: rest.Proven}, nil
}

// settled is the estimate of a turn whose line ends the game with this spread.
func (j *Judge) settled(turn leave.Turn, line []game.Move, spread int64) Estimate {
	e := Estimate{Turn: turn, Outlook: j.Model.Final(spread), Line: line}
	if e.Value = j.Model.Value(e.Outlook); len(line) > 1 {
		e.Reply = float64(line[1].Score)
	}
	return e
}

func (o Options) forEndgame(lines int) endgame.Options {
	return endgame.Options{Lines: lines, Threads: o.Threads, Time: o.EndgameTime, MaxNodes: o.EndgameNodes}
}
