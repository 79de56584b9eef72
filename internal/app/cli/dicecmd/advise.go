package dicecmd

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"example.com/bestmove/internal/base/fault"
	"example.com/bestmove/internal/dice"
	"example.com/bestmove/yahtzee"
)

type question struct {
	rules *yahtzee.Rules
	turn  yahtzee.Turn
	goal  yahtzee.Goal
	open  []string
	bar   Bar
}

func adviseCommand(bar Bar) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "advise --dice DICE",
		Short: "Say what to keep or score now",
		Long: `Rank every keep and every box by the points expected from here to the end of the
game or, with --target, by the chance of reaching that final score.

Boxes: ones, twos, threes, fours, fives, sixes, three_kind, four_kind, full_house,
small_straight, large_straight, yahtzee, chance. Yatzy adds pair and two_pairs.`,
		Example: `  bestmove dice advise --dice 11334
  bestmove dice advise --dice 11334 --rerolls 1 --open twos,threes,yahtzee --upper 23
  bestmove dice advise --dice 23446 --open fours,chance --upper 52 --yahtzee-box 0 --total 170 --target 230`,
		Args: cobra.ExactArgs(0),
	}
	q, asJSON, flags := question{rules: rulesFlag(cmd), bar: bar}, jsonFlag(cmd), cmd.Flags()
	flags.StringVar(&q.turn.Dice, "dice", "", "the five dice on the table, such as 11334")
	flags.IntVar(&q.turn.Rerolls, "rerolls", dice.Rerolls, "the rerolls left: 0, 1 or 2")
	flags.StringArrayVar(&q.open, "open", nil, "the `boxes` not yet filled, with commas between (default all)")
	flags.IntVar(&q.turn.Card.Upper, "upper", 0, "the upper section's total so far, without its bonus")
	flags.IntVar(&q.turn.Card.YahtzeeBox, "yahtzee-box", 0, "what the filled Yahtzee box holds: 0 or 50")
	flags.IntVar(&q.goal.Target, "target", 0, "play for the best chance of this final score or more")
	flags.IntVar(&q.goal.Total, "total", 0, "for --target: the card's total so far, with any bonuses earned")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		advice, err := q.ask(cmd)
		if err != nil {
			return err
		}
		q.noteAssumption(cmd)
		if *asJSON {
			return printJSON(cmd.OutOrStdout(), advice)
		}
		printAdvice(cmd.OutOrStdout(), advice, q.goal.Target)
		return nil
	}
	return cmd
}

func (q *question) ask(cmd *cobra.Command) (yahtzee.Advice, error) {
	given, all := cmd.Flags().Changed, q.rules.Boxes()
	q.turn.Card.Open = all
	if given("open") {
		q.turn.Card.Open = splitBoxes(q.open)
	}
	switch {
	case !given("dice"):
		return yahtzee.Advice{}, fault.Input("give the dice on the table, such as --dice 11334")
	case given("total") && !given("target"):
		return yahtzee.Advice{}, fault.Input("--total matters only with --target")
	case given("target") && !given("total") && len(q.turn.Card.Open) < len(all):
		return yahtzee.Advice{}, fault.Input("--target needs --total, the points on the card so far")
	}
	solver, err := loadSolver(cmd, *q.rules)
	if err != nil {
		return yahtzee.Advice{}, err
	}
	if !given("target") {
		return solver.Advise(q.turn)
	}
	show, hide := q.bar(cmd)
	defer hide()
	q.goal.Progress = func(done float64) { show(done, "searching the rest of the game") }
	return solver.Chase(cmd.Context(), q.turn, q.goal)
}

func splitBoxes(lists []string) (boxes []yahtzee.Box) {
	for name := range strings.SplitSeq(strings.Join(lists, ","), ",") {
		if name = strings.TrimSpace(name); name != "" {
			boxes = append(boxes, yahtzee.Box(name))
		}
	}
	return boxes
}

// noteAssumption speaks up when a flag was left out that could change the advice.
func (q *question) noteAssumption(cmd *cobra.Command) {
	rules, _ := dice.ParseRules(string(*q.rules)) // the solver has accepted them, and the boxes
	isYahtzee := func(name yahtzee.Box) bool {
		box, _ := rules.ParseBox(string(name))
		return box == dice.Yahtzee
	}
	if rules.HasJoker() && !cmd.Flags().Changed("yahtzee-box") && !slices.ContainsFunc(q.turn.Card.Open, isYahtzee) {
		cmd.PrintErrln("note: taking the filled Yahtzee box to hold 0; if it holds 50, add --yahtzee-box 50")
	}
}

// printAdvice takes a target of 0 for none.
func printAdvice(out io.Writer, advice yahtzee.Advice, target int) {
	if advice.Joker != "" {
		fmt.Fprintf(out, "%s\n\n", advice.Joker)
	}
	best := advice.Options[0]
	switch {
	case target == 0:
		fmt.Fprintf(out, "Best: %s\n\n", best)
		printOptions(out, advice.Options)
	case best.Chance == 0:
		fmt.Fprintf(out, "%d is out of reach. Best for points: %s\n\n", target, best)
		printOptions(out, advice.Options)
	default:
		fmt.Fprintf(out, "Best: %s. The chance of reaching %d is %s.\n\n", best, target, percent(best.Chance))
		printChances(out, advice.Options)
	}
	if advice.Sacrifice != "" {
		fmt.Fprintf(out, "\nThe box to sacrifice, if it comes to a zero: %s\n", advice.Sacrifice)
	}
	fmt.Fprintln(out, "\nChance of making each box this turn, if you play for it (upper: three or more)")
	for _, odds := range advice.Odds {
		fmt.Fprintf(out, "  %-14s  %7s\n", odds.Box, percent(odds.Chance))
	}
}

func optionWidth(options []yahtzee.Option) int {
	width := 0
	for _, option := range options {
		width = max(width, len(option.String()))
	}
	return width
}

func printOptions(out io.Writer, options []yahtzee.Option) {
	width := optionWidth(options)
	fmt.Fprintf(out, "  %-*s  %14s  %8s\n", width, "Option", "Points to come", "Gives up")
	for _, option := range options {
		fmt.Fprintf(out, "  %-*s  %14.2f  %8.2f\n", width, option, option.Value, option.Loss)
	}
}

func printChances(out io.Writer, options []yahtzee.Option) {
	width := optionWidth(options)
	fmt.Fprintf(out, "  %-*s  %8s  %8s  %14s\n", width, "Option", "Chance", "Gives up", "Points to come")
	for _, option := range options {
		fmt.Fprintf(out, "  %-*s  %8s  %8s  %14.2f\n", width, option, percent(option.Chance), percent(options[0].Chance-option.Chance), option.Value)
	}
}
