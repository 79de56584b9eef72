package setup

import (
	"fmt"
	"reflect"
	"strconv"
	"strings"

	"example.com/bestmove/internal/base/textfile"
	"example.com/bestmove/internal/word/format/boardtext"
	"example.com/bestmove/internal/word/format/cgp"
	"example.com/bestmove/internal/word/game"
)

// Our own CGP operations, for rules that have no name.
const (
	bonusOperation    = "x-bonus" // the rows of a bonus file, with slashes between them
	rackSizeOperation = "x-rack"
)

// withOwnRules adds the bonus squares and the rack size, where they are not the preset's.
func (g *Game) withOwnRules(operations cgp.Operations) cgp.Operations {
	if !g.writeRules {
		return operations
	}
	operations = operations.Without(rackSizeOperation).Without(bonusOperation)
	if g.rules.RackSize != g.preset.Game.RackSize {
		operations = operations.With(rackSizeOperation, strconv.Itoa(g.rules.RackSize))
	}
	if !g.ownBonus && g.start == "" {
		return operations
	}
	if usual, _, err := boardtext.ReadLayout(g.preset.Bonus); err == nil && reflect.DeepEqual(usual, g.rules.Layout) {
		return operations
	}
	return operations.With(bonusOperation, spellLayout(g.rules.Layout))
}

func spellLayout(layout *game.Layout) string {
	rows := make([]string, layout.Rows)
	for row := range rows {
		cells := make([]string, layout.Cols)
		for col := range cells {
			square := game.Square{Row: row, Col: col}
			if bonus := layout.At(square); bonus.Word > 1 {
				cells[col] = fmt.Sprint(bonus.Word, "W")
			} else if bonus.Letter > 1 {
				cells[col] = fmt.Sprint(bonus.Letter, "L")
			}
			if square == layout.Start {
				cells[col] += "*"
			}
		}
		rows[row] = strings.Join(cells, ",")
	}
	return strings.Join(rows, "/")
}

// readOwnRules takes what operations say beside the names of presets.
func (n *Named) readOwnRules(operations cgp.Operations) {
	if bingo, err := strconv.Atoi(operations.Get("bb")); err == nil {
		n.Bingo = &bingo
	}
	n.RackSize, _ = strconv.Atoi(operations.Get(rackSizeOperation))
	if squares := operations.Get(bonusOperation); squares != "" {
		quoted := `"` + strings.NewReplacer(",", `","`, "/", "\"\n\"").Replace(squares) + `"` // bare commas at the edge might be padding
		n.Bonus = &textfile.File{Name: "the CGP's " + bonusOperation, Data: []byte(quoted)}
	}
}
