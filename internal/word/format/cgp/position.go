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

// Resolve reads the letters as tiles of the game, whose board must be of the same size. Seat 0 is
// on turn. The other racks are known to all, unless the operation oru says that they are not.
func (d *Draft) Resolve(rules *game.Rules) (game.Position, error) {
	if d.Rows != rules.Layout.Rows || d.Cols != rules.Layout.Cols {
		return game.Position{}, fault.Input("CGP: the board is %d×%d, but the game's is %d×%d", d.Rows, d.Cols, rules.Layout.Rows, rules.Layout.Cols)
	}
	speller := spelling.New(rules.Alphabet)
	p := game.Position{Board: rules.NewBoard(), Run: rules.Ending.RunOf(d.scoreless)}
	for row, runs := range d.rows {
		tiles, err := readRow(speller, runs, d.Cols)
		if err != nil {
			return p, fault.Input("CGP: row %d: %w", row+1, err)
		}
		for col, tile := range tiles {
			p.Board.Set(game.Square{Row: row, Col: col}, tile)
		}
	}
	for player, text := range d.racks {
		rack, err := speller.RecordedRack(text, rules.RackSize)
		if err != nil {
			return p, fault.Input("CGP: %w", err)
		}
		seat := game.Seat{Score: d.scores[player], Rack: rack}
		if player > 0 && !d.Operations.Has("oru") {
			seat.Shown = rack
		}
		p.Seats = append(p.Seats, seat)
	}
	return p.Counted(rules), nil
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

// Format writes a position on one line, the player on turn first.
func Format(rules *game.Rules, p game.Position, operations Operations) string {
	rows := make([]string, p.Board.Rows)
	for row := range rows {
		rows[row] = formatRow(rules.Alphabet, p.Board, row)
	}
	var racks, scores []string
	for _, seat := range slices.Concat(p.Seats[p.Player:], p.Seats[:p.Player]) {
		racks, scores = append(racks, spelling.Record(rules.Alphabet, seat.Rack.Tiles()...)), append(scores, strconv.FormatInt(seat.Score, 10))
	}
	fields := []string{strings.Join(rows, "/"), strings.Join(racks, "/"), strings.Join(scores, "/"), strconv.Itoa(rules.Ending.Count(p.Run))}
	for _, operation := range operations {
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
