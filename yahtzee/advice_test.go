package yahtzee_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"log"
	"math"
	"os"
	"reflect"
	"slices"
	"sync"
	"testing"

	"example.com/bestmove/yahtzee"
)

func TestMain(m *testing.M) {
	dir, err := os.MkdirTemp("", "yahtzee")
	if err = errors.Join(err, os.Setenv("BESTMOVE_CACHE", dir)); err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(dir)
	m.Run()
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func opening(dice string, rerolls int) yahtzee.Turn {
	return yahtzee.Turn{Card: yahtzee.Card{Open: yahtzee.Forced.Boxes()}, Dice: dice, Rerolls: rerolls}
}

func TestOdds(t *testing.T) {
	advice := must(must(yahtzee.Load(t.Context(), "")).Advise(opening("23455", 1)))
	want := map[yahtzee.Box]float64{
		yahtzee.LargeStraight: 1.0 / 3, yahtzee.SmallStraight: 1, yahtzee.Yahtzee: 1.0 / 216, yahtzee.Fives: 91.0 / 216,
	}
	got := map[yahtzee.Box]float64{}
	for _, odds := range advice.Odds {
		got[odds.Box] = odds.Chance
	}
	for box, chance := range want {
		if math.Abs(got[box]-chance) > 1e-11 {
			t.Errorf("%s: got %v, want %v", box, got[box], chance)
		}
	}
}

func TestSacrifice(t *testing.T) {
	solver := must(yahtzee.Load(t.Context(), yahtzee.Plain))
	for _, c := range []struct {
		open    []yahtzee.Box
		rerolls int
		want    yahtzee.Box
	}{
		{[]yahtzee.Box{yahtzee.Ones, yahtzee.LargeStraight, yahtzee.Chance}, 2, yahtzee.Ones},
		{[]yahtzee.Box{yahtzee.Ones, yahtzee.LargeStraight, yahtzee.Chance}, 0, yahtzee.LargeStraight}, // the dice score in ones
		{[]yahtzee.Box{yahtzee.Chance}, 2, ""},
	} {
		if got := must(solver.Advise(yahtzee.Turn{Card: yahtzee.Card{Open: c.open}, Dice: "11246", Rerolls: c.rerolls})).Sacrifice; got != c.want {
			t.Errorf("%+v: got %q", c, got)
		}
	}
}

func TestJSONKeepsTheZerosThatApply(t *testing.T) {
	got := must(json.Marshal([]yahtzee.Option{{Action: yahtzee.Keep, Value: 2}, {Action: yahtzee.Score, Box: yahtzee.Twos, Loss: 2}}))
	if want := `[{"action":"keep","dice":"","value":2,"loss":0},{"action":"score","box":"twos","points":0,"value":0,"loss":2}]`; string(got) != want {
		t.Errorf("got %s", got)
	}
}

func TestTargetsMetOrOutOfReachArePlayedForPoints(t *testing.T) {
	solver := must(yahtzee.Load(t.Context(), yahtzee.Forced))
	turn := yahtzee.Turn{Card: yahtzee.Card{Open: []yahtzee.Box{yahtzee.Fours, yahtzee.Chance}, Upper: 52}, Dice: "23446", Rerolls: 2}
	plain := must(solver.Advise(turn))
	for target, chance := range map[int]float64{100: 1, 256: 0, math.MaxInt: 0} {
		for i, option := range must(solver.Chase(t.Context(), turn, yahtzee.Goal{Total: 170, Target: target})).Options {
			if option.Chance != chance || option.String() != plain.Options[i].String() {
				t.Errorf("target %d: option %d is %s at %v", target, i, option, option.Chance)
			}
		}
	}
}

func TestAFinishedRivalIsATargetWithHalfAWinForATie(t *testing.T) {
	solver := must(yahtzee.Load(t.Context(), yahtzee.Forced))
	turn := yahtzee.Turn{Card: yahtzee.Card{Open: []yahtzee.Box{yahtzee.Chance}}, Dice: "66655"}
	for rival, want := range map[int]float64{227: 1, 228: 0.5, 229: 0} {
		advice := must(solver.Chase(t.Context(), turn, yahtzee.Goal{Total: 200, Rivals: []yahtzee.Player{{Total: rival}}}))
		if advice.Options[0].Chance != want || advice.Estimated {
			t.Errorf("against %d: got %+v", rival, advice)
		}
	}
}

func TestEarlyChancesAreEstimates(t *testing.T) {
	solver, empty := must(yahtzee.Load(t.Context(), yahtzee.Plain)), yahtzee.Player{Card: yahtzee.Card{Open: yahtzee.Plain.Boxes()}}
	even := must(solver.Standings(t.Context(), []yahtzee.Player{empty, empty}))
	if !even.Estimated || math.Abs(even.Chances[0]-0.5) > 1e-9 {
		t.Errorf("got %+v", even)
	}
	advice := must(solver.Chase(t.Context(), opening("11334", 2), yahtzee.Goal{Rivals: []yahtzee.Player{{Total: 370}}}))
	if chance := advice.Options[0].Chance; !advice.Estimated || chance == 0 || chance > 0.001 {
		t.Errorf("a long shot has the chance %v, estimated: %v", chance, advice.Estimated)
	}
}

func TestScore(t *testing.T) {
	card := yahtzee.Card{Open: []yahtzee.Box{yahtzee.Sixes, yahtzee.Chance}, Upper: 40, YahtzeeBox: 50}
	next, entry, err := yahtzee.Forced.Score(card, "66666", "6s")
	if got := fmt.Sprint(card, next, entry, entry.Total(), err); got != "{[sixes chance] 40 50} {[chance] 70 50} {30 35 100} 165 <nil>" {
		t.Errorf("got %s", got)
	}
	for _, box := range []yahtzee.Box{yahtzee.Chance, yahtzee.Ones, yahtzee.Pair} {
		if next, _, err := yahtzee.Forced.Score(card, "66666", box); !errors.Is(err, yahtzee.ErrInput) || !reflect.DeepEqual(next, card) {
			t.Errorf("%s: got %v, %v", box, next, err)
		}
	}
}

func TestPublishedDistribution(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes some seconds")
	}
	d := must(must(yahtzee.Load(t.Context(), yahtzee.Free)).Distribution(t.Context()))
	high := 0.0
	for _, chance := range d.Chances[300:] {
		high += chance
	}
	if got := fmt.Sprintf("%.4f %d %.4f %.4f %d", d.Deviation, d.Median, high, d.UpperBonus, len(d.Chances)-1); got != "59.6117 248 0.1433 0.6812 1575" {
		t.Errorf("got %s", got)
	}
}

