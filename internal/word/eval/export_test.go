package eval

import (
	"context"
	"math/rand/v2"
)

// The calibration test stands outside the package, as the word list that it needs is opened above it.

const LastTurns = lastTurns

func (m Model) Turns(unseen int) float64 { return m.turns(unseen) }

// PlaySelf tells of each turn of a game what Forecast is given, and the final spread of the player on it.
func (e *Evaluator) PlaySelf(ctx context.Context, luck *rand.Rand, each func(lead float64, unseen int, final int64)) {
	t := e.playSelf(ctx, luck)
	for turn, m := range t.moments {
		each(m.lead, m.unseen, t.final*int64(1-turn%2*2))
	}
}
