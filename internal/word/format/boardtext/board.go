package boardtext

import (
	"fmt"
	"slices"
	"strings"

	"example.com/bestmove/internal/base/textfile"
	"example.com/bestmove/internal/word/format/spelling"
	"example.com/bestmove/internal/word/game"
)

const (
	emptyMarks = ".-_"
	// bonusMarks are what Quackle and Macondo draw on empty bonus squares.
	bonusMarks = `='"^~`
)

// ReadPosition reads a board file and the bonus file that goes with it.
func ReadPosition(board, bonus textfile.File, set *game.TileSet) (*game.Board, *game.Layout, []string, error) {
	layouts, err := readLayouts(bonus)
	if err != nil {
		return nil, nil, nil, err
	}
	layout, other := layouts[0], layouts[len(layouts)-1]
	tiles, notes, err := ReadBoard(board, set, layout.Layout)
	if len(layouts) > 1 {
		otherTiles, otherNotes, otherErr := ReadBoard(board, set, other.Layout)
		switch {
		case otherErr != nil:
		case err != nil:
			tiles, layout, notes, err = otherTiles, other, otherNotes, nil
		case other.Cols < layout.Cols:
			notes = append(notes, bonus.Notef(0, "column %s is empty and the board never reaches it, but it counts; remove it if it is a slip",
				game.ColumnName(layout.Cols-1)))
		}
	}
	if err != nil {
		return nil, nil, nil, err
	}
	return tiles, layout.Layout, slices.Concat(layout.notes, notes), nil
}

// ReadBoard reads a board of the layout's size. It does not ask whether the tiles
// make words, touch each other, or outnumber their letters in the set.
func ReadBoard(file textfile.File, set *game.TileSet, layout *game.Layout) (*game.Board, []string, error) {
	text, err := gridText(file)
	if err != nil {
		return nil, nil, err
	}
	lines := redrawFrame(textfile.Split(tidy(text, set.Alphabet)))
	dropMargin(lines, layout.Cols)
	r := &boardReader{reading: reading{File: file}, set: set, layout: layout, speller: spelling.New(set.Alphabet)}
	board, err := r.read(lines)
	if err != nil {
		return nil, nil, err
	}
	return board, r.notes, nil
}

type boardReader struct {
	reading
	set     *game.TileSet
	layout  *game.Layout
	speller *spelling.Speller
}

var colourCode = pattern(`\x1b\[[0-9;]*m`)

// tidy undoes what terminals and word processors do to a board.
func tidy(text string, alphabet game.Alphabet) string {
	swaps := []string{"\u00A0", " ", "…", "...", "│", "|", "║", "|", "┃", "|"}
	if !strings.Contains(strings.Join(alphabet.Names(), ""), "·") {
		swaps = append(swaps, "·", ".")
	}
	return strings.NewReplacer(swaps...).Replace(colourCode().ReplaceAllString(text, ""))
}

// read takes every line for a row if it can, and only then looks for a title.
func (r *boardReader) read(lines []textfile.Line) (*game.Board, error) {
	if runs := labelledRuns(lines, r.layout.Rows); len(runs) > 0 {
		return r.readLabelled(lines, runs)
	}
	lines = dropRules(lines)
	board, err := r.readUnlabelled(lines, false)
	if err == nil {
		return board, nil
	}
	untitled := dropTitles(lines)
	if at := slices.IndexFunc(untitled, func(l textfile.Line) bool { return isProse(l.Text) }); at >= r.layout.Rows {
		return nil, r.severalBoards(untitled[at].Number)
	}
	if len(untitled) == len(lines) {
		return nil, err
	}
	r.notes = nil
	titled := len(untitled) > 0 && slices.ContainsFunc(lines, func(l textfile.Line) bool {
		return l.Number < untitled[0].Number && !strings.Contains(l.Text, "sep=")
	})
	return r.readUnlabelled(untitled, titled)
}

func (r *boardReader) severalBoards(line int) error {
	return r.Errorf(line, "a second board starts here; keep only the one that you want")
}

func (r *boardReader) layoutSize() string {
	return "the bonus squares are " + textfile.Plural(r.layout.Rows, "row") + " by " + textfile.Plural(r.layout.Cols, "column")
}

func (r *boardReader) wrongSize(line int, noun string, count int) error {
	size := textfile.Plural(count, noun)
	if count > game.MaxSide {
		size += fmt.Sprintf(" (over the limit of %d)", game.MaxSide)
	}
	return r.Errorf(line, "the board has %s, but %s", size, r.layoutSize())
}

// place turns one line for each row into tiles. Framed rows have a known left edge.
func (r *boardReader) place(rows []textfile.Line, framed bool) (*game.Board, error) {
	board := game.NewBoard(r.layout.Rows, r.layout.Cols)
	grid := r.splitRows(rows, framed)
	width := widest(grid)
	if 1 < width && width < board.Cols && usesMarks(rows) && every(grid, func(cells []string) bool { return len(cells) == width }) {
		r.note(0, "every row has %d squares, but %s; the rows are padded with empty squares", width, r.layoutSize())
	}
	for row, cells := range grid {
		for col, cell := range cells {
			square := game.Square{Row: row, Col: col}
			if !board.Holds(square) {
				return nil, r.wrongSize(rows[row].Number, "column", len(cells))
			}
			if r.isEmpty(cell, square) {
				continue
			}
			tile, err := r.speller.Tile(cell)
			if err != nil {
				return nil, r.Errorf(rows[row].Number, "column %s: %w", game.ColumnName(col), err)
			}
			board.Set(square, tile)
		}
	}
	if changes := r.speller.Changes(strings.Join(slices.Concat(grid...), " ")); changes != "" {
		r.note(0, "%s", changes)
	}
	return board, r.checkBlanks(board, rows)
}

func (r *boardReader) isEmpty(cell string, square game.Square) bool {
	if len(cell) > 1 {
		return false
	}
	return strings.Trim(cell, " "+emptyMarks) == "" || strings.Contains(bonusMarks, cell) && r.layout.At(square) != plainSquare
}

// checkBlanks tells a board typed in lower case from one with blanks on it.
func (r *boardReader) checkBlanks(board *game.Board, rows []textfile.Line) error {
	var blanks []game.Square
	mixed := false
	for square := range board.Squares {
		if tile := board.At(square); tile.IsBlank() {
			blanks = append(blanks, square)
		} else if tile != game.NoTile {
			mixed = true
		}
	}
	allowed := r.set.Counts[game.Blank]
	if len(blanks) <= allowed {
		return nil
	}
	if mixed {
		extra := blanks[allowed]
		return r.Errorf(rows[extra.Row].Number, "too many blanks: lower-case letters are blanks, and with %s at %s the board has %d, but the tile set has %d",
			r.set.Alphabet.Spell(board.At(extra)), extra.Position(game.Down), len(blanks), allowed)
	}
	for _, square := range blanks {
		board.Set(square, board.At(square).Letter())
	}
	r.note(0, "the board is all in lower case, so its letters are read as ordinary tiles, not as blanks")
	return nil
}
