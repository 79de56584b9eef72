package solve_test

import (
	"errors"
	"testing"

	"example.com/bestmove/solve"
)

func TestAnAmendedGameOutlivesTheFirst(t *testing.T) {
	first := open(t, smallConfig())
	amended := must(first.Amend(t.Context(), []string{"cat", "CAT", "dog", "c4t"}, []string{"tac", "sea", "a"}))
	defer amended.Close()
	wantText(t, must(first.Find(t.Context(), solve.WordQuery{Rack: "tac", Anagrams: true})).Words, "[{ACT 5  S } {CAT 5 S S }]")
	wantText(t, first.Close(), "<nil>")
	wantText(t, must(amended.Find(t.Context(), solve.WordQuery{Rack: "ta?", Pattern: "..c"})), "{[{TAC 5   }] 1 {words.txt false [CAT] [TAC]} []}")
}

func TestWrongQueriesAreWrongInput(t *testing.T) {
	game := open(t, smallConfig())
	for _, query := range []solve.WordQuery{
		{}, {Pattern: "c.t", Anagrams: true}, {Pattern: "c.t", Hooks: "at"}, {Rack: "c4t"}, {Hooks: "a?"}, {Pattern: "c+"},
		{Rack: "cat", MinLength: 3, MaxLength: 2}, {Rack: "cat", Limit: -1},
	} {
		if _, err := game.Find(t.Context(), query); !errors.Is(err, solve.ErrInput) {
			t.Errorf("%+v: got %v", query, err)
		}
	}
}
