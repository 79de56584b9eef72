package leave

import (
	"slices"
	"strings"
	"unicode"

	"example.com/bestmove/internal/base/textfile"
)

// A sheet finds the leave and the value in each line of a CSV file as people save it: with any
// separator, quotes, comments, and above the rows perhaps titles and a heading that names the columns.
type sheet struct {
	file                     textfile.File
	separator                rune // 0 until the heading or the first row
	leaveColumn, valueColumn int
	columns                  int // in the heading, or 0 if there is none
	notes                    []string
}

// row gives the two cells of a line, unless that is no row.
func (s *sheet) row(line int, text string) (leave, value string, found bool, err error) {
	if strings.Trim(text, " \t\u00a0\x1a,;|\"") == "" || strings.HasPrefix(text, "#") {
		return "", "", false, nil
	}
	if s.separator == 0 && !s.begin(line, text) {
		return "", "", false, nil
	}
	cells := splitCells(text, s.separator)
	switch {
	case findColumn(cells, "total") == s.leaveColumn: // tiles, but in no list's order
		s.notes = append(s.notes, s.file.Notef(line, "the total is passed over"))
		return "", "", false, nil
	case len(cells) <= max(s.leaveColumn, s.valueColumn):
		return "", "", false, s.file.Errorf(line, "a row is a leave and its value, as in ERS%c13.5, not %s", s.separator, textfile.Quote(text))
	case len(cells) > max(s.columns, s.valueColumn+1):
		return "", "", false, s.file.Errorf(line, "this row has %d cells; write decimals with a point, or name all columns in a heading with leave and value", len(cells))
	}
	return cells[s.leaveColumn], cells[s.valueColumn], true, nil
}

// begin looks for the heading or the first row, and reports whether this line is a row.
func (s *sheet) begin(line int, text string) bool {
	for _, separator := range "\t;|, " {
		cells := splitCells(text, separator)
		if separator == ' ' && len(cells) != 2 || separator != ' ' && !strings.ContainsRune(text, separator) {
			continue
		}
		leave, value := findColumn(cells, "leave", "leaves", "rack", "tiles"), findColumn(cells, "value", "equity", "points", "worth")
		if leave >= 0 && value >= 0 {
			s.separator, s.leaveColumn, s.valueColumn, s.columns = separator, leave, value, len(cells)
			return false
		}
		if margin := slices.IndexFunc(cells, func(cell string) bool { return cell != "" }); margin >= 0 && isRow(cells[margin:], separator) {
			s.separator, s.leaveColumn, s.valueColumn = separator, margin, margin+1
			return true
		}
	}
	if !strings.HasPrefix(strings.ToLower(text), "sep=") {
		s.notes = append(s.notes, s.file.Notef(line, "%s is taken as a title, not as a leave and its value", textfile.Quote(text)))
	}
	return false
}

// isRow tells a first row from a title. One whose value is bad is a row still, and so gets its error.
func isRow(cells []string, separator rune) bool {
	if len(cells) > 1 {
		if _, isNumber := parseNumber(cells[1]); isNumber {
			return true
		}
	}
	return separator != ' ' && !strings.ContainsFunc(cells[0], func(r rune) bool { return !unicode.IsUpper(r) && r != '?' })
}

func findColumn(cells []string, names ...string) int {
	return slices.IndexFunc(cells, func(cell string) bool {
		return slices.ContainsFunc(names, func(name string) bool { return strings.EqualFold(name, cell) })
	})
}

// splitCells trims the cells, takes off their quotes, and drops the empty ones at the end.
func splitCells(text string, separator rune) []string {
	if separator == ' ' {
		return strings.Fields(text)
	}
	cells, start, quoted := make([]string, 0, 2), 0, false
	for at, r := range text {
		if r == '"' {
			quoted = !quoted
		} else if r == separator && !quoted {
			cells, start = append(cells, unquote(text[start:at])), at+1
		}
	}
	cells = append(cells, unquote(text[start:]))
	for len(cells) > 0 && cells[len(cells)-1] == "" {
		cells = cells[:len(cells)-1]
	}
	return cells
}

func unquote(cell string) string {
	cell = strings.TrimSpace(cell)
	if len(cell) < 2 || cell[0] != '"' || cell[len(cell)-1] != '"' {
		return cell
	}
	return strings.TrimSpace(strings.ReplaceAll(cell[1:len(cell)-1], `""`, `"`))
}
