package dicecmd

import (
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"example.com/bestmove/internal/base/fault"
	"example.com/bestmove/internal/base/textfile"
	"example.com/bestmove/internal/dice"
	"example.com/bestmove/yahtzee"
)

type question struct {
	rules        *yahtzee.Rules
	turn         yahtzee.Turn
	goal         yahtzee.Goal
	open, rivals []string
	notes        []string
	bar          Bar
}

func adviseCommand(bar Bar) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "advise DICE",
		Short: "Say what to keep or score now",
		Long: `Rank every keep and every box by the points expected from here to the end of the game;
with --target, by the chance of that final score; with --rival, by the chance of winning.

Boxes go by their names on the card (aces, 6s, "3 of a kind", "sm straight") or in JSON:
ones, twos, threes, fours, fives, sixes, three_kind, four_kind, full_house, small_straight,
large_straight, yahtzee, chance. Yatzy adds pair and two_pairs.

A rival is ` + rivalForm + `, with the parts as in the flags of those
names. A total alone is a finished card.`,
		Example: `  bestmove dice advise 11334
  bestmove dice advise 11334 --rerolls 1 --open twos,threes,yahtzee --upper 23
  bestmove dice advise 23446 --open fours,chance --upper 52 --yahtzee-box 0 --total 170 --target 230
  bestmove dice advise 23446 --open fours,chance --upper 52 --yahtzee-box 0 --total 170 --rival 201 --rival 180:sixes,chance:41:50`,
	}
	q, asJSON, flags := question{rules: rulesFlag(cmd), turn: yahtzee.Turn{Rerolls: dice.Rerolls}, bar: bar}, jsonFlag(cmd), cmd.Flags()
	flags.StringVar(&q.turn.Dice, "dice", "", "the five dice on the table, if they are not given as DICE")
	flags.Var(number[int]{&q.turn.Rerolls}, "rerolls", "the rerolls left: 0, 1 or 2")
	flags.StringArrayVar(&q.open, "open", nil, "the `boxes` not yet filled, with commas between (default all)")
	flags.Var(number[int]{&q.turn.Card.Upper}, "upper", "the upper section's total so far, without its bonus")
	flags.Var(number[int]{&q.turn.Card.YahtzeeBox}, "yahtzee-box", "what the filled Yahtzee box holds: 0 or 50")
	flags.Var(number[int]{&q.goal.Target}, "target", "play for the best chance of this final score or more")
	flags.StringArrayVar(&q.rivals, "rival", nil, "play to beat this `card`; repeat it for up to seven")
	flags.Var(number[int]{&q.goal.Total}, "total", "for --target and --rival: the card's total so far, with any bonuses earned")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		rules, err := q.complete(cmd.Flags().Changed, args)
		if err != nil {
			return err
		}
		advice, err := q.ask(cmd)
		if err != nil {
			return err
		}
		for _, note := range q.notes {
			cmd.PrintErrln("note:", note)
		}
		if *asJSON {
			return printJSON(cmd.OutOrStdout(), advice)
		}
		printAdvice(cmd.OutOrStdout(), words{rules}, advice, q.goal)
		return nil
	}
	return cmd
}

// complete makes the turn and the goal of the command line.
func (q *question) complete(given func(flag string) bool, args []string) (dice.Rules, error) {
	rules, err := dice.ParseRules(string(*q.rules))
	q.turn.Card.Open = q.rules.Boxes()
	if given("open") {
		q.turn.Card.Open = splitBoxes(q.open...)
	}
	q.turn.Dice += strings.Join(args, " ")
	switch hasGoal := given("target") || given("rival"); {
	case err != nil:
		return rules, err
	case !given("dice") && len(args) == 0:
		return rules, fault.Input("give the dice on the table, as in: bestmove dice advise 11334")
	case len(args) > 0 && (given("dice") || strings.Trim(q.turn.Dice, "0123456789, ") != "" && len(args) > 1):
		return rules, fault.Input(`%s is more than the dice; a flag's value needs quotes if it has spaces, as in --open "3 of a kind, aces"`,
			textfile.Quote(strings.Join(args, " ")))
	case given("total") && !hasGoal:
		return rules, fault.Input("--total matters only with --target or --rival")
	case hasGoal && !given("total") && len(q.turn.Card.Open) < rules.Boxes().Len():
		return rules, fault.Input("playing for a target or against a rival needs --total, the points on the card so far")
	}
	if _, fifty := unstated(rules, statedCard{Player: yahtzee.Player{Card: q.turn.Card}, hasYahtzeeBox: given("yahtzee-box")}); fifty {
		q.notes = append(q.notes, "taking the filled Yahtzee box to hold 0; if it holds 50, add --yahtzee-box 50")
	}
	for i, text := range q.rivals {
		rival, err := parseRival(text)
		if err != nil {
			return rules, fault.Input("--rival %s is not %s: %w", textfile.Quote(text), rivalForm, err)
		}
		q.goal.Rivals = append(q.goal.Rivals, rival.Player)
		upper, fifty := unstated(rules, rival)
		if upper {
			q.notes = append(q.notes, fmt.Sprintf("taking rival %d's upper total to be 0; a rival is %s", i+1, rivalForm))
		} else if fifty {
			q.notes = append(q.notes, fmt.Sprintf("taking rival %d's filled Yahtzee box to hold 0; a rival is %s", i+1, rivalForm))
		}
	}
	return rules, nil
}

