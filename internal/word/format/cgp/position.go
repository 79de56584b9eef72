package cgp

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/bestmove/internal/base/fault"
	"example.com/bestmove/internal/word/format/spelling"
	"example.com/bestmove/internal/word/game"
)

// A Position has one rack and one score for each player, the one to move first.
// A rack holds the tiles that are known, which may be none.
type Position struct {
	Board      *game.Board
	Racks      []game.Rack
	Scores     []int64
	Scoreless  int // turns in a row that scored nothing
	Operations Operations
}

// Resolve reads the letters as tiles of the game, whose board must be of the same size.
func (d *Draft) Resolve(rules *game.Rules) (*Position, error) {
	if d.Rows != rules.Layout.Rows || d.Cols != rules.Layout.Cols {
		return nil, fault.Input("CGP: the board is %d×%d, but the game's is %d×%d", d.Rows, d.Cols, rules.Layout.Rows, rules.Layout.Cols)
	}
	speller := spelling.New(rules.Alphabet)
	p := &Position{Board: rules.NewBoard(), Scores: slices.Clone(d.scores), Scoreless: d.scoreless, Operations: slices.Clone(d.Operations)}
	for row, runs := range d.rows {
		tiles, err := readRow(speller, runs, d.Cols)
		if err != nil {
			return nil, fault.Input("CGP: row %d: %w", row+1, err)
		}
		for col, tile := range tiles {
			p.Board.Set(game.Square{Row: row, Col: col}, tile)
		}
	}
	for _, text := range d.racks {
		rack, err := speller.RecordedRack(text, rules.RackSize)
		if err != nil {
			return nil, fault.Input("CGP: %w", err)
		}
		p.Racks = append(p.Racks, rack)
	}
	return p, nil
}

// readRow takes each character as a tile if that fills the row. If not, tiles
// of several letters may stand without their brackets.
func readRow(speller *spelling.Speller, runs []run, cols int) ([]game.Tile, error) {
	tiles, err := layRow(speller, runs, spelling.Characters)
	if err != nil || len(tiles) != cols {
		tiles, err = layRow(speller, runs, func(letters string) []string { return []string{letters} })
	}
	if err == nil && len(tiles) != cols {
		err = fmt.Errorf("it has %d squares, and the other rows have %d", len(tiles), cols)
	}
	return tiles, err
}

func layRow(speller *spelling.Speller, runs []run, split func(string) []string) ([]game.Tile, error) {
	var row []game.Tile
	for _, r := range runs {
		row = append(row, make([]game.Tile, r.gap)...)
		for _, part := range split(r.letters) {
			tiles, err := speller.Played(part)
			if err != nil {
				return nil, err
			}
			row = append(row, tiles...)
		}
	}
	return row, nil
}

// Format writes the position on one line. Tiles of several letters are always bracketed.
func (p *Position) Format(alphabet game.Alphabet) string {
	rows := make([]string, p.Board.Rows)
	for row := range rows {
		rows[row] = formatRow(alphabet, p.Board, row)
	}
	// The format has at least two players, and a score for each rack.
	players := max(2, len(p.Racks), len(p.Scores))
	racks, scores := make([]string, players), slices.Repeat([]string{"0"}, players)
	for i, rack := range p.Racks {
		racks[i] = alphabet.Spell(rack.Tiles()...)
	}
	for i, score := range p.Scores {
		scores[i] = strconv.FormatInt(score, 10)
	}
	fields := []string{strings.Join(rows, "/"), strings.Join(racks, "/"), strings.Join(scores, "/"), strconv.Itoa(p.Scoreless)}
	for _, operation := range p.Operations {
		// A semicolon or a line end in a value would start something else.
		words := strings.Fields(strings.ReplaceAll(operation.Code+" "+operation.Value, ";", ","))
		fields = append(fields, strings.Join(words, " ")+";")
	}
	return strings.Join(fields, " ")
}

func formatRow(alphabet game.Alphabet, board *game.Board, row int) string {
	var text strings.Builder
	gap := 0
	for col := range board.Cols {
		tile := board.At(game.Square{Row: row, Col: col})
		if tile == game.NoTile {
			gap++
		}
		if gap > 0 && (tile != game.NoTile || col == board.Cols-1) {
			text.WriteString(strconv.Itoa(gap))
			gap = 0
		}
		if tile != game.NoTile {
			text.WriteString(alphabet.Spell(tile))
		}
	}
	return text.String()
}
