package boardtext

import (
	"slices"
	"strings"

	"example.com/bestmove/internal/base/table"
)

// withAndWithoutMargins lists the sheet as written and, if that makes it square,
// without the empty rows and columns that spreadsheets leave. The likelier comes first.
func (s *sheet) withAndWithoutMargins() []*sheet {
	side := 0
	for _, row := range s.rows {
		side = max(side, row.Extent())
	}
	rows := s.withoutEmptyRows(side)
	if side < 2 || len(rows) != side || side == s.width() && side == len(s.rows) {
		return []*sheet{s}
	}
	square := &sheet{reading: reading{s.File, slices.Clone(s.notes)}}
	for _, row := range rows {
		row.Cells = row.Cells[:min(side, len(row.Cells))]
		square.rows = append(square.rows, row)
	}
	square.note(0, "empty rows or columns are taken as padding, which leaves %d by %[1]d squares", side)
	// A board of the wrong height is refused, but short rows would fit a spare column unnoticed.
	trailingSeparator := side+1 == s.width() && side == len(s.rows) && !s.quotesEmptyCells()
	if trailingSeparator || side < s.width() && square.isMirrored() {
		return []*sheet{square, s}
	}
	return []*sheet{s, square}
}

// withoutEmptyRows drops them from the end, or from under the title, or everywhere, to leave as many as wanted.
func (s *sheet) withoutEmptyRows(want int) []table.Row {
	rows := s.rows
	for len(rows) > want && rows[len(rows)-1].IsEmpty() {
		rows = rows[:len(rows)-1]
	}
	for s.titled && len(rows) > want && rows[0].IsEmpty() {
		rows = rows[1:]
	}
	if len(rows) > want {
		return keep(rows, func(r table.Row) bool { return !r.IsEmpty() })
	}
	return rows
}

// quotesEmptyCells means that an empty cell is more than a stray separator.
func (s *sheet) quotesEmptyCells() bool {
	return slices.ContainsFunc(s.rows, func(r table.Row) bool { return strings.HasSuffix(strings.TrimSpace(r.Text), `""`) })
}

// isMirrored reports whether left and right match, as they do in real games.
func (s *sheet) isMirrored() bool {
	last := s.width() - 1
	return last > 2 && every(s.rows, func(row table.Row) bool {
		for col := range last {
			if row.Cell(col) != row.Cell(last-col) {
				return false
			}
		}
		return true
	})
}
