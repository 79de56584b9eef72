// Package english opens the standard game for tests that need real words, with the list that never changes.
package english

import (
	"cmp"
	"flag"
	"log"
	"os"
	"testing"

	"example.com/bestmove/internal/word/eval"
	"example.com/bestmove/internal/word/format/cgp"
	"example.com/bestmove/internal/word/format/wordlist"
	"example.com/bestmove/internal/word/game"
	"example.com/bestmove/internal/word/setup"
)

var words = flag.String("words", "", "another word list for the benchmarks, by its full path")

// Main runs a package's tests so that they share one index of the word list, away from the user's cache.
func Main(m *testing.M) {
	cache, err := os.MkdirTemp("", "bestmove-cache")
	if err = cmp.Or(err, os.Setenv("BESTMOVE_CACHE", cache)); err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(cache)
	m.Run()
}

// Evaluator is not calibrated. It is for the standard rules as the edits leave them.
func Evaluator(tb testing.TB, edits ...func(*game.Rules)) *eval.Evaluator {
	tb.Helper()
	choices := setup.Choices{WordList: wordlist.Filtered}
	if *words != "" {
		choices = setup.Choices{Words: new(wordlist.FromPath(*words))}
	}
	opened, err := setup.Open(tb.Context(), choices)
	if err != nil {
		tb.Fatal(err)
	}
	defer opened.Close()
	rules := new(*opened.Rules())
	for _, edit := range edits {
		edit(rules)
	}
	e, _, release, err := opened.Evaluator(rules)
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(release)
	return e
}

// View reads a CGP position.
func View(tb testing.TB, rules *game.Rules, position string) *game.View {
	tb.Helper()
	draft, err := cgp.Parse(position)
	if err != nil {
		tb.Fatal(err)
	}
	read, err := draft.Resolve(rules)
	if err != nil {
		tb.Fatal(err)
	}
	return new(read.View(rules))
}
