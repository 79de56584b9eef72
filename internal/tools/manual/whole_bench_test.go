//go:build linux

package manual

import (
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"example.com/bestmove/solve"
)

// timeRun gives the seconds and the peak megabytes of one run. GNU time measures
// the latter, as Linux would charge a child of this process with our own memory.
func timeRun(b *testing.B, bin string, args ...string) (seconds, megabytes float64) {
	b.Helper()
	dir := b.TempDir()
	if *wordList != "" {
		args = append(args, "--dictionary", *wordList)
	}
	cmd := exec.Command("time", append([]string{"-f%M", "-opeak", filepath.Join(bin, "bestmove")}, args...)...)
	cmd.Dir = dir
	began := time.Now()
	if out, err := cmd.CombinedOutput(); err != nil {
		b.Fatalf("%v\n%s", err, out)
	}
	return time.Since(began).Seconds(), must(strconv.ParseFloat(strings.TrimSpace(read(b, dir, "peak")), 64)) / 1024
}

// BenchmarkWholeCommand times the program that users get, on five positions of each kind.
func BenchmarkWholeCommand(b *testing.B) {
	bin := build(b)
	for _, kind := range []struct {
		name, game           string
		rackSize, iterations int
		scene                scene
	}{
		{"mid-game", "standard", 7, 10_000, scene{turns: 9}},
		{"mid-game-100000", "standard", 7, 100_000, scene{turns: 9}},
		{"empty-board", "standard", 7, 10_000, scene{}},
		{"nearly-full", "standard", 7, 10_000, scene{turns: 30}},
		{"two-blanks-unseen", "standard", 7, 10_000, scene{turns: 13, hoard: true}},
		{"two-blanks-held", "standard", 7, 10_000, scene{turns: 9, hoard: true, blanks: 2}},
		{"rack-of-8", "standard", 8, 10_000, scene{turns: 8}},
		{"21x21-four-blanks", "super", 7, 10_000, scene{turns: 18, hoard: true}},
	} {
		b.Run(kind.name, func(b *testing.B) {
			game := openGame(b, solve.Config{Game: kind.game, RackSize: kind.rackSize})
			var times []float64
			peak := 0.0
			for b.Loop() {
				for seed := range uint64(5) {
					seconds, megabytes := timeRun(b, bin, "--cgp", kind.scene.position(game, seed).CGP(), "--game", kind.game,
						"--rack-size", strconv.Itoa(kind.rackSize), "--iterations", strconv.Itoa(kind.iterations))
					times, peak = append(times, seconds), max(peak, megabytes)
				}
			}
			slices.Sort(times)
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(times[len(times)/2], "median-s")
			b.ReportMetric(times[len(times)-1], "slowest-s")
			b.ReportMetric(peak, "peak-MB")
		})
	}
}

var language = flag.String("language", "english", "the language of the word list in BenchmarkStart")

// BenchmarkStart times checking a word, which is all start-up.
func BenchmarkStart(b *testing.B) {
	bin := build(b)
	run := func(b *testing.B) {
		_, megabytes := timeRun(b, bin, "check", "at", "--language", *language)
		b.ReportMetric(megabytes, "peak-MB")
	}
	b.Run("new-list", func(b *testing.B) {
		for b.Loop() {
			cache := b.TempDir()
			b.Setenv("BESTMOVE_CACHE", cache)
			run(b)
			index := must(filepath.Glob(filepath.Join(cache, "words-*")))[0]
			b.ReportMetric(float64(must(os.Stat(index)).Size())/1e6, "index-MB")
		}
	})
	b.Run("warm", func(b *testing.B) {
		for run(b); b.Loop(); {
			run(b)
		}
	})
}
