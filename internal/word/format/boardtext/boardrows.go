package boardtext

import (
	"slices"
	"strings"
	"unicode"

	"example.com/bestmove/internal/base/textfile"
	"example.com/bestmove/internal/word/format/spelling"
	"example.com/bestmove/internal/word/game"
)

// This file finds the rows of a board that has no row labels.

var (
	// A frame's top or bottom: +----+, =====, ┌────┐, or the |---|---| of a table.
	ruleLine     = pattern(`^\s*(\+[-=+ ]*[-=][-=+ ]*|={3,}|[\x{2500}-\x{257F}][-\x{2500}-\x{257F} ]+|\|?( *:?--+:? *\|){2,}( *:?--+:? *)?)\s*$`)
	moveName     = pattern(`(^|\s)(\d{1,2}[A-Z]{1,2}|[A-Z]{1,2}\d{1,2})\s+[\pL\[]\S`)
	oneWordTitle = pattern(`^\p{Lu}\p{Ll}{4,}\d*$`)
	titleCell    = pattern(`^"?\pL[^,;\t]{4,}([,;\t]("")?){2,}$`)
	framedRow    = pattern(`^[\s\d]*\|([^|]*)\|`)
	twoWords     = pattern(`\pL{2} \pL{2}`)
	lowerWord    = pattern(`\p{Ll}{3}`)
)

func isBlank(line textfile.Line) bool  { return strings.TrimSpace(line.Text) == "" }
func isFilled(line textfile.Line) bool { return !isBlank(line) }

// isRule also covers the fence of a board copied from a chat or a forum.
func isRule(text string) bool {
	return strings.HasPrefix(text, "```") || strings.ContainsAny(text, "-=─━═") && ruleLine().MatchString(text)
}

// isProse spots a title, a comment, or the heading that we write above a board.
func isProse(text string) bool {
	inFirstCell := titleCell().MatchString(text)
	text = strings.Trim(text, " \t,;\"") // as a spreadsheet pads it
	switch {
	case inFirstCell || strings.EqualFold(text, "sep="):
		return true
	case strings.HasPrefix(text, "#") || strings.HasPrefix(text, "//"):
		return strings.ContainsFunc(text, unicode.IsLetter)
	case strings.Contains(text, "|") || strings.Contains(text, "..") || strings.Contains(text, "__"):
		return false
	case !strings.ContainsAny(text, " :"):
		return oneWordTitle().MatchString(text)
	}
	unlikeTiles := func(r rune) bool { return unicode.IsUpper(r) || unicode.IsDigit(r) || r == ':' }
	return moveName().MatchString(text) || lowerWord().MatchString(text) && strings.ContainsFunc(text, unlikeTiles)
}

// usesMarks reports whether empty squares are drawn, rather than left as spaces.
func usesMarks(lines []textfile.Line) bool {
	return slices.ContainsFunc(lines, func(l textfile.Line) bool { return strings.ContainsAny(l.Text, emptyMarks) })
}

// redrawFrame turns a frame of one sign, such as #, into the usual one of bars and rules.
func redrawFrame(lines []textfile.Line) []textfile.Line {
	filled := keep(lines, isFilled)
	if len(filled) < 3 {
		return lines
	}
	edge := strings.TrimSpace(filled[0].Text)
	sign := edge[:1]
	isFramed := func(l textfile.Line) bool {
		text := strings.TrimSpace(l.Text)
		return len(text) > 2 && strings.HasPrefix(text, sign) && strings.HasSuffix(text, sign)
	}
	if sign != "#" && sign != "*" || strings.Trim(edge, sign+" ") != "" || !every(filled, isFramed) {
		return lines
	}
	for i, line := range filled {
		if text := strings.TrimSpace(line.Text); text == edge {
			filled[i].Text = "+--+"
		} else {
			filled[i].Text = "|" + text[1:len(text)-1] + "|"
		}
	}
	return filled
}

// dropMargin removes the scores and unseen tiles that programs print to the right of a frame.
func dropMargin(lines []textfile.Line, cols int) {
	for i, line := range lines {
		row := framedRow().FindStringSubmatch(line.Text)
		if row != nil && len(row[1]) >= cols && strings.Count(line.Text, "|") < cols {
			lines[i].Text = row[0]
		} else if edge, _, found := strings.Cut(strings.TrimSpace(line.Text), "  "); found && len(edge) > cols && isRule(edge) {
			lines[i].Text = edge
		}
	}
}

// dropRules removes the horizontal lines of a frame. Bare dashes are a row of
// empty squares, unless the rows have bars and they do not.
func dropRules(lines []textfile.Line) []textfile.Line {
	barred := slices.ContainsFunc(lines, func(l textfile.Line) bool { return strings.Contains(l.Text, "|") })
	return keep(lines, func(l textfile.Line) bool {
		return !isRule(l.Text) && (!barred || isBlank(l) || strings.Trim(l.Text, "-_ ") != "")
	})
}

// dropTitles removes the prose above and below the rows.
func dropTitles(lines []textfile.Line) []textfile.Line {
	marked := usesMarks(lines)
	isOutside := func(l textfile.Line) bool {
		return isBlank(l) || isProse(l.Text) || marked && !strings.ContainsAny(l.Text, emptyMarks) && twoWords().MatchString(l.Text)
	}
	start, end := 0, len(lines)
	for i := 0; i < end && isOutside(lines[i]); i++ {
		if isFilled(lines[i]) {
			start = i + 1
		}
	}
	for i := end - 1; i >= start && isOutside(lines[i]); i-- {
		if isFilled(lines[i]) {
			end = i
		}
	}
	return lines[start:end]
}

