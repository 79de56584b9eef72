package cli

import (
	"cmp"
	"context"
	"os"

	"github.com/spf13/cobra"

	"example.com/bestmove/internal/base/atomicfile"
	"example.com/bestmove/internal/word/match/train"
)

const (
	trainedFile    = "trained.leaves"
	trainingSuffix = ".training"
)

type trainJob struct{ selfPlayFlags }

func newTrainCommand() *cobra.Command {
	var job trainJob
	cmd := &cobra.Command{
		Use:   "train",
		Short: "Learn what rack leaves are worth, by self-play",
		Long: `Learn what the tiles kept after a move are worth under the current rules and word
list, and write a file for --leaves. The work is saved as it goes: after a stop,
the same command takes it up again.`,
		Example: `  bestmove train --language french --dictionary mots.txt --out french.leaves
  parallel bestmove train --games 40000 --threads 1 --shard {}/4 ::: 1 2 3 4
  bestmove train merge train-*.training`,
		Args: cobra.NoArgs,
		RunE: job.run,
	}
	job.register(cmd)
	cmd.Flags().Var(number(&job.games, 1, train.MaxGames).orElse(3000), "games", "learn from `N` games, over all shards")
	cmd.Flags().Var(path(&job.out), "out", "write the leaves, or the shard, to `FILE` (default: "+trainedFile+", or train-I-of-N"+trainingSuffix+")")
	cmd.AddCommand(newTrainMergeCommand(), newImportCommand(), newExportCommand())
	return cmd
}

func (j *trainJob) run(cmd *cobra.Command, _ []string) error {
	out, files := cmp.Or(j.out, trainedFile), j.savedFiles("train", trainingSuffix)
	if j.shard.IsWhole() {
		files[0] = out + trainingSuffix
	}
	saved := files[0]
	e, err := openAsBegun(cmd, &j.gameFlags, files, train.Decode)
	if err != nil {
		return err
	}
	defer e.close()
	if !j.shard.IsWhole() {
		if _, err := j.train(cmd, e, saved); err != nil {
			return err
		}
		return j.printShard(cmd, saved)
	}
	if err := checkOutputKeepsGames(cmd, out, nil); err != nil {
		return err
	}
	if atomicfile.IsStream(out) {
		saved = ""
	}
	training, err := j.train(cmd, e, saved)
	if err != nil {
		return err
	}
	if err := finishTraining(cmd, training, out, j.asJSON); err != nil || saved == "" {
		return err
	}
	return os.Remove(saved)
}

func (j *trainJob) train(cmd *cobra.Command, e engine, saved string) (*train.Training, error) {
	training, err := train.New(e.Rules, e.Lexicon, j.games, uint64(j.seed))
	if err != nil {
		return nil, err
	}
	play := func(ctx context.Context, tick func() error) error {
		return training.Run(ctx, e.Rules, e.Lexicon, train.Options{Shard: j.shard, Threads: j.threads, AfterGame: tick})
	}
	return training, longJob[*train.Training]{training, j.shard, saved, train.Decode, play}.run(cmd)
}

func (j *trainJob) printShard(cmd *cobra.Command, file string) error {
	if j.asJSON {
		return printJSON(cmd, map[string]string{"file": file, "shard": j.shard.String()})
	}
	page := newPage(cmd)
	page.line(`Shard %s is in %s; "bestmove train merge" joins the shards.`, j.shard, printable(file))
	return page.print()
}

func newTrainMergeCommand() *cobra.Command {
	out, asJSON := trainedFile, false
	cmd := &cobra.Command{
		Use:   "merge FILE...",
		Short: "Make leaves from all the shards of a training",
		Args:  cobra.MinimumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			shards := expandPatterns(args)
			if err := checkOutputKeepsGames(cmd, out, nil, shards...); err != nil {
				return err
			}
			training, err := mergeFiles(cmd, shards, train.Decode)
			if err != nil {
				return err
			}
			return finishTraining(cmd, training, out, asJSON)
		},
	}
	cmd.Flags().Var(path(&out), "out", "write the leaves to `FILE`")
	addJSONFlag(cmd, &asJSON)
	return cmd
}

func finishTraining(cmd *cobra.Command, training *train.Training, out string, asJSON bool) error {
	table, err := training.Table()
	if err != nil {
		return err
	}
	return saveLeaves(cmd, table, out, asJSON)
}
