package api

import (
	"context"

	"example.com/bestmove/internal/base/fault"
	"example.com/bestmove/solve"
)

const maxFoundWords = 1000

type findRequest struct {
	gameChoice
	solve.WordQuery
}

// find looks for words with no board.
func (s *Service) find(c *call, request findRequest) (any, error) {
	if request.Words == noWords {
		return nil, fault.Input("finding words takes a word list")
	}
	request.Limit = min(request.Limit, maxFoundWords)
	return s.withGame(c, s.lookups, request.gameChoice, func(ctx context.Context, game *solve.Game) (any, error) {
		return game.Find(ctx, request.WordQuery)
	})
}
