package boardtext

import (
	"slices"
	"strings"

	"example.com/bestmove/internal/base/table"
	"example.com/bestmove/internal/base/textfile"
	"example.com/bestmove/internal/word/format/spelling"
)

// This file cuts a board's rows into squares.

// splitRows gives the text of each square, row by row. Rows may come out short, or too long.
func (r *boardReader) splitRows(rows []textfile.Line, framed bool) [][]string {
	rows = slices.Clone(rows)
	for i, row := range rows {
		rows[i].Text = strings.TrimRight(unmark(row.Text), " \t")
	}
	if separator := separatorOf(rows); separator != table.Spaces {
		return cut(rows, func(text string) []string {
			row := table.Row{Cells: separator.Cells(text)}
			return row.Cells[:max(row.Extent(), min(len(row.Cells), r.layout.Cols))] // empty cells may run past the edge
		})
	}
	if every(rows, func(l textfile.Line) bool { return isBlank(l) || quotedRow().MatchString(l.Text) }) {
		for i, row := range rows {
			rows[i].Text = strings.TrimRight(strings.Trim(row.Text, `"`), " ")
		}
	}
	compact, fields := cut(rows, spelling.Characters), cut(rows, strings.Fields)
	full := every(fields, func(cells []string) bool { return len(cells) == 0 || len(cells) == r.layout.Cols })
	if full && (r.layout.Cols > 1 || framed) {
		return fields
	}
	if usesMarks(rows) && (framed || widest(compact) > r.layout.Cols) {
		compact = dedent(compact)
	}
	spaced := everySecond(compact)
	switch {
	case spaced == nil:
	case usesMarks(rows) && every(compact, isEvenlySpaced) || widest(compact) > r.layout.Cols && widest(spaced) <= r.layout.Cols:
		if !every(compact, isEvenlySpaced) {
			r.note(0, "every second space is read as a gap between squares, as the rows would be too long otherwise")
		}
		return spaced
	case widest(compact) <= r.layout.Cols:
		r.note(0, "each space is read as an empty square; if the spaces only part the squares, draw empty ones as dots")
	default:
		return spaced
	}
	return compact
}

var (
	quotedRow = pattern(`^"[^"]*"$`)
	newTiles  = pattern(`<([^<>.]+)>`)
)

// unmark turns the marks that DrawBoard puts round new tiles back into the spaces they stand on.
func unmark(text string) string {
	if !strings.Contains(text, newTilesOpen) {
		return text
	}
	return newTiles().ReplaceAllString(text, " $1 ")
}

func separatorOf(rows []textfile.Line) table.Separator {
	var text strings.Builder
	for _, row := range rows {
		text.WriteString(row.Text + "\n")
	}
	return table.SeparatorOf(text.String())
}

func cut(rows []textfile.Line, split func(string) []string) [][]string {
	cells := make([][]string, len(rows))
	for i, row := range rows {
		cells[i] = split(row.Text)
	}
	return cells
}

func widest(rows [][]string) int {
	width := 0
	for _, cells := range rows {
		width = max(width, len(cells))
	}
	return width
}

func isInked(cell string) bool { return cell != " " }

// dedent removes the spaces that all rows start with.
func dedent(rows [][]string) [][]string {
	margin := widest(rows)
	for _, cells := range rows {
		if len(cells) > 0 {
			margin = min(margin, max(0, slices.IndexFunc(cells, isInked)))
		}
	}
	dedented := make([][]string, len(rows))
	for i, cells := range rows {
		dedented[i] = cells[min(margin, len(cells)):]
	}
	return dedented
}

// everySecond reads squares that are two characters wide. It is nil unless all
// that is drawn keeps to that grid, and somewhere two neighbours show it.
func everySecond(rows [][]string) [][]string {
	parity, shown := -1, false
	squares := make([][]string, len(rows))
	for row, cells := range rows {
		squares[row] = make([]string, (len(cells)+1)/2)
		for i, cell := range cells {
			if !isInked(cell) {
				continue
			}
			if parity >= 0 && parity != i%2 {
				return nil
			}
			parity, squares[row][i/2] = i%2, cell
			shown = shown || i >= 2 && isInked(cells[i-2])
		}
	}
	if !shown {
		return nil
	}
	return squares
}

// isEvenlySpaced reports whether a row draws every square, with one space between them.
func isEvenlySpaced(cells []string) bool {
	for i, cell := range cells {
		if isInked(cell) != (i%2 == 0) {
			return false
		}
	}
	return true
}
