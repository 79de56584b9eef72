package cli

import (
	"errors"
	"os"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"example.com/bestmove/internal/base/fault"
)

// usageError is wrong input that points to the command's help.
func usageError(cmd *cobra.Command, format string, args ...any) error {
	return fault.Input(format+"\nSee \"%s --help\".", append(args, cmd.CommandPath())...)
}

// reportUsageErrors makes each of cobra's complaints about a command line count as wrong input.
func reportUsageErrors(root *cobra.Command) {
	root.SuggestionsMinimumDistance = 2
	root.SetFlagErrorFunc(explainFlagError)
	root.InitDefaultHelpCmd()
	root.InitDefaultCompletionCmd()
	for _, cmd := range commandsUnder(root) {
		if cmd.Name() == "help" {
			cmd.Args = refuseUnknownTopic
		}
		if !cmd.Runnable() { // cobra would answer any word after it with help and status 0
			cmd.Args = cobra.NoArgs
			cmd.RunE = func(cmd *cobra.Command, _ []string) error { return usageError(cmd, "name one of its commands") }
		}
		if validate := cmd.Args; validate != nil {
			cmd.Args = func(cmd *cobra.Command, args []string) error {
				err := validate(cmd, args)
				if err == nil || errors.Is(err, fault.ErrInput) {
					return err
				}
				if strings.Contains(err.Error(), "arg(s)") { // cobra's count does not say what is wanted
					return usageError(cmd, "got %s for: %s", counted(len(args), "argument"), strings.TrimSuffix(cmd.UseLine(), " [flags]"))
				}
				return usageError(cmd, "%w", err)
			}
		}
	}
}

// commandsUnder lists a command and all that descend from it.
func commandsUnder(cmd *cobra.Command) []*cobra.Command {
	all := []*cobra.Command{cmd}
	for _, child := range cmd.Commands() {
		all = append(all, commandsUnder(child)...)
	}
	return all
}

func explainFlagError(cmd *cobra.Command, err error) error {
	if !cmd.HasParent() { // the flag may be right, and belong to the command that was meant
		if mistyped := refuseMistypedCommand(cmd, cmd.Flags().Args()); mistyped != nil {
			return mistyped
		}
	}
	if invalid, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		return fault.Input("--%s: %w", invalid.GetFlag().Name, invalid.Unwrap())
	}
	return usageError(cmd, "%w", err)
}

// refuseMistypedCommand tells a first argument that was meant as a command from a board file.
func refuseMistypedCommand(root *cobra.Command, args []string) error {
	if len(args) == 0 || args[0] == "" || args[0] == standardInput || strings.ContainsAny(args[0], `./\`) {
		return nil
	}
	if _, err := os.Stat(args[0]); err == nil {
		return nil
	}
	near := root.SuggestionsFor(args[0])
	if len(args) == 1 && root.Flags().Changed("game") && (len(near) == 0 || args[0] != strings.ToLower(args[0])) {
		return nil // a rack for an empty board
	}
	if len(near) > 0 {
		return usageError(root, "%q is neither a command nor a file; did you mean %q?", args[0], near[0])
	}
	if len(args) == 1 && args[0] == strings.ToUpper(args[0]) {
		return usageError(root, "%q is neither a command nor a file; for a rack on an empty board, add --game standard", args[0])
	}
	return usageError(root, "%q is neither a command nor a file", args[0])
}

func refuseUnknownTopic(help *cobra.Command, args []string) error {
	if _, rest, err := help.Root().Find(args); err != nil || len(rest) > 0 {
		return usageError(help.Root(), "there is no command %q", strings.Join(args, " "))
	}
	return nil
}
