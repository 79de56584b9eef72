package dicecmd

import (
	"bufio"
	"context"
	"errors"
	"io/fs"
	"math/rand/v2"
	"slices"
	"strings"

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
decision, and at the end splits each score into luck and points lost by decisions. With
several players it judges by the chance of winning, and plays the seats called "engine".

With FILE, the game is saved there after every move, and goes on from there if the
file exists. The page opens and saves the same files.

` + sessionHelp,
		Example: "  bestmove dice coach game.txt --players Ann,Bob,engine",
		Args:    cobra.MaximumNArgs(1),
	}
	s, rules, flags := new(session), rulesFlag(cmd), cmd.Flags()
	players := flags.StringArray("players", nil, "up to eight `names` in the order of play, with commas between")
	flags.BoolVar(&s.rolls, "roll", false, "let the program roll the dice")
	flags.Var(number[uint64]{&s.seed}, "seed", "let the program roll, with the same dice for the same seed")
	flags.BoolVar(&s.hints, "hints", false, "show the best options before each decision")
	cmd.RunE = func(cmd *cobra.Command, args []string) (err error) {
		if flags.Changed("seed") {
			s.rolls = true
		} else {
			s.seed = rand.Uint64()
		}
		if s.game, err = newGame(*rules, *players); err != nil {
			return err
		}
		defer s.file.close()
		if len(args) > 0 && args[0] != "" {
			if err := s.resume(cmd.Context(), args[0], flags.Changed); err != nil {
				return err
			}
		}
		if s.solver, err = loadSolver(cmd, yahtzee.Rules(s.game.Now().Rules.String())); err != nil {
			return err
		}
		s.out, s.words = cmd.OutOrStdout(), words{s.game.Now().Rules}
		return s.run(cmd.Context(), bufio.NewScanner(standardInput(cmd)))
	}
	return cmd
}

func newGame(name yahtzee.Rules, players []string) (*coach.Game, error) {
	rules, err := dice.ParseRules(string(name))
	if err != nil {
		return nil, err
	}
	return coach.NewGame(rules, coach.SplitNames(strings.Join(players, ","))...)
}

// resume goes on with the game at path, if there is one and no flag asks for another.
func (s *session) resume(ctx context.Context, path string, given func(flag string) bool) (err error) {
	if s.file, err = claim(path); err != nil {
		return err
	}
	saved, err := readGame(ctx, path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	switch found, asked := saved.Now(), s.game.Now(); {
	case given("rules") && found.Rules != asked.Rules:
		return fault.At(path, 0, "this game is played by the %s rules, not %s", found.Rules, asked.Rules)
	case given("players") && !slices.EqualFunc(found.Names(), asked.Names(), strings.EqualFold):
		return fault.At(path, 0, "this game has other players; leave out --players to go on with it, or name a new file")
	}
	s.game = saved
	return nil
}
