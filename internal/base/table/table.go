// Package table finds the rows and columns of text, as spreadsheets and people write them.
package table

import (
	"bufio"
	"encoding/csv"
	"iter"
	"regexp"
	"slices"
	"strings"
)

// A Separator parts the cells of a row.
type Separator rune

// Spaces is the separator of text that has no other. No cell of such text is empty, unless it is quoted.
const Spaces Separator = ' '

// A Row is a line, or several if a quoted cell holds a line break.
type Row struct {
	Line  int      // the first one's number, from 1
	Text  string   // as written
	Cells []string // without their quotes and the spaces round them
}

var (
	// declaration is the first line with which Excel is told the separator.
	declaration = regexp.MustCompile(`^"?(?i:sep)=([,;|\t])"?[,;|\t ]*(\n|$)`)
	// withinCell matches the places where a separator parts nothing: quotes, a decimal and a comment.
	withinCell = regexp.MustCompile(`(?m)"[^"]*"|\d,\d|^#.*`)
)

// SeparatorOf is the separator that most lines use, or the one that a quoted cell follows.
func SeparatorOf(text string) Separator {
	const sampleSize = 32 << 10
	sample := text[:min(len(text), sampleSize)]
	if declared := declaration.FindStringSubmatch(sample); declared != nil {
		return Separator(declared[1][0])
	}
	bare := withinCell.ReplaceAllString(sample, "")
	lines := strings.FieldsFunc(bare, func(r rune) bool { return r == '\n' })
	best, most := Spaces, 0
	for _, separator := range "\t|;," {
		users := 0
		for _, line := range lines {
			if strings.ContainsRune(line, separator) {
				users++
			}
		}
		common := 2*users >= len(lines) || strings.Count(bare, string(separator)) > len(lines)
		if users > most && (common || strings.Contains(sample, string(separator)+`"`)) {
			best, most = Separator(separator), users
		}
	}
	return best
}

// Rows reads text whose lines end in \n. It leaves out empty lines, # comments and a sep= line.
// A line that breaks the rules of CSV is cut at every separator, so that a stray quote swallows no rows.
func (s Separator) Rows(text string) iter.Seq[Row] {
	return func(yield func(Row) bool) {
		buffer := bufio.NewReaderSize(nil, 4096) // of this size, csv makes none of its own
		for line, rest := 1, text; rest != ""; {
			row := Row{Line: line}
			row.Text, _, _ = strings.Cut(rest, "\n")
			if row.Text != "" && !isComment(row.Text) && (line > 1 || !declaration.MatchString(row.Text)) {
				if row.Cells, row.Text = s.read(row.Text, rest, buffer); len(row.Cells) > 0 && !yield(row) {
					return
				}
			}
			line, rest = line+1+strings.Count(row.Text, "\n"), rest[min(len(rest), len(row.Text)+1):]
		}
	}
}

func isComment(line string) bool { return strings.HasPrefix(strings.TrimLeft(line, " "), "#") }

// Cells reads one line.
func (s Separator) Cells(line string) []string {
	cells, _ := s.read(line, line, bufio.NewReader(nil))
	return cells
}

// read gives the cells of the row with which text starts, and all the lines of that row.
func (s Separator) read(line, text string, buffer *bufio.Reader) (cells []string, lines string) {
	switch {
	case s == Spaces:
		cells = strings.Fields(line)
	case strings.Contains(line, `"`):
		buffer.Reset(strings.NewReader(text))
		reader := csv.NewReader(buffer)
		reader.Comma, reader.TrimLeadingSpace = rune(s), s != '\t'
		if record, err := reader.Read(); err == nil {
			cells, line = record, strings.TrimSuffix(text[:reader.InputOffset()], "\n")
			break
		}
		fallthrough
	default:
		cells = strings.Split(line, string(s))
	}
	for i, cell := range cells {
		cells[i] = Unquote(cell)
	}
	return cells, line
}

// Unquote trims spaces and one pair of quotes, straight or curly.
func Unquote(text string) string {
	text = strings.TrimSpace(text)
	if inner, rest, quoted := CutQuoted(text); quoted && rest == "" {
		return strings.TrimSpace(inner)
	}
	return text
}

// CutQuoted takes a quotation off the start of text.
func CutQuoted(text string) (inner, rest string, quoted bool) {
	for _, pair := range [...][2]string{{`"`, `"`}, {`'`, `'`}, {"“", "”"}, {"‘", "’"}, {"„", "“"}} {
		if opened, ok := strings.CutPrefix(text, pair[0]); ok {
			return strings.Cut(opened, pair[1])
		}
	}
	return "", "", false
}

// Cell is empty beyond the end of the row.
func (r Row) Cell(column int) string {
	if column >= len(r.Cells) {
		return ""
	}
	return r.Cells[column]
}

// Filled lists the cells that hold something.
func (r Row) Filled() []string {
	return slices.DeleteFunc(slices.Clone(r.Cells), func(cell string) bool { return cell == "" })
}

// Extent is the row's width less the empty cells that end it.
func (r Row) Extent() int {
	extent := len(r.Cells)
	for extent > 0 && r.Cells[extent-1] == "" {
		extent--
	}
	return extent
}

// IsEmpty is true of a row of nothing but separators.
func (r Row) IsEmpty() bool { return r.Extent() == 0 }

// Column finds the cell of a heading that has one of these names, in any case. It is -1 if none has.
func (r Row) Column(names ...string) int {
	return slices.IndexFunc(r.Cells, func(cell string) bool {
		return slices.ContainsFunc(names, func(name string) bool { return strings.EqualFold(name, cell) })
	})
}
