package cli

import (
	"cmp"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"example.com/bestmove/internal/word/eval/leave"
	"example.com/bestmove/internal/word/lexicon"
	"example.com/bestmove/internal/word/match/arena"
	"example.com/bestmove/internal/word/search/rollout"
	"example.com/bestmove/internal/word/setup"
)

const strategyHelp = `A strategy is a name, perhaps with options, as in formula:iterations=100,candidates=50.

  score    the highest score
  formula  the main job's best move; options iterations=N, and candidates=N to
           look only at the N highest scores
  leave    score plus leave, with exchanges; option leaves=FILE
  win      the best chance of winning, with endgames solved; option leaves=FILE`

func strategyNames() []string { return []string{"score", "formula", "leave", "win"} }

// An entrant is a strategy as the command line gives it. A zero option is the command's.
type entrant struct {
	text, name             string
	leaves                 string
	iterations, candidates int
}

func parseEntrant(text string) (entrant, error) {
	name, options, _ := strings.Cut(text, ":")
	e := entrant{text: text, name: strings.ToLower(name)}
	if !slices.Contains(strategyNames(), e.name) {
		return e, fmt.Errorf("%q is no strategy; there are %s", name, strings.Join(strategyNames(), ", "))
	}
	for _, option := range splitOptions(options) {
		key, value, _ := strings.Cut(option, "=")
		target := e.option(key)
		if target == nil || value == "" {
			return e, fmt.Errorf("%s takes no option %q", e.name, option)
		}
		if err := target.Set(value); err != nil {
			return e, fmt.Errorf("%s of %s: %w", key, e.name, err)
		}
	}
	return e, nil
}

// splitOptions cuts only at the commas before a key, as paths and numbers may hold others.
func splitOptions(text string) []string {
	if text == "" {
		return nil
	}
	return strings.Split(regexp.MustCompile(`,\s*([a-z]+=)`).ReplaceAllString(text, "\x00$1"), "\x00")
}

func (e *entrant) option(key string) pflag.Value {
	switch e.name + " " + key {
	case "formula iterations":
		return number(&e.iterations, 1, maxIterations)
	case "formula candidates":
		return number(&e.candidates, 1, math.MaxInt)
	case "leave leaves", "win leaves":
		return path(&e.leaves)
	}
	return nil
}

// A coach makes entrants ready to play one game.
type coach struct {
	cmd        *cobra.Command
	game       *setup.Game
	words      *lexicon.Lexicon
	iterations int
	lastNote   string
}

func (c *coach) prepare(e entrant) (arena.Strategy, error) {
	rules := c.game.Rules()
	switch e.name {
	case "score":
		return arena.HighestScore(rules, c.words), nil
	case "formula":
		return arena.Formula(rules, c.words, cmp.Or(e.iterations, c.iterations), e.candidates), nil
	}
	table, note, err := c.chooseLeaves(e.leaves)
	if err != nil {
		return arena.Strategy{}, err
	}
	if note != "" && note != c.lastNote {
		tell(c.cmd, "note", "%s", note)
		c.lastNote = note
	}
	if e.name == "leave" {
		return arena.ScorePlusLeave(rules, c.words, table), nil
	}
	judge, err := rollout.NewJudge(c.cmd.Context(), rules, c.words, table)
	if err != nil {
		return arena.Strategy{}, err
	}
	return arena.Win(judge), nil
}

func (c *coach) chooseLeaves(path string) (table *leave.Table, note string, err error) {
	if path == "" {
		return c.game.Leaves(c.game.Rules(), c.words)
	}
	if table, err = readLeaves(c.cmd, path, c.game); err != nil {
		return nil, "", err
	}
	return leave.Choose(table, c.game.Rules(), c.words)
}
