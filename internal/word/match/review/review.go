// Package review holds each turn of a recorded game against the turn most likely to win.
package review

import (
	"cmp"
	"context"
	"math"
	"slices"

	"example.com/bestmove/internal/base/fault"
	"example.com/bestmove/internal/word/format/gcg"
	"example.com/bestmove/internal/word/game"
	"example.com/bestmove/internal/word/search/endgame"
	"example.com/bestmove/internal/word/search/rollout"
)

// A Turn is a recorded turn and what is thought of it.
type Turn struct {
	gcg.Event // with the rack filled in, if the rest of the record gives it away
	// Phonies is the words that the play made and the word list lacks.
	Phonies []game.Word
	// Verdict is nil if the turn cannot be judged, and Skipped then says why.
	Verdict *Verdict
	Skipped string
	// Chance is the first player's chance of winning after the turn.
	Chance float64
}

// Game reviews the turns in order, and gives progress those done so far after each. Of the
// options, Solutions and Progress do not count. If it is cancelled, it returns the turns done.
func Game(ctx context.Context, judge *rollout.Judge, played *gcg.Game, o rollout.Options, progress func([]Turn)) ([]Turn, error) {
	if len(played.Players) != 2 {
		return nil, fault.At(played.File, 0, "only games of two players can be reviewed, and this has %d", len(played.Players))
	}
	o.Solutions, o.Progress = 1, nil
	return reviewer{judge, o}.reviewAll(ctx, played, progress), nil
}

type reviewer struct {
	*rollout.Judge
	options rollout.Options
}

func (r reviewer) reviewAll(ctx context.Context, played *gcg.Game, progress func([]Turn)) (turns []Turn) {
	events := played.Turns()
	held := fillRacks(r.Rules, events, played.Final.Board)
	for i, event := range events {
		turn := r.review(ctx, event, held[i])
		if ctx.Err() != nil {
			break
		}
		turn.Chance = r.chanceAfter(played, turn)
		turns = append(turns, turn)
		progress(turns)
	}
	return turns
}

func (r reviewer) review(ctx context.Context, event gcg.Event, held int) Turn {
	verdict, err := r.verdict(ctx, event, held)
	turn := Turn{Event: event, Phonies: r.phonies(event), Verdict: verdict}
	if err != nil {
		turn.Skipped = err.Error()
	}
	return turn
}

func (r reviewer) phonies(event gcg.Event) (phonies []game.Word) {
	for _, word := range r.Rules.Score(event.Board, event.Move).Words {
		if !r.Lexicon.Contains(word.Tiles) {
			phonies = append(phonies, word.Word)
		}
	}
	return phonies
}

func (r reviewer) position(at gcg.Position) rollout.Position {
	unseen, _ := r.Rules.Unseen(at.Board, at.Rack)
	us, them := at.Standing()
	// Where a record goes on after six scoreless turns, its players had another rule.
	return rollout.Position{Board: at.Board, Rack: at.Rack, Unseen: unseen, Spread: us - them, Scoreless: min(at.Scoreless, endgame.MaxScoreless-1)}
}

// chanceAfter goes by the final scores, else by the turn's playouts, else by the scores alone.
func (r reviewer) chanceAfter(played *gcg.Game, turn Turn) float64 {
	next, _ := played.Before(turn.Turn + 1)
	us, them := next.Standing()
	outlook, player := r.Model.Final(us-them), next.Player
	switch {
	case played.Over() && turn.Turn == len(played.Turns()):
	case turn.Verdict != nil:
		outlook, player = turn.Verdict.Played.Outlook, turn.Player
	default:
		left, _ := r.Rules.Unseen(next.Board)
		outlook = r.Model.Forecast(float64(us-them), max(len(left)-r.Rules.RackSize, 0))
	}
	if player != 0 {
		outlook = outlook.Reversed()
	}
	return outlook.Chance
}

// Mistakes lists the turns whose loss is more than its standard error, the largest loss first.
func Mistakes(turns []Turn) []Turn {
	mistakes := slices.DeleteFunc(slices.Clone(turns), func(t Turn) bool {
		if t.Verdict == nil {
			return true
		}
		best, played := t.Verdict.Best.Error, t.Verdict.Played.Error
		return t.Verdict.shortfall() <= math.Sqrt(float64(best*best)+float64(played*played))
	})
	slices.SortStableFunc(mistakes, func(a, b Turn) int { return cmp.Compare(b.Verdict.shortfall(), a.Verdict.shortfall()) })
	return mistakes
}
