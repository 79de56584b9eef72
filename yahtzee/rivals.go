package yahtzee

import (
	"context"
	"slices"

	"example.com/bestmove/internal/base/fault"
	"example.com/bestmove/internal/dice"
	"example.com/bestmove/internal/dice/solver"
)

// A Player is a card between turns, with its total. A card with no open box is finished.
type Player struct {
	Card  Card
	Total int // with any bonuses already earned
}

// Standings is how a game of several players is likely to end.
type Standings struct {
	// Chances has each player's chance of finishing first. A shared first place is half a win.
	Chances []float64 `json:"chances"`
	// Estimated is set while any card has more than eight boxes open.
	Estimated bool `json:"estimated,omitempty"`
}

// Standings tells who will win, of up to eight players who all play for the highest average.
func (s *Solver) Standings(ctx context.Context, players []Player) (Standings, error) {
	if len(players) > dice.MaxPlayers {
		return Standings{}, fault.Input("a table has %d players at most, not %d", dice.MaxPlayers, len(players))
	}
	field, estimated, err := s.field(ctx, "player", players)
	if err != nil {
		return Standings{}, err
	}
	standings := Standings{Chances: make([]float64, len(players)), Estimated: estimated}
	for i, player := range field {
		chance := solver.Beat(player.Total, slices.Concat(field[:i], field[i+1:])).Mean(player.Outlook, 0)
		standings.Chances[i] = claim(chance, estimated)
	}
	return standings, nil
}

// field works out what each player has still to score. Messages call them by the noun and a number.
func (s *Solver) field(ctx context.Context, noun string, players []Player) (field []solver.Player, estimated bool, err error) {
	for i, player := range players {
		card, err := player.Card.parseFull(s.rules)
		if err == nil {
			err = s.rules.CheckTotal(card, player.Total)
		}
		if err != nil {
			return nil, false, fault.Input("%s %d: %w", noun, i+1, err)
		}
		outlook, err := s.table.Outlook(ctx, card)
		if err != nil {
			return nil, false, err
		}
		field = append(field, solver.Player{Total: player.Total, Outlook: outlook})
		estimated = estimated || card.Open.Len() > solver.ExactOutlook
	}
	return field, estimated, nil
}

// claim is a chance as it is reported. An estimate follows only the likely games, so it can rule nothing out.
func claim(chance float64, estimated bool) float64 {
	const doubt = 1e-6
	if estimated {
		chance = doubt + float64((1-2*doubt)*chance) // the conversion forbids fusing, which only some processors do
	}
	return tidyChance(chance)
}
