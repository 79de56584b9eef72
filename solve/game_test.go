package solve_test

import (
	"sync"
	"testing"

	"example.com/bestmove/solve"
)

func TestOpenRefusesWrongInput(t *testing.T) {
	for want, config := range map[string]solve.Config{
		"chess":                  {Game: "chess"},
		"wngerman":               {Language: "german"},
		"rack size":              {RackSize: 13},
		"bingo":                  {Bingo: new(-1)},
		"P1 is off the board":    {Start: "P1"},
		"the start square":       {Start: "middle"},
		"bonus.csv, line 2":      {Bonus: lines("bonus.csv", "2W,2W 2W,2X")},
		"scores.txt, line 1":     {Scores: lines("scores.txt", "A=one")},
		"words.txt":              {Words: lines("words.txt", "")},
		`"perhaps"`:              {Capitalised: "perhaps"},
		"the letter Ä has no sc": {Tiles: lines("tiles.txt", "Ä=1")},
	} {
		_, err := solve.Open(t.Context(), config)
		wantInputError(t, err, want)
	}
}

func TestConfigBeatsThePreset(t *testing.T) {
	rules := open(t, solve.Config{Game: "wwf", RulesOnly: true}).Rules()
	wantText(t, []any{rules.Rows, rules.Bonus[0][3], rules.Start, rules.RackSize, rules.Bingo}, "[15 3W H8 7 35]")

	rules = open(t, solve.Config{
		Game: "wwf", RulesOnly: true, RackSize: 3, Bingo: new(0), Start: "a2",
		Bonus: lines("b", "2L,,9W ,,"), Scores: lines("s", "A=4 CH=5"), Tiles: lines("t", "A=2 CH=1 ?=3"),
	}).Rules()
	wantText(t, []any{rules.Rows, rules.Columns, rules.Bonus, rules.Start, rules.RackSize, rules.Bingo, rules.Letters}, "[2 3 [[2L  9W] [  ]] A2 3 0 [{A 4 2} {CH 5 1} {? 0 3}]]")
}

func TestCheck(t *testing.T) {
	config := smallConfig()
	config.Include, config.Exclude = lines("in", "zzz"), lines("out", "CAT")
	verdicts := must(open(t, config).Check("Cats", "cat", "zzz", "c4t"))
	wantText(t, verdicts, `[{CATS true  } {CAT false  } {ZZZ true  } {c4t false "4" is not a letter of the tile set }]`)
}

func TestWithBonusSharesTheWordList(t *testing.T) {
	game := open(t, smallConfig())
	other := must(game.WithBonus(*lines("other.csv", "9L,2W")))
	best := func(g *solve.Game) int64 {
		return must(must(g.Position(solve.Source{Rack: "AT"})).Moves(solve.Filter{}))[0].Score
	}
	wantText(t, []int64{best(game), best(other)}, "[4 20]")

	if err := other.Close(); err != nil {
		t.Fatal(err)
	}
	wantText(t, best(game), "4")
	if err := game.Close(); err != nil {
		t.Fatal(err)
	}
	if _, err := other.Check("at"); err == nil {
		t.Error("the word list is still used after Close")
	}
}

func TestCloseLetsRunningSearchesFinish(t *testing.T) {
	open(t, smallConfig()) // so that the next one is mapped from the cache
	game := open(t, smallConfig())
	position := must(game.Position(solve.Source{Board: lines("board.txt", catBoard), Rack: "SEAT"}))
	want := must(position.Best(t.Context(), solve.Options{Iterations: 2000})).BestMove

	var started, searches sync.WaitGroup
	for range 4 {
		started.Add(1)
		searches.Go(func() {
			for first := true; ; first = false {
				result, err := position.Best(t.Context(), solve.Options{Iterations: 2000})
				if first {
					started.Done()
				}
				if err != nil {
					wantText(t, err, "the game is closed")
					return
				}
				if result.BestMove[0] != want[0] {
					t.Errorf("got %v, want %v", result.BestMove[0], want[0])
				}
			}
		})
	}
	started.Wait()
	if err := game.Close(); err != nil {
		t.Error(err)
	}
	searches.Wait()
}

func TestRulesOnlyReadsButDoesNotSearch(t *testing.T) {
	position := must(open(t, solve.Config{Language: "spanish", RulesOnly: true}).Position(solve.Source{Rack: "o[ch] "}))
	wantText(t, position.State().Rack, "[CH]O?")
	_, err := position.Moves(solve.Filter{})
	wantText(t, err, "the game has no word list")
}
