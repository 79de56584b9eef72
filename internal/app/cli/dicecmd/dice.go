// Package dicecmd is the "bestmove dice" commands.
package dicecmd

import (
	"context"
	"encoding/json"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"example.com/bestmove/yahtzee"
)

// A Bar starts a progress bar in the program's style, and returns how to move it and take it away.
type Bar func(*cobra.Command) (show func(done float64, label string), hide func())

// New is the dice command with all its subcommands.
func New(bar Bar) *cobra.Command {
	cmd := &cobra.Command{Use: "dice", Short: "Play Yahtzee or Yatzy perfectly"}
	cmd.AddCommand(adviseCommand(bar), coachCommand(), foresightCommand(), reviewCommand(), solveCommand())
	return cmd
}

func rulesFlag(cmd *cobra.Command) *yahtzee.Rules {
	return (*yahtzee.Rules)(cmd.Flags().String("rules", string(yahtzee.Forced), "the rule set: forced, free, plain or yatzy"))
}

func jsonFlag(cmd *cobra.Command) *bool {
	return cmd.Flags().Bool("json", false, "print the result as JSON")
}

func loadSolver(cmd *cobra.Command, rules yahtzee.Rules) (*yahtzee.Solver, error) {
	solver, err := yahtzee.Load(cmd.Context(), rules)
	if err == nil && solver.Note() != "" {
		cmd.PrintErrln("note:", solver.Note())
	}
	return solver, err
}

// standardInput ends at Ctrl-C, which a plain read would sit through.
func standardInput(cmd *cobra.Command) io.Reader {
	reader, writer := io.Pipe()
	context.AfterFunc(cmd.Context(), func() { writer.Close() })
	go func() {
		_, err := io.Copy(writer, cmd.InOrStdin())
		writer.CloseWithError(err)
	}()
	return reader
}

func printJSON(out io.Writer, result any) error { return json.NewEncoder(out).Encode(result) }

// percent never rounds a possibility to 0 or 100.
func percent(chance float64) string {
	switch {
	case chance > 0 && chance < 0.0001:
		return fmt.Sprintf("%.2g%%", 100*chance)
	case chance < 1 && chance > 0.9999:
		return ">99.99%"
	}
	return fmt.Sprintf("%.2f%%", 100*chance)
}
