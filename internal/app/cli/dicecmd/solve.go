package dicecmd

import (
	"fmt"
	"io"
	"math"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"example.com/bestmove/yahtzee"
)

func solveCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "solve",
		Short: "Show how perfectly played games turn out",
		Long: `Print the expected score of a perfectly played game, and the exact distribution
of final scores. The distribution takes some seconds the first time.`,
		Args: cobra.NoArgs,
	}
	rules, asJSON := rulesFlag(cmd), jsonFlag(cmd)
	inFull := cmd.Flags().Bool("distribution", false, "work out the distribution too (default true, but false with --json)")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		if !cmd.Flags().Changed("distribution") {
			*inFull = !*asJSON
		}
		return solve(cmd, *rules, *inFull, *asJSON)
	}
	return cmd
}

func solve(cmd *cobra.Command, rules yahtzee.Rules, inFull, asJSON bool) error {
	solver, err := loadSolver(cmd, rules)
	if err != nil {
		return err
	}
	var result struct {
		Expected float64 `json:"expected"`
		*yahtzee.Distribution
	}
	if result.Expected, err = solver.Expected(yahtzee.Card{Open: rules.Boxes()}); err != nil {
		return err
	}
	out := cmd.OutOrStdout()
	if !asJSON {
		fmt.Fprintf(out, "Expected score      %.4f\n", result.Expected) // now, as the rest may take a while
	}
	if inFull {
		distribution, err := solver.Distribution(cmd.Context())
		if err != nil {
			return err
		}
		result.Distribution = &distribution
	}
	if asJSON {
		return printJSON(out, result)
	}
	if inFull {
		printDistribution(out, *result.Distribution)
	}
	return nil
}

// The plot has a bar for each band of scores. The outer bands take in the tails.
const (
	bandWidth = 10
	tailShare = 0.003
	barWidth  = 50
)

func printDistribution(out io.Writer, d yahtzee.Distribution) {
	fmt.Fprintf(out, "Standard deviation  %.4f\nMedian              %d\nUpper bonus         %s\n\n", d.Deviation, d.Median, percent(d.UpperBonus))

	atLeast := make([]float64, len(d.Chances)+bandWidth+1)
	for score, chance := range slices.Backward(d.Chances) {
		atLeast[score] = atLeast[score+1] + chance
	}
	low := slices.IndexFunc(atLeast, func(chance float64) bool { return chance < 1-tailShare }) / bandWidth * bandWidth
	high := slices.IndexFunc(atLeast, func(chance float64) bool { return chance < tailShare }) / bandWidth * bandWidth
	tallest := 0.0
	for score := low; score < high; score += bandWidth {
		tallest = max(tallest, atLeast[score]-atLeast[score+bandWidth])
	}
	band := func(name string, from, to int) {
		chance := atLeast[from] - atLeast[to]
		bar := strings.Repeat("#", int(math.Round(barWidth*chance/tallest)))
		line := fmt.Sprintf("%9s  %7s  %8s  %s", name, percent(chance), percent(atLeast[from]/atLeast[0]), bar)
		fmt.Fprintln(out, strings.TrimRight(line, " "))
	}
	fmt.Fprintf(out, "%9s  %7s  %8s\n", "Score", "Chance", "Or more")
	band(fmt.Sprint("under ", low), 0, low)
	for score := low; score < high; score += bandWidth {
		band(fmt.Sprintf("%d-%d", score, score+bandWidth-1), score, score+bandWidth)
	}
	band(fmt.Sprint(high, " up"), high, len(atLeast)-1)
}
