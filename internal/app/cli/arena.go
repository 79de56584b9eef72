package cli

import (
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"example.com/bestmove/internal/base/atomicfile"
	"example.com/bestmove/internal/word/eval/leave"
	"example.com/bestmove/internal/word/match/arena"
	"example.com/bestmove/internal/word/strategy"
)

type arenaJob struct {
	selfPlayFlags
	iterations int
}

func newArenaCommand() *cobra.Command {
	var job arenaJob
	cmd := &cobra.Command{
		Use:   "arena A B",
		Short: "Play two strategies against each other",
		Long: `Play strategy A against B, and report wins and spread with 95% confidence intervals.
Each deal is played twice, with the seats swapped.

` + strategy.Help,
		Example: `  bestmove arena leave score --games 10000
  bestmove arena leave:leaves=trained.leaves leave --games 100000
  bestmove arena formula:iterations=100,candidates=50 win --games 200 --out match.json
  parallel bestmove arena win leave --threads 1 --shard {}/4 ::: 1 2 3 4
  bestmove arena merge arena-*.json`,
		Args:      cobra.ExactArgs(2),
		ValidArgs: strategy.Names(),
		RunE:      job.run,
	}
	job.register(cmd)
	job.registerLeaves(cmd)
	flags := cmd.Flags()
	flags.Var(number(&job.games, 1, arena.MaxGames).orElse(1000), "games", "play `N` games, over all shards")
	flags.Var(number(&job.iterations, 1, maxIterations).orElse(1000), "iterations", "let formula play its best move out `N` times")
	flags.Var(path(&job.out), "out", "keep the match in `FILE`, to resume or merge (default for a shard: arena-I-of-N.json)")
	allowInSettings(cmd, "iterations")
	cmd.AddCommand(newArenaMergeCommand())
	return cmd
}

func (j *arenaJob) run(cmd *cobra.Command, args []string) error {
	saved := j.savedFiles("arena", ".json")
	j.out = saved[0]
	engine, err := openAsBegun(cmd, &j.gameFlags, saved, arena.Decode)
	if err != nil {
		return err
	}
	defer engine.close()
	var strategies [2]strategy.Strategy
	for i, text := range args {
		spec, err := strategy.Parse(text, j.iterations)
		if err != nil {
			return usageError(cmd, "%w", err)
		}
		leaves := func(path string) (*leave.Table, error) { return engine.leaves(cmd, path) }
		if strategies[i], err = spec.Strategy(cmd.Context(), engine.Rules, engine.Lexicon, leaves); err != nil {
			return err
		}
	}
	if j.games%2 == 1 {
		j.games++
		tell(cmd, "note", "each deal is played twice, so there are %s", counted(j.games, "game"))
	}
	match, err := j.play(cmd, engine, strategies)
	if err != nil && !errors.Is(err, errInterrupted) {
		return err
	}
	return errors.Join(err, printMatch(cmd, match.Result(), j.asJSON))
}

func (j *arenaJob) play(cmd *cobra.Command, e engine, strategies [2]strategy.Strategy) (*arena.Match, error) {
	match, err := arena.New(e.Rules, e.Lexicon, strategies, j.games/2, uint64(j.seed))
	if err != nil {
		return nil, err
	}
	play := func(ctx context.Context, tick func() error) error {
		return match.Run(ctx, e.Rules, e.Lexicon, strategies, arena.Options{Shard: j.shard, Threads: j.threads, AfterDeal: tick})
	}
	return match, longJob[*arena.Match]{match, j.shard, j.out, arena.Decode, play}.run(cmd)
}

func newArenaMergeCommand() *cobra.Command {
	out, asJSON := "", false
	cmd := &cobra.Command{
		Use:   "merge FILE...",
		Short: "Report on the shards of a match as one",
		Args:  cobra.MinimumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			shards := expandPatterns(args)
			match, err := mergeFiles(cmd, shards, arena.Decode)
			if err == nil {
				err = checkOutputKeepsGames(cmd, out, match, shards...)
			}
			if err == nil && out != "" {
				err = atomicfile.Write(out, match.Encode())
			}
			if err != nil {
				return err
			}
			result := match.Result()
			if result.Games < result.Planned {
				tell(cmd, "warning", "%s of %s are missing: a shard is left out, or was stopped", grouped(result.Planned-result.Games), counted(result.Planned, "game"))
			}
			return printMatch(cmd, result, asJSON)
		},
	}
	cmd.Flags().Var(path(&out), "out", "write the merged match to `FILE`")
	addJSONFlag(cmd, &asJSON)
	return cmd
}

func printMatch(cmd *cobra.Command, result arena.Result, asJSON bool) error {
	if asJSON {
		return printJSON(cmd, result)
	}
	games := counted(result.Planned, "game")
	if result.Games < result.Planned {
		games = grouped(result.Games) + " of " + games
	}
	page := newPage(cmd)
	page.line("%s against %s, %s", page.paint(bold, printable(result.Strategies[0])), page.paint(bold, printable(result.Strategies[1])), games)
	if result.Games > 0 {
		page.line("\nWon %s, drew %s, lost %s. Mean score %.1f to %.1f.\n",
			grouped(result.Wins), grouped(result.Draws), grouped(result.Losses), result.Scores[0], result.Scores[1])
		page.table([]column{left(""), right("Mean"), left("95% interval")}, [][]string{
			measureRow("Wins", "%.1f%%", 100, result.WinRate),
			measureRow("Spread", "%+.1f", 1, result.Spread),
		})
	}
	return page.print()
}

func measureRow(label, format string, scale float64, m arena.Measure) []string {
	interval := "too few games"
	if m.Interval != nil {
		interval = fmt.Sprintf(format+" to "+format, scale*m.Interval[0], scale*m.Interval[1])
	}
	return []string{label, fmt.Sprintf(format, scale*m.Mean), interval}
}
