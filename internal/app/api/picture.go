package api

import (
	"context"

	"example.com/bestmove/internal/base/fault"
	"example.com/bestmove/internal/word/format/picture"
	"example.com/bestmove/solve"
)

// maxPictureRequest leaves room for base64.
const maxPictureRequest = picture.MaxSize * 3 / 2

const pictureFile fileKind = "picture"

// A pictureView is what the page needs to show a screenshot beside its reading.
type pictureView struct {
	Frame  solve.Area    `json:"frame"`
	Doubts []solve.Doubt `json:"doubts"`
}

func isPicture(file solve.File) bool { return picture.Is(file.Data) }

// readPicture changes to the game that a screenshot shows, and keeps the language and the word list.
func (s *Service) readPicture(c *call, request readRequest) (any, error) {
	if len(request.Files) > 1 {
		return nil, fault.Input("a picture gives the whole position, so open it alone")
	}
	leave, err := s.lookups.Enter(c.ctx, 1)
	if err != nil {
		return nil, err
	}
	shot, err := solve.ReadPicture(c.ctx, request.Files[0])
	leave()
	if err != nil {
		return nil, err
	}
	source, choice := solve.Source{Picture: shot}, s.complete(request.gameChoice)
	if seen := source.Config().Game; seen != "" && choice.Game != customGame {
		choice.Game, choice.Bonus = seen, nil
	}
	return s.withGame(c, s.lookups, choice, func(_ context.Context, game *solve.Game) (any, error) {
		p, err := game.Position(source)
		if err != nil {
			return nil, err
		}
		return reading{
			positionView: viewOf(game, p), Game: choice.Game, Language: choice.Language,
			Kinds: []fileKind{pictureFile}, Picture: &pictureView{shot.Frame(), p.Doubts()},
		}, nil
	})
}
