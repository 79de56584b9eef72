package solve_test

import (
	"context"
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"testing"

	"example.com/bestmove/solve"
)

// lastTiles leaves one tile unseen, an S, so that every figure can be worked out by hand.
func lastTiles(t *testing.T) *solve.Position {
	config := smallConfig()
	config.Tiles, config.Words = lines("tiles", "C=1 A=2 T=1 S=2 ?=0"), lines("words", "cat cats scat as")
	return must(open(t, config).Position(solve.Source{Board: lines("board.txt", catBoard), Rack: "AS"}))
}

func TestBestFollowsTheFormula(t *testing.T) {
	// After CATS for 6 the opponent has only AS for 2, and so have we.
	result := must(lastTiles(t).Best(t.Context(), solve.Options{Only: []string{"3B CATS"}, Iterations: 50}))
	best := result.BestMove[0]
	wantText(t, []any{best.Score, best.Opponent, best.Next, best.Value, best.Error, best.Iterations}, "[6 2 2 2 0 50]")
}

func TestOnlyMovesAreAllReportedInFull(t *testing.T) {
	position := catPosition(t, "SEAT")
	var only []string
	for _, move := range must(position.Moves(solve.Filter{Limit: 8})) {
		only = append(only, move.String(), strings.ToLower(move.String()))
	}
	result := must(position.Best(t.Context(), solve.Options{Solutions: 2, Iterations: 300, Only: only}))
	wantText(t, []any{len(result.HighestScore), len(result.BestMove), result.Playouts, result.Partial, result.Done}, "[2 8 2400 false 1]")
}

func TestSeedAloneDecidesTheResult(t *testing.T) {
	position := catPosition(t, "SEAT")
	best := func(options solve.Options) []solve.Estimate {
		return must(position.Best(t.Context(), options)).BestMove
	}
	if !slices.Equal(best(solve.Options{Threads: 1}), best(solve.Options{Threads: 3})) {
		t.Error("the threads changed the result")
	}
	if slices.Equal(best(solve.Options{}), best(solve.Options{Seed: 1})) {
		t.Error("the seed did not change the result")
	}
}

func TestCancellingGivesTheBestSoFar(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	const endless = 1_000_000_000
	result := must(catPosition(t, "SEAT").Best(ctx, solve.Options{Iterations: endless, Progress: func(standings solve.Result) {
		if !standings.Partial || len(standings.HighestScore) != 5 {
			t.Errorf("standings %+v", standings)
		}
		if len(standings.BestMove) > 0 {
			cancel()
		}
	}}))
	if !result.Partial || result.Done >= 1 || len(result.BestMove) != 5 || result.BestMove[0].Iterations == endless {
		t.Errorf("result %+v", result)
	}
}

func TestEmptyListsAreNotNull(t *testing.T) {
	position := catPosition(t, "Q")
	text := must(json.Marshal([]any{
		must(position.Best(t.Context(), solve.Options{})), must(position.Moves(solve.Filter{})), position.Notes(), position.State(),
	}))
	if strings.Contains(string(text), "null") || !strings.Contains(string(text), `"best_move":[]`) {
		t.Errorf("got %s", text)
	}
}

func TestBestRefusesWrongOptions(t *testing.T) {
	for want, options := range map[string]solve.Options{
		"solutions": {Solutions: -1}, "iterations": {Iterations: -1}, "threads": {Threads: 5000}, "ZEBRA": {Only: []string{"1A ZEBRA"}},
	} {
		_, err := catPosition(t, "SEAT").Best(t.Context(), options)
		wantInputError(t, err, want)
	}
}

func TestReplies(t *testing.T) {
	position := lastTiles(t)
	shares := must(position.Replies(t.Context(), "3B CATS", solve.Options{Iterations: 20}))
	wantText(t, shares, "[[0 0 0 0 0] [0 0 0 0 0] [0 0 0 0 0] [0 0 1 0 0] [0 0 0 0 0]]")

	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := position.Replies(ctx, "3B CATS", solve.Options{}); !errors.Is(err, context.Canceled) {
		t.Errorf("got error %v after cancelling", err)
	}
}
