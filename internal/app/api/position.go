package api

import (
	"cmp"
	"context"

	"example.com/bestmove/internal/base/fault"
	"example.com/bestmove/solve"
)

const (
	defaultMoves = 100
	maxMoves     = 100_000
)

type positionRequest struct {
	gameChoice
	solve.Source
}

// A positionView is a position as the server understood it, and in the formats that it exports to.
type positionView struct {
	Rules     solve.Rules    `json:"rules"`
	State     solve.State    `json:"state"`
	Unseen    []solve.Letter `json:"unseen"`
	Notes     []solve.Note   `json:"notes"`
	CGP       string         `json:"cgp"`
	BoardText string         `json:"board_text"`
	WordList  solve.WordList `json:"word_list"`
}

func view(game *solve.Game, source solve.Source) (positionView, error) {
	p, err := game.Position(source)
	if err != nil {
		return positionView{}, err
	}
	return viewOf(game, p), nil
}

func viewOf(game *solve.Game, p *solve.Position) positionView {
	return positionView{p.Rules(), p.State(), p.Unseen(), append(game.Notes(), p.Notes()...), p.CGP(), p.BoardText(), game.WordList()}
}

func (s *Service) position(c *call, request positionRequest) (any, error) {
	return s.withGame(c, s.lookups, request.gameChoice, func(_ context.Context, game *solve.Game) (any, error) {
		return view(game, request.Source)
	})
}

// search does work that needs a word list on the request's position.
func (s *Service) search(c *call, through Gate, request positionRequest, work func(context.Context, *solve.Position, solve.WordList) (any, error)) (any, error) {
	if err := request.needWords(); err != nil {
		return nil, err
	}
	return s.withGame(c, through, request.gameChoice, func(ctx context.Context, game *solve.Game) (any, error) {
		position, err := game.Position(request.Source)
		if err != nil {
			return nil, err
		}
		return work(ctx, position, game.WordList())
	})
}

type movesRequest struct {
	positionRequest
	solve.Filter
}

func (s *Service) moves(c *call, request movesRequest) (any, error) {
	request.Limit = cmp.Or(request.Limit, defaultMoves)
	if err := within("limit", request.Limit, maxMoves); err != nil {
		return nil, err
	}
	return s.search(c, s.lookups, request.positionRequest, func(ctx context.Context, position *solve.Position, list solve.WordList) (any, error) {
		moves, err := position.MovesContext(ctx, request.Filter)
		return map[string]any{"moves": moves, "word_list": list}, err
	})
}

// within lets 0 pass, which asks for the default.
func within(field string, n, most int) error {
	if n < 0 || n > most {
		return fault.Input("on this server, %s must be from 1 to %d, not %d", field, most, n)
	}
	return nil
}
