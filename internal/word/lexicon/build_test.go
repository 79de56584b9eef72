package lexicon_test

import (
	"runtime"
	"slices"
	"testing"

	"example.com/bestmove/internal/word/lexicon"
)

// BenchmarkBuild has the lists that are hardest on memory. The peak is the address space that
// the process has taken so far, so the lists come in rising order of it.
func BenchmarkBuild(b *testing.B) {
	for _, list := range []struct {
		name                   string
		words, length, letters int
	}{
		{"Random", 100_000, 8, 26},
		{"Limit", 10_000_000, 12, 26},
		{"ManyLetters", 10_000_000, 8, 63},
	} {
		b.Run(list.name, func(b *testing.B) {
			text, size := randomText(list.words, list.length, list.letters), 0
			for b.Loop() {
				index, err := lexicon.Build(b.Context(), slices.Chunk(text, list.length), list.letters)
				if err != nil {
					b.Fatal(err)
				}
				size = len(index)
			}
			var memory runtime.MemStats
			runtime.ReadMemStats(&memory)
			b.ReportMetric(float64(size)/1e6, "index-MB")
			b.ReportMetric(float64(memory.Sys)/1e6, "peak-MB")
		})
	}
}
