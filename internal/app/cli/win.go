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
	name  string
	plies int
	time  time.Duration
}

func (f *strategyFlags) register(cmd *cobra.Command, source *solve.Source) {
	addChoiceFlag(cmd, &f.name, "strategy", "rank moves by the strategy `NAME`", formulaStrategy, winStrategy)
	cmd.Flags().Var(scoreValue{&source.Scores}, "score", "with --strategy win: the score is `US-THEM` (default: that of --cgp or --gcg, or level)")
	f.time = 10 * time.Second
	cmd.Flags().Var(timeValue{&f.time}, "time", "with --strategy win and an empty bag: stop after this `TIME`; 0 is no limit")
	allowInSettings(cmd, "strategy", "score", "time")
	addPliesFlag(cmd, &f.plies)
}

func addPliesFlag(cmd *cobra.Command, plies *int) {
	cmd.Flags().Var(number(plies, 1, 100).orElse(2), "plies", "to find the chance of winning, play `N` turns on from each move")
	allowInSettings(cmd, "plies")
}

// playsToWin tells the strategy. If that is not win, it warns of the flags that then do nothing.
func (f *strategyFlags) playsToWin(cmd *cobra.Command) bool {
	for _, flag := range []string{"score", "plies", "leaves", "time"} {
		if f.name != winStrategy && cmd.Flags().Changed(flag) {
			tell(cmd, "warning", "--%s counts only with --strategy win", flag)
		}
	}
	return f.name == winStrategy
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
	return position.Win(cmd.Context(), solve.WinOptions{
		Solutions: o.Solutions, Iterations: o.Iterations, Seed: o.Seed, Threads: o.Threads, Exhaustive: o.Exhaustive, Only: o.Only,
		Plies: j.strategy.plies, Time: cmp.Or(j.strategy.time, math.MaxInt64),
		Progress: func(standings solve.WinResult) { bar.show(standings.Done, leaderOf(standings.BestMove)) },
	})
}
