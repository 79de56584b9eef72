package endgame

import (
	"reflect"
	"testing"

	"example.com/bestmove/internal/game"
)

func mustSolve(t *testing.T, p Problem, o Options) Result {
	t.Helper()
	result, err := Solve(t.Context(), p, o)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func TestSolveAgreesWithMinimax(t *testing.T) {
	for p, want := range smallEndgames(100) {
		last := want[len(want)-1:]
		for _, c := range []struct {
			options Options
			want    []Line
		}{
			{Options{}, want[:1]},
			{Options{Lines: 1000}, want},
			{Options{TableBytes: 1}, want[:1]},
			{Options{Only: []game.Move{last[0].Moves[0]}}, last},
		} {
			if got := mustSolve(t, p, c.options); !got.Proven || !reflect.DeepEqual(got.Lines, c.want) {
				t.Fatalf("%+v with %+v:\n got %+v\nwant %+v", p, c.options, got, c.want)
			}
		}
	}
}
