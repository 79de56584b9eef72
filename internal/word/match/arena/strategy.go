package arena

import (
	"context"
	"fmt"

	"github.com/zeebo/xxh3"

	"example.com/bestmove/internal/word/eval/leave"
	"example.com/bestmove/internal/word/game"
	"example.com/bestmove/internal/word/lexicon"
	"example.com/bestmove/internal/word/match/selfplay"
	"example.com/bestmove/internal/word/movegen"
	"example.com/bestmove/internal/word/search/formula"
	"example.com/bestmove/internal/word/search/rollout"
)

// A Player chooses a legal turn, which depends on the view and the seed alone.
type Player func(ctx context.Context, view selfplay.View, seed uint64) (leave.Turn, error)

// A Side tells a strategy from others.
type Side struct {
	Name string `json:"name"` // as the user gave it
	// Method holds all that its play depends on.
	Method string `json:"method"`
}

// A Strategy is a way to play. Each thread has its own Player.
type Strategy struct {
	Side
	NewPlayer func() Player
}

// HighestScore plays the highest-scoring move, and passes if there is none.
func HighestScore(rules *game.Rules, lex *lexicon.Lexicon) Strategy {
	return Strategy{Side{"score", "score"}, func() Player {
		hand := movegen.NewHand(rules, lex)
		return func(_ context.Context, view selfplay.View, _ uint64) (leave.Turn, error) {
			hand.Set(view.Rack, nil)
			move, _ := view.Search.Best(hand)
			return leave.Turn{Move: move}, nil
		}
	}}
}

// ScorePlusLeave takes the turn of highest equity, exchanges included.
func ScorePlusLeave(rules *game.Rules, lex *lexicon.Lexicon, table *leave.Table) Strategy {
	return Strategy{Side{"leave", "leave:leaves=" + fingerprint(table)}, func() Player {
		player := leave.NewPlayer(rules, lex, table)
		return func(_ context.Context, view selfplay.View, _ uint64) (leave.Turn, error) {
			player.Hold(view.Rack, view.Bag, view.Opponent)
			return player.Best(view.Search), nil
		}
	}}
}

// fingerprint stands for a table's values, whatever its file is called on each machine.
func fingerprint(table *leave.Table) string {
	return fmt.Sprintf("%016x", xxh3.Hash(leave.AppendTerms(nil, table.Terms())))
}

// Formula plays what the main job calls the best move. If candidates is not 0, it looks only at so many of the highest scores.
func Formula(rules *game.Rules, lex *lexicon.Lexicon, iterations, candidates int) Strategy {
	return Strategy{Side{"formula", fmt.Sprintf("formula:iterations=%d,candidates=%d", iterations, candidates)}, func() Player {
		return func(ctx context.Context, view selfplay.View, seed uint64) (leave.Turn, error) {
			moves, err := movegen.All(rules, lex, view.Board, view.Rack)
			if len(moves) == 0 {
				return leave.Turn{}, err
			}
			if candidates > 0 {
				moves = moves[:min(candidates, len(moves))]
			}
			unseen, _ := rules.Unseen(view.Board, view.Rack)
			problem := formula.Problem{Rules: rules, Lexicon: lex, Board: view.Board, Rack: view.Rack, Unseen: unseen}
			result := formula.Run(ctx, problem, moves, formula.Options{Solutions: 1, Iterations: iterations, Threads: 1, Seed: seed})
			if result.Partial {
				return leave.Turn{}, ctx.Err()
			}
			return leave.Turn{Move: result.Best[0].Move}, nil
		}
	}}
}

// Win plays for the chance of winning, at the modest effort of rollout.Judge.Pick.
func Win(judge *rollout.Judge) Strategy {
	return Strategy{Side{"win", "win:leaves=" + fingerprint(judge.Leaves)}, func() Player {
		return func(ctx context.Context, view selfplay.View, seed uint64) (leave.Turn, error) {
			unseen, _ := judge.Rules.Unseen(view.Board, view.Rack)
			return judge.Pick(ctx, rollout.Position{
				Board: view.Board, Rack: view.Rack, Unseen: unseen, Spread: view.Score - view.OpponentScore, Scoreless: view.Scoreless,
			}, seed)
		}
	}}
}
