package spelling

import (
	"strconv"
	"strings"

	"example.com/bestmove/internal/base/fault"
	"example.com/bestmove/internal/base/textfile"
	"example.com/bestmove/internal/word/game"
)

// Position reads where a word starts, in either case: 8H runs across and H8
// down. The caller checks that the square is on its board.
func Position(text string) (game.Square, game.Direction, error) {
	const digits = "0123456789"
	name := strings.ToUpper(strings.TrimSpace(text))
	column, direction := strings.TrimLeft(name, digits), game.Across
	number := strings.TrimSuffix(name, column)
	if number == "" {
		column, direction = strings.TrimRight(name, digits), game.Down
		number = strings.TrimPrefix(name, column)
	}
	row, err := strconv.Atoi(number)
	if err == nil && row > game.MaxSide && column != "" {
		return game.Square{}, 0, fault.Input("%s is not a square: a board has at most %d rows", textfile.Quote(text), game.MaxSide)
	}
	if err == nil && row >= 1 {
		for col := range game.MaxSide {
			if game.ColumnName(col) == column {
				return game.Square{Row: row - 1, Col: col}, direction, nil
			}
		}
	}
	return game.Square{}, 0, fault.Input("%s is not a square: give a row number and a column letter, as in 8H or H8", textfile.Quote(text))
}

// Square is Position where the direction does not matter.
func Square(text string) (game.Square, error) {
	square, _, err := Position(text)
	return square, err
}
