package dicecmd

import (
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"example.com/bestmove/internal/base/textfile"
	"example.com/bestmove/internal/dice"
	"example.com/bestmove/internal/dice/coach"
	"example.com/bestmove/yahtzee"
)

func reviewCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "review FILE",
		Short: "Split a saved game's score into luck and decisions",
		Args:  cobra.ExactArgs(1),
	}
	asJSON := jsonFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		game, err := readGame(args[0])
		if err != nil {
			return err
		}
		solver, err := loadSolver(cmd, yahtzee.Rules(game.Now().Rules.String()))
		if err != nil {
			return err
		}
		review, err := game.Review(solver)
		if err != nil {
			return err
		}
		if *asJSON {
			return printJSON(cmd.OutOrStdout(), review)
		}
		drawCard(cmd.OutOrStdout(), game.Now())
		printReview(cmd.OutOrStdout(), review)
		return nil
	}
	return cmd
}

func readGame(path string) (*coach.Game, error) {
	file, err := textfile.Read(path)
	if err != nil {
		return nil, err
	}
	return coach.Read(file)
}

func printReview(out io.Writer, review coach.Review) {
	fmt.Fprintf(out, "\nTurn  %7s  %6s\n", "Luck", "Lost")
	for i, turn := range review.Turns {
		fmt.Fprintf(out, "%4d  %+7.2f  %6.2f  %s\n", i+1, turn.Luck, turn.Lost, outcome(turn))
		for _, d := range turn.Decisions {
			if d.Chosen.Loss > 0 {
				fmt.Fprintf(out, "%25sOn %s, %s gave up %s; best was %s.\n", "", d.Dice, d.Chosen, loss(d.Chosen), d.Best)
			}
		}
	}
	fmt.Fprintf(out, "\nPerfect play expects  %7.2f\n", review.Expected)
	fmt.Fprintf(out, "Luck of the dice      %+7.2f\n", review.Luck)
	fmt.Fprintf(out, "Lost by decisions     %7.2f\n", 0-review.Lost) // 0-x, as -x would print a zero as -0.00
	if review.ToCome > 0 {
		fmt.Fprintf(out, "Heading for           %7.2f  (%d so far)\n", float64(review.Score)+review.ToCome, review.Score)
	} else {
		fmt.Fprintf(out, "Final score           %4d\n", review.Score)
	}
}

func outcome(turn coach.TurnReview) string {
	if count := len(turn.Decisions); count > 0 {
		if last := turn.Decisions[count-1]; last.Chosen.Action == yahtzee.Score {
			return fmt.Sprintf("%s: %s", last.Dice, last.Chosen)
		}
	}
	return "not finished"
}

func loss(option yahtzee.Option) string {
	if option.Loss < 0.01 {
		return "under 0.01"
	}
	return fmt.Sprintf("%.2f", option.Loss)
}

// drawCard puts the upper section beside the lower.
func drawCard(out io.Writer, s coach.State) {
	cell := func(name string, value any) string { return fmt.Sprintf("%-14s %5v", name, value) }
	var upper, lower []string
	for box := range s.Rules.Boxes().All() {
		column, text := &lower, cell(box.String(), s.Points[box])
		if s.Card.Open.Has(box) {
			text = cell(box.String(), ".")
		}
		if dice.UpperSection.Has(box) {
			column = &upper
		}
		*column = append(*column, text)
	}
	var bonus any = "."
	if s.Card.Upper >= dice.BonusAt {
		bonus = s.Rules.UpperBonus()
	} else if s.Card.Open&dice.UpperSection == 0 {
		bonus = 0
	}
	upper = append(upper, cell("upper total", s.Card.Upper), cell(fmt.Sprint("bonus at ", dice.BonusAt), bonus))
	if s.Rules.HasJoker() {
		lower = append(lower, cell("extra yahtzees", s.Extra))
	}

	const rule = "+----------------------+----------------------+"
	fmt.Fprintln(out, rule)
	for row := range max(len(upper), len(lower)) {
		upper, lower = append(upper, ""), append(lower, "") // pads the shorter column
		fmt.Fprintf(out, "| %-20s | %-20s |\n", upper[row], lower[row])
	}
	fmt.Fprintf(out, "%s\n| %-20s | %s |\n%s\n", rule, s.Rules.String()+" rules", cell("total", s.Total), rule)
}
