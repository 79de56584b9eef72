package api

import (
	"cmp"
	"context"
	"regexp"
	"slices"
	"strings"

	"example.com/bestmove/internal/base/fault"
	"example.com/bestmove/internal/base/textfile"
	"example.com/bestmove/solve"
)

// maxFiles is a CGP position and, to amend it, a board, bonus squares and a rack.
const maxFiles = 4

type readRequest struct {
	gameChoice
	Files []solve.File `json:"files"`
	// Afresh reads a position or a record as the command line would, and by the request's rules only if those fit it better.
	Afresh bool `json:"afresh"`
}

// A reading is the position that some files make together.
type reading struct {
	positionView
	// Game and Language are the request's, unless a file names others.
	Game     string `json:"game"`
	Language string `json:"language"`
	// Lexicon is the word list that a file names.
	Lexicon string `json:"lexicon,omitempty"`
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
	// A word list is only recognised. It is for the route "words".
	wordsFile fileKind = "words"
)

// clashes reports whether files of two kinds give the same thing.
func (k fileKind) clashes(other fileKind) bool {
	both := []fileKind{k, other}
	return k == other || slices.Contains(both, wordsFile) ||
		slices.Contains(both, gcgFile) && (slices.Contains(both, boardFile) || slices.Contains(both, cgpFile))
}

// read takes whatever a player opens or pastes, and tells the formats by their content.
func (s *Service) read(c *call, request readRequest) (any, error) {
	if len(request.Files) == 0 || len(request.Files) > maxFiles {
		return nil, fault.Input("give 1 to %d files (a board, CGP or GCG; bonus squares; a rack), not %d", maxFiles, len(request.Files))
	}
	if slices.ContainsFunc(request.Files, isPicture) {
		return s.readPicture(c, request)
	}
	var best *reading
	var refusal error
	for _, choice := range s.choices(c.ctx, request) {
		result, err := s.readBy(c, choice, request.Files)
		if refusal = cmp.Or(refusal, err); err == nil && (best == nil || result.faults() < best.faults()) {
			best = &result
		}
		if best != nil && best.faults() == 0 {
			break
		}
	}
	if best == nil {
		return nil, refusal
	}
	return *best, nil
}

// faults counts where a record disagrees with the rules that it was read by.
func (r *reading) faults() int {
	if r.Record == nil {
		return 0
	}
	return len(r.Record.Notes)
}

func (s *Service) readBy(c *call, choice gameChoice, files []solve.File) (result reading, err error) {
	_, err = s.withGame(c, s.lookups, choice, func(_ context.Context, game *solve.Game) (_ any, err error) {
		set := fileSet{game: game}
		for _, file := range files {
			if err := set.add(file); err != nil {
				return nil, err
			}
		}
		result, err = set.read()
		result.Lexicon = set.source.Config().WordList
		return nil, err
	})
	result.Game, result.Language = choice.Game, choice.Language
	return result, err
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
	if slices.ContainsFunc(f.kinds, kind.clashes) {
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
	named := solve.Source{CGP: f.source.CGP, GCG: f.source.GCG}.Config()
	if named.Bonus != nil && !slices.Contains(f.kinds, bonusFile) {
		if f.game, err = f.game.WithBonus(*named.Bonus); err != nil {
			return result, err
		}
	}
	if f.source.Board != nil && f.source.CGP != "" {
		if err := f.amendCGP(); err != nil {
			return result, err
		}
	}
	if result.positionView, err = view(f.game, f.source); err != nil || f.source.GCG == nil {
		return result, err
	}
	record, err := f.game.Record(*f.source.GCG)
	result.Record = &record
	return result, err
}

// amendCGP puts the board file's tiles in place of the CGP position's.
func (f *fileSet) amendCGP() error {
	board, boardErr := f.game.Position(solve.Source{Board: f.source.Board})
	line, lineErr := f.game.Position(solve.Source{CGP: f.source.CGP})
	if err := cmp.Or(boardErr, lineErr); err != nil {
		return err
	}
	state := line.State()
	state.Board, state.OpponentRack = board.State().Board, ""
	f.source.Board, f.source.State = nil, &state
	return nil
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
	case isWordList(game, file, lines):
		return wordsFile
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
		plain := !slices.ContainsFunc(slices.Concat(other.Rules().Bonus...), func(square string) bool { return square != "" })
		// An empty board is mostly dots, but a spreadsheet saves it like plain squares.
		return !plain || strings.ContainsAny(string(file.Data), ",;") && !strings.Contains(strings.ToLower(file.Name), "board")
	}
	return slices.ContainsFunc(lines, regexp.MustCompile(`[,;\t]"?[2-9][LW]\b`).MatchString)
}

// isRack tells one line of tiles from a board of spaces with one word on it.
func isRack(game *solve.Game, file solve.File, line string) bool {
	_, asRack := game.Position(solve.Source{Rack: line})
	_, asBoard := game.Position(solve.Source{Board: &file})
	return asRack == nil && asBoard != nil
}

// isWordList leaves a faulty board, which has empty squares or is square, to be refused as one.
func isWordList(game *solve.Game, file solve.File, lines []string) bool {
	if _, err := game.Position(solve.Source{Board: &file}); err == nil || len(lines) == 0 {
		return false
	}
	const longerThanBoards = 120
	word := regexp.MustCompile(`^[\pL\pM]+$`)
	return len(lines) > longerThanBoards || !slices.ContainsFunc(lines, func(line string) bool { return !word.MatchString(line) }) &&
		slices.ContainsFunc(lines, func(line string) bool { return len([]rune(line)) != len(lines) })
}
