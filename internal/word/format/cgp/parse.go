// Package cgp reads and writes positions in the one-line CGP format: the rows,
// the racks, the scores, the count of scoreless turns, then any operations.
//
//	5/5/1CAT1/5/5 AEINRST/ 0/10 0 lex NWL23; ld english;
//
// Parse needs no rules, so that a caller can choose them by the board's size
// and the operations. Resolve then turns the letters into tiles.
package cgp

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"example.com/bestmove/internal/base/fault"
	"example.com/bestmove/internal/base/textfile"
	"example.com/bestmove/internal/word/format/spelling"
	"example.com/bestmove/internal/word/game"
)

// maxBytes is several times the longest position that the limits allow.
const maxBytes = 1 << 16

// A Draft is a position whose letters are not yet tiles.
type Draft struct {
	Rows, Cols int
	Operations Operations

	rows      [][]run
	racks     []string
	scores    []int64
	scoreless int
}

// A run is some empty squares and the letters that follow them.
type run struct {
	gap     int
	letters string
}

// Parse splits a position into its fields. Those after the racks may be left out.
func Parse(text string) (*Draft, error) {
	draft, err := parse(text)
	if err != nil {
		return nil, fault.Input("CGP: %w", err)
	}
	return draft, nil
}

func parse(text string) (*Draft, error) {
	if len(text) > maxBytes {
		return nil, fmt.Errorf("the position is over the limit of %d KB", maxBytes>>10)
	}
	fields := strings.Fields(text)
	if len(fields) > 0 && fields[0] == "cgp" { // as engines' commands have it
		fields = fields[1:]
	}
	if len(fields) < 2 {
		return nil, fmt.Errorf(`a position is a board, racks, scores and a count, like "15/15/…/15 AEINRST/ 0/0 0", not %s`, textfile.Quote(text))
	}
	d := &Draft{racks: strings.Split(fields[1], "/")}
	if err := d.readBoard(fields[0]); err != nil {
		return nil, err
	}
	if strings.ContainsAny(fields[1], digits) {
		return nil, fmt.Errorf(`the racks should follow the board, like "AEINRST/", not %s`, textfile.Quote(fields[1]))
	}
	if len(d.racks) == 1 {
		d.racks = append(d.racks, "")
	}
	d.Operations = parseOperations(fields[min(4, len(fields)):])
	return d, d.readNumbers(fields[2:])
}

// Letters is all the tiles, as they are written.
func (d *Draft) Letters() string {
	letters := slices.Clone(d.racks)
	for _, r := range slices.Concat(d.rows...) {
		letters = append(letters, r.letters)
	}
	return strings.Join(letters, " ")
}

var magpieFlag = regexp.MustCompile(`^-([a-z]\w*)$`)

const digits = "0123456789"

// readBoard takes the commonest width, because only the alphabet can tell
// whether a row with a bare "NY" is as long as it looks.
func (d *Draft) readBoard(text string) error {
	rowsOfWidth := map[int]int{}
	for i, rowText := range strings.Split(text, "/") {
		row, width, err := parseRow(rowText)
		if err != nil {
			return fmt.Errorf("row %d: %w", i+1, err)
		}
		d.rows = append(d.rows, row)
		if rowsOfWidth[width]++; rowsOfWidth[width] > rowsOfWidth[d.Cols] {
			d.Cols = width
		}
	}
	if d.Rows = len(d.rows); max(d.Rows, d.Cols) > game.MaxSide {
		return fmt.Errorf("the board is %d×%d, over the limit of %d×%[3]d", d.Rows, d.Cols, game.MaxSide)
	}
	return nil
}

func parseRow(text string) (row []run, width int, err error) {
	for text != "" {
		var next run
		rest := strings.TrimLeft(text, digits)
		if number := strings.TrimSuffix(text, rest); number != "" {
			if next.gap, err = strconv.Atoi(number); err != nil || next.gap > game.MaxSide {
				return nil, 0, fmt.Errorf("%s empty squares are over the limit of %d", textfile.Quote(number), game.MaxSide)
			}
		}
		end := strings.IndexAny(rest, digits)
		if end < 0 {
			end = len(rest)
		}
		next.letters, text = rest[:end], rest[end:]
		row = append(row, next)
		width += next.gap + len(spelling.Characters(next.letters))
	}
	if width == 0 {
		return nil, 0, errors.New("it has no squares")
	}
	return row, width, nil
}

func (d *Draft) readNumbers(fields []string) (err error) {
	d.scores = make([]int64, len(d.racks))
	if len(fields) == 0 {
		return nil
	}
	scores := strings.Split(fields[0], "/")
	if len(scores) != len(d.racks) {
		return fmt.Errorf(`%d racks need as many scores, like "120/98", not %s`, len(d.racks), textfile.Quote(fields[0]))
	}
	for i, score := range scores {
		if d.scores[i], err = strconv.ParseInt(score, 10, 32); err != nil {
			return fmt.Errorf("%s is not a score", textfile.Quote(score))
		}
	}
	if len(fields) == 1 {
		return nil
	}
	if d.scoreless, err = strconv.Atoi(fields[1]); err != nil || d.scoreless < 0 {
		return fmt.Errorf("the count of scoreless turns should follow the scores, not %s", textfile.Quote(fields[1]))
	}
	return nil
}

// parseOperations also takes them as MAGPIE's flags: -lex NWL23 -bb 35.
func parseOperations(fields []string) Operations {
	if len(fields) > 0 && magpieFlag.MatchString(fields[0]) {
		for i, field := range fields {
			fields[i] = magpieFlag.ReplaceAllString(field, ";$1")
		}
	}
	var operations Operations
	for text := range strings.SplitSeq(strings.Join(fields, " "), ";") {
		if code, value, _ := strings.Cut(strings.TrimSpace(text), " "); code != "" {
			operations = append(operations, Operation{code, value})
		}
	}
	return operations
}
