package cli

import (
	"cmp"

	"example.com/bestmove/solve"
)

const newTile style = "1;30;103" // black on bright yellow

// bonusStyles follow the colours of the usual board. Larger multipliers are green.
var bonusStyles = map[string]style{"": faint, "2L": "36", "3L": "94", "2W": "35", "3W": red}

// board adds the position's board, with the tiles of a move, if one is given, picked out.
func (p *page) board(position *solve.Position, move string) error {
	drawing := solve.Style{Move: move}
	if p.colour {
		bonuses := position.Rules().Bonus
		drawing.Paint = func(row, column int, text string, isNew bool) string {
			switch {
			case isNew:
				return p.paint(newTile, text)
			case text != ".":
				return p.paint(bold, text)
			}
			return p.paint(cmp.Or(bonusStyles[bonuses[row][column]], green), text)
		}
	}
	diagram, err := position.Diagram(drawing)
	p.WriteString(diagram)
	return err
}
