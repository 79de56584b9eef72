package solver

import (
	"cmp"
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"runtime"
	"slices"
	"testing"

	"example.com/bestmove/internal/dice"
)

var tables = map[dice.Rules]*Table{}

func solved(t testing.TB, rules dice.Rules) *Table {
	t.Helper()
	if tables[rules] == nil {
		table, err := Solve(t.Context(), rules)
		if err != nil {
			t.Fatal(err)
		}
		tables[rules] = table
	}
	return tables[rules]
}

func near(t *testing.T, what any, got, want, tolerance float64) {
	t.Helper()
	if !(math.Abs(got-want) <= tolerance) {
		t.Errorf("%+v: got %.12g, want %.12g", what, got, want)
	}
}

func randomCard(random *rand.Rand, rules dice.Rules, open int) (card dice.Card) {
	for _, box := range random.Perm(rules.Boxes().Len())[:open] {
		card.Open |= 1 << box
	}
	for box := range (dice.UpperSection &^ card.Open).All() {
		card.Upper += box.Face() * (1 + random.IntN(dice.InRoll))
	}
	card.Fifty = rules.HasJoker() && !card.Open.Has(dice.Yahtzee) && random.IntN(2) == 0
	return card
}

// plainTurn is the value of a turn with no vector machine, floor or upper classes.
func plainTurn(rules dice.Rules, card dice.Card, worth Worth) (mean float64) {
	values := handValues(dice.Rerolls, func(roll dice.Dice) (best float64) {
		for box := range rules.Allowed(card, roll).All() {
			best = max(best, worth(rules.Entry(card, roll, box)))
		}
		return best
	})
	for roll, hand := range theLattice().hands[:rollCount] {
		mean += values.best[roll] * float64(hand.ways) / rollWays
	}
	return mean
}

func TestPublishedExpectedScores(t *testing.T) {
	for rules, want := range map[dice.Rules]float64{
		dice.Forced: 254.5877287345, dice.Free: 254.5896094820, dice.Plain: 245.8707745141, dice.Yatzy: 248.4399893779,
	} {
		near(t, rules, solved(t, rules).Expected(dice.Card{Open: rules.Boxes()}), want, 1e-9)
	}
}

func TestEachValueFollowsFromTheNext(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for i := range 4000 {
		rules := dice.Rules(i % dice.RulesCount)
		table, card := solved(t, rules), randomCard(random, rules, 1+random.IntN(rules.Boxes().Len()))
		near(t, card, table.Expected(card), plainTurn(rules, card, table.Worth(card)), 1e-10)
	}
}

func TestThreadsChangeNothing(t *testing.T) {
	want := solved(t, dice.Plain)
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(7))
	if got, err := Solve(t.Context(), dice.Plain); err != nil || !slices.Equal(got.values, want.values) {
		t.Errorf("the table differs on seven threads (%v)", err)
	}
}

func TestGamesAverageTheExpectedScore(t *testing.T) {
	const games, deviation = 1000, 60
	random, table, total := rand.New(rand.NewPCG(2, 2)), solved(t, dice.Forced), 0
	for range games {
		total += playGame(random, table)
	}
	near(t, "mean", float64(total)/games, 254.5877, 3*deviation/math.Sqrt(games))
}

func playGame(random *rand.Rand, table *Table) (total int) {
	m := Moment{Rules: table.rules, Card: dice.Card{Open: table.rules.Boxes()}, Rerolls: dice.Rerolls}
	for m.Card.Open != 0 {
		for m.Roll.Len() < dice.InRoll {
			m.Roll += dice.Of(1 + random.IntN(dice.Faces))
		}
		best := slices.MaxFunc(m.Choices(table.Worth(m.Card)), func(a, b Choice) int { return cmp.Compare(a.Value, b.Value) })
		if m.Roll, m.Rerolls = best.Keep, m.Rerolls-1; !best.Reroll {
			next, gain := m.Rules.Write(m.Card, best.Entry)
			m.Card, m.Rerolls, total = next, dice.Rerolls, total+gain
		}
	}
	return total
}

func TestChaseAgreesWithPlainRecursion(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 3))
	for i := range 48 {
		rules := dice.Rules(i % dice.RulesCount)
		type position struct {
			card dice.Card
			need int
		}
		known := map[position]float64{}
		var after func(dice.Card, int) Worth
		after = func(card dice.Card, need int) Worth {
			return func(entry dice.Entry) float64 {
				next, gain := rules.Write(card, entry)
				p := position{next, need - gain}
				if p.need <= 0 {
					return 1
				}
				if _, ok := known[p]; !ok {
					known[p] = plainTurn(rules, p.card, after(p.card, p.need))
				}
				return known[p]
			}
		}
		card := randomCard(random, rules, 1+random.IntN(4))
		need := random.IntN(3*int(solved(t, rules).Expected(card))+20) - 3
		got, err := Chase(t.Context(), rules, card, need, func(float64) {})
		if err != nil {
			t.Fatal(err)
		}
		plainTurn(rules, card, func(entry dice.Entry) float64 { // visits every legal entry
			near(t, []any{rules, card, need, entry}, got(entry), after(card, need)(entry), 1e-12)
			return 0
		})
	}
}

func TestSinglePrecisionIsGoodToFiveDigits(t *testing.T) {
	card := dice.Card{Open: dice.Forced.Boxes() &^ 0b1111, Upper: 30}
	single, errSingle := chaseIn[float32](t.Context(), gameOf(dice.Forced), card, 240, func(float64) {})
	double, errDouble := chaseIn[float64](t.Context(), gameOf(dice.Forced), card, 240, func(float64) {})
	if err := errors.Join(errSingle, errDouble); err != nil || slices.Max(double) < 0.1 {
		t.Fatal(double, err)
	}
	for entry, want := range double {
		near(t, entry, single[entry], want, 5e-6*want)
	}
}

func TestSpreadHasTheTablesMean(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 4))
	for i := range 20 {
		table := solved(t, dice.Rules(i%dice.RulesCount))
		card := randomCard(random, table.rules, 1+random.IntN(6))
		spread, err := table.spreadFrom(t.Context(), card)
		if err != nil {
			t.Fatal(err)
		}
		mean := 0.0
		for score, chance := range spread.Chances {
			mean += float64(score) * chance
		}
		near(t, card, sum(spread.Chances), 1, 1e-12)
		near(t, card, mean, table.Expected(card), 1e-8)
	}
}

func TestCancelling(t *testing.T) {
	t.Setenv("BESTMOVE_CACHE", t.TempDir())
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	_, errChase := Chase(ctx, dice.Forced, dice.Card{Open: dice.Forced.Boxes()}, 250, func(float64) { cancel() })
	_, _, errLoad := Load(ctx, dice.Forced)
	_, errSpread := solved(t, dice.Forced).Spread(ctx)
	for _, err := range []error{errChase, errLoad, errSpread} {
		if !errors.Is(err, context.Canceled) {
			t.Errorf("got %v", err)
		}
	}
}
