package api

import (
	"context"
	"regexp"
	"slices"
	"strings"

	"example.com/bestmove/internal/base/fault"
	"example.com/bestmove/internal/base/textfile"
	"example.com/bestmove/solve"
)

// maxFiles is a position, its bonus squares and its rack.
const maxFiles = 3

type readRequest struct {
	gameChoice
	Files []solve.File `json:"files"`
}

// A reading is the position that some files make together.
type reading struct {
	positionView
	// Game and Language are the request's, unless a file names others.
	Game     string `json:"game"`
	Language string `json:"language"`
	// Kinds says what each file was taken for.
	Kinds   []fileKind    `json:"kinds"`
	Record  *solve.Record `json:"record,omitempty"`
	Picture *pictureView  `json:"picture,omitempty"`
}

type fileKind string

const (
	boardFile fileKind = "board"
	cgpFile   fileKind = "cgp"
	gcgFile   fileKind = "gcg"
	bonusFile fileKind = "bonus"
	rackFile  fileKind = "rack"
)

func (k fileKind) isPosition() bool { return k != bonusFile && k != rackFile }

// read takes whatever a player opens or pastes, and tells the formats by their content.
func (s *Service) read(c *call, request readRequest) (any, error) {
	if len(request.Files) == 0 || len(request.Files) > maxFiles {
		return nil, fault.Input("give 1 to %d files (a board, CGP or GCG; bonus squares; a rack), not %d", maxFiles, len(request.Files))
	}
	if slices.ContainsFunc(request.Files, isPicture) {
		return s.readPicture(c, request)
	}
	choice := follow(s.complete(request.gameChoice), request.Files)
	return s.withGame(c, s.lookups, choice, func(_ context.Context, game *solve.Game) (any, error) {
		files := fileSet{game: game}
		for _, file := range request.Files {
			if err := files.add(file); err != nil {
				return nil, err
			}
		}
		result, err := files.read()
		result.Game, result.Language = choice.Game, choice.Language
		return result, err
	})
}

// follow changes to the game and the language that a CGP position or a GCG record names.
func follow(choice gameChoice, files []solve.File) gameChoice {
	for _, file := range files {
		lines, _ := filledLines(file) // reading the file reports it
		var named solve.Config
		switch {
		case choice.Game == customGame: // the player's own rules stand
		case isRecord(lines):
			named = solve.Source{GCG: &file}.Config()
		case isCGP(lines):
			named = solve.Source{CGP: lines[0]}.Config()
		}
		if named.Game != "" && named.Game != choice.Game {
			choice.Game, choice.Bonus = named.Game, nil
		}
		if named.Language != "" && named.Language != choice.Language {
			choice.Language, choice.Words = named.Language, noWords
		}
	}
	return choice
}

// A fileSet gathers files into a game and a position in it.
type fileSet struct {
	game   *solve.Game
	source solve.Source
	kinds  []fileKind
}

func (f *fileSet) add(file solve.File) error {
	if len(file.Data) == 0 {
		return fault.At(file.Name, 0, "there is nothing in it")
	}
	lines, err := filledLines(file)
	if err != nil {
		return err
	}
	kind := kindOf(f.game, file, lines)
	if slices.Contains(f.kinds, kind) || kind.isPosition() && slices.ContainsFunc(f.kinds, fileKind.isPosition) {
		return fault.At(file.Name, 0, "this reads as a %s file, and another file gives that already; open one position at a time", kind)
	}
	f.kinds = append(f.kinds, kind)
	switch kind {
	case boardFile:
		f.source.Board = &file
	case gcgFile:
		f.source.GCG = &file
	case cgpFile:
		f.source.CGP = lines[0]
	case rackFile:
		f.source.Rack = lines[0]
	case bonusFile:
		f.game, err = f.game.WithBonus(file)
	}
	return err
}

func (f *fileSet) read() (result reading, err error) {
	result.Kinds = f.kinds
	if result.positionView, err = view(f.game, f.source); err != nil || f.source.GCG == nil {
		return result, err
	}
	record, err := f.game.Record(*f.source.GCG)
	result.Record = &record
	return result, err
}

// filledLines is the lines that hold more than spaces, trimmed.
func filledLines(file solve.File) ([]string, error) {
	lines, err := textfile.File(file).Lines()
	var filled []string
	for _, line := range lines {
		if text := strings.TrimSpace(line.Text); text != "" {
			filled = append(filled, text)
		}
	}
	return filled, err
}

func kindOf(game *solve.Game, file solve.File, lines []string) fileKind {
	switch {
	case isRecord(lines):
		return gcgFile
	case isCGP(lines):
		return cgpFile
	case isBonus(game, file, lines):
		return bonusFile
	case len(lines) == 1 && isRack(game, file, lines[0]):
		return rackFile
	}
	return boardFile
}

func isRecord(lines []string) bool {
	return slices.ContainsFunc(lines, func(line string) bool {
		return strings.HasPrefix(line, "#player") || strings.HasPrefix(line, ">") && strings.Contains(line, ":")
	})
}

func isCGP(lines []string) bool { return len(lines) == 1 && strings.Contains(lines[0], "/") }

// isBonus also takes a faulty file with a cell like "2W", so that the message is about the fault.
func isBonus(game *solve.Game, file solve.File, lines []string) bool {
	if other, err := game.WithBonus(file); err == nil {
		return slices.ContainsFunc(slices.Concat(other.Rules().Bonus...), func(square string) bool { return square != "" })
	}
	return slices.ContainsFunc(lines, regexp.MustCompile(`[,;\t]"?[2-9][LW]\b`).MatchString)
}

// isRack tells one line of tiles from a board of spaces with one word on it.
func isRack(game *solve.Game, file solve.File, line string) bool {
	_, asRack := game.Position(solve.Source{Rack: line})
	_, asBoard := game.Position(solve.Source{Board: &file})
	return asRack == nil && asBoard != nil
}
