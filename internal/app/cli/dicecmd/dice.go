// Package dicecmd is the "bestmove dice" commands.
package dicecmd

import (
	"context"
	"encoding/json"
	"io"
	"os"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"example.com/bestmove/internal/base/textfile"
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

func loadSolver(cmd *cobra.Command, rules yahtzee.Rules) (*yahtzee.Solver, error) {
	solver, err := yahtzee.Load(cmd.Context(), rules)
	if err == nil && solver.Note() != "" {
		cmd.PrintErrln("note:", solver.Note())
	}
	return solver, err
}

const inputName = "standard input"

// standardInput is text, and ends at Ctrl-C, which a plain read would sit through.
func standardInput(cmd *cobra.Command) io.Reader {
	reader, writer := io.Pipe()
	context.AfterFunc(cmd.Context(), func() { writer.CloseWithError(cmd.Context().Err()) })
	in := cmd.InOrStdin()
	if file, ok := in.(*os.File); !ok || !term.IsTerminal(int(file.Fd())) { // the decoder would wait for more than a typed "q"
		in = textfile.NewReader(in)
	}
	go func() {
		_, err := io.Copy(writer, in)
		writer.CloseWithError(err)
	}()
	return reader
}

func printJSON(out io.Writer, result any) error { return json.NewEncoder(out).Encode(result) }
