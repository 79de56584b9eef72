package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"example.com/bestmove/solve"
)

// printEndgame shows the board with the first move on it, the best line turn by turn, and any others in short.
func printEndgame(cmd *cobra.Command, position *solve.Position, result solve.EndgameResult) error {
	page, state, best := newPage(cmd), position.State(), result.Lines[0]
	if err := page.board(position, laidBy(best.Actions[0])); err != nil {
		return err
	}
	title, verdict := "Best move", "Proven: neither player can do better."
	switch {
	case result.Partial:
		title, verdict = "Best move so far", "Not proven: interrupted."
	case !result.Proven:
		title, verdict = "Best move found", "Not proven: cut off by --time."
	}
	page.line("\n%s for %s against %s at %d-%d: %s, final spread %+d\n", title, state.Rack, result.OpponentRack,
		state.Score, state.OpponentScore, page.paint(bold, best.Actions[0].String()), best.Spread)
	page.table(turnTable(best))
	if len(result.Lines) > 1 {
		page.line("\n%s", page.paint(bold, "First moves"))
		page.table(lineTable(result.Lines))
	}
	page.line("\n%s %s", verdict, page.paint(faint, fmt.Sprintf("%s, %.2f s.", counted(result.Positions, "position"), result.Seconds)))
	page.wordList(result.WordList)
	return page.print()
}

// turnTable has our spread after each turn, and after the racks are counted.
func turnTable(line solve.Line) ([]column, [][]string) {
	columns, rows := actionTable(line.Actions)
	spread := line.Spread - line.Gain
	for i, action := range line.Actions {
		player, sign := "we", int64(1)
		if i%2 == 1 {
			player, sign = "they", -1
		}
		spread += sign * action.Score
		rows[i] = append(rows[i], fmt.Sprintf("%+d", spread))
		rows[i][0] = player
	}
	ending := "twice the rack"
	if !isPlay(line.Actions[len(line.Actions)-1]) {
		ending = "both racks"
	}
	columns[0] = left("Who")
	return append(columns, right("Spread")), append(rows, []string{"end", "", ending, fmt.Sprintf("%+d", line.Racks), "", fmt.Sprintf("%+d", line.Spread)})
}

func lineTable(lines []solve.Line) ([]column, [][]string) {
	firsts := make([]solve.Action, len(lines))
	for i, line := range lines {
		firsts[i] = line.Actions[0]
	}
	columns, rows := actionTable(firsts)
	for i, line := range lines {
		rows[i] = append(rows[i], fmt.Sprintf("%+d", line.Spread), restOfLine(line.Actions))
	}
	return append(columns, right("Spread"), left("Then")), rows
}

// actionTable is moveTable with exchanges and passes spelled out.
func actionTable(actions []solve.Action) ([]column, [][]string) {
	moves := make([]solve.Move, len(actions))
	for i, action := range actions {
		if moves[i] = action.Move; !isPlay(action) {
			moves[i].Word = action.String()
		}
	}
	return moveTable(moves)
}
