package wordlist

import (
	"iter"
	"slices"
	"strings"
	"unicode"

	"example.com/bestmove/internal/base/fault"
	"example.com/bestmove/internal/base/table"
	"example.com/bestmove/internal/base/textfile"
)

const (
	longestHeader = 200 // lines
	longestTitle  = 10  // lines above a heading
	// bodyRun ordinary entries in a row show that any header is over.
	bodyRun = 3
)

func (l entry) isGap() bool   { return l.word == "" }
func (l entry) isEntry() bool { return l.word != "" }

func (l entry) isRule() bool {
	return l.isGap() && (strings.HasPrefix(l.text, "--") || strings.HasPrefix(l.text, "=="))
}

// addOpening adds the first lines of the list, less its header.
func (r *reader) addOpening(capitals Capitals) error {
	header := findHeader(r.opening, r.bodyHabits(), capitals)
	skipped := r.titles
	var entries []entry
	for i, line := range r.opening {
		switch {
		case line.isGap():
		case header[i]:
			skipped.add(tally{1, line.line, line.text})
		default:
			entries = append(entries, line)
			r.add(line)
		}
	}
	r.report(skipped, "skipped a header of %s", "line")
	crowded := slices.DeleteFunc(slices.Clone(entries), func(l entry) bool { return !holdsManyWords(l.text, len(entries)) })
	if 2*len(crowded) > len(entries) {
		return fault.At(r.name, crowded[0].line, "it is ambiguous whether %s is several words or a word and its definition; write one word to a line",
			textfile.Quote(crowded[0].text))
	}
	return nil
}

// bodyHabits leaves out a first paragraph that starts like a sentence, which
// might outnumber the words of a short list.
func (r *reader) bodyHabits() habits {
	counts := r.counts()
	lines := r.opening
	for len(lines) > 0 && lines[0].isGap() {
		lines = lines[1:]
	}
	gap := slices.IndexFunc(lines, entry.isGap)
	if gap > 0 && lines[0].shape.tail() != noTail && lines[0].shape.casing() != lowerCase &&
		slices.ContainsFunc(lines[gap:], entry.isEntry) {
		lines = lines[gap:]
	}
	for _, line := range lines {
		if !line.isGap() {
			counts[line.shape]++
		}
	}
	return habitsOf(counts)
}

// findHeader marks the lines of prose before the first run of ordinary entries,
// and with them the rest of any paragraph that is mostly prose.
func findHeader(lines []entry, body habits, capitals Capitals) []bool {
	header := make([]bool, len(lines))
	start, prose, run := 0, 0, 0
	for i := 0; i < len(lines) && run < bodyRun; i++ {
		switch line := lines[i]; {
		case line.isGap():
			if endsHeader(lines[i:]) && (2*prose > i-start || isTitle(lines[:i], line, body, capitals)) {
				for ; start < i; start++ {
					header[start] = true
				}
				run = 0
			}
			start, prose = i+1, 0
		case body.findsProse(line.shape, capitals):
			header[i], prose, run = true, prose+1, 0
		default:
			run++
		}
	}
	return header
}

// endsHeader tells a gap that sets a header apart from one of a double-spaced list.
func endsHeader(rest []entry) bool {
	next := slices.IndexFunc(rest, entry.isEntry)
	return next > 0 && (rest[0].isRule() || next+1 == len(rest) || rest[next+1].isEntry())
}

// isTitle spots a lone first line that is underlined, or set apart and unlike the entries.
func isTitle(above []entry, gap entry, body habits, capitals Capitals) bool {
	first := slices.IndexFunc(above, entry.isEntry)
	if first < 0 || first != len(above)-1 {
		return false
	}
	title := above[first].shape
	return gap.isRule() || title.numbered() != body.numbered || title.tail() == noTail && body.tail != noTail ||
		title.casing() != body.casing && title.casing() != lowerCase && capitals != KeepCapitals
}

// findHeading gives the line that names the columns, such as "count,word", and the column of the words.
// That is the first line of several cells below any titles. Without one, it gives 0 and -1.
func findHeading(rows iter.Seq[table.Row]) (line, column int) {
	for row := range rows {
		cells, column := row.Filled(), row.Column("word", "words", "headword", "wort", "mot", "palabra", "woord", "parola", "ord", "słowo")
		switch {
		case len(cells) > 1 && column >= 0 && !slices.ContainsFunc(cells, func(cell string) bool { return !hasLetter(cell) }):
			return row.Line, column
		case len(cells) > 1 && !strings.Contains(cells[0], " ") || row.Line > longestTitle:
			return 0, -1
		}
	}
	return 0, -1
}

// findsProse reports whether a line at the top of the list is unlike its entries.
func (h habits) findsProse(s shape, capitals Capitals) bool {
	if s.tail() == noTail {
		return s.numbered() && !h.numbered // "172823 words"
	}
	oddCase := s.casing() != h.casing
	switch {
	case s.numbered() != h.numbered:
		return true
	case s.tail().kin() == h.tail:
		return oddCase && s.casing() == titleCase && (h.casing == upperCase || capitals == GuessNames)
	case s.tail() == fieldTail || s.tail() == affixTail:
		return oddCase
	}
	return oddCase || !h.defines(s) || s.casing() == lowerCase
}

// holdsManyWords spots words in alphabetical order, or a whole list on one line.
func holdsManyWords(line string, lines int) bool {
	words := strings.FieldsFunc(line, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(`,;|"'[]=`, r) })
	for _, word := range words {
		if casingOf(word) != casingOf(words[0]) || strings.ContainsFunc(word, func(r rune) bool { return !unicode.IsLetter(r) }) {
			return false
		}
	}
	return len(words) >= 5 && slices.IsSorted(words) || len(words) >= 3 && lines == 1
}
