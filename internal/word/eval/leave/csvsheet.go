package leave

import (
	"slices"
	"strings"
	"unicode"

	"example.com/bestmove/internal/base/table"
	"example.com/bestmove/internal/base/textfile"
)

// A sheet finds the leave and the value in each row, below any titles and a heading that names the columns.
type sheet struct {
	file                     textfile.File
	leaveColumn, valueColumn int
	columns                  int // 0 until the heading or the first leave
	notes                    []string
}

// cells gives the two cells of a row, unless it holds no leave.
func (s *sheet) cells(row table.Row) (leave, value string, found bool, err error) {
	switch {
	case row.IsEmpty() || s.columns == 0 && !s.begin(row):
		return "", "", false, nil
	case row.Column("total") == s.leaveColumn: // tiles, but in no list's order
		s.notes = append(s.notes, s.file.Notef(row.Line, "the total is passed over"))
		return "", "", false, nil
	case row.Extent() <= max(s.leaveColumn, s.valueColumn):
		return "", "", false, s.file.Errorf(row.Line, "a row is a leave and its value, as in ERS,13.5, not %s", textfile.Quote(row.Text))
	case row.Extent() > s.columns:
		return "", "", false, s.file.Errorf(row.Line, "this row has %d cells; write decimals with a point, or name all columns in a heading with leave and value", row.Extent())
	}
	return row.Cells[s.leaveColumn], row.Cells[s.valueColumn], true, nil
}

// begin looks for the heading or the first leave, and reports whether this row is a leave.
// One whose value is bad is a leave still, and so gets its error.
func (s *sheet) begin(row table.Row) bool {
	leave, value := row.Column("leave", "leaves", "rack", "tiles"), row.Column("value", "equity", "points", "worth")
	if leave >= 0 && value >= 0 {
		s.leaveColumn, s.valueColumn, s.columns = leave, value, row.Extent()
		return false
	}
	margin := slices.Index(row.Cells, row.Filled()[0])
	_, hasValue := parseNumber(row.Cell(margin + 1))
	isTiles := !strings.ContainsFunc(row.Cells[margin], func(r rune) bool { return !unicode.IsUpper(r) && r != '?' })
	if hasValue || isTiles && len(row.Cells) == margin+2 {
		s.leaveColumn, s.valueColumn, s.columns = margin, margin+1, margin+2
		return true
	}
	s.notes = append(s.notes, s.file.Notef(row.Line, "%s is taken as a title, not as a leave and its value", textfile.Quote(row.Text)))
	return false
}
