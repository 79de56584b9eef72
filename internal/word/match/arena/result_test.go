package arena

import (
	"math"
	"math/rand/v2"
	"testing"
)

func TestStudentTMatchesThePrintedTables(t *testing.T) {
	for freedom, want := range map[float64]float64{1: 12.706, 2: 4.303, 5: 2.571, 30: 2.042, 1000: 1.962} {
		if got := studentT(freedom); math.Abs(got/want-1) > 0.01 {
			t.Errorf("%v degrees of freedom: got %v, want %v", freedom, got, want)
		}
	}
}

// The games of a deal share their luck here, as they do in play.
func TestIntervalsHoldTheTruth95TimesIn100(t *testing.T) {
	const matches, edge, luck, noise = 2000, 30, 80, 60
	trueWinRate := (1 + math.Erf(edge/math.Hypot(luck, noise)/math.Sqrt2)) / 2
	random := rand.New(rand.NewPCG(1, 1))
	holds := func(m Measure, truth float64) bool { return m.Interval[0] <= truth && truth <= m.Interval[1] }
	winRates, spreads := 0, 0
	for range matches {
		var m Match
		for range 100 {
			seat := luck * random.NormFloat64()
			game := func(luck float64) [2]int64 {
				return [2]int64{int64(math.Round(edge + luck + noise*random.NormFloat64()))}
			}
			m.tally.add(tallyOf(game(seat), game(-seat)))
		}
		result := m.Result()
		if holds(result.WinRate, trueWinRate) {
			winRates++
		}
		if holds(result.Spread, edge) {
			spreads++
		}
	}
	if min(winRates, spreads) < matches*93/100 || max(winRates, spreads) > matches*97/100 {
		t.Errorf("of %d intervals, %d held the win rate and %d the spread", matches, winRates, spreads)
	}
}

func TestFewDealsClaimLittle(t *testing.T) {
	var m Match
	m.tally.add(tallyOf([2]int64{400, 300}, [2]int64{350, 340}))
	if got := m.Result(); got.WinRate != (Measure{1, nil}) || got.Spread != (Measure{55, nil}) {
		t.Errorf("one deal: %+v", got)
	}
	m.tally.add(m.tally)
	if got := m.Result().WinRate.Interval; got[0] > 0.5 || got[1] != 1 {
		t.Errorf("four wins in a row give %v", got)
	}
}

func TestHugeScoresKeepATrueInterval(t *testing.T) {
	width := func(scale int64) float64 {
		var m Match
		for _, lead := range []int64{100, 250, 40, 310} {
			m.tally.add(tallyOf([2]int64{lead * scale, 0}, [2]int64{0, 0}))
		}
		bounds := m.Result().Spread.Interval
		return (bounds[1] - bounds[0]) / float64(scale)
	}
	if ordinary, huge := width(1), width(1e8); math.Abs(huge-ordinary) > 0.001 || ordinary < 100 {
		t.Errorf("scaled back, the interval of huge scores is %v wide, and that of ordinary ones %v", huge, ordinary)
	}
}
