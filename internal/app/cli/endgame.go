package cli

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/spf13/cobra"

	"example.com/bestmove/solve"
)

type endgameJob struct {
	position positionFlags
	options  solve.EndgameOptions
	asJSON   bool
}

func newEndgameCommand() *cobra.Command {
	var job endgameJob
	cmd := &cobra.Command{
		Use:   "endgame " + positionArguments,
		Short: "Find the best line to the end of the game, once the bag is empty",
		Long: `Find the line with the best final spread once the bag is empty. The opponent's
rack is then the tiles that are left. The answer says whether it is proven or was
cut off by --time; Ctrl-C gives the best line so far.

` + positionHelp,
		Example: `  bestmove endgame board.txt bonus.csv AEINRST --score 380-395
  bestmove endgame board.txt bonus.csv AEINRST --solutions 5 --time 5m
  bestmove endgame --gcg game.gcg --turn 23 --only "8H STAIR" --only pass`,
		RunE: job.run,
	}
	job.position.register(cmd)
	flags, o := cmd.Flags(), &job.options
	o.Time = time.Minute
	flags.Var(scoreValue{&job.position.source.Scores}, "score", "the score is `US-THEM` (default: that of --cgp or --gcg, or level)")
	flags.Var(number(&o.Solutions, 1, math.MaxInt).orElse(1), "solutions", "report the `N` best first moves")
	flags.StringArrayVar(&o.Only, "only", nil, "begin with just this `MOVE`, such as \"8H WORD\" or pass; may be repeated")
	flags.Var(timeValue{&o.Time}, "time", "stop after this `TIME`, such as 30 (seconds), 500ms or 5m; 0 is no limit")
	flags.Var(number(&o.TableMB, 1, 1<<20).orElse(256), "table-mb", "let the table of positions grow to `N` megabytes")
	addThreadsFlag(cmd, &o.Threads)
	allowInSettings(cmd, "score", "time", "table-mb")
	addJSONFlag(cmd, &job.asJSON)
	return cmd
}

func (j *endgameJob) run(cmd *cobra.Command, args []string) error {
	game, position, err := j.position.open(cmd, args)
	if err != nil {
		return err
	}
	defer game.Close()
	result, err := j.search(cmd, position)
	if err != nil {
		return err
	}
	j.position.noteLevelScores(cmd)
	if j.asJSON {
		err = printJSON(cmd, result)
	} else {
		err = printEndgame(cmd, position, result)
	}
	if err == nil && result.Partial {
		return fmt.Errorf("%w: the line is the best so far", errInterrupted)
	}
	return err
}

// search fills the bar by the clock, as nobody knows how far off a proof is.
func (j *endgameJob) search(cmd *cobra.Command, position *solve.Position) (solve.EndgameResult, error) {
	bar, ticker, done := newProgress(cmd), time.NewTicker(200*time.Millisecond), make(chan struct{})
	var best atomic.Pointer[solve.Line]
	var drawing sync.WaitGroup
	drawing.Go(func() {
		defer bar.clear()
		defer ticker.Stop()
		for {
			select {
			case <-done:
				return
			case <-ticker.C:
			}
			share := 0.0
			if j.options.Time > 0 {
				share = float64(time.Since(bar.start)) / float64(j.options.Time)
			}
			if line := best.Load(); line != nil {
				bar.show(share, fmt.Sprintf("%s leads, with a spread of %+d", line.Actions[0], line.Spread))
			}
		}
	})
	defer drawing.Wait()
	defer close(done)
	options := j.options
	options.Progress = func(result solve.EndgameResult) { best.Store(&result.Lines[0]) }
	return position.Endgame(cmd.Context(), options)
}

// A timeValue is a flag's length of time: seconds, or a number with a unit.
type timeValue struct{ target *time.Duration }

func (v timeValue) Type() string { return "TIME" }

func (v timeValue) String() string {
	if *v.target == 0 {
		return "0" // which --help takes for no default
	}
	return v.target.String()
}

func (v timeValue) Set(text string) error {
	spelled := strings.ToLower(strings.ReplaceAll(text, " ", ""))
	if _, err := strconv.ParseFloat(spelled, 64); err == nil {
		spelled += "s"
	}
	length, err := time.ParseDuration(spelled)
	if err != nil || length < 0 {
		return fmt.Errorf("must be a time like 30 (seconds), 500ms or 5m, not %q", text)
	}
	*v.target = length
	return nil
}
