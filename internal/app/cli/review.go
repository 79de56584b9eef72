package cli

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"example.com/bestmove/internal/base/atomicfile"
	"example.com/bestmove/internal/base/fault"
	"example.com/bestmove/solve"
)

const reviewedSuffix = ".review.gcg"

type reviewJob struct {
	game       gameFlags
	simulation simulationFlags
	judge      judgeFlags
	player     string
	turns      []int
	to, out    string
	asJSON     bool

	told map[solve.Note]bool
}

// A reviewBatch is what review prints as JSON.
type reviewBatch struct {
	Games  []solve.Review `json:"games"`
	Failed []failedReview `json:"failed"`
}

type failedReview struct {
	File  string `json:"file"`
	Error string `json:"error"`
}

func newReviewCommand() *cobra.Command {
	job := reviewJob{told: map[solve.Note]bool{}}
	cmd := &cobra.Command{
		Use:   "review GAME.gcg...",
		Short: "Show the best move and the loss for each turn of a game",
		Long: `Show for each turn of a game the move played, the one most likely to win and the
loss; then the largest mistakes, the missed bingos and a plot of the winning
chance. A file that cannot be read is reported, and the others are still reviewed.`,
		Example: `  bestmove review game.gcg
  bestmove review game.gcg --dictionary words.txt --to gcg > noted.gcg
  bestmove review game.gcg --player Ann --turn 7,9
  bestmove review club/*.gcg --out reviewed --json`,
		Args: cobra.MinimumNArgs(1),
		RunE: job.run,
	}
	job.game.register(cmd)
	job.game.registerLeaves(cmd)
	job.simulation.register(cmd)
	job.judge.register(cmd)
	cmd.Flags().StringVar(&job.player, "player", "", "judge only the turns of this `PLAYER`: a name, or 1 or 2")
	cmd.Flags().IntSliceVar(&job.turns, "turn", nil, "judge only turn `N`, and show its alternatives; may be repeated")
	addChoiceFlag(cmd, &job.to, "to", "the `FORMAT` to print", "text", "json", "gcg")
	cmd.Flags().Var(path(&job.out), "out", "also write each record with notes to `DIR`, as NAME"+reviewedSuffix)
	addJSONFlag(cmd, &job.asJSON)
	return cmd
}

func (j *reviewJob) run(cmd *cobra.Command, args []string) error {
	paths := expandPatterns(args)
	if err := j.game.readSettings(cmd); err != nil {
		return err
	}
	if err := j.prepare(cmd, paths); err != nil {
		return err
	}
	batch := reviewBatch{Games: []solve.Review{}, Failed: []failedReview{}}
	var failure error
	for _, path := range paths {
		review, err := j.review(cmd, path)
		if err == nil {
			j.tellOnce(cmd, review.Notes)
			err = errors.Join(j.save(path, review), j.print(cmd, review, len(batch.Games) > 0))
			batch.Games = append(batch.Games, review)
		}
		if err != nil {
			batch.Failed = append(batch.Failed, failedReview{path, err.Error()})
			failure = worseFailure(cmd, failure, err, len(batch.Failed), len(paths))
		}
		if cmd.Context().Err() != nil {
			failure = fmt.Errorf("%w: the review is partial", errInterrupted)
			break
		}
	}
	if j.to == "json" {
		return errors.Join(printJSON(cmd, batch), failure)
	}
	return failure
}

// worseFailure tells one file's error, and sums up those of the batch: wrong input, unless any was worse.
func worseFailure(cmd *cobra.Command, soFar, err error, failed, files int) error {
	if files == 1 {
		return err
	}
	tell(cmd, "bestmove", "%v", err)
	describe := fmt.Errorf
	if errors.Is(err, fault.ErrInput) && (soFar == nil || errors.Is(soFar, fault.ErrInput)) {
		describe = fault.Input
	}
	return describe("%d of %d files failed", failed, files)
}

// expandPatterns does for *.gcg what the shells of Windows do not.
func expandPatterns(args []string) (paths []string) {
	for _, arg := range args {
		matches, _ := filepath.Glob(arg) // a malformed pattern is taken as a name
		if _, err := os.Lstat(arg); err == nil || len(matches) == 0 {
			matches = []string{arg}
		}
		paths = append(paths, matches...)
	}
	return paths
}

// prepare finds out before the long work whether its results have somewhere to go.
func (j *reviewJob) prepare(cmd *cobra.Command, paths []string) error {
	switch {
	case j.asJSON && cmd.Flags().Changed("to") && j.to != "json":
		return usageError(cmd, "give --json or --to %s, not both", j.to)
	case j.asJSON:
		j.to = "json"
	case j.to == "gcg" && len(paths) > 1 && j.out == "":
		return usageError(cmd, "a GCG file holds one game, so --to gcg needs --out DIR for %d of them", len(paths))
	}
	if j.out == "" {
		return nil
	}
	sources := map[string]string{}
	for _, path := range paths {
		target := strings.ToLower(j.target(path)) // many file systems ignore case
		if other, taken := sources[target]; taken {
			return fault.Input("%s and %s would both be written to %s: review them apart", other, path, j.target(path))
		}
		sources[target] = path
	}
	err := makeFolder(j.out)
	for _, path := range paths {
		err = cmp.Or(err, checkOutput(cmd, j.target(path), paths...))
	}
	return err
}

func (j *reviewJob) target(path string) string {
	if path == standardInput {
		path = "game"
	}
	return filepath.Join(j.out, strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))+reviewedSuffix)
}

// review opens a game for each record, as each may name its own rules.
func (j *reviewJob) review(cmd *cobra.Command, path string) (solve.Review, error) {
	if path == "" {
		return solve.Review{}, fault.Input("a file's name is empty")
	}
	file, err := readInput(cmd, path)
	if err != nil {
		return solve.Review{}, err
	}
	flags := j.game
	if err := flags.followRecord(cmd, solve.Source{GCG: file}); err != nil {
		return solve.Review{}, err
	}
	game, err := flags.openGame(cmd)
	if err != nil {
		return solve.Review{}, fmt.Errorf("cannot review %s: %w", file.Name, err)
	}
	defer game.Close()
	j.tellOnce(cmd, game.Notes())

	bar := newProgress(cmd)
	defer bar.clear()
	o := j.simulation.options()
	return game.Review(cmd.Context(), *file, solve.ReviewOptions{
		Iterations: o.Iterations, Plies: j.judge.plies, Seed: o.Seed, Threads: o.Threads,
		NoInference: j.judge.inference == "off", Player: j.player, Turns: j.turns,
		Progress: func(soFar solve.Review) { bar.show(soFar.Done, fmt.Sprint(file.Name, ", turn ", len(soFar.Turns))) },
	})
}

// tellOnce leaves out what an earlier game of the batch has told.
func (j *reviewJob) tellOnce(cmd *cobra.Command, notes []solve.Note) {
	for _, note := range notes {
		if !j.told[note] {
			tellNotes(cmd, []solve.Note{note})
		}
		j.told[note] = true
	}
}

func (j *reviewJob) save(path string, review solve.Review) error {
	if j.out == "" || review.Partial {
		return nil
	}
	return atomicfile.Write(j.target(path), review.GCG)
}

func (j *reviewJob) print(cmd *cobra.Command, review solve.Review, follows bool) error {
	page := newPage(cmd)
	switch {
	case j.to == "text":
		if follows {
			page.line("")
		}
		page.review(review, len(j.turns) > 0)
	case j.to == "gcg" && j.out == "":
		page.record(review.GCG)
	}
	return page.print()
}
