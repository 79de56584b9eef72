package train

import (
	"bytes"
	"context"
	"errors"
	"math/rand/v2"
	"strings"
	"testing"

	"example.com/bestmove/internal/base/fault"
	"example.com/bestmove/internal/base/shard"
	"example.com/bestmove/internal/word/eval/leave"
	"example.com/bestmove/internal/word/game"
	"example.com/bestmove/internal/word/gametest"
	"example.com/bestmove/internal/word/lexicon"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func run(t *testing.T, rules *game.Rules, lex *lexicon.Lexicon, games int, o Options) *Training {
	t.Helper()
	training := must(New(rules, lex, games, 1))
	if err := training.Run(t.Context(), rules, lex, o); err != nil {
		t.Fatal(err)
	}
	return training
}

func TestShardsAndThreadsChangeNothing(t *testing.T) {
	rules, lex := gametest.Toy()
	whole := run(t, rules, lex, 20, Options{Threads: 1})
	var merged *Training
	for _, index := range []int{3, 1, 2} {
		part := must(Decode("part", run(t, rules, lex, 20, Options{Shard: shard.Shard{Index: index, Count: 3}, Threads: 3}).Encode()))
		if merged == nil {
			merged = part
			continue
		}
		if _, err := merged.Table(); err == nil || !strings.Contains(err.Error(), "missing") {
			t.Errorf("before shard %d: got %v, want games missing", index, err)
		}
		if err := merged.Merge(part); err != nil {
			t.Fatal(err)
		}
		if err := merged.Merge(part); !errors.Is(err, fault.ErrInput) {
			t.Errorf("shard %d merged twice: %v", index, err)
		}
	}
	if !bytes.Equal(merged.Encode(), whole.Encode()) || !bytes.Equal(must(merged.Table()).Encode(), must(whole.Table()).Encode()) {
		t.Error("merged shards differ from one run")
	}
}

func TestAStopAfterEveryGameChangesNothing(t *testing.T) {
	rules, lex := gametest.Toy()
	saved, stops := must(New(rules, lex, 12, 1)).Encode(), 0
	for ; ; stops++ {
		training := must(New(rules, lex, 12, 1))
		if err := training.Resume(must(Decode("saved", saved)), shard.Shard{}); err != nil {
			t.Fatal(err)
		}
		ctx, cancel := context.WithCancel(t.Context())
		err := training.Run(ctx, rules, lex, Options{Threads: 2, AfterGame: func() error { cancel(); return nil }})
		cancel()
		if saved = training.Encode(); err == nil {
			break
		}
	}
	if want := run(t, rules, lex, 12, Options{}); stops != 12+warmUps || !bytes.Equal(saved, want.Encode()) {
		t.Errorf("after %d stops the training differs from an unbroken one", stops)
	}
}

func TestOtherPlansAreRefused(t *testing.T) {
	rules, lex := gametest.Toy()
	otherRules := *rules
	otherRules.Bingo++
	saved := run(t, rules, lex, 4, Options{})
	for want, training := range map[string]*Training{
		"--games 4": must(New(rules, lex, 5, 1)), "--seed 1": must(New(rules, lex, 4, 2)),
		"other rules": must(New(&otherRules, lex, 4, 1)), "another shard": must(New(rules, lex, 4, 1)),
	} {
		if err := training.Resume(saved, shard.Shard{Index: 1, Count: 2}); !errors.Is(err, fault.ErrInput) || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestSelfPlayFindsTheGoodAndTheBadTile(t *testing.T) {
	rules, lex := gametest.Toy()
	table := must(run(t, rules, lex, 60, Options{}).Table())
	useless := game.Tile(rules.Alphabet.Size())
	if blank, bad := table.Value(game.NewRack(game.Blank)), table.Value(game.NewRack(useless)); blank < leave.Point || bad > -leave.Point {
		t.Errorf("a blank is worth %d and a tile of no word %d", blank, bad)
	}
}

func TestAnyRulesTrainOrSayWhyNot(t *testing.T) {
	trained := 0
	for seed := range uint64(40) {
		g := gametest.New(seed, 7, 4)
		training, err := New(g.Rules, g.Lexicon, 2, seed)
		if errors.Is(err, fault.ErrInput) {
			continue
		}
		if err := training.Run(t.Context(), g.Rules, g.Lexicon, Options{}); err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
		must(leave.Decode("leaves", must(must(Decode("training", training.Encode())).Table()).Encode()))
		trained++
	}
	if trained < 10 {
		t.Errorf("only %d games could be trained", trained)
	}
}

func TestSmallerGroupsFollowFromTheLargest(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	c := newCensus(leave.Origin{Letters: []string{"A", "B", "C"}, RackSize: 6}, 100)
	want := map[game.Rack]tally{}
	for range 200 {
		s := sample{gain: random.Int64N(2000) - 1000}
		for range c.rackSize {
			s.rack.Add([]game.Tile{1, 2, 3, game.Blank}[random.IntN(4)])
		}
		c.add([]sample{s})
		for kept := range 1 << c.rackSize {
			var group game.Rack
			for place, tile := range s.rack.Tiles() {
				if kept>>place&1 != 0 {
					group.Add(tile)
				}
			}
			want[group] = tally{want[group].count + 1, want[group].gain + s.gain}
		}
	}
	all := c.allTallies()
	if len(all) != 70 {
		t.Fatalf("%d groups, want the 70 of up to four tiles", len(all))
	}
	for number, got := range all {
		if group := c.numbering.Leave(int32(number)); got != want[group] {
			t.Errorf("group %v: got %v, want %v", group.Tiles(), got, want[group])
		}
	}
}
