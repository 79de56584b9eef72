package cli

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"example.com/bestmove/internal/base/atomicfile"
	"example.com/bestmove/internal/word/game"
	"example.com/bestmove/solve"
)

const (
	highestScoreFile = "highest-score.txt"
	bestMoveFile     = "best-move.txt"
)

// checkAnswerFiles finds out before a long run whether its answer can be saved. It makes the folder.
func checkAnswerFiles(dir string) error {
	dir = cmp.Or(dir, ".")
	if err := makeFolder(dir); err != nil {
		return err
	}
	if err := atomicfile.Check(filepath.Join(dir, highestScoreFile), filepath.Join(dir, bestMoveFile)); err != nil {
		return fmt.Errorf("%w; --out chooses another folder", err)
	}
	return nil
}

func makeFolder(dir string) error {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return fmt.Errorf("cannot make the folder %s: %w", dir, errors.Unwrap(err))
	}
	return nil
}

func writeAnswerFiles(dir string, position *solve.Position, result solve.Result) error {
	var best []section
	for _, e := range result.BestMove {
		best = append(best, section{playOf(e.Move), fmt.Sprintf("  value %.2f +/- %.2f  opponent %.2f  next %.2f  iterations %d",
			e.Value, e.Error, e.Opponent, e.Next, e.Iterations)})
	}
	return writeSections(dir, position, result.HighestScore, best)
}

// writeSections replaces both files, or neither.
func writeSections(dir string, position *solve.Position, highestScore []solve.Move, best []section) error {
	var highest []section
	for _, move := range highestScore {
		highest = append(highest, section{playOf(move), ""})
	}
	highestFile, highestErr := answerFile(filepath.Join(dir, highestScoreFile), position, highest)
	bestFile, bestErr := answerFile(filepath.Join(dir, bestMoveFile), position, best)
	if err := cmp.Or(highestErr, bestErr); err != nil {
		return err
	}
	return atomicfile.WriteAll(highestFile, bestFile)
}

// A section of an answer file is a heading line with a move's figures and the squares of its new tiles, then the board after the move.
type section struct {
	move    solve.Action
	figures string
}

func answerFile(path string, position *solve.Position, sections []section) (atomicfile.File, error) {
	var texts []string
	for i, s := range sections {
		squares := ""
		listNew := func(row, column int, text string, isNew bool) string {
			if isNew {
				squares = cmp.Or(squares, "  new") + " " + game.Square{Row: row, Col: column}.Position(game.Down)
			}
			return text
		}
		board, err := position.Diagram(solve.Style{Move: laidBy(s.move), Compact: true, Paint: listNew})
		if err != nil {
			return atomicfile.File{}, err
		}
		texts = append(texts, fmt.Sprintf("# %d. %s  score %d  leave %s%s%s\n%s", i+1, s.move, s.move.Score, leaveOf(s.move.Move), s.figures, squares, board))
	}
	text := cmp.Or(strings.Join(texts, "\n"), "# No move is legal.\n"+position.BoardText())
	return atomicfile.File{Path: path, Content: [][]byte{[]byte(text)}}, nil
}
