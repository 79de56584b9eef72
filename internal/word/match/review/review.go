// Package review holds each turn of a recorded game against the turn most likely to win.
package review

import (
	"cmp"
	"context"
	"slices"

	"example.com/bestmove/internal/word/eval"
	"example.com/bestmove/internal/word/game"
	"example.com/bestmove/internal/word/strategy"
)

// NotChosen is why a turn is skipped if only others were asked for.
const NotChosen = "it was not asked for"

// A Turn is a recorded turn and what is thought of it.
type Turn struct {
	game.Event // with the rack filled in, if the rest of the record gives it away
	// Phonies is the words that the play made and the word list lacks.
	Phonies []game.Word
	// Verdict is nil if the turn cannot be judged, and Skipped then says why.
	Verdict *Verdict
	Skipped string
	// Chance is the first player's chance of winning after the turn.
	Chance float64
}

// Game reviews the turns of a game of two in order, and gives progress those done so far after each. It judges
// only those that are chosen. Of the options, Solutions and Progress do not count. If it is cancelled, it returns the turns done.
func Game(ctx context.Context, e *eval.Evaluator, h *game.History, o strategy.Options, chosen func(*game.Event) bool, progress func([]Turn)) (turns []Turn) {
	o.Solutions, o.Progress = alternatives, nil
	r, events := reviewer{e, o}, fillRacks(h)
	for i, event := range events {
		turn := Turn{Event: event, Skipped: NotChosen}
		if chosen(&event) {
			turn = r.review(ctx, event)
		}
		if ctx.Err() != nil {
			break
		}
		if i+1 < len(events) {
			turn.Chance = r.chance(turn, events[i+1].Before, false)
		} else {
			turn.Chance = r.chance(turn, h.Now, h.Settled())
		}
		turns = append(turns, turn)
		progress(turns)
	}
	return turns
}

type reviewer struct {
	*eval.Evaluator
	options strategy.Options
}

func (r reviewer) review(ctx context.Context, event game.Event) Turn {
	verdict, err := r.verdict(ctx, event)
	turn := Turn{Event: event, Phonies: r.Rules.Phonies(event.Before.Board, event.Move, r.Lexicon), Verdict: verdict}
	if err != nil {
		turn.Skipped = err.Error()
	}
	return turn
}

func (r reviewer) view(at game.Position) *game.View {
	v := at.View(r.Rules)
	// Where a record goes on after a run that ends the game, its players had another rule.
	for run := min(v.Scoreless, game.Stalemate); r.Rules.End(&v.Standing) == game.Stalled; run-- {
		v.Run = v.AtMost(run)
	}
	return &v
}

// chance is the first player's after a turn: by the final scores, else by the turn's verdict, else by the scores alone.
func (r reviewer) chance(turn Turn, next game.Position, over bool) float64 {
	standing := next.Standing()
	outlook, player := r.Model.Final(standing.Spread()), next.Player
	switch {
	case over:
	case turn.Verdict != nil:
		outlook, player = turn.Verdict.Played.Outlook, turn.Player
	default:
		outlook = r.Model.Forecast(float64(standing.Spread()), standing.Bag+standing.Held[1])
	}
	if player != 0 {
		outlook = outlook.Reversed()
	}
	return outlook.Chance
}

// Mistakes lists the turns whose loss is beyond its error, the largest loss first.
func Mistakes(turns []Turn) []Turn {
	mistakes := slices.DeleteFunc(slices.Clone(turns), func(t Turn) bool { return t.Verdict == nil || !t.Verdict.IsMistake() })
	slices.SortStableFunc(mistakes, func(a, b Turn) int { return cmp.Compare(b.Verdict.shortfall(), a.Verdict.shortfall()) })
	return mistakes
}
