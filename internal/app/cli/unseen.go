package cli

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"example.com/bestmove/solve"
)

func newUnseenCommand() *cobra.Command {
	var flags positionFlags
	var asJSON bool
	cmd := &cobra.Command{
		Use:     "unseen " + positionArguments,
		Short:   "Show the tiles that are neither on the board nor on the rack",
		Long:    "Show the tiles that are in the bag or on the opponent's rack.\n\n" + positionHelp,
		Example: "  bestmove unseen board.txt bonus.csv AEINRST",
		RunE: func(cmd *cobra.Command, args []string) error {
			game, position, err := flags.open(cmd, args)
			if err != nil {
				return err
			}
			defer game.Close()
			letters := position.Unseen()
			total := countTiles(letters)
			if asJSON {
				return printJSON(cmd, map[string]any{"unseen": letters, "total": total})
			}
			return printUnseen(cmd, letters, total, position.Rules().RackSize)
		},
	}
	flags.register(cmd)
	flags.config.RulesOnly = true
	addJSONFlag(cmd, &asJSON)
	return cmd
}

func printUnseen(cmd *cobra.Command, letters []solve.Letter, total, rackSize int) error {
	const perLine = 10
	page := newPage(cmd)
	held := min(total, rackSize)
	page.line("%s: %s in the bag and %d on the opponent's rack.", counted(total, "unseen tile"), grouped(total-held), held)
	for some := range slices.Chunk(letters, perLine) {
		var line strings.Builder
		for _, letter := range some {
			fmt.Fprintf(&line, "%s %-3d ", page.paint(bold, pad(letter.Tile, 3, true)), letter.Count)
		}
		page.line("%s", line.String())
	}
	return page.print()
}
