package leave_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"example.com/bestmove/internal/word/eval/leave"
	"example.com/bestmove/internal/word/game"
	"example.com/bestmove/internal/word/lexicon"
	"example.com/bestmove/internal/word/setup"
)

func english(t testing.TB) (*setup.Game, *lexicon.Lexicon) {
	t.Helper()
	t.Setenv("BESTMOVE_CACHE", t.TempDir())
	g, err := setup.Open(t.Context(), setup.Choices{})
	if err != nil {
		t.Fatal(err)
	}
	words, release, _ := g.Lexicon()
	t.Cleanup(func() { release(); _ = g.Close() })
	return g, words
}

func TestEnglish(t *testing.T) {
	g, words := english(t)
	builtIn, note, err := leave.Choose(nil, g.Rules(), words)
	if err != nil || note != "" {
		t.Fatalf("the built-in leaves do not fit the default game; run go generate ./internal/word/eval/leave: %q, %v", note, err)
	}

	t.Run("what players know", func(t *testing.T) {
		for name, table := range map[string]*leave.Table{"built-in": builtIn, "estimate": leave.Estimate(g.Rules(), words)} {
			for _, pair := range [][2]string{{"?", "S"}, {"S", ""}, {"", "Q"}, {"QU", "QW"}, {"ERS", "EEE"}, {"AENRT", "AEIOU"}, {"AENRT", "BCDFG"}} {
				better, _ := g.Speller().Rack(pair[0])
				worse, _ := g.Speller().Rack(pair[1])
				if table.Value(better) < table.Value(worse)+2*leave.Point {
					t.Errorf("%s: %q is not clearly better than %q", name, pair[0], pair[1])
				}
			}
		}
	})

	t.Run("other rules get a note", func(t *testing.T) {
		board, bingo := *g.Rules(), *g.Rules()
		board.Layout, bingo.Bingo = game.NewLayout(11, 11), 35
		for _, c := range []struct {
			users     *leave.Table
			rules     *game.Rules
			note      string
			isBuiltIn bool
		}{{nil, &board, "another board", true}, {nil, &bingo, "quick estimate", false}, {builtIn, &bingo, "a bingo of 50", true}} {
			table, note, err := leave.Choose(c.users, c.rules, words)
			if err != nil || !strings.Contains(note, c.note) || (table == builtIn) != c.isBuiltIn {
				t.Errorf("got %q, %v; want %q", note, err, c.note)
			}
		}
	})
}

func TestTheAppsHaveLeavesForTheirUsualLists(t *testing.T) {
	t.Setenv("BESTMOVE_CACHE", t.TempDir())
	for choices, isEstimate := range map[setup.Choices]bool{
		{Game: "crossplay"}: false, {Game: "wwf"}: false, {Game: "wordfeud"}: false, {Game: "wordfeud", WordList: "english-filtered"}: true,
	} {
		g, err := setup.Open(t.Context(), choices)
		if err != nil {
			t.Fatal(err)
		}
		_, note, release, err := g.Evaluator(g.Rules())
		if err != nil || isEstimate != (note != "") {
			t.Fatalf("%s with %s: got %q, %v; run go generate ./internal/word/eval/leave", choices.Game, g.WordList().Name, note, err)
		}
		release()
		_ = g.Close()
	}
}

func BenchmarkEnglish(b *testing.B) {
	g, words := english(b)
	table, _, _ := leave.Choose(nil, g.Rules(), words)
	b.Run("Fill", func(b *testing.B) {
		bag, _ := g.Rules().Unseen(g.Rules().NewBoard())
		racks, values, random := make([]game.Rack, 4096), make([]int32, 128), rand.New(rand.NewPCG(1, 1))
		for i := range racks {
			random.Shuffle(len(bag), func(i, j int) { bag[i], bag[j] = bag[j], bag[i] })
			racks[i] = game.NewRack(bag[:7]...)
		}
		for i := 0; b.Loop(); i++ {
			table.Fill(racks[i%len(racks)], values)
		}
	})
	b.Run("Decode", func(b *testing.B) {
		data := table.Encode()
		for b.Loop() {
			_, _ = leave.Decode("", data)
		}
	})
	b.Run("Estimate", func(b *testing.B) {
		for b.Loop() {
			leave.Estimate(g.Rules(), words)
		}
	})
}
