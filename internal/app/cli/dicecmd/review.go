package dicecmd

import (
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"example.com/bestmove/internal/dice/coach"
	"example.com/bestmove/yahtzee"
)

func reviewCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "review FILE",
		Short: "Split a saved game's scores into luck and decisions",
		Args:  cobra.ExactArgs(1),
	}
	asJSON := jsonFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		game, err := readGame(cmd.Context(), args[0])
		if err != nil {
			return err
		}
		solver, err := loadSolver(cmd, yahtzee.Rules(game.Now().Rules.String()))
		if err != nil {
			return err
		}
		reviews, err := game.Review(cmd.Context(), solver)
		out, now := cmd.OutOrStdout(), game.Now()
		switch {
		case err != nil:
			return err
		case *asJSON && len(reviews) == 1:
			return printJSON(out, reviews[0])
		case *asJSON:
			return printJSON(out, tableReview{reviews, now.Winners()})
		}
		if err := drawCards(cmd.Context(), out, solver, now); err != nil {
			return err
		}
		printReviews(out, words{now.Rules}, reviews)
		return nil
	}
	return cmd
}

type tableReview struct {
	Players []coach.Review `json:"players"`
	Winners []string       `json:"winners,omitempty"`
}

func printReviews(out io.Writer, w words, reviews []coach.Review) {
	for _, review := range reviews {
		if review.Name != "" {
			fmt.Fprintf(out, "\n== %s ==", review.Name)
		}
		printTurns(out, w, review.Turns)
		fmt.Fprintf(out, "\nPerfect play expects  %7.2f\n", review.Expected)
		fmt.Fprintf(out, "Luck of the dice      %+7.2f\n", review.Luck)
		fmt.Fprintf(out, "Lost by decisions     %7.2f\n", 0-review.Lost) // 0-x, as -x would print a zero as -0.00
		if review.Untold != 0 {
			fmt.Fprintf(out, "Not told in full      %+7.2f\n", review.Untold)
		}
		if review.ToCome > 0 {
			fmt.Fprintf(out, "Heading for           %7.2f  (%d so far)\n", float64(review.Score)+review.ToCome, review.Score)
		} else {
			fmt.Fprintf(out, "Final score           %4d\n", review.Score)
		}
	}
}

func printTurns(out io.Writer, w words, turns []coach.TurnReview) {
	if len(turns) > 0 {
		fmt.Fprintf(out, "\nTurn  %7s  %6s\n", "Luck", "Lost")
	}
	for _, turn := range turns {
		fmt.Fprintf(out, "%4d  %+7.2f  %6.2f  %s\n", turn.Number, turn.Luck, turn.Lost, outcome(w, turn))
		for _, d := range turn.Decisions {
			if d.Chosen.Loss > 0 {
				fmt.Fprintf(out, "%25sOn %s, %s gave up %s; best was %s.\n", "", d.Dice, w.option(d.Chosen), loss(d.Chosen.Loss), w.option(d.Best))
			}
		}
	}
}

func outcome(w words, turn coach.TurnReview) string {
	if count := len(turn.Decisions); count > 0 {
		if last := turn.Decisions[count-1]; last.Chosen.Action == yahtzee.Score {
			return fmt.Sprintf("%s: %s", last.Dice, w.option(last.Chosen))
		}
	}
	return "not played to the end"
}
