package strategy

import (
	"context"
	"fmt"

	"example.com/bestmove/internal/word/eval"
	"example.com/bestmove/internal/word/game"
	"example.com/bestmove/internal/word/lexicon"
	"example.com/bestmove/internal/word/movegen"
	"example.com/bestmove/internal/word/search/formula"
)

// A Player chooses a legal action, which depends on the view and the seed alone. Each thread has its own.
type Player func(ctx context.Context, v *game.View, seed uint64) (game.Action, error)

// A Side tells a strategy from others.
type Side struct {
	Name string `json:"name"` // as the user gave it
	// Method holds all the settings that its play depends on.
	Method string `json:"method"`
}

// A Strategy is a way to play.
type Strategy struct {
	Side
	NewPlayer func() Player
}

// HighestScore plays the highest-scoring move, and passes if there is none.
func HighestScore(rules *game.Rules, lex *lexicon.Lexicon) Strategy {
	return Strategy{Side{"score", "score"}, func() Player {
		hand, board := movegen.NewHand(rules, lex), movegen.NewBoard(rules, lex, rules.NewBoard())
		return func(_ context.Context, v *game.View, _ uint64) (game.Action, error) {
			hand.Set(v.Rack, nil)
			board.Reset(v.Board)
			move, _ := board.Best(hand)
			return game.Action{Move: move}, nil
		}
	}}
}

// ScorePlusLeave takes the action of highest equity, exchanges included.
func ScorePlusLeave(e *eval.Evaluator) Strategy {
	return Strategy{Side{"leave", "leave:leaves=" + e.Leaves.Fingerprint()}, func() Player {
		player, board := e.NewPlayer(), e.NewBoard(e.Rules.NewBoard())
		return func(_ context.Context, v *game.View, _ uint64) (game.Action, error) {
			return player.Choose(board, v).Action, nil
		}
	}}
}

// Formula plays what the main job calls the best move. If candidates is not 0, it looks only at so many of the highest scores.
func Formula(lex *lexicon.Lexicon, iterations, candidates int) Strategy {
	return Strategy{Side{"formula", fmt.Sprintf("formula:iterations=%d,candidates=%d", iterations, candidates)}, func() Player {
		return func(ctx context.Context, v *game.View, seed uint64) (game.Action, error) {
			moves, err := movegen.All(ctx, v.Rules, lex, v.Board, v.Rack)
			if len(moves) == 0 {
				return game.Action{}, err
			}
			if candidates > 0 {
				moves = moves[:min(candidates, len(moves))]
			}
			result := formula.Run(ctx, lex, v, moves, formula.Options{Solutions: 1, Iterations: iterations, Threads: 1, Seed: seed})
			if result.Partial {
				return game.Action{}, ctx.Err()
			}
			return game.Action{Move: result.Best[0].Move}, nil
		}
	}}
}

// Win plays for the chance of winning, at the modest effort of Pick.
func Win(e *eval.Evaluator, infer bool) Strategy {
	method := "win:leaves=" + e.Leaves.Fingerprint()
	if !infer {
		method += ",infer=no"
	}
	return Strategy{Side{"win", method}, func() Player {
		return func(ctx context.Context, v *game.View, seed uint64) (game.Action, error) {
			return Pick(ctx, e, v, seed, infer)
		}
	}}
}
