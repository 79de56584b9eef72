package cli

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"example.com/bestmove/internal/word/format/properties"
	"example.com/bestmove/internal/word/format/spelling"
	"example.com/bestmove/internal/word/game"
)

// A numberValue is a flag's whole number within limits, which may be written 10,000 or 10_000.
type numberValue struct {
	target      *int
	least, most int
}

func number(target *int, least, most int) numberValue { return numberValue{target, least, most} }

// orElse gives the flag a default.
func (v numberValue) orElse(n int) numberValue {
	*v.target = n
	return v
}

func (v numberValue) Type() string   { return "N" }
func (v numberValue) String() string { return strconv.Itoa(*v.target) }

func (v numberValue) Set(text string) error {
	n, err := properties.ParseInt(text)
	switch {
	case err != nil:
		return err
	case n < v.least && v.most == math.MaxInt:
		return fmt.Errorf("must be at least %s, not %s", grouped(v.least), grouped(n))
	case n < v.least || n > v.most:
		return fmt.Errorf("must be from %s to %s, not %s", grouped(v.least), grouped(v.most), grouped(n))
	}
	*v.target = n
	return nil
}

// An optionalValue is a number whose target stays nil until it is given, as 0 is a choice too.
type optionalValue struct {
	numberValue
	given **int
}

func optionalNumber(target **int, least, most int) optionalValue {
	return optionalValue{number(new(int), least, most), target}
}

func (v optionalValue) Set(text string) error {
	*v.given = v.target
	return v.numberValue.Set(text)
}

// A pathValue is a flag's file or folder. In a settings file it is relative to that file.
type pathValue struct{ target *string }

func path(target *string) pathValue { return pathValue{target} }

func (v pathValue) Type() string   { return "FILE" }
func (v pathValue) String() string { return *v.target }

func (v pathValue) Set(text string) error {
	*v.target = text
	return nil
}

// A choiceValue is one of a few words, in either case.
type choiceValue struct {
	target  *string
	choices []string
}

// addChoiceFlag adds a flag whose default is the first of its choices.
func addChoiceFlag(cmd *cobra.Command, target *string, name, usage string, choices ...string) {
	*target = choices[0]
	cmd.Flags().Var(choiceValue{target, choices}, name, usage+": "+strings.Join(choices, ", "))
	completeWith(cmd, name, choices)
}

func (v choiceValue) Type() string   { return "NAME" }
func (v choiceValue) String() string { return *v.target }

func (v choiceValue) Set(text string) error {
	if !slices.Contains(v.choices, strings.ToLower(text)) {
		return fmt.Errorf("must be one of %s, not %q", strings.Join(v.choices, ", "), text)
	}
	*v.target = strings.ToLower(text)
	return nil
}

// completeWith has the shell offer these values for a flag.
func completeWith(cmd *cobra.Command, flag string, values []string) {
	if err := cmd.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(values, cobra.ShellCompDirectiveNoFileComp)); err != nil {
		panic(err) // the program named a flag that it does not have
	}
}

// A squareValue is a flag's square. It is checked at once, so that a fault in a settings file has its line.
type squareValue struct{ target *string }

func (v squareValue) Type() string   { return "SQUARE" }
func (v squareValue) String() string { return *v.target }

func (v squareValue) Set(text string) error {
	if text != "" {
		if _, err := spelling.Square(text); err != nil {
			return err
		}
	}
	*v.target = text
	return nil
}

// An endingValue is a flag's changes to how a game ends, checked at once for the same reason.
type endingValue struct{ target *string }

func (v endingValue) Type() string   { return "RULES" }
func (v endingValue) String() string { return *v.target }

func (v endingValue) Set(text string) error {
	*v.target = text
	return new(game.StandardEnding()).Amend(text)
}
