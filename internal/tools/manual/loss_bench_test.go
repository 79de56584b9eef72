package manual

import (
	"flag"
	"maps"
	"slices"
	"strings"
	"testing"

	"example.com/bestmove/solve"
)

var (
	positionsFile = flag.String("positions", "", "a file of CGP lines for BenchmarkRaceLoss (default: one mid-game)")
	seeds         = flag.Uint64("seeds", 2, "races per position in BenchmarkRaceLoss")
)

// BenchmarkRaceLoss holds the top five at 10,000 iterations against a long run
// with other deals, in which no move is dropped on the race's evidence. Every move
// gets a screening; the best of that, and all that any race chose, then get a long run.
func BenchmarkRaceLoss(b *testing.B) {
	const screening, screened, long = 200, 12, 50_000
	game := openGame(b, solve.Config{})
	positions := []*solve.Position{scene{turns: 9}.position(game, 0)}
	if *positionsFile != "" {
		positions = nil
		for line := range strings.Lines(read(b, *positionsFile)) {
			positions = append(positions, must(game.Position(solve.Source{CGP: line})))
		}
	}
	var races, otherFirst, otherFive, wrongDrops, playouts, loss, worst float64
	for b.Loop() {
		for _, position := range positions {
			run := func(options solve.Options) solve.Result { return must(position.Best(b.Context(), options)) }
			contenders := map[string]bool{}
			for _, name := range names(run(solve.Options{Seed: 1 << 32, Iterations: screening, Solutions: screened, Exhaustive: true}).BestMove) {
				contenders[name] = true
			}
			var picks [][]string
			for seed := range *seeds {
				result := run(solve.Options{Seed: seed, Iterations: 10_000})
				picks, playouts = append(picks, names(result.BestMove)), playouts+float64(result.Playouts)
				for _, name := range picks[seed] {
					contenders[name] = true
				}
			}
			truth := run(solve.Options{Seed: 1 << 33, Iterations: long, Only: slices.Sorted(maps.Keys(contenders))}).BestMove
			ranking := names(truth)
			for seed, picked := range picks {
				lost, missed := 0.0, slices.DeleteFunc(slices.Clone(ranking[:len(picked)]), func(name string) bool { return slices.Contains(picked, name) })
				for place, name := range picked {
					lost += truth[place].Value - truth[slices.Index(ranking, name)].Value
				}
				races, loss, worst = races+1, loss+lost, max(worst, lost)
				if picked[0] != ranking[0] {
					otherFirst++
				}
				if len(missed) == 0 {
					continue
				}
				// Was it the luck of the deals, or would the missed move have won had it been kept?
				otherFive++
				kept := run(solve.Options{Seed: uint64(seed), Iterations: 10_000, Only: slices.Concat(picked, missed)})
				if !slices.Equal(names(kept.BestMove)[:len(picked)], picked) {
					wrongDrops++
				}
			}
		}
	}
	b.ReportMetric(0, "ns/op")
	for unit, value := range map[string]float64{
		"races": races, "other-first": otherFirst, "other-five": otherFive, "wrong-drops": wrongDrops,
		"mean-loss": loss / races, "worst-loss": worst, "playouts/race": playouts / races,
	} {
		b.ReportMetric(value, unit)
	}
}

func names(estimates []solve.Estimate) []string {
	var names []string
	for _, estimate := range estimates {
		names = append(names, estimate.String())
	}
	return names
}
