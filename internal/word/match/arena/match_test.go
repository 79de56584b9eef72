package arena

import (
	"bytes"
	"context"
	"errors"
	"os"
	"strings"
	"testing"

	"example.com/bestmove/internal/base/fault"
	"example.com/bestmove/internal/base/shard"
	"example.com/bestmove/internal/word/eval"
	"example.com/bestmove/internal/word/eval/leave"
	"example.com/bestmove/internal/word/game"
	"example.com/bestmove/internal/word/gametest"
	"example.com/bestmove/internal/word/strategy"
)

func toyStrategies(t *testing.T) (score, formula, equity, toWin strategy.Strategy) {
	t.Helper()
	rules, lex := gametest.Toy()
	e := &eval.Evaluator{Rules: rules, Lexicon: lex, Leaves: leave.Estimate(rules, lex)}
	if err := e.Calibrate(t.Context()); err != nil {
		t.Fatal(err)
	}
	return strategy.HighestScore(rules, lex), strategy.Formula(lex, 8, 5), strategy.ScorePlusLeave(e), strategy.Win(e, true)
}

func play(t *testing.T, a, b strategy.Strategy, deals int, o Options) *Match {
	t.Helper()
	rules, lex := gametest.Toy()
	match, err := New(rules, lex, [2]strategy.Strategy{a, b}, deals, 1)
	if err == nil {
		err = match.Run(t.Context(), rules, lex, [2]strategy.Strategy{a, b}, o)
	}
	if err == nil {
		match, err = Decode("match", match.Encode())
	}
	if err != nil {
		t.Fatal(err)
	}
	return match
}

func TestShardsAndThreadsChangeNothing(t *testing.T) {
	score, formula, equity, toWin := toyStrategies(t)
	for _, sides := range [][2]strategy.Strategy{{score, equity}, {formula, toWin}} {
		part := func(index int) *Match {
			return play(t, sides[0], sides[1], 5, Options{Shard: shard.Shard{Index: index, Count: 3}, Threads: 2})
		}
		merged, second := part(3), part(2)
		if err := errors.Join(merged.Merge(part(1)), merged.Merge(second)); err != nil {
			t.Fatal(err)
		}
		if err := merged.Merge(second); !errors.Is(err, fault.ErrInput) {
			t.Errorf("a shard merged twice: %v", err)
		}
		if whole := play(t, sides[0], sides[1], 5, Options{Threads: 1}); !bytes.Equal(merged.Encode(), whole.Encode()) {
			t.Errorf("merged shards are\n%s\nand one run is\n%s", merged.Encode(), whole.Encode())
		}
	}
}

func TestPairedDealsCancelBetweenEqualSides(t *testing.T) {
	_, _, equity, _ := toyStrategies(t)
	got := play(t, equity, equity, 50, Options{}).Result()
	if got.Games != 100 || got.Wins != got.Losses || got.WinRate.Mean != 0.5 || *got.Spread.Interval != [2]float64{} || got.Scores[0] <= 0 {
		t.Errorf("got %+v", got)
	}
}

func TestTheFirstSideIsTheOneReported(t *testing.T) {
	score, _, _, _ := toyStrategies(t)
	idle := strategy.Strategy{NewPlayer: func() strategy.Player {
		return func(context.Context, *game.View, uint64) (game.Action, error) { return game.Action{}, nil }
	}}
	won, lost := play(t, score, idle, 50, Options{}).Result(), play(t, idle, score, 50, Options{}).Result()
	if won.Wins < 80 || won.Wins != lost.Losses || won.Spread.Mean <= 0 || won.Spread.Mean != -lost.Spread.Mean {
		t.Errorf("playing against passing: %+v; the other way round: %+v", won, lost)
	}
}

func TestTheRefereeChecksEachTurn(t *testing.T) {
	rules, lex := gametest.Toy()
	score := strategy.HighestScore(rules, lex)
	cheat := strategy.Strategy{NewPlayer: func() strategy.Player {
		honest := score.NewPlayer()
		return func(ctx context.Context, v *game.View, seed uint64) (game.Action, error) {
			action, err := honest(ctx, v, seed)
			action.Move.Score++
			return action, err
		}
	}}
	sides := [2]strategy.Strategy{score, cheat}
	match, _ := New(rules, lex, sides, 1, 1)
	if err := match.Run(t.Context(), rules, lex, sides, Options{}); err == nil || !strings.Contains(err.Error(), "broke the rules") {
		t.Errorf("got %v", err)
	}
}

func TestOnlyAFileWithoutAnEndingGoesWithAny(t *testing.T) {
	six, three, released := plan{Ending: "scoreless 6"}, plan{Ending: "passes 3"}, plan{}
	if six.match(three) == nil || three.match(released) != nil || released.match(six) != nil {
		t.Error("the endings are not compared so")
	}
}

func TestVersionOneStillOpens(t *testing.T) {
	data, err := os.ReadFile("testdata/v1.json")
	if err != nil {
		t.Fatal(err)
	}
	match, err := Decode("v1.json", data)
	if err != nil {
		t.Fatal(err)
	}
	if got := match.Result(); got.Games != 10 || got.Planned != 20 || got.Strategies != [2]string{"leave", "score"} || !bytes.Equal(match.Encode(), data) {
		t.Errorf("got %+v", got)
	}
	for want, change := range map[string][2]string{
		"version 2": {`"version": 1`, `"version": 2`}, "damaged": {`"to": 5`, `"to": 6`}, "not a match file": {"{", "["},
	} {
		_, err := Decode("v1.json", []byte(strings.Replace(string(data), change[0], change[1], 1)))
		if !errors.Is(err, fault.ErrInput) || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func FuzzDecode(f *testing.F) {
	f.Add((&Match{plan{Deals: 2}, shard.Set{{To: 2}}, tally{Wins: 3, Losses: 1}}).Encode())
	f.Fuzz(func(t *testing.T, data []byte) {
		if match, err := Decode("fuzz", data); err == nil {
			if got := match.Result(); got.Games > got.Planned || got.WinRate.Mean < 0 || got.WinRate.Mean > 1 {
				t.Errorf("got %+v", got)
			}
		}
	})
}
