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
	"example.com/bestmove/internal/word/eval/leave"
	"example.com/bestmove/internal/word/gametest"
	"example.com/bestmove/internal/word/match/selfplay"
	"example.com/bestmove/internal/word/search/rollout"
)

func toyStrategies(t *testing.T) (score, formula, equity, toWin Strategy) {
	t.Helper()
	rules, lex := gametest.Toy()
	table := leave.Estimate(rules, lex)
	judge, err := rollout.NewJudge(t.Context(), rules, lex, table)
	if err != nil {
		t.Fatal(err)
	}
	return HighestScore(rules, lex), Formula(rules, lex, 8, 5), ScorePlusLeave(rules, lex, table), Win(judge)
}

func play(t *testing.T, a, b Strategy, deals int, o Options) *Match {
	t.Helper()
	rules, lex := gametest.Toy()
	match, err := New(rules, lex, [2]Strategy{a, b}, deals, 1)
	if err == nil {
		err = match.Run(t.Context(), rules, lex, [2]Strategy{a, b}, o)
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
	for _, sides := range [][2]Strategy{{score, equity}, {formula, toWin}} {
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
	idle := Strategy{NewPlayer: func() Player {
		return func(context.Context, selfplay.View, uint64) (leave.Turn, error) { return leave.Turn{}, nil }
	}}
	won, lost := play(t, score, idle, 50, Options{}).Result(), play(t, idle, score, 50, Options{}).Result()
	if won.Wins < 80 || won.Wins != lost.Losses || won.Spread.Mean <= 0 || won.Spread.Mean != -lost.Spread.Mean {
		t.Errorf("playing against passing: %+v; the other way round: %+v", won, lost)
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
