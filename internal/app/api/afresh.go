package api

import (
	"cmp"
	"context"
	"reflect"
	"slices"

	"example.com/bestmove/solve"
)

// choices lists the rules under which files may be read, the likeliest first.
func (s *Service) choices(ctx context.Context, request readRequest) []gameChoice {
	asked := s.complete(request.gameChoice)
	named, isPosition := namedBy(request.Files)
	if !request.Afresh {
		return []gameChoice{asked.following(named)}
	}
	usual := asked
	usual.Game, usual.Bonus, usual.Bingo, usual.RackSize = s.defaults().Game, nil, nil, 0
	usual = usual.inLanguage(s.defaults().Language)
	if isPosition { // as on the command line
		afresh := usual.following(named)
		if afresh.Language == asked.Language {
			afresh.Words = asked.Words
		}
		return []gameChoice{afresh, asked.following(named)}
	}
	return []gameChoice{asked.following(gameOfSquares(ctx, asked.Game, request.Files)), usual}
}

// namedBy is the rules that a CGP position or a GCG record among the files names.
func namedBy(files []solve.File) (named solve.Config, found bool) {
	for _, file := range files {
		switch lines, _ := filledLines(file); { // reading the file reports its fault
		case isRecord(lines):
			return solve.Source{GCG: &file}.Config(), true
		case isCGP(lines):
			return solve.Source{CGP: lines[0]}.Config(), true
		}
	}
	return named, false
}

// gameOfSquares names the built-in game whose bonus squares one of the files has. Of several, it is the current one.
func gameOfSquares(ctx context.Context, current string, files []solve.File) solve.Config {
	names := []string{current}
	for _, preset := range solve.Presets() {
		names = append(names, preset.Name)
	}
	for _, name := range names {
		game, err := solve.Open(ctx, solve.Config{Game: name, RulesOnly: true})
		if err == nil && slices.ContainsFunc(files, func(file solve.File) bool {
			other, err := game.WithBonus(file)
			return err == nil && reflect.DeepEqual(other.Rules(), game.Rules())
		}) {
			return solve.Config{Game: name}
		}
	}
	return solve.Config{}
}

// following changes to the rules that are named, unless these are the player's own.
func (g gameChoice) following(named solve.Config) gameChoice {
	if g.Game == customGame {
		return g
	}
	if named.Game != "" && named.Game != g.Game {
		g.Game, g.Bonus, g.Bingo, g.RackSize = named.Game, nil, nil, 0
	}
	g.Bingo, g.RackSize = cmp.Or(named.Bingo, g.Bingo), cmp.Or(named.RackSize, g.RackSize)
	return g.inLanguage(cmp.Or(named.Language, g.Language))
}

func (g gameChoice) inLanguage(language string) gameChoice {
	if language != g.Language {
		g.Language, g.Words = language, noWords
	}
	return g
}
