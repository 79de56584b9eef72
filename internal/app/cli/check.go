package cli

import (
	"cmp"

	"github.com/spf13/cobra"

	"example.com/bestmove/solve"
)

func newCheckCommand() *cobra.Command {
	var flags gameFlags
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "check WORD...",
		Short: "Say whether words are in the word list",
		Example: `  bestmove check qi za
  bestmove check --language german --dictionary woerter.txt Tür`,
		RunE: func(cmd *cobra.Command, words []string) error {
			if len(words) == 0 {
				return usageError(cmd, "give the words to check")
			}
			game, err := flags.open(cmd)
			if err != nil {
				return err
			}
			defer game.Close()
			verdicts, err := game.Check(words...)
			if err != nil {
				return err
			}
			if asJSON {
				return printJSON(cmd, map[string]any{"words": verdicts, "word_list": game.WordList()})
			}
			return printVerdicts(cmd, verdicts, game.WordList())
		},
	}
	flags.register(cmd)
	addJSONFlag(cmd, &asJSON)
	return cmd
}

func printVerdicts(cmd *cobra.Command, verdicts []solve.Verdict, list solve.WordList) error {
	page := newPage(cmd)
	for _, verdict := range verdicts {
		answer := page.paint(red, "is not a word")
		if verdict.Valid {
			answer = page.paint(green, "is a word")
		}
		if more := cmp.Or(verdict.Reason, verdict.Definition); more != "" {
			answer += ": " + printable(more)
		}
		page.line("%s %s", printable(verdict.Word), answer)
	}
	page.wordList(list)
	return page.print()
}
