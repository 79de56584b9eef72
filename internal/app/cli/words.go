package cli

import (
	"math"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"example.com/bestmove/internal/word/game"
	"example.com/bestmove/solve"
)

type wordsJob struct {
	game   gameFlags
	query  solve.WordQuery
	asJSON bool
}

func newWordsCommand() *cobra.Command {
	var job wordsJob
	cmd := &cobra.Command{
		Use:   "words [RACK]",
		Short: "Find anagrams, words from a rack, patterns and hooks, with no board",
		Long: `Find the words that a RACK makes, longest first, with ? for a blank. In a pattern a
dot is any one tile and * any number; its letters are given, as if on the board,
and the RACK, if there is one, fills the rest. Each word comes with its hooks: the
tiles that make another word before it and after it.`,
		Example: `  bestmove words "AEINRS?"
  bestmove words AEINRST --anagrams
  bestmove words --pattern Q.. --game wwf
  bestmove words AEINRST --pattern "*Z*"
  bestmove words --hooks ARE`,
		Args: cobra.MaximumNArgs(1),
		RunE: job.run,
	}
	job.game.register(cmd)
	flags := cmd.Flags()
	flags.BoolVar(&job.query.Anagrams, "anagrams", false, "only words that use the whole rack")
	flags.StringVar(&job.query.Pattern, "pattern", "", "only words that fit this `PATTERN`, such as C.T or \"*ING\"")
	flags.StringVar(&job.query.Hooks, "hooks", "", "only words that one more tile makes of this `WORD`")
	flags.Var(number(&job.query.MinLength, 0, game.MaxSide), "min-length", "only words of at least `N` tiles")
	flags.Var(number(&job.query.MaxLength, 0, game.MaxSide), "max-length", "only words of at most `N` tiles")
	flags.Var(number(&job.query.Limit, 1, math.MaxInt).orElse(100), "limit", "only the first `N`")
	addJSONFlag(cmd, &job.asJSON)
	return cmd
}

func (j *wordsJob) run(cmd *cobra.Command, args []string) error {
	j.query.Rack = strings.Join(args, "")
	switch {
	case j.query.Rack+j.query.Pattern+j.query.Hooks == "":
		return usageError(cmd, "give a rack, --pattern or --hooks")
	case strings.Contains(j.query.Rack, ".") && !strings.Contains(j.query.Rack, "["):
		return usageError(cmd, "a rack has ? for a blank; a pattern goes after --pattern")
	}
	opened, err := j.game.open(cmd)
	if err != nil {
		return err
	}
	defer opened.Close()
	found, err := opened.Find(cmd.Context(), j.query)
	if err != nil {
		return err
	}
	tellNotes(cmd, found.Notes)
	if j.asJSON {
		return printJSON(cmd, found)
	}
	return printWords(cmd, found)
}

func printWords(cmd *cobra.Command, found solve.FoundWords) error {
	columns := []column{right("Front"), left("Word"), left("Back"), right("Score"), left("")}
	rows := make([][]string, len(found.Words))
	for i, word := range found.Words {
		rows[i] = []string{strings.ToLower(word.Front), word.Word, strings.ToLower(word.Back), strconv.Itoa(word.Score), word.Definition}
		if word.Definition != "" {
			columns[len(columns)-1] = left("Definition")
		}
	}
	page := newPage(cmd)
	if found.Total == 0 {
		page.line("No word fits.")
	} else {
		page.table(columns, rows)
	}
	if found.Total > len(rows) {
		page.line("These are the first %d of %s; --limit shows more.", len(rows), counted(found.Total, "word"))
	}
	page.wordList(found.WordList)
	return page.print()
}