// unstated tells which parts were left out of a card that could change the advice.
func unstated(rules dice.Rules, card statedCard) (upper, yahtzeeBox bool) {
	var open dice.Boxes
	for _, name := range card.Card.Open {
		open |= rules.Called(string(name))
	}
	upperOpen := open & dice.UpperSection
	return !card.hasUpper && upperOpen != 0 && upperOpen != dice.UpperSection,
		!card.hasYahtzeeBox && open != 0 && rules.HasJoker() && !open.Has(dice.Yahtzee)
}

func (q *question) ask(cmd *cobra.Command) (yahtzee.Advice, error) {
	solver, err := loadSolver(cmd, *q.rules)
	if err != nil {
		return yahtzee.Advice{}, err
	}
	if !cmd.Flags().Changed("target") && len(q.rivals) == 0 {
		return solver.Advise(q.turn)
	}
	show, hide := q.bar(cmd)
	defer hide()
	q.goal.Progress = func(done float64) { show(done, "searching the rest of the game") }
	return solver.Chase(cmd.Context(), q.turn, q.goal)
}

func printAdvice(out io.Writer, w words, advice yahtzee.Advice, goal yahtzee.Goal) {
	if advice.Joker != "" {
		fmt.Fprintf(out, "%s\n\n", advice.Joker)
	}
	best := advice.Options[0]
	switch {
	case best.Chance > 0 && goal.Target > 0:
		fmt.Fprintf(out, "Best: %s. The chance of reaching %d is %s.\n\n", w.option(best), goal.Target, percent(best.Chance))
	case advice.Estimated:
		fmt.Fprintf(out, "Best: %s. The chance of winning is about %s, an estimate this early in the game.\n\n", w.option(best), percent(best.Chance))
	case best.Chance > 0:
		fmt.Fprintf(out, "Best: %s. The chance of winning is %s.\n\n", w.option(best), percent(best.Chance))
	case goal.Target > 0:
		fmt.Fprintf(out, "%d is out of reach. Best for points: %s\n\n", goal.Target, w.option(best))
	case len(goal.Rivals) > 0:
		fmt.Fprintf(out, "No dice can win this game. Best for points: %s\n\n", w.option(best))
	default:
		fmt.Fprintf(out, "Best: %s\n\n", w.option(best))
	}
	printOptions(out, w, advice.Options, advice.Estimated)
	if advice.Sacrifice != "" {
		fmt.Fprintf(out, "\nThe box to sacrifice, if it comes to a zero: %s\n", w.box(advice.Sacrifice))
	}
	fmt.Fprintln(out, "\nChance of making each box this turn, if you play for it (upper: three or more)")
	for _, odds := range advice.Odds {
		fmt.Fprintf(out, "  %-15s  %7s\n", w.box(odds.Box), percent(odds.Chance))
	}
}

// printOptions gives chances too, if there are any.
func printOptions(out io.Writer, w words, options []yahtzee.Option, estimated bool) {
	width, best := 0, options[0].Chance
	for _, option := range options {
		width = max(width, len(w.option(option)))
	}
	if best == 0 {
		fmt.Fprintf(out, "  %-*s  %14s  %8s\n", width, "Option", "Points to come", "Gives up")
		for _, option := range options {
			fmt.Fprintf(out, "  %-*s  %14.2f  %8.2f\n", width, w.option(option), option.Value, option.Loss)
		}
		return
	}
	heading := "Chance"
	if estimated {
		heading = "Estimate"
	}
	fmt.Fprintf(out, "  %-*s  %8s  %8s  %14s\n", width, "Option", heading, "Gives up", "Points to come")
	for _, option := range options {
		fmt.Fprintf(out, "  %-*s  %8s  %8s  %14.2f\n", width, w.option(option), percent(option.Chance), percent(best-option.Chance), option.Value)
	}
}
