package dicecmd

import (
	"bufio"
	"errors"
	"io/fs"
	"math/rand/v2"

	"github.com/spf13/cobra"

	"example.com/bestmove/internal/base/fault"
	"example.com/bestmove/internal/dice"
	"example.com/bestmove/internal/dice/coach"
	"example.com/bestmove/yahtzee"
)

func coachCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "coach [FILE]",
		Short: "Play a game, with each decision judged",
		Long: `Play a game with your own dice, or with --roll the program's. The coach judges each
decision, and at the end splits your score into luck and points lost by decisions.

With FILE, the game is saved there after every move, and goes on from there if the
file exists.

` + sessionHelp,
		Args: cobra.MaximumNArgs(1),
	}
	s, rules, flags := new(session), rulesFlag(cmd), cmd.Flags()
	flags.BoolVar(&s.rolls, "roll", false, "let the program roll the dice")
	flags.Uint64Var(&s.seed, "seed", 0, "let the program roll, with the same dice for the same seed")
	flags.BoolVar(&s.hints, "hints", false, "show the best options before each decision")
	cmd.RunE = func(cmd *cobra.Command, args []string) (err error) {
		if flags.Changed("seed") {
			s.rolls = true
		} else {
			s.seed = rand.Uint64()
		}
		if len(args) > 0 {
			s.path = args[0]
		}
		if s.game, err = openGame(s.path, *rules, flags.Changed("rules")); err != nil {
			return err
		}
		if s.solver, err = loadSolver(cmd, yahtzee.Rules(s.game.Now().Rules.String())); err != nil {
			return err
		}
		s.out = cmd.OutOrStdout()
		return s.run(bufio.NewScanner(standardInput(cmd)))
	}
	return cmd
}

// openGame goes on with the game at path, if there is one.
func openGame(path string, name yahtzee.Rules, insist bool) (*coach.Game, error) {
	rules, err := dice.ParseRules(string(name))
	if err != nil || path == "" {
		return coach.NewGame(rules), err
	}
	game, err := readGame(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return coach.NewGame(rules), nil
	case err == nil && insist && game.Now().Rules != rules:
		return nil, fault.At(path, 0, "this game is played by the %s rules, not %s", game.Now().Rules, rules)
	}
	return game, err
}
