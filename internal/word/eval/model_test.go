package eval_test

import (
	"flag"
	"math"
	"testing"

	"example.com/bestmove/internal/word/eval"
	"example.com/bestmove/internal/word/eval/leave"
	"example.com/bestmove/internal/word/game"
	"example.com/bestmove/internal/word/gametest"
	"example.com/bestmove/internal/word/setup/english"
)

var calibrationGames = flag.Int("games", 250, "games of self-play for each set of rules in TestModelIsCalibrated")

func TestMain(m *testing.M) { english.Main(m) }

// A calibration sums up forecasts, and how the games then ended.
type calibration struct {
	count, forecast, won [10]float64 // by the tenth that the forecast fell in
	turns, bias, squares float64     // the miss in spread, and in the model's standard deviations squared
}

func (c *calibration) add(m eval.Model, lead float64, unseen int, final int64) {
	outlook := m.Forecast(lead, unseen)
	tenth := min(int(10*outlook.Chance), 9)
	c.count[tenth]++
	c.forecast[tenth] += outlook.Chance
	c.won[tenth] += m.Final(final).Chance
	miss := float64(final) - outlook.Spread
	c.turns, c.bias, c.squares = c.turns+1, c.bias+miss, c.squares+miss*miss/((m.Turns(unseen)+eval.LastTurns)*m.Variance)
}

func calibrate(t *testing.T, e *eval.Evaluator) (c calibration) {
	if err := e.Calibrate(t.Context()); err != nil {
		t.Fatal(err)
	}
	for number := range *calibrationGames {
		e.PlaySelf(t.Context(), game.Luck(1, number+1), func(lead float64, unseen int, final int64) { // not the games that the model has measured
			if unseen > e.Rules.RackSize {
				c.add(e.Model, lead, unseen, final)
			}
		})
	}
	return c
}

// With -v and more -games, this prints what the model's constants are fitted by: tempoShare
// by the bias, lastTurns by the deviation, and the odds by the table.
func TestModelIsCalibrated(t *testing.T) {
	// Each limit lies just above what these 250 games give.
	for name, limits := range map[string]struct {
		gap, deviation float64
		edit           func(*game.Rules)
	}{
		"standard":      {0.025, 0.06, func(*game.Rules) {}},
		"racks of five": {0.032, 0.07, func(r *game.Rules) { r.RackSize, r.Bingo = 5, 20 }},
		"plain squares": {0.05, 0.11, func(r *game.Rules) { r.Layout, r.Bingo = game.NewLayout(15, 15), 0 }},
		"small board":   {0.035, 0.24, func(r *game.Rules) { r.Layout = game.NewLayout(9, 9) }},
		"dear tiles, twice as many": {0.036, 0.13, func(r *game.Rules) {
			r.Layout = game.NewLayout(21, 21)
			for tile := range r.Counts {
				r.Counts[tile], r.Values[tile] = 2*r.Counts[tile], 10*r.Values[tile]
			}
		}},
	} {
		t.Run(name, func(t *testing.T) {
			e := english.Evaluator(t, limits.edit)
			c, gap := calibrate(t, e), 0.0
			for tenth, count := range c.count {
				t.Logf("forecast %5.1f%%, won %5.1f%% of %.0f", 100*c.forecast[tenth]/count, 100*c.won[tenth]/count, count)
				gap += math.Abs(c.forecast[tenth]-c.won[tenth]) / c.turns
			}
			bias, deviation := c.bias/c.turns/e.Model.Score, math.Sqrt(c.squares/c.turns)
			t.Logf("%+v: mean gap %.2f%%, bias %.3f turns, deviation %.3f of that forecast", e.Model, 100*gap, bias, deviation)
			if gap > limits.gap || math.Abs(bias) > 0.07 || math.Abs(deviation-1) > limits.deviation {
				t.Error("the forecasts are off")
			}
		})
	}
}

func TestLogistic(t *testing.T) {
	for x := -200.0; x <= 200; x += 0.25 {
		if got, want := eval.Logistic(x), 1/(1+math.Exp(-x)); math.Abs(got-want) > 3e-4 || got < eval.Logistic(x-0.25) || got > 1 {
			t.Fatalf("logistic(%v) = %v, want %v and rising", x, got, want)
		}
	}
}

func TestModelStaysFiniteUnderAnyRules(t *testing.T) {
	for seed := range uint64(40) {
		g := gametest.New(seed, 7, 4)
		g.RandomEnding()
		e := &eval.Evaluator{Rules: g.Rules, Lexicon: g.Lexicon, Leaves: leave.Estimate(g.Rules, g.Lexicon)}
		if err := e.Calibrate(t.Context()); err != nil {
			t.Fatal(err)
		}
		behind, ahead := e.Model.Forecast(-1e15, 0), e.Model.Forecast(1e15, 1000)
		if !(behind.Chance < 1e-9 && ahead.Chance > 1-1e-9 && e.Model.Value(behind) < e.Model.Value(ahead)) {
			t.Fatalf("seed %d: %+v forecasts %+v and %+v", seed, e.Model, behind, ahead)
		}
	}
}
