// Package cli is the command line. It is the only package that prints.
package cli

import (
	"context"
	"errors"
	"os"
	"os/signal"

	"github.com/spf13/cobra"

	"example.com/bestmove/internal/app/cli/dicecmd"
	"example.com/bestmove/internal/base/fault"
)

var errInterrupted = errors.New("interrupted")

// Main runs the program and returns its exit status.
func Main() int {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	context.AfterFunc(ctx, stop) // a second Ctrl-C ends the program at once

	root := newRootCommand()
	var out standardOutput
	root.SetOut(&out)
	err := root.ExecuteContext(ctx)
	if failure := out.failure.Load(); err == nil && failure != nil {
		err = *failure
	}
	if err == nil {
		return 0
	}
	if errors.Is(err, context.Canceled) {
		err = errInterrupted
	}
	tell(root, "bestmove", "%v", err)
	if errors.Is(err, fault.ErrInput) {
		return 2
	}
	return 1
}

// newRootCommand is the main job, with every other command under it.
func newRootCommand() *cobra.Command {
	root := newSolveCommand("bestmove")
	root.Version = version()
	root.Args = refuseMistypedCommand
	root.ValidArgsFunction = cobra.FixedCompletions(nil, cobra.ShellCompDirectiveDefault) // board files, beside the commands
	root.SilenceErrors, root.SilenceUsage = true, true
	root.SetVersionTemplate("bestmove {{.Version}}\n")
	root.AddCommand(
		newSolveCommand("solve"),
		newMovesCommand(),
		newEndgameCommand(),
		newPlayCommand(),
		newReviewCommand(),
		newUnseenCommand(),
		newCheckCommand(),
		newWordsCommand(),
		newAmendCommand(strike),
		newAmendCommand(allow),
		newConvertCommand(),
		newGamesCommand(),
		newInitCommand(),
		newTrainCommand(),
		newArenaCommand(),
		newServeCommand(),
		newBenchCommand(),
		dicecmd.New(startBar),
	)
	reportUsageErrors(root)
	return root
}
