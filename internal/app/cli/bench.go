package cli

import (
	"bytes"
	_ "embed"
	"encoding/json"
	"fmt"
	"runtime/pprof"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"github.com/zeebo/xxh3"

	"example.com/bestmove/internal/base/atomicfile"
	"example.com/bestmove/internal/word/format/wordlist"
	"example.com/bestmove/internal/word/movegen"
	"example.com/bestmove/solve"
)

// benchPositions is a CGP position on each line, from games that the program played against itself.
//
//go:embed bench.cgp
var benchPositions string

type benchJob struct {
	dictionary, profile string
	iterations          int
	asJSON              bool
}

// A timing is the cost of one position, or of them all.
type timing struct {
	Rack         string  `json:"rack,omitempty"`
	LegalMoves   int     `json:"legal_moves"`
	Playouts     int64   `json:"playouts"`
	Seconds      float64 `json:"seconds"`
	Microseconds float64 `json:"microseconds_per_playout"`
}

func newTiming(rack string, legalMoves int, playouts int64, seconds float64) timing {
	return timing{rack, legalMoves, playouts, seconds, 1e6 * seconds / float64(max(1, playouts))}
}

type benchReport struct {
	Positions []timing `json:"positions"`
	timing
	Path      string `json:"path"`
	Signature string `json:"signature"`
}

func newBenchCommand() *cobra.Command {
	var job benchJob
	cmd := &cobra.Command{
		Use:   "bench",
		Short: "Time the simulation on fixed positions",
		Long: `Do the main job for fixed positions on one thread, and print the time of a playout,
the code path that this processor takes, and a signature of the results. A change
that only makes the program faster keeps the signature. No settings file is read.`,
		Example: `  bestmove bench
  bestmove bench --iterations 10000 --cpuprofile bench.prof`,
		Args: cobra.NoArgs,
		RunE: job.run,
	}
	flags := cmd.Flags()
	flags.Var(path(&job.dictionary), "dictionary", "read the word list from `FILE` (default: "+wordlist.Filtered+", which never changes)")
	flags.Var(number(&job.iterations, 1, maxIterations).orElse(1000), "iterations", "play each reported move out `N` times")
	flags.Var(path(&job.profile), "cpuprofile", "write a CPU profile of the searches to `FILE`")
	addJSONFlag(cmd, &job.asJSON)
	return cmd
}

func (j *benchJob) run(cmd *cobra.Command, _ []string) error {
	config, err := (&gameFlags{dictionary: j.dictionary, config: solve.Config{WordList: wordlist.Filtered}}).readFiles()
	if err != nil {
		return err
	}
	game, err := solve.Open(cmd.Context(), config)
	if err != nil {
		return err
	}
	defer game.Close()
	tellNotes(cmd, game.Notes())
	if err := checkOutput(cmd, j.profile); err != nil {
		return err
	}
	var report benchReport
	err = withProfile(j.profile, func() (err error) {
		report, err = j.measure(cmd, game)
		return err
	})
	if err != nil {
		return err
	}
	if j.asJSON {
		return printJSON(cmd, report)
	}
	return printBench(cmd, report)
}

// withProfile does the work, and saves its CPU profile if there is a path and the work succeeds.
func withProfile(path string, work func() error) error {
	if path == "" {
		return work()
	}
	var profile bytes.Buffer
	if err := pprof.StartCPUProfile(&profile); err != nil {
		return err
	}
	err := work()
	pprof.StopCPUProfile()
	if err != nil {
		return err
	}
	return atomicfile.Write(path, profile.Bytes())
}

func (j *benchJob) measure(cmd *cobra.Command, game *solve.Game) (benchReport, error) {
	bar := newProgress(cmd)
	defer bar.clear()
	report, signature := benchReport{Path: movegen.Path()}, xxh3.New()
	lines := strings.Split(strings.TrimSpace(benchPositions), "\n")
	for i, line := range lines {
		position, err := game.Position(solve.Source{CGP: line})
		if err != nil {
			return report, err
		}
		began := time.Now()
		result, err := position.Best(cmd.Context(), solve.Options{Iterations: j.iterations, Threads: 1, Progress: func(r solve.Result) {
			bar.show((float64(i)+r.Done)/float64(len(lines)), "")
		}})
		if err != nil {
			return report, err
		}
		if result.Partial {
			return report, errInterrupted
		}
		one := newTiming(position.State().Rack, result.LegalMoves, result.Playouts, time.Since(began).Seconds())
		report.Positions = append(report.Positions, one)
		report.timing = newTiming("", report.LegalMoves+one.LegalMoves, report.Playouts+one.Playouts, report.Seconds+one.Seconds)
		if err := json.NewEncoder(signature).Encode(signed(result)); err != nil {
			return report, err
		}
	}
	report.Signature = fmt.Sprintf("%016x", signature.Sum64())
	return report, nil
}

// signed is the fields that the signature covers. They are named here so that a new one in package solve does not move it.
func signed(result solve.Result) []any {
	type move struct {
		Position string `json:"position"`
		Word     string `json:"word"`
		Score    int64  `json:"score"`
		Leave    string `json:"leave"`
	}
	type estimate struct {
		move
		Value      float64 `json:"value"`
		Error      float64 `json:"error"`
		Opponent   float64 `json:"opponent"`
		Next       float64 `json:"next"`
		Iterations int     `json:"iterations"`
	}
	highest, best := []move{}, []estimate{}
	for _, m := range result.HighestScore {
		highest = append(highest, move{m.Position, m.Word, m.Score, m.Leave})
	}
	for _, e := range result.BestMove {
		best = append(best, estimate{move{e.Position, e.Word, e.Score, e.Leave}, e.Value, e.Error, e.Opponent, e.Next, e.Iterations})
	}
	return []any{result.LegalMoves, highest, best}
}

func printBench(cmd *cobra.Command, report benchReport) error {
	var rows [][]string
	for _, t := range report.Positions {
		rows = append(rows, []string{t.Rack, grouped(t.LegalMoves), grouped(t.Playouts), fmt.Sprintf("%.2f", t.Seconds), fmt.Sprintf("%.1f", t.Microseconds)})
	}
	page := newPage(cmd)
	page.table([]column{left("Rack"), right("Moves"), right("Playouts"), right("Seconds"), right("µs each")}, rows)
	page.line("\n%s on one thread", page.paint(bold, fmt.Sprintf("%.1f µs per playout", report.Microseconds)))
	page.line("path       %s", report.Path)
	page.line("signature  %s", report.Signature)
	return page.print()
}
