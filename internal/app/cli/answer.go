package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"example.com/bestmove/solve"
)

// printAnswer shows the board with the best move on it, and then both tables.
func printAnswer(cmd *cobra.Command, position *solve.Position, result solve.Result) error {
	page := newPage(cmd)
	if len(result.HighestScore) == 0 {
		page.line("No move is legal with the rack %q.", position.State().Rack)
		page.wordList(result.WordList)
		return page.print()
	}
	title, pick := "Highest score", result.HighestScore[0]
	if len(result.BestMove) > 0 {
		title, pick = "Best move", result.BestMove[0].Move
	}
	if result.Partial {
		title += " so far"
	}
	breakdown, err := position.Explain(pick.String())
	if err != nil {
		return err
	}
	if err := page.board(position, pick.String()); err != nil {
		return err
	}
	page.line("\n%s for %s: %s, %s (%s)", title, position.State().Rack,
		page.paint(bold, pick.String()), counted(pick.Score, "point"), sumOfWords(breakdown))

	page.line("\n%s", page.paint(bold, "Highest score"))
	page.table(moveTable(result.HighestScore))
	heading := "Best move"
	if result.Partial {
		heading += fmt.Sprintf(" (partial: stopped at %d%%)", int(100*result.Done))
	}
	page.line("\n%s", page.paint(bold, heading))
	page.table(estimateTable(result.BestMove))
	page.line("\n%s", page.paint(faint, "Value is (score + our next score) / 2 - the opponent's reply, on average."))
	page.line("%s", page.paint(faint, fmt.Sprintf("%s, %s, %.2f s.",
		counted(result.LegalMoves, "legal move"), counted(result.Playouts, "playout"), result.Seconds)))
	page.wordList(result.WordList)
	return page.print()
}

func estimateTable(estimates []solve.Estimate) ([]column, [][]string) {
	moves := make([]solve.Move, len(estimates))
	for i, estimate := range estimates {
		moves[i] = estimate.Move
	}
	columns, rows := moveTable(moves)
	for i, e := range estimates {
		rows[i] = append(rows[i], fmt.Sprintf("%.2f", e.Value), standardError(e.Error, e.Iterations),
			fmt.Sprintf("%.1f", e.Opponent), fmt.Sprintf("%.1f", e.Next), grouped(e.Iterations))
	}
	return append(columns, right("Value"), left("Error"), right("Opponent"), right("Next"), right("Iterations")), rows
}

// standardError is a dash after one iteration, which says nothing of how outcomes vary.
func standardError(e float64, iterations int) string {
	if iterations == 1 {
		return "-"
	}
	return fmt.Sprintf("± %.2f", e)
}
