package cli

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"example.com/bestmove/solve"
)

// printWin shows the board with the best move on it, and then both tables.
func printWin(cmd *cobra.Command, position *solve.Position, result solve.WinResult) error {
	page := newPage(cmd)
	if len(result.BestMove) > 0 {
		if err := page.winner(position, result); err != nil {
			return err
		}
	}
	page.line("%s", page.paint(bold, "Highest score"))
	if len(result.HighestScore) == 0 {
		page.line("No play is legal.")
	} else {
		page.table(moveTable(result.HighestScore))
	}
	heading := "Best move to win"
	if result.Partial {
		heading += " (partial)"
	}
	page.line("\n%s", page.paint(bold, heading))
	page.table(prospectTable(result.BestMove, result.Endgame))
	if len(result.BestMove) > 0 {
		page.draws(result.BestMove[0])
	}
	if result.Inference != "" {
		page.line("\n%s", result.Inference)
	}

	meaning, work := "Spread is at the end of the game. Value is Win, plus 1 for each average turn's score in Spread.", counted(result.Playouts, "playout")
	switch {
	case result.Proven:
		meaning, work = "The bag is empty. Spread is at the end of the game, with best play by both.", "proven"
	case result.Endgame:
		meaning, work = "The bag is empty. Spread is at the end of the best line found.", "cut off before it was proven"
	case result.PreEndgame:
		meaning, work = "Win is from a search of the draws, and exact if proven. Spread is from playouts.", "every play that empties the bag compared"
		if !result.Finished {
			work = "cut off before all were compared"
		}
	}
	page.line("\n%s", page.paint(faint, meaning))
	page.line("%s", page.paint(faint, fmt.Sprintf("%s, %s, %.2f s.", counted(result.LegalMoves, "legal play"), work, result.Seconds)))
	page.wordList(result.WordList)
	return page.print()
}

func (p *page) winner(position *solve.Position, result solve.WinResult) error {
	best, state, title := result.BestMove[0], position.State(), "Best move"
	if result.Partial {
		title += " so far"
	}
	points := ""
	if isPlay(best.Action) {
		breakdown, err := position.Explain(best.String())
		if err != nil {
			return err
		}
		points = fmt.Sprintf(", %s (%s)", counted(best.Score, "point"), sumOfWords(breakdown))
	}
	if err := p.board(position, laidBy(best.Action)); err != nil {
		return err
	}
	p.line("\n%s for %s at %d-%d: %s%s, wins %s\n", title, state.Rack, state.Score, state.OpponentScore,
		p.paint(bold, best.String()), points, percent(best.Win))
	return nil
}

func prospectTable(prospects []solve.Prospect, endgame bool) ([]column, [][]string) {
	actions := make([]solve.Action, len(prospects))
	for i, prospect := range prospects {
		actions[i] = prospect.Action
	}
	columns, rows := actionTable(actions)
	columns = append(columns, right("Win"), right("Spread"))
	for i, p := range prospects {
		if endgame {
			rows[i] = append(rows[i], percent(p.Win), fmt.Sprintf("%+.0f", p.Spread), restOfLine(p.Line))
			continue
		}
		rows[i] = append(rows[i], percent(p.Win), fmt.Sprintf("%+.1f", p.Spread), fmt.Sprintf("%.2f", 100*p.Value),
			errorOf(p), fmt.Sprintf("%.1f", p.Opponent), grouped(p.Iterations))
	}
	if endgame {
		return append(columns, left("Then")), rows
	}
	return append(columns, right("Value"), left("Error"), right("Opponent"), right("Iterations")), rows
}

func errorOf(p solve.Prospect) string {
	if p.Proven {
		return "proven"
	}
	return standardError(100*p.Error, p.Iterations)
}

// draws lists the likeliest draws with which a play that empties the bag wins, ties and loses.
func (p *page) draws(best solve.Prospect) {
	const shown = 24
	if len(best.Draws) > 0 {
		p.line("\nAfter %s:", best)
	}
	draws := slices.SortedStableFunc(slices.Values(best.Draws), func(a, b solve.Draw) int { return cmp.Compare(b.Chance, a.Chance) })
	for lost, verb := range []string{"Wins", "Ties", "Loses"} {
		var tiles []string
		for _, draw := range draws {
			if draw.Win == 1-float64(lost)/2 {
				tiles = append(tiles, draw.Tiles)
			}
		}
		if len(tiles) > shown {
			tiles = append(tiles[:shown], fmt.Sprintf("and %d more", len(tiles)-shown))
		}
		if len(tiles) > 0 {
			p.line("  %s with %s", verb, strings.Join(tiles, " "))
		}
	}
}

// restOfLine is the turns of an endgame after the first: "4A QI 22, pass, K9 EX 9".
func restOfLine(line []solve.Action) string {
	var turns []string
	for _, action := range line[1:] {
		turns = append(turns, withScore(action))
	}
	return strings.Join(turns, ", ")
}

func withScore(action solve.Action) string {
	if !isPlay(action) {
		return action.String()
	}
	return fmt.Sprint(action, " ", action.Score)
}

func playOf(move solve.Move) solve.Action { return solve.Action{Kind: "play", Move: move} }

func isPlay(action solve.Action) bool { return action.Kind == "play" }

// laidBy is the move to draw on a board: none for an exchange or a pass.
func laidBy(action solve.Action) string {
	if !isPlay(action) {
		return ""
	}
	return action.String()
}

func percent(share float64) string { return fmt.Sprintf("%.1f%%", 100*share) }

// writeWinFiles is writeAnswerFiles for --strategy win.
func writeWinFiles(dir string, position *solve.Position, result solve.WinResult) error {
	var best []section
	for _, p := range result.BestMove {
		figures := fmt.Sprintf("  win %s  spread %+.1f", percent(p.Win), p.Spread)
		switch {
		case p.Proven:
			figures += "  proven"
		case result.Endgame:
			figures += "  not proven"
		default:
			figures += fmt.Sprintf("  value %.2f +/- %.2f  opponent %.2f  iterations %d", 100*p.Value, 100*p.Error, p.Opponent, p.Iterations)
		}
		best = append(best, section{p.Action, figures})
	}
	return writeSections(dir, position, result.HighestScore, best)
}
