package cli

import (
	"strings"

	"github.com/spf13/cobra"
)

type convertJob struct {
	position positionFlags
	to       string
}

func newConvertCommand() *cobra.Command {
	var job convertJob
	cmd := &cobra.Command{
		Use:   "convert " + positionArguments,
		Short: "Write a position as CGP or as a board file, or a game record as GCG",
		Long:  "Write a position as CGP or as a board file, or a game record as GCG.\n\n" + positionHelp,
		Example: `  bestmove convert board.txt bonus.csv AEINRST
  bestmove convert --gcg game.gcg --turn 7 --to board > board.txt
  bestmove convert screenshot.png --to bonus > bonus.csv
  bestmove convert --gcg game.gcg --to gcg > checked.gcg`,
		RunE: job.run,
	}
	job.position.register(cmd)
	job.position.config.RulesOnly = true
	addChoiceFlag(cmd, &job.to, "to", "the `FORMAT` to write", "cgp", "board", "bonus", "gcg")
	return cmd
}

func (j *convertJob) run(cmd *cobra.Command, args []string) error {
	if j.to == "gcg" && (j.position.gcg == "" || cmd.Flags().Changed("turn")) {
		return usageError(cmd, "--to gcg writes a whole game, so it needs --gcg FILE and takes no --turn")
	}
	game, position, err := j.position.open(cmd, args)
	if err != nil {
		return err
	}
	defer game.Close()
	page := newPage(cmd)
	switch j.to {
	case "cgp":
		page.line("%s", printable(position.CGP()))
	case "board":
		page.WriteString(position.BoardText())
	case "bonus":
		for _, row := range position.Rules().Bonus {
			page.line(`"%s"`, strings.Join(row, `","`))
		}
	case "gcg":
		record, err := game.Record(*j.position.source.GCG)
		if err != nil {
			return err
		}
		page.record(record.GCG)
	}
	return page.print()
}

// record adds a GCG file byte for byte, unless it is bound for a terminal.
func (p *page) record(gcg []byte) {
	text := string(gcg)
	if asTerminal(p.out) != nil {
		text = printable(strings.ReplaceAll(text, "\r\n", "\n"))
	}
	p.WriteString(text)
}
