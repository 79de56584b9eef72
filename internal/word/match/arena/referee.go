package arena

import (
	"context"
	"fmt"

	"example.com/bestmove/internal/word/game"
	"example.com/bestmove/internal/word/strategy"
)

// A referee runs the games of one thread.
type referee struct {
	rules   *game.Rules
	words   game.Words
	players [2]strategy.Player
	seed    uint64
}

func (r referee) playDeal(ctx context.Context, deal int) (tally, error) {
	var games [2][2]int64
	for opener := range games {
		state := r.rules.Deal(game.Luck(r.seed, deal))
		seeds := game.Luck(r.seed, deal, -1) // apart from the bag's stream, which players must not see
		for state.End() == game.NotOver {
			view := state.View()
			action, err := r.players[state.Player^opener](ctx, &view, seeds.Uint64())
			if err != nil {
				return tally{}, err
			}
			if err := view.Check(action, r.words); err != nil {
				return tally{}, fmt.Errorf("deal %d: a player broke the rules: %w", deal, err)
			}
			state = state.After(action)
		}
		bySeat := state.Scores()
		games[opener] = [2]int64{bySeat[opener], bySeat[1-opener]}
	}
	return tallyOf(games[:]...), nil
}
