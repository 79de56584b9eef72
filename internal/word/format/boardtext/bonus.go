package boardtext

import (
	"strings"

	"example.com/bestmove/internal/base/textfile"
	"example.com/bestmove/internal/word/game"
)

// ReadLayout reads a bonus file by itself. Where there is a board file too,
// ReadPosition is better: each file's size settles doubts about the other.
func ReadLayout(file textfile.File) (*game.Layout, []string, error) {
	layouts, err := readLayouts(file)
	if err != nil {
		return nil, nil, err
	}
	likely, other := layouts[0], layouts[len(layouts)-1]
	if other.Rows*other.Cols >= likely.Rows*likely.Cols {
		return likely.Layout, likely.notes, nil
	}
	// No board can tell padding from plain squares here, but real games look the same upside down.
	if isRealistic(other.Layout) {
		return other.Layout, other.notes, nil
	}
	note := file.Notef(0, "empty rows and columns count, which makes %d by %d squares; remove them if they are padding", likely.Rows, likely.Cols)
	return likely.Layout, append(likely.notes, note), nil
}

// isRealistic reports whether half a turn leaves the layout as it is, and it is too large for that to be chance.
func isRealistic(layout *game.Layout) bool {
	for square := range game.NewBoard(layout.Rows, layout.Cols).Squares {
		if layout.At(square) != layout.At(game.Square{Row: layout.Rows - 1 - square.Row, Col: layout.Cols - 1 - square.Col}) {
			return false
		}
	}
	return layout.Rows > 3
}

// A notedLayout is one way to read a bonus file.
type notedLayout struct {
	*game.Layout
	notes []string
}

// readLayouts lists the ways to read the file, likeliest first.
func readLayouts(file textfile.File) ([]notedLayout, error) {
	sheet, err := readSheet(file)
	if err != nil {
		return nil, err
	}
	var layouts []notedLayout
	for _, candidate := range sheet.withAndWithoutMargins() {
		layout, err := candidate.layout()
		if err != nil && len(layouts) == 0 {
			return nil, err
		}
		if err == nil {
			layouts = append(layouts, notedLayout{layout, candidate.notes})
		}
	}
	return layouts, nil
}

func (s *sheet) layout() (*game.Layout, error) {
	rows, cols := len(s.rows), s.width()
	if rows > game.MaxSide || cols > game.MaxSide {
		return nil, s.Errorf(0, "%s by %s is over the limit of %[3]d by %[3]d", textfile.Plural(rows, "row"), textfile.Plural(cols, "column"), game.MaxSide)
	}
	layout := game.NewLayout(rows, cols)
	started := false
	for square := range game.NewBoard(rows, cols).Squares {
		row := s.rows[square.Row]
		cell, where := row.Cell(square.Col), square.Position(game.Down)
		bonus, start, ok := parseBonus(cell)
		switch {
		case !ok:
			return nil, s.Errorf(row.Line, "unknown bonus %s in column %s; a cell is empty, or 2L to 9L, or 2W to 9W",
				textfile.Quote(cell), game.ColumnName(square.Col))
		case start && started:
			return nil, s.Errorf(row.Line, "both %s and %s are marked as the start square", layout.Start.Position(game.Down), where)
		case start:
			layout.Start, started = square, true
			if bonus == plainSquare {
				s.note(row.Line, "the start square %s has no bonus; write 2W* if it doubles the word", where)
			}
		}
		layout.Set(square, bonus)
	}
	return layout, nil
}

var plainSquare = game.Bonus{Letter: 1, Word: 1}

// bonusName matches, once spaces are gone, 3W, TW, TWS, 3xW, "triple word score", W3 and Wx3.
var bonusName = pattern(`^(?:X?([1-9]|D|DOUBLE|T|TRIPLE|Q|QUAD|QUADRUPLE)X?(L|LETTER|W|WORD)(?:S|SCORE)?|(L|LETTER|W|WORD)X?([1-9]))$`)

func parseBonus(cell string) (bonus game.Bonus, start, ok bool) {
	if cell == "" {
		return plainSquare, false, true
	}
	name := strings.NewReplacer(" ", "", "×", "X").Replace(strings.ToUpper(cell))
	unstarred := strings.Trim(name, "*★☆")
	start = unstarred != name
	if len(unstarred) <= 3 && strings.Trim(unstarred, ".-_·") == "" { // more dots would be a row of a board
		return plainSquare, start, true
	}
	parts := bonusName().FindStringSubmatch(unstarred)
	if parts == nil {
		return plainSquare, false, false
	}
	times, kind := (parts[1] + parts[4])[0], (parts[2] + parts[3])[0]
	multiplier := int(times - '0')
	if named := strings.IndexByte("DTQ", times); named >= 0 {
		multiplier = named + 2
	}
	if kind == 'W' {
		return game.Bonus{Letter: 1, Word: multiplier}, start, true
	}
	return game.Bonus{Letter: multiplier, Word: 1}, start, true
}
