package boardtext

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"example.com/bestmove/internal/base/textfile"
	"example.com/bestmove/internal/word/game"
)

// This file finds the rows of a board by their labels. Those leave no doubt
// about which lines are rows, so anything may stand above and below.

var (
	numberLabel = pattern(`^[\s|]*"?(\d{1,3})"?(?:[:)]|\. )?`)
	letterLabel = pattern(`^[\s|]*"?([A-Za-z]{1,2})"?(?:[:)]|\b)`)
)

// A labelledRow is a line cut after its label.
type labelledRow struct {
	textfile.Line
	label string
	cut   int
}

func (l labelledRow) rest() string { return l.Text[l.cut:] }

func headingLabels(text string) []string {
	labels := strings.FieldsFunc(text, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(`,;|"`, r) })
	if len(labels) == 1 {
		return strings.Split(labels[0], "")
	}
	return labels
}

// isHeading spots the labels of all the columns: A B C, ABC, or 1,2,3.
func (r *boardReader) isHeading(text string) bool {
	labels := headingLabels(text)
	return len(labels) == r.layout.Cols && areLabels(labels)
}

// labelledRuns lists the runs of lines that count up from the first label, longest first.
func labelledRuns(lines []textfile.Line, want int) [][]labelledRow {
	lines = keep(lines, func(l textfile.Line) bool { return !isRule(l.Text) && strings.Trim(l.Text, " \t,;-") != "" })
	runs := runsOf(lines, numberLabel(), fromOne, want)
	if zeroBased := runsOf(lines, numberLabel(), fromZero, want); len(zeroBased) > 0 && len(zeroBased[0]) >= want {
		return zeroBased
	}
	// Letters are labels only under numbered columns, as they could be tiles.
	if len(runs) == 0 && slices.ContainsFunc(lines, isNumberedHeading) {
		return runsOf(lines, letterLabel(), game.ColumnName, want)
	}
	return runs
}

func isNumberedHeading(line textfile.Line) bool {
	labels := headingLabels(line.Text)
	return len(labels) > 1 && areLabels(labels) && !strings.ContainsFunc(line.Text, unicode.IsLetter)
}

func runsOf(lines []textfile.Line, label *regexp.Regexp, labels labelling, want int) [][]labelledRow {
	runs := [][]labelledRow{nil}
	for _, line := range lines {
		row, last := labelledRow{Line: line}, len(runs)-1
		if match := label.FindStringSubmatch(line.Text); match != nil && !isProse(line.Text[len(match[0]):]) && !isNumberedHeading(line) {
			row.label, row.cut = match[1], len(match[0])
		}
		switch {
		case labels.names(len(runs[last]), row.label):
			runs[last] = append(runs[last], row)
		case labels.names(0, row.label):
			runs = append(runs, []labelledRow{row})
		case len(runs[last]) > 0:
			runs = append(runs, nil)
		}
	}
	runs = keep(runs, func(run []labelledRow) bool { return len(run) >= min(2, want) })
	slices.SortStableFunc(runs, func(a, b []labelledRow) int { return len(b) - len(a) })
	return runs
}

func (r *boardReader) readLabelled(lines []textfile.Line, runs [][]labelledRow) (*game.Board, error) {
	run := runs[0]
	if len(run) != r.layout.Rows {
		return nil, r.wrongSize(run[len(run)-1].Number, "numbered row", len(run))
	}
	if len(runs) > 1 && len(runs[1]) == len(run) {
		return nil, r.severalBoards(runs[1][0].Number)
	}
	if run[0].label != "1" && run[0].label != "01" {
		r.note(run[0].Number, "moves are named by rows from 1 and columns from A, not by these labels")
	}
	rows := make([]textfile.Line, len(run))
	for i, row := range run {
		rows[i] = textfile.Line{Number: row.Number, Text: dropRightLabel(row.rest(), row.label)}
	}
	startWith := func(edge string) bool {
		return every(rows, func(l textfile.Line) bool {
			return isBlank(l) || strings.HasPrefix(strings.TrimLeft(l.Text, " "), edge)
		})
	}
	switch {
	case startWith("|"):
		stripFrame(rows)
	case startWith(",") || startWith(";") || startWith("\t"):
		for i, row := range rows {
			if isFilled(row) {
				rows[i].Text = strings.TrimLeft(row.Text, " ")[1:]
			}
		}
	default:
		if err := r.alignUnframed(rows, run, lines[:slices.Index(lines, run[0].Line)]); err != nil {
			return nil, err
		}
	}
	return r.place(rows, true)
}

func dropRightLabel(text, label string) string {
	rest, found := strings.CutSuffix(strings.TrimRight(text, " \t|"), label)
	if !found || !unicode.IsDigit(rune(label[0])) {
		return text
	}
	return strings.TrimRight(rest, " \t,;")
}

// alignUnframed finds the first column where only spaces part it from the labels.
func (r *boardReader) alignUnframed(rows []textfile.Line, run []labelledRow, above []textfile.Line) error {
	gaps, starts, edge := map[int]bool{}, map[int]bool{}, 0
	for i, row := range rows {
		edge = max(edge, run[i].cut+1)
		if isFilled(row) {
			gaps[indent(row.Text)], starts[run[i].cut+indent(row.Text)] = true, true
		}
	}
	flush := len(gaps) <= 1 || len(starts) <= 1
	if flush && (usesMarks(rows) || gaps[0] || gaps[1] || len(gaps) == 0) {
		for i, row := range rows {
			rows[i].Text = strings.TrimLeft(row.Text, " ")
		}
		return nil
	}
	at := slices.IndexFunc(above, func(l textfile.Line) bool { return r.isHeading(l.Text) })
	if at >= 0 {
		edge = indent(above[at].Text)
	}
	for i, row := range rows {
		skip := edge - run[i].cut
		if at < 0 && !starts[edge] || isFilled(row) && (skip < 0 || skip > indent(row.Text)) {
			return r.Errorf(row.Number, "it is ambiguous where the first column is; draw empty squares as dots, or line the rows up under column labels")
		}
		rows[i].Text = row.Text[max(0, min(skip, len(row.Text))):]
	}
	return nil
}

func indent(text string) int {
	return len(text) - len(strings.TrimLeft(text, " "))
}
