package dicecmd

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"example.com/bestmove/internal/base/fault"
	"example.com/bestmove/internal/dice"
	"example.com/bestmove/yahtzee"
)

type foresight struct{ explain, asJSON *bool }

func foresightCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "foresight ROLLS",
		Short: "Score one turn with the coming dice known",
		Long: `Print the best score of one turn whose dice are known in advance.

ROLLS is 15 digits: the first roll, then the next ten dice in the order they
would fall. With - for ROLLS, each line of standard input is a case.`,
		Example: "  bestmove dice foresight 354621111111111 --explain",
		Args:    cobra.ExactArgs(1),
	}
	f := foresight{cmd.Flags().Bool("explain", false, "also show each roll, what is kept and the box"), jsonFlag(cmd)}
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		out := bufio.NewWriter(cmd.OutOrStdout())
		if args[0] == "-" {
			err := f.answerEach(out, standardInput(cmd))
			return errors.Join(cmp.Or(cmd.Context().Err(), err), out.Flush())
		}
		return errors.Join(f.answer(out, args[0]), out.Flush())
	}
	return cmd
}

func (f foresight) answerEach(out *bufio.Writer, in io.Reader) error {
	lines, number := bufio.NewScanner(flushingReader{in, out}), 1
	for ; lines.Scan(); number++ {
		if rolls := strings.TrimSpace(lines.Text()); rolls != "" {
			if err := f.answer(out, rolls); errors.Is(err, fault.ErrInput) {
				return fault.At(inputName, number, "%w", err)
			} else if err != nil {
				return err
			}
		}
	}
	if errors.Is(lines.Err(), bufio.ErrTooLong) {
		return fault.At(inputName, number, "this is far longer than 15 dice")
	}
	return lines.Err()
}

// A flushingReader sends the answers so far before it waits, so that cases can be typed one by one.
type flushingReader struct {
	in  io.Reader
	out *bufio.Writer
}

func (r flushingReader) Read(buffer []byte) (int, error) {
	_ = r.out.Flush() // the writer keeps its error for the last flush
	return r.in.Read(buffer)
}

// quotes come with a case that is pasted from a program or a page.
const quotes = "\"'`“”‘’"

func (f foresight) answer(out io.Writer, rolls string) error {
	plan, err := yahtzee.Foresee(strings.Trim(rolls, quotes))
	if err != nil {
		return err
	}
	if *f.asJSON {
		return printJSON(out, plan)
	}
	fmt.Fprintln(out, plan.Score)
	if *f.explain {
		explainPlan(out, plan)
	}
	return nil
}

func explainPlan(out io.Writer, plan yahtzee.Plan) {
	fmt.Fprintf(out, "  roll %s\n", plan.Roll)
	for _, reroll := range plan.Rerolls {
		fmt.Fprintf(out, "  keep %s, roll %s, making %s\n", cmp.Or(reroll.Keep, "nothing"), reroll.Fall, reroll.Hand)
	}
	if plan.Box == "" {
		fmt.Fprintln(out, "  no way of rerolling reaches a box")
	} else {
		fmt.Fprintf(out, "  score %d in %s\n", plan.Score, words{dice.Forced}.box(plan.Box))
	}
}
