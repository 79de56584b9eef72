package cli

import (
	"fmt"
	"math"

	"github.com/spf13/cobra"

	"example.com/bestmove/internal/word/strategy"
	"example.com/bestmove/solve"
)

const (
	maxIterations = strategy.MaxIterations
	maxThreads    = 1024
)

// solveJob is the main job.
type solveJob struct {
	position   positionFlags
	simulation simulationFlags
	strategy   strategyFlags
	out        string
	asJSON     bool
}

func newSolveCommand(name string) *cobra.Command {
	var job solveJob
	cmd := &cobra.Command{
		Use:   name + " " + positionArguments,
		Short: "Find the highest-scoring moves and the best moves (the main job)",
		Long: `Find the highest-scoring moves in a crossword tile game, and the best moves by
simulation. Both answers are printed, and written with their boards to
highest-score.txt and best-move.txt.

` + positionHelp,
		Example: `  bestmove board.txt bonus.csv "AEINRS?"
  bestmove board.txt bonus.csv AEINRST --iterations 10000 --dictionary words.txt
  bestmove board.txt bonus.csv AEINRST --only "8D RETAINS" --only "8H STAIR"
  bestmove board.txt bonus.csv AEINRST --strategy win --score 310-295
  bestmove --game wordfeud board.txt AEINRST
  bestmove screenshot.png
  bestmove --gcg game.gcg --turn 7 --json
  bestmove init my-game`,
		RunE: job.run,
	}
	job.position.register(cmd)
	job.position.registerLeaves(cmd)
	job.simulation.register(cmd)
	job.strategy.register(cmd, &job.position.source)
	flags := cmd.Flags()
	flags.Var(number(&job.simulation.Solutions, 1, math.MaxInt).orElse(5), "solutions", "report the `N` best moves")
	flags.BoolVar(&job.simulation.Exhaustive, "exhaustive", false, "give every legal move all the iterations")
	flags.StringArrayVar(&job.simulation.Only, "only", nil, "simulate just this `MOVE`, such as \"8H WORD\"; may be repeated")
	flags.Var(path(&job.out), "out", "write the two answer files to `DIR` (default: the working folder)")
	allowInSettings(cmd, "solutions", "out")
	addJSONFlag(cmd, &job.asJSON)
	return cmd
}

func (j *solveJob) run(cmd *cobra.Command, args []string) error {
	if len(args) == 0 && cmd.Flags().NFlag() == 0 && !cmd.HasParent() {
		cmd.SetOut(cmd.ErrOrStderr())
		_ = cmd.Help() // the error below is the one that counts
		return usageError(cmd, "give a board, a bonus file and a rack, or a command")
	}
	game, position, err := j.position.open(cmd, args)
	if err != nil {
		return err
	}
	defer game.Close()
	if err := checkAnswerFiles(j.out); err != nil {
		return err
	}
	if j.strategy.playsToWin(cmd) {
		return j.runWin(cmd, position)
	}
	j.pointBeyondFormula(cmd, position)
	result, err := j.simulate(cmd, position)
	if err != nil {
		return err
	}
	return j.deliver(cmd, result, result.Partial,
		func() error { return writeAnswerFiles(j.out, position, result) },
		func() error { return printAnswer(cmd, position, result) })
}

// deliver saves a result that is whole, and then prints it as JSON or through show.
func (j *solveJob) deliver(cmd *cobra.Command, result any, partial bool, save, show func() error) (err error) {
	// The files come first, so that a closed pipe cannot cost them; a full disk must not cost the answer either.
	saved := fmt.Errorf("%w: the answer is partial, and no file was written", errInterrupted)
	if !partial {
		saved = save()
	}
	if j.asJSON {
		err = printJSON(cmd, result)
	} else {
		err = show()
	}
	if err != nil {
		return err
	}
	return saved
}

func (j *solveJob) simulate(cmd *cobra.Command, position *solve.Position) (solve.Result, error) {
	bar := newProgress(cmd)
	defer bar.clear()
	options := j.simulation.options()
	options.Progress = func(standings solve.Result) { bar.show(standings.Done, leaderOf(standings.BestMove)) }
	return position.Best(cmd.Context(), options)
}

// simulationFlags are the flags of every command that simulates.
type simulationFlags struct {
	solve.Options
	seed int
}

func (f *simulationFlags) register(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.Var(number(&f.Iterations, 1, maxIterations).orElse(1000), "iterations", "play each reported move out `N` times")
	flags.Var(number(&f.seed, math.MinInt, math.MaxInt), "seed", "deal other random racks; the same `N` repeats a run")
	addThreadsFlag(cmd, &f.Threads)
	allowInSettings(cmd, "iterations", "seed")
}

func addThreadsFlag(cmd *cobra.Command, threads *int) {
	cmd.Flags().Var(number(threads, 1, maxThreads), "threads", "use `N` cores (default: all)")
	allowInSettings(cmd, "threads")
}

func (f *simulationFlags) options() solve.Options {
	f.Seed = uint64(f.seed)
	return f.Options
}