// dropHeading removes the column labels, unless only with them are there enough rows.
func (r *boardReader) dropHeading(lines []textfile.Line) (rest []textfile.Line, dropped bool) {
	filled := keep(lines, isFilled)
	if len(filled) == 0 || !r.isHeading(filled[0].Text) {
		return lines, false
	}
	top := filled[0]
	if len(lines) == r.layout.Rows || len(filled) == r.layout.Rows && (usesMarks(lines) || r.layout.Cols < 3) {
		if r.layout.Cols > 2 {
			r.note(top.Number, "this line looks like column labels, but is read as tiles, as the board would be a row short without it")
		}
		return lines, false
	}
	rest = lines[slices.Index(lines, top)+1:]
	if bottom := filled[len(filled)-1]; len(filled) > r.layout.Rows+1 && bottom.Text == top.Text {
		rest = rest[:slices.Index(rest, bottom)]
	}
	return rest, true
}

// chooseRows decides which empty lines are rows and which are spacing.
func (r *boardReader) chooseRows(lines []textfile.Line, titled, headed bool) ([]textfile.Line, error) {
	want := r.layout.Rows
	filled := keep(lines, isFilled)
	if rows := r.dropSpareRows(filled, titled && !headed); len(rows) == want {
		return rows, nil
	}
	if len(lines) == want {
		if usesMarks(lines) {
			r.note(lines[slices.IndexFunc(lines, isBlank)].Number, "this empty line is read as a row, as the board would be short without it")
		}
		return lines, nil
	}
	if spaces := keep(lines, func(l textfile.Line) bool { return l.Text != "" }); len(spaces) == want {
		return spaces, nil
	}
	doubled := everyOther(lines, want)
	fromTop := len(lines) > want && every(lines[want:], isBlank) && !usesMarks(lines)
	switch {
	case len(filled) == 0 && fromTop:
		return lines[:want], nil
	case fromTop && (doubled != nil || (titled || headed) && isBlank(lines[0])):
		return nil, r.Errorf(0, "it is ambiguous which of the empty lines are among the %d rows; put a . on each empty row", want)
	case doubled != nil:
		return doubled, nil
	case fromTop:
		if isBlank(lines[0]) {
			r.note(lines[want].Number, "the empty lines from here on are ignored, and those at the top are read as rows")
		}
		return lines[:want], nil
	case len(filled) == 0:
		return nil, r.Errorf(0, "the board has %s, but %s; for an empty board, put a . on each row", textfile.Plural(len(lines), "row"), r.layoutSize())
	case len(filled) < len(lines) && len(filled) < want:
		return nil, r.Errorf(0, "the board has %s, or %d with its empty lines, but %s", textfile.Plural(len(filled), "row"), len(lines), r.layoutSize())
	}
	return nil, r.wrongSize(0, "row", len(filled))
}

// dropSpareRows removes a spreadsheet's rows of empty cells, from under a title and from the end, if that leaves enough.
func (r *boardReader) dropSpareRows(rows []textfile.Line, titled bool) []textfile.Line {
	isEmpty := func(l textfile.Line) bool { return strings.Trim(l.Text, " ,;\"") == "" }
	spare := len(rows) - r.layout.Rows
	if spare <= 0 {
		return rows
	}
	top := 0
	if titled && isEmpty(rows[0]) {
		top = 1
	}
	kept := rows[top : top+r.layout.Rows]
	if !every(rows[top+r.layout.Rows:], isEmpty) {
		return rows
	}
	r.note(0, "lines %d to %d are read as the board, and the other empty rows as padding", kept[0].Number, kept[len(kept)-1].Number)
	return kept
}

// everyOther is the rows of a double-spaced board, or nil if it is not one.
func everyOther(lines []textfile.Line, want int) []textfile.Line {
	if (len(lines)+1)/2 != want {
		return nil
	}
	var rows []textfile.Line
	for pair := range slices.Chunk(lines, 2) {
		if !every(pair[1:], isBlank) {
			return nil
		}
		rows = append(rows, pair[0])
	}
	return rows
}

func (r *boardReader) readUnlabelled(lines []textfile.Line, titled bool) (*game.Board, error) {
	lines, headed := r.dropHeading(lines)
	rows, err := r.chooseRows(lines, titled, headed)
	if err != nil {
		return nil, err
	}
	rows = slices.Clone(rows)
	framed := r.hasFrame(keep(rows, isFilled))
	if framed {
		stripFrame(rows)
	}
	return r.place(rows, framed)
}

// hasFrame tells a bar at the edge from one after an empty first square, by counting bars.
func (r *boardReader) hasFrame(rows []textfile.Line) bool {
	return len(rows) > 0 && every(rows, func(row textfile.Line) bool {
		text := strings.TrimSpace(row.Text)
		bars := strings.Count(text, "|")
		switch {
		case !strings.HasPrefix(text, "|"):
			return false
		case bars == 2 && strings.HasSuffix(text, "|") && len(spelling.Characters(text)) > 3:
			return true
		case bars == r.layout.Cols && bars != 2:
			return strings.HasPrefix(row.Text, "|")
		}
		return bars != r.layout.Cols-1 && bars > 1 && strings.HasSuffix(text, "|")
	})
}

func stripFrame(rows []textfile.Line) {
	for i, row := range rows {
		rows[i].Text = strings.TrimSuffix(strings.TrimPrefix(strings.TrimSpace(row.Text), "|"), "|")
	}
}