func TestConcurrentUse(t *testing.T) {
	solver := must(yahtzee.Load(t.Context(), yahtzee.Forced))
	turn := yahtzee.Turn{Card: yahtzee.Card{Open: yahtzee.Forced.Boxes()[8:], Upper: 63}, Dice: "23446", Rerolls: 2}
	var results [8]yahtzee.Advice
	var group sync.WaitGroup
	for i := range results {
		group.Go(func() { results[i] = must(solver.Chase(t.Context(), turn, yahtzee.Goal{Total: 140, Target: 250})) })
	}
	group.Wait()
	for _, result := range results[1:] {
		if !reflect.DeepEqual(result, results[0]) {
			t.Errorf("got %v and %v", result, results[0])
		}
	}
}

func BenchmarkLoadAndAdviseFromWarmCache(b *testing.B) {
	must(yahtzee.Load(b.Context(), yahtzee.Forced))
	for b.Loop() {
		must(must(yahtzee.Load(b.Context(), yahtzee.Forced)).Advise(opening("11334", 2)))
	}
}

func BenchmarkAdvise(b *testing.B) {
	solver := must(yahtzee.Load(b.Context(), yahtzee.Forced))
	for b.Loop() {
		must(solver.Advise(opening("11334", 2)))
	}
}

// Eight players have different cards. Of those tried, these take longest.
func BenchmarkChaseRivals(b *testing.B) {
	all := yahtzee.Forced.Boxes()
	for name, boxes := range map[string][2][]yahtzee.Box{
		"exact":    {append(all[1:6:6], yahtzee.ThreeKind, yahtzee.Chance), append(all[1:7:7], yahtzee.FourKind, yahtzee.Chance)},
		"estimate": {all[1:], all[1:]},
	} {
		b.Run(name, func(b *testing.B) {
			fifty := map[string]int{"exact": 50}[name]
			goal, card := yahtzee.Goal{Total: 3 + 3*fifty}, yahtzee.Card{Open: boxes[0], Upper: 3, YahtzeeBox: fifty}
			for rival := range 7 {
				open := slices.Concat(all[:1], boxes[1])
				open = slices.Delete(open, rival%6, rival%6+1)
				upper := (3 + rival/6) * (1 + rival%6)
				goal.Rivals = append(goal.Rivals, yahtzee.Player{Card: yahtzee.Card{Open: open, Upper: upper, YahtzeeBox: fifty}, Total: upper + 3*fifty})
			}
			for b.Loop() { // a new solver remembers nothing
				must(must(yahtzee.Load(b.Context(), yahtzee.Forced)).Chase(b.Context(), yahtzee.Turn{Card: card, Dice: "11334", Rerolls: 2}, goal))
			}
		})
	}
}
