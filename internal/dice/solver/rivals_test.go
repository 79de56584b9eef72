package solver

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/bestmove/internal/dice"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestBeat(t *testing.T) {
	// One rival has finished on 102. The other ends on 101 or 103.
	got := Beat(100, []Player{{102, []float64{1}}, {100, []float64{0, 0.25, 0, 0.75}}})
	if want := (Payoff{0, 0, 0.125, 0.625}); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	if got := Beat(200, []Player{{102, []float64{1}}}); len(got) != 0 {
		t.Errorf("a sure win has the payoff %v", got)
	}
}

// estimateError is the most by which the estimate of a rival's outlook moves the chance of beating a like card.
func estimateError(tb testing.TB, table *Table, card dice.Card) (worst float64) {
	exact, estimate := must(table.spreadFrom(tb.Context(), card, false)).Chances, must(table.Outlook(tb.Context(), card))
	for lead := -100; lead <= 100; lead += 10 {
		against := func(outlook []float64) float64 { return Beat(0, []Player{{lead, outlook}}).Mean(exact, 0) }
		worst = max(worst, math.Abs(against(estimate)-against(exact)))
	}
	return worst
}

func TestEstimatesAreClose(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 5))
	for rules := range dice.Rules(dice.RulesCount) {
		table, card := solved(t, rules), randomCard(random, rules, ExactOutlook+1)
		near(t, card, estimateError(t, table, card), 0, 0.01)

		card = randomCard(random, rules, ExactRace+1)
		payoff := Beat(0, []Player{{10, must(table.Outlook(t.Context(), card))}})
		estimate := must(table.Race(t.Context(), card, payoff, func(float64) {}))
		exact := must(table.Chase(t.Context(), card, payoff, func(float64) {}))
		near(t, card, plainTurn(rules, card, estimate), plainTurn(rules, card, exact), 0.03)
	}
}

// A seat is a card in a test's game.
type seat struct {
	card  dice.Card
	total int
}

// luck is turn, but returns by how much the rolls raised what the turn was worth.
func (s *seat) luck(random *rand.Rand, rules dice.Rules, worth Worth) float64 {
	before := plainTurn(rules, s.card, worth)
	return s.turn(random, rules, worth) - before
}

// turn plays for the worth, and returns that of its entry.
func (s *seat) turn(random *rand.Rand, rules dice.Rules, worth Worth) float64 {
	m := Moment{Rules: rules, Card: s.card, Rerolls: dice.Rerolls}
	for {
		for m.Roll.Len() < dice.InRoll {
			m.Roll += dice.Of(1 + random.IntN(dice.Faces))
		}
		best := slices.MaxFunc(m.Choices(worth), func(a, b Choice) int { return cmp.Compare(a.Value, b.Value) })
		if m.Roll, m.Rerolls = best.Keep, m.Rerolls-1; !best.Reroll {
			next, gain := rules.Write(s.card, best.Entry)
			s.card, s.total = next, s.total+gain
			return best.Value
		}
	}
}

// duel plays to win against the highest average. Its luck has a mean of exactly 0, and follows
// the result closely, so the result less the luck has the same mean with far less noise.
func duel(b *testing.B, table *Table, game int) (result, luck float64) {
	const chancePerPoint = 0.004 // roughly, early in a game; any figure leaves the mean of the luck at 0
	random, empty := rand.New(rand.NewPCG(6, uint64(game))), dice.Card{Open: table.rules.Boxes()}
	us, rival := seat{card: empty}, seat{card: empty}
	outlook := func(s seat) []float64 { return must(table.Outlook(b.Context(), s.card)) }
	payoff := func() Payoff { return Beat(us.total, []Player{{rival.total, outlook(rival)}}) }
	for turn := game % 2; us.card.Open|rival.card.Open != 0; turn++ {
		switch {
		case turn%2 == 0:
			luck += us.luck(random, table.rules, must(table.Race(b.Context(), us.card, payoff(), func(float64) {})))
		case rival.card.Open.Len() > ExactOutlook:
			luck -= chancePerPoint * rival.luck(random, table.rules, table.Worth(rival.card))
		default:
			luck -= payoff().Mean(outlook(us), 0)
			rival.turn(random, table.rules, table.Worth(rival.card))
			luck += payoff().Mean(outlook(us), 0)
		}
	}
	return float64(1+cmp.Compare(us.total, rival.total)) / 2, luck
}

// BenchmarkDuel reports how often playing to win beats playing for the average, with 95% intervals.
func BenchmarkDuel(b *testing.B) {
	table, samples := solved(b, dice.Forced), map[string][]float64{}
	for game := 0; b.Loop(); game++ {
		result, luck := duel(b, table, game)
		samples["%won"] = append(samples["%won"], 100*result)
		samples["%won-less-luck"] = append(samples["%won-less-luck"], 100*(result-luck))
	}
	for unit, values := range samples {
		n := float64(len(values))
		average, squares := sum(values)/n, 0.0
		for _, value := range values {
			squares += (value - average) * (value - average)
		}
		b.ReportMetric(average, unit)
		b.ReportMetric(1.96*math.Sqrt(squares/(n-1)/n), "±"+unit)
	}
}

func BenchmarkEstimateError(b *testing.B) {
	random, table, worst, total := rand.New(rand.NewPCG(7, 7)), solved(b, dice.Forced), 0.0, 0.0
	for b.Loop() {
		off := 100 * estimateError(b, table, randomCard(random, dice.Forced, ExactOutlook+1+random.IntN(4)))
		worst, total = max(worst, off), total+off
	}
	b.ReportMetric(total/float64(b.N), "%mean")
	b.ReportMetric(worst, "%worst")
}
