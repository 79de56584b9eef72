package cli

import (
	"cmp"
	"fmt"
	"math"
	"regexp"
	"strconv"
	"time"

	"github.com/spf13/cobra"

	"example.com/bestmove/solve"
)

const (
	formulaStrategy = "formula"
	winStrategy     = "win"
)

// strategyFlags choose how the main job ranks moves.
type strategyFlags struct {
	name string
	judgeFlags
	time, think time.Duration
}

// started is when the program did, from which --think counts.
var started = time.Now()

func (f *strategyFlags) register(cmd *cobra.Command, source *solve.Source) {
	addChoiceFlag(cmd, &f.name, "strategy", "rank moves by the strategy `NAME`", formulaStrategy, winStrategy)
	flags := cmd.Flags()
	flags.Var(scoreValue{&source.Scores}, "score", "with --strategy win: the score is `US-THEM` (default: that of --cgp or --gcg, or level)")
	flags.StringVar(&source.OpponentRack, "opponent", "", "with --strategy win: these `TILES` are known to be on the other rack")
	f.time = 10 * time.Second
	flags.Var(timeValue{&f.time}, "time", "with --strategy win and up to six tiles in the bag: stop after this `TIME`; 0 is no limit")
	flags.Var(timeValue{&f.think}, "think", "with --strategy win: search for this `TIME`, such as 0.3 or 500ms, in place of --iterations and --time")
	allowInSettings(cmd, "strategy", "score", "time", "think")
	f.judgeFlags.register(cmd)
}

// judgeFlags steer how the chance of winning is found.
type judgeFlags struct {
	plies     int
	inference string
}

func (f *judgeFlags) register(cmd *cobra.Command) {
	cmd.Flags().Var(number(&f.plies, 1, 100), "plies", "to find the chance of winning, play `N` turns on from each move (default: 2)")
	addChoiceFlag(cmd, &f.inference, "inference", "`WHETHER` to guess the other rack from the last turn", "on", "off")
	allowInSettings(cmd, "plies", "inference")
}

// playsToWin tells the strategy. If that is not win, it warns of the flags that then do nothing.
func (f *strategyFlags) playsToWin(cmd *cobra.Command) bool {
	for _, flag := range []string{"score", "opponent", "plies", "inference", "leaves", "time", "think"} {
		if f.name != winStrategy && cmd.Flags().Changed(flag) {
			tell(cmd, "warning", "--%s counts only with --strategy win", flag)
		}
	}
	return f.name == winStrategy
}

// pointBeyondFormula names the better tool, where the position tells more than the formula uses.
func (j *solveJob) pointBeyondFormula(cmd *cobra.Command, position *solve.Position) {
	switch state := position.State(); {
	case position.IsEndgame():
		tell(cmd, "note", `the bag is empty, and this strategy does not know that the game ends; "bestmove endgame" finds the best line exactly`)
	case cmd.Flags().Changed("strategy") || cmd.Flags().Changed("score"):
	case j.position.gcg != "" || state.Score != 0 || state.OpponentScore != 0 || state.OpponentRack != "":
		tell(cmd, "note", "this ranking ignores the scores and what is known of the other rack; --strategy win uses them")
	}
}

// A scoreValue is a flag's two scores, ours first.
type scoreValue struct{ target **[2]int64 }

func (v scoreValue) Type() string { return "US-THEM" }

func (v scoreValue) String() string {
	if scores := *v.target; scores != nil {
		return fmt.Sprintf("%d-%d", scores[0], scores[1])
	}
	return ""
}

func (v scoreValue) Set(text string) error {
	parts := regexp.MustCompile(`^\s*(-?\d{1,12})\s*[-–/:]\s*(-?\d{1,12})\s*$`).FindStringSubmatch(text)
	if parts == nil {
		return fmt.Errorf("must be our score and theirs, like 310-295, not %q", text)
	}
	*v.target = new([2]int64)
	for i, part := range parts[1:] {
		(*v.target)[i], _ = strconv.ParseInt(part, 10, 64) // the pattern lets only numbers through
	}
	return nil
}

// noteLevelScores says so if nothing gave the scores.
func (f *positionFlags) noteLevelScores(cmd *cobra.Command) {
	if !f.isRecorded() && f.source.Scores == nil {
		tell(cmd, "note", "the scores are taken to be level; --score US-THEM gives them")
	}
}

// runWin is the main job under --strategy win.
func (j *solveJob) runWin(cmd *cobra.Command, position *solve.Position) error {
	result, err := j.rankToWin(cmd, position)
	if err != nil {
		return err
	}
	tellNotes(cmd, result.Notes)
	j.position.noteLevelScores(cmd)
	return j.deliver(cmd, result, result.Partial,
		func() error { return writeWinFiles(j.out, position, result) },
		func() error { return printWin(cmd, position, result) })
}

func (j *solveJob) rankToWin(cmd *cobra.Command, position *solve.Position) (solve.WinResult, error) {
	bar := newProgress(cmd)
	defer bar.clear()
	o := j.simulation.options()
	think := j.strategy.think
	if think > 0 {
		think = max(think-time.Since(started), 1)
	}
	return position.Win(cmd.Context(), solve.WinOptions{
		Solutions: o.Solutions, Iterations: o.Iterations, Seed: o.Seed, Threads: o.Threads, Exhaustive: o.Exhaustive, Only: o.Only,
		Plies: j.strategy.plies, NoInference: j.strategy.inference == "off", Think: think, Time: cmp.Or(j.strategy.time, math.MaxInt64),
		Progress: func(standings solve.WinResult) { bar.show(standings.Done, leaderOf(standings.BestMove)) },
	})
}
