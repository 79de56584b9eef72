package game

// A Bonus multiplies a new tile and the words that hold it. A plain square is {1, 1}.
type Bonus struct{ Letter, Word int }

// A Layout is the size of the board, its bonus squares and where the first move goes.
type Layout struct {
	Rows, Cols int
	Start      Square
	bonuses    []Bonus
}

// NewLayout has plain squares and starts in the centre.
func NewLayout(rows, cols int) *Layout {
	layout := &Layout{Rows: rows, Cols: cols, Start: Square{rows / 2, cols / 2}, bonuses: make([]Bonus, rows*cols)}
	for i := range layout.bonuses {
		layout.bonuses[i] = Bonus{1, 1}
	}
	return layout
}

// At is the bonus of a square on the board.
func (l *Layout) At(s Square) Bonus { return l.bonuses[s.Row*l.Cols+s.Col] }

// Set gives a square on the board its bonus.
func (l *Layout) Set(s Square, b Bonus) { l.bonuses[s.Row*l.Cols+s.Col] = b }

// Symmetric reports whether every opening move down mirrors one across.
func (l *Layout) Symmetric() bool {
	if l.Rows != l.Cols || l.Start.Row != l.Start.Col {
		return false
	}
	for row := range l.Rows {
		for col := range row {
			if l.At(Square{row, col}) != l.At(Square{col, row}) {
				return false
			}
		}
	}
	return true
}

// Rules is all that stays fixed during a game, apart from the word list.
type Rules struct {
	TileSet
	Layout   *Layout
	RackSize int
	Bingo    int
	Ending   Ending
}

// NewBoard is an empty board of the layout's size.
func (r *Rules) NewBoard() *Board { return NewBoard(r.Layout.Rows, r.Layout.Cols) }
