package boardtext

import (
	"slices"
	"strings"

	"example.com/bestmove/internal/base/textfile"
)

// A sheet is the cells of a bonus file, less its title and labels.
type sheet struct {
	reading
	rows   []sheetRow
	titled bool
}

type sheetRow struct {
	line  int
	cells []string // as written, quotes and all
}

func (r sheetRow) cell(col int) string {
	if col >= len(r.cells) {
		return ""
	}
	return unquote(r.cells[col])
}

// filled lists the cells that hold something.
func (r sheetRow) filled() []string {
	var texts []string
	for col := range r.cells {
		if text := r.cell(col); text != "" {
			texts = append(texts, text)
		}
	}
	return texts
}

// extent is the row's width less the empty cells that end it.
func (r sheetRow) extent() int {
	extent := len(r.cells)
	for extent > 0 && r.cell(extent-1) == "" {
		extent--
	}
	return extent
}

func (r sheetRow) isEmpty() bool { return r.extent() == 0 }

// isTitle tells prose from a row with a mistyped bonus, which must stay an error.
func (r sheetRow) isTitle() bool {
	texts := r.filled()
	isPhrase := func(text string) bool { return strings.Contains(text, " ") }
	return (len(r.cell(0)) > 3 && !strings.Contains(r.cell(0), "..") || slices.ContainsFunc(texts, isPhrase)) &&
		!slices.ContainsFunc(texts, func(text string) bool { _, _, ok := parseBonus(text); return ok && text != "-" })
}

func readSheet(file textfile.File) (*sheet, error) {
	lines, err := gridLines(file)
	if err != nil {
		return nil, err
	}
	s := &sheet{reading: reading{File: file}}
	lines = keep(lines, func(l textfile.Line) bool {
		return !strings.HasPrefix(strings.TrimSpace(l.Text), "#") && !isRule(l.Text)
	})
	separator := commonest(lines, ",", ";", "\t", "|")
	for _, line := range lines {
		if cells := splitCells(line.Text, separator); len(cells) > 1 || !isBlank(line) {
			s.rows = append(s.rows, sheetRow{line.Number, cells})
		}
	}
	s.dropTitles()
	s.dropLabels()
	if s.width() == 0 {
		return nil, s.Errorf(0, "there are no squares; write one row to a line, as in 3W,,,2L")
	}
	return s, s.checkWidths(separator)
}

// commonest is the separator used most, or "" if none is used on at least half of the lines.
func commonest(lines []textfile.Line, separators ...string) string {
	best, most := "", 0
	lines = keep(lines, func(l textfile.Line) bool { return l.Text != "" })
	for _, separator := range separators {
		uses, users := 0, 0
		for _, line := range lines {
			count := strings.Count(line.Text, separator)
			uses, users = uses+count, users+min(count, 1)
		}
		if uses > most && (2*users >= len(lines) || uses > len(lines)) {
			best, most = separator, uses
		}
	}
	return best
}

func splitCells(text, separator string) []string {
	trimmed := strings.TrimSpace(text)
	switch {
	case separator == "":
		return strings.Fields(text)
	case separator == "|" && len(trimmed) > 1 && text[0] == '|' && strings.HasSuffix(trimmed, "|") && !strings.Contains(text, "||"):
		text = trimmed[1 : len(trimmed)-1] // the frame of a table
	}
	return strings.Split(text, separator)
}

func (s *sheet) dropTitles() {
	const longestTitle = 20 // lines
	for range longestTitle {
		first := slices.IndexFunc(s.rows, func(r sheetRow) bool { return !r.isEmpty() })
		if first < 0 || !s.rows[first].isTitle() || s.rows[first].isHeading() {
			break
		}
		s.skip(s.rows[first])
		s.rows, s.titled = s.rows[first+1:], true
	}
	for n := 0; n < longestTitle && len(s.rows) > 1 && s.rows[len(s.rows)-1].isTitle(); n++ {
		s.skip(s.rows[len(s.rows)-1])
		s.rows = s.rows[:len(s.rows)-1]
	}
}

// skip tells of a dropped line that has the shape of a row, and so might have been meant as one.
func (s *sheet) skip(title sheetRow) {
	if len(title.cells) == s.width() {
		s.note(title.line, "%s is taken as a title, not as a row", textfile.Quote(title.filled()[0]))
	}
}

// isHeading spots the column labels, whatever stands in the corner.
func (r sheetRow) isHeading() bool {
	texts := r.filled()
	return areLabels(texts) && len(r.cells) > 1 || len(texts) > 2 && areLabels(texts[1:])
}

func (s *sheet) dropLabels() {
	labelled := 0
	if top := slices.IndexFunc(s.rows, func(r sheetRow) bool { return !r.isEmpty() }); top >= 0 && len(s.rows) > top+1 {
		if row := s.rows[top]; row.isHeading() && !labelsRows(s.rows[top:]) {
			s.rows, labelled = s.rows[top+1:], len(row.filled())
		}
	}
	if last := len(s.rows) - 1; labelled > 0 && last > 0 && len(s.rows[last].filled()) == labelled && labelled > 1 && s.rows[last].isHeading() {
		s.rows = s.rows[:last]
	}
	if !labelsRows(s.rows) {
		return
	}
	s.rows = keep(s.rows, func(r sheetRow) bool { return !r.isEmpty() })
	for i, row := range s.rows {
		if last := row.extent() - 1; last > 0 && row.cell(last) == row.cell(0) {
			row.cells = row.cells[:last]
		}
		s.rows[i].cells = row.cells[1:]
	}
}

// labelsRows reports whether the first column counts the rows.
func labelsRows(rows []sheetRow) bool {
	var firsts []string
	for _, row := range rows {
		if !row.isEmpty() {
			firsts = append(firsts, row.cell(0))
		}
	}
	return areLabels(firsts)
}

func (s *sheet) width() int {
	width := 0
	for _, row := range s.rows {
		width = max(width, len(row.cells))
	}
	return width
}

// checkWidths allows short rows only where the file leaves out all empty cells
// at the ends of rows. Otherwise a cell is missing, and there is no telling which.
func (s *sheet) checkWidths(separator string) error {
	widest := s.rows[0]
	trimmed := separator != ""
	for _, row := range s.rows {
		if len(row.cells) > len(widest.cells) {
			widest = row
		}
		trimmed = trimmed && row.extent() == len(row.cells) && !slices.Contains(row.cells, `""`)
	}
	for _, row := range s.rows {
		if len(row.cells) == len(widest.cells) {
			continue
		}
		if !trimmed {
			return s.Errorf(row.line, "this row has %d cells, but line %d has %d", len(row.cells), widest.line, len(widest.cells))
		}
		s.note(row.line, "rows of fewer than %d cells are padded with plain squares", len(widest.cells))
		break
	}
	return nil
}
