package api

import (
	"context"
	"slices"
	"time"

	"example.com/bestmove/internal/base/fault"
	"example.com/bestmove/solve"
)

// thinkingTime is what the engine takes for a turn at full strength.
const thinkingTime = 3 * time.Second

// A strength chooses the engine's action, or gives "" if it finds no word.
type strength func(ctx context.Context, p *solve.Position, options solve.WinOptions) (string, error)

var strengths = map[string]strength{
	"beginner": scoring(0.4),
	"casual":   scoring(0.7),
	"club":     scoring(1),
	"expert":   byEquity,
	"full":     toWin,
}

// scoring plays the move whose score is nearest to this share of the highest and, as people do, a short word for it.
func scoring(share float64) strength {
	return func(_ context.Context, p *solve.Position, _ solve.WinOptions) (string, error) {
		moves, err := p.Moves(solve.Filter{})
		if len(moves) == 0 {
			return "", err
		}
		aim := int64(share * float64(moves[0].Score))
		miss := func(move solve.Move) int { return int(max(move.Score-aim, aim-move.Score))<<8 + len(move.Word) }
		return slices.MinFunc(moves, func(a, b solve.Move) int { return miss(a) - miss(b) }).String(), nil
	}
}

func byEquity(_ context.Context, p *solve.Position, _ solve.WinOptions) (string, error) {
	moves, err := p.Moves(solve.Filter{ByEquity: true, Limit: 1})
	if len(moves) == 0 {
		return "", err
	}
	return moves[0].String(), nil
}

func toWin(ctx context.Context, p *solve.Position, options solve.WinOptions) (string, error) {
	result, err := p.Win(ctx, options)
	if err != nil || len(result.BestMove) == 0 {
		return "", err
	}
	return result.BestMove[0].String(), nil
}

// opponent takes the engine's turn in a dealt game. It sees only its own rack.
func (s *Service) opponent(c *call, d document) (any, error) {
	if d.History == nil || strengths[d.History.Engine] == nil {
		return nil, fault.Input(`the engine's strength must be "beginner", "casual", "club", "expert" or "full"`)
	}
	if err := d.needWords(); err != nil {
		return nil, err
	}
	return s.withGame(c, s.runs, d.gameChoice, func(ctx context.Context, game *solve.Game) (any, error) {
		table, err := d.History.deal(game)
		if err != nil {
			return nil, err
		}
		if table.Over() || table.Mover() == *d.History.Seat {
			return nil, fault.Input("it is not the engine's turn")
		}
		p, options := table.Position(), solve.WinOptions{Solutions: 1, Threads: s.config.Threads, Think: thinkingTime}
		action, err := strengths[d.History.Engine](ctx, p, options)
		if err != nil {
			return nil, err
		}
		if action == "" {
			if action = "exchange " + p.State().Rack; table.Play(action) != nil {
				action = "pass"
			}
		}
		return step{Action: action}, ctx.Err() // a search that was cut short has not chosen
	})
}
