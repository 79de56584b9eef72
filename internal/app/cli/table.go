package cli

import (
	"strings"

	"github.com/rivo/uniseg"
)

// A column is a table's heading and the side that its cells keep to.
type column struct {
	heading string
	right   bool
}

func left(heading string) column  { return column{heading, false} }
func right(heading string) column { return column{heading, true} }

// table adds rows of one cell per column, lined up under faint headings.
func (p *page) table(columns []column, rows [][]string) {
	headings := make([]string, len(columns))
	widths := make([]int, len(columns))
	for i, column := range columns {
		headings[i], widths[i] = column.heading, uniseg.StringWidth(column.heading)
		for _, row := range rows {
			widths[i] = max(widths[i], uniseg.StringWidth(printable(row[i])))
		}
	}
	join := func(row []string) string {
		cells := make([]string, len(columns))
		for i, column := range columns {
			cells[i] = pad(printable(row[i]), widths[i], column.right)
		}
		return strings.TrimRight(strings.Join(cells, "  "), " ")
	}
	p.line("%s", p.paint(faint, join(headings)))
	for _, row := range rows {
		p.line("%s", join(row))
	}
}

// pad fills text out to a width on the screen, where some characters take two places.
func pad(text string, width int, keepRight bool) string {
	fill := strings.Repeat(" ", max(0, width-uniseg.StringWidth(text)))
	if keepRight {
		return fill + text
	}
	return text + fill
}
