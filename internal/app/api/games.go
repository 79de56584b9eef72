package api

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"strings"

	"example.com/bestmove/internal/base/fault"
	"example.com/bestmove/solve"
)

// customGame names the rules that the server was started with, where they are not a preset's.
const customGame = "custom"

// A gameChoice is the part of a request that gives the rules and the word list.
type gameChoice struct {
	Game     string     `json:"game"`
	Language string     `json:"language"`
	Words    string     `json:"words"`
	Bonus    [][]string `json:"bonus,omitempty"`
	Bingo    *int       `json:"bingo,omitempty"`
	RackSize int        `json:"rack_size,omitempty"`
	// Struck and Allowed amend the list. The page keeps them.
	Struck  []string `json:"struck,omitempty"`
	Allowed []string `json:"allowed,omitempty"`
}

// defaults is what a request's empty fields mean.
func (s *Service) defaults() gameChoice {
	own, standard := s.config.Game, solve.Presets()[0]
	choice := gameChoice{Game: cmp.Or(own.Game, standard.Name), Language: cmp.Or(own.Language, standard.Languages[0]), Words: s.lists.offered[0].ID}
	if cmp.Or(own.Bonus, own.Scores, own.Tiles) != nil || own.RackSize != 0 || own.Bingo != nil || own.Start != "" {
		choice.Game = customGame
	}
	return choice
}

func (s *Service) complete(choice gameChoice) gameChoice {
	defaults := s.defaults()
	choice.Game, choice.Language, choice.Words = cmp.Or(choice.Game, defaults.Game), cmp.Or(choice.Language, defaults.Language), cmp.Or(choice.Words, defaults.Words)
	return choice
}

// game lends the chosen game until release is called.
func (s *Service) game(ctx context.Context, choice gameChoice) (game *solve.Game, release func(), err error) {
	choice = s.complete(choice)
	key := gameKey{game: choice.Game, language: choice.Language, words: choice.Words, rackSize: choice.RackSize}
	if choice.Bingo != nil {
		key.bingo, key.ownBingo = *choice.Bingo, true
	}
	game, release, err = s.games.borrow(ctx, key, func(ctx context.Context) (*solve.Game, error) { return s.open(ctx, key) })
	if err == nil && len(choice.Struck)+len(choice.Allowed) > 0 && choice.Words != noWords {
		plain := game
		defer release()
		key.amendments = fmt.Sprintf("%q %q", choice.Struck, choice.Allowed)
		game, release, err = s.games.borrow(ctx, key, func(ctx context.Context) (*solve.Game, error) { return plain.Amend(ctx, choice.Struck, choice.Allowed) })
	}
	if err != nil || choice.Bonus == nil {
		return game, release, err
	}
	if game, err = game.WithBonus(bonusSheet(choice.Bonus)); err != nil {
		release()
		return nil, nil, err
	}
	return game, release, nil
}

// bonusSheet quotes every cell, so that plain squares at the edge are not taken for padding.
func bonusSheet(squares [][]string) solve.File {
	var sheet bytes.Buffer
	for _, row := range squares {
		cells := make([]string, len(row))
		for i, square := range row {
			cells[i] = `"` + strings.ReplaceAll(square, `"`, `""`) + `"`
		}
		sheet.WriteString(strings.Join(cells, ",") + "\n")
	}
	return solve.File{Name: "the bonus squares", Data: sheet.Bytes()}
}

func (s *Service) open(ctx context.Context, key gameKey) (*solve.Game, error) {
	config := solve.Config{Game: key.game, Capitalised: s.config.Game.Capitalised}
	if key.game == customGame {
		config = s.config.Game
		config.Words, config.Include, config.Exclude, config.Leaves = nil, nil, nil, nil
		config.WordsPath, config.WordList = "", ""
	}
	if usual := s.defaults(); key.game == usual.Game && key.language == usual.Language { // the tiles that they were made for
		config.Leaves = s.config.Game.Leaves
	}
	if config.RackSize = cmp.Or(key.rackSize, config.RackSize); key.ownBingo {
		config.Bingo = &key.bingo
	}
	config.Language, config.RulesOnly, config.WriteRules = key.language, key.words == noWords, true
	if !config.RulesOnly {
		list, err := s.lists.find(key.words)
		if err != nil {
			return nil, err
		}
		if err := list.apply(&config); err != nil {
			return nil, err
		}
	}
	return solve.Open(ctx, config)
}

// withGame does the work on the chosen game, once the gate admits it.
func (s *Service) withGame(c *call, through Gate, choice gameChoice, work func(context.Context, *solve.Game) (any, error)) (any, error) {
	game, release, err := s.game(c.ctx, choice)
	if err != nil {
		return nil, err
	}
	defer release()
	return through.run(c.ctx, func(ctx context.Context) (any, error) { return work(ctx, game) })
}

func (g gameChoice) needWords() error {
	if g.Words == noWords {
		return fault.Input("finding moves takes a word list")
	}
	return nil
}
