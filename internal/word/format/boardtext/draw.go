package boardtext

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"example.com/bestmove/internal/word/game"
)

const newTilesOpen, newTilesClose = "<", ">"

// FormatBoard writes the plainest board file: one character for each square, and a dot for an empty one.
func FormatBoard(board *game.Board, alphabet game.Alphabet) string {
	var text strings.Builder
	for square := range board.Squares {
		text.WriteString(alphabet.Spell(board.At(square)))
		if square.Col == board.Cols-1 {
			text.WriteByte('\n')
		}
	}
	return text.String()
}

// A Style says how DrawBoard shows a board.
type Style struct {
	// Compact leaves no space between squares, so that words can be searched for.
	// It has no room to mark New.
	Compact bool
	// New squares are picked out without colour: . .<J O K E R>. .
	New []game.Square
	// Paint, if set, may wrap the text of a square in a terminal's colour codes.
	Paint func(square game.Square, text string) string
}

// DrawBoard shows a board with labels and a frame. ReadBoard reads it back in
// any style, whatever other text stands above and below it.
func DrawBoard(board *game.Board, alphabet game.Alphabet, style Style) string {
	d := drawing{board: board, alphabet: alphabet, Style: style, widths: make([]int, board.Cols)}
	inner := len(d.gap(game.Square{Row: -1}))
	for square := range board.Squares {
		d.widths[square.Col] = max(d.widths[square.Col], utf8.RuneCountInString(d.text(square)))
	}
	var labels strings.Builder
	for col := range d.widths {
		name := game.ColumnName(col)
		if d.Compact {
			name = name[len(name)-1:] // only the last letter of AA fits
			d.widths[col] = 1
		}
		d.widths[col] = max(d.widths[col], len(name))
		fmt.Fprintf(&labels, "%s%-*s", d.gap(game.Square{Row: -1}), d.widths[col], name)
	}
	rule := "   +" + strings.Repeat("-", labels.Len()+inner) + "+\n"
	var text strings.Builder
	text.WriteString("    " + strings.TrimRight(labels.String(), " ") + "\n" + rule)
	for row := range board.Rows {
		fmt.Fprintf(&text, "%2d |%s|\n", row+1, d.row(row))
	}
	return text.String() + rule
}

type drawing struct {
	Style
	board    *game.Board
	alphabet game.Alphabet
	widths   []int
}

func (d drawing) text(square game.Square) string { return d.alphabet.Spell(d.board.At(square)) }

func (d drawing) row(row int) string {
	var line strings.Builder
	for col, width := range d.widths {
		square := game.Square{Row: row, Col: col}
		text := d.text(square)
		padding := strings.Repeat(" ", max(0, width-utf8.RuneCountInString(text)))
		if d.Paint != nil {
			text = d.Paint(square, text)
		}
		line.WriteString(d.gap(square) + text + padding)
	}
	return line.String() + d.gap(game.Square{Row: row, Col: d.board.Cols})
}

// gap is what stands to the left of a square.
func (d drawing) gap(square game.Square) string {
	here, before := slices.Contains(d.New, square), slices.Contains(d.New, square.Step(game.Across, -1))
	switch {
	case d.Compact:
		return ""
	case here && !before:
		return newTilesOpen
	case before && !here:
		return newTilesClose
	}
	return " "
}
