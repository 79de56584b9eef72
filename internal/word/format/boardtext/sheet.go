package boardtext

import (
	"slices"
	"strings"

	"example.com/bestmove/internal/base/table"
	"example.com/bestmove/internal/base/textfile"
)

// A sheet is the cells of a bonus file, less its title and labels.
type sheet struct {
	reading
	rows   []table.Row
	titled bool
}

// isTitle tells prose from a row with a mistyped bonus, which must stay an error.
func isTitle(r table.Row) bool {
	texts := r.Filled()
	isPhrase := func(text string) bool { return strings.Contains(text, " ") }
	return (len(r.Cell(0)) > 3 && !strings.Contains(r.Cell(0), "..") || slices.ContainsFunc(texts, isPhrase)) &&
		!slices.ContainsFunc(texts, func(text string) bool { _, _, ok := parseBonus(text); return ok && text != "-" })
}

func readSheet(file textfile.File) (*sheet, error) {
	text, err := gridText(file)
	if err != nil {
		return nil, err
	}
	s := &sheet{reading: reading{File: file}}
	separator := table.SeparatorOf(text)
	for row := range separator.Rows(text) {
		if line := strings.TrimRight(row.Text, " "); len(row.Cells) > 2 && line[0] == '|' && strings.HasSuffix(line, "|") && !strings.Contains(line, "||") {
			row.Cells = row.Cells[1 : len(row.Cells)-1] // the frame of a Markdown table
		}
		if !isRule(row.Text) && (len(row.Cells) > 1 || strings.TrimSpace(row.Text) != "") {
			s.rows = append(s.rows, row)
		}
	}
	s.dropTitles()
	s.dropLabels()
	if s.width() == 0 {
		return nil, s.Errorf(0, "there are no squares; write one row to a line, as in 3W,,,2L")
	}
	return s, s.checkWidths(separator)
}

func (s *sheet) dropTitles() {
	const longestTitle = 20 // lines
	for range longestTitle {
		first := slices.IndexFunc(s.rows, func(r table.Row) bool { return !r.IsEmpty() })
		if first < 0 || !isTitle(s.rows[first]) || namesColumns(s.rows[first]) {
			break
		}
		s.skip(s.rows[first])
		s.rows, s.titled = s.rows[first+1:], true
	}
	for n := 0; n < longestTitle && len(s.rows) > 1 && isTitle(s.rows[len(s.rows)-1]); n++ {
		s.skip(s.rows[len(s.rows)-1])
		s.rows = s.rows[:len(s.rows)-1]
	}
}

// skip tells of a dropped line that has the shape of a row, and so might have been meant as one.
func (s *sheet) skip(title table.Row) {
	if len(title.Cells) == s.width() {
		s.note(title.Line, "%s is taken as a title, not as a row", textfile.Quote(title.Filled()[0]))
	}
}

// isHeading spots the column labels, whatever stands in the corner.
func namesColumns(r table.Row) bool {
	texts := r.Filled()
	return areLabels(texts) && len(r.Cells) > 1 || len(texts) > 2 && areLabels(texts[1:])
}

func (s *sheet) dropLabels() {
	labelled := 0
	if top := slices.IndexFunc(s.rows, func(r table.Row) bool { return !r.IsEmpty() }); top >= 0 && len(s.rows) > top+1 {
		if row := s.rows[top]; namesColumns(row) && !labelsRows(s.rows[top:]) {
			s.rows, labelled = s.rows[top+1:], len(row.Filled())
		}
	}
	if last := len(s.rows) - 1; labelled > 0 && last > 0 && len(s.rows[last].Filled()) == labelled && labelled > 1 && namesColumns(s.rows[last]) {
		s.rows = s.rows[:last]
	}
	if !labelsRows(s.rows) {
		return
	}
	s.rows = keep(s.rows, func(r table.Row) bool { return !r.IsEmpty() })
	for i, row := range s.rows {
		if last := row.Extent() - 1; last > 0 && row.Cell(last) == row.Cell(0) {
			row.Cells = row.Cells[:last]
		}
		s.rows[i].Cells = row.Cells[1:]
	}
}

// labelsRows reports whether the first column counts the rows.
func labelsRows(rows []table.Row) bool {
	var firsts []string
	for _, row := range rows {
		if !row.IsEmpty() {
			firsts = append(firsts, row.Cell(0))
		}
	}
	return areLabels(firsts)
}

func (s *sheet) width() int {
	width := 0
	for _, row := range s.rows {
		width = max(width, len(row.Cells))
	}
	return width
}

// checkWidths allows short rows only where the file leaves out all empty cells
// at the ends of rows. Otherwise a cell is missing, and there is no telling which.
func (s *sheet) checkWidths(separator table.Separator) error {
	widest := s.rows[0]
	trimmed := separator != table.Spaces
	for _, row := range s.rows {
		if len(row.Cells) > len(widest.Cells) {
			widest = row
		}
		trimmed = trimmed && row.Extent() == len(row.Cells) && !strings.Contains(row.Text, `""`)
	}
	for _, row := range s.rows {
		if len(row.Cells) == len(widest.Cells) {
			continue
		}
		if !trimmed {
			return s.Errorf(row.Line, "this row has %d cells, but line %d has %d", len(row.Cells), widest.Line, len(widest.Cells))
		}
		s.note(row.Line, "rows of fewer than %d cells are padded with plain squares", len(widest.Cells))
		break
	}
	return nil
}
