package solver

import (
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
		s := seat{card: dice.Card{Open: table.rules.Boxes()}}
		for s.card.Open != 0 {
			s.turn(random, table.rules, table.Worth(s.card))
		}
		total += s.total
	}
	near(t, "mean", float64(total)/games, 254.5877, 3*deviation/math.Sqrt(games))
}

func TestChaseAgreesWithPlainRecursion(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 3))
	for i := range 48 {
		rules := dice.Rules(i % dice.RulesCount)
		table, card := solved(t, rules), randomCard(random, rules, 1+random.IntN(4))
		payoff := Need(random.IntN(3*int(table.Expected(card))+20) - 3)
		if i%3 == 0 && card.Open.Len() < 4 {
			outlook, _ := table.Outlook(t.Context(), randomCard(random, rules, card.Open.Len()))
			payoff = Beat(30, []Player{{random.IntN(60), outlook}})
		}
		type position struct {
			card   dice.Card
			gained int
		}
		known := map[position]float64{}
		var after func(dice.Card, int) Worth
		after = func(card dice.Card, gained int) Worth {
			return func(entry dice.Entry) float64 {
				next, gain := rules.Write(card, entry)
				p := position{next, gained + gain}
				if p.gained >= len(payoff) {
					return 1
				}
				if next.Open == 0 {
					return payoff[p.gained]
				}
				if _, ok := known[p]; !ok {
					known[p] = plainTurn(rules, p.card, after(p.card, p.gained))
				}
				return known[p]
			}
		}
		got, err := table.Chase(t.Context(), card, payoff, func(float64) {})
		if err != nil {
			t.Fatal(err)
		}
		plainTurn(rules, card, func(entry dice.Entry) float64 { // visits every legal entry
			near(t, []any{rules, card, len(payoff), entry}, got(entry), after(card, 0)(entry), 1e-12)
			return 0
		})
	}
}

func TestSinglePrecisionIsGoodToFiveDigits(t *testing.T) {
	card := dice.Card{Open: dice.Forced.Boxes() &^ 0b1111, Upper: 30}
	single, errSingle := chaseIn[float32](t.Context(), gameOf(dice.Forced), card, Need(240), func(float64) {})
	double, errDouble := chaseIn[float64](t.Context(), gameOf(dice.Forced), card, Need(240), func(float64) {})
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
		spread, err := table.spreadFrom(t.Context(), card, false)
		if err != nil {
			t.Fatal(err)
		}
		near(t, card, sum(spread.Chances), 1, 1e-12)
		near(t, card, mean(spread.Chances), table.Expected(card), 1e-8)
	}
}

func TestCancelling(t *testing.T) {
	t.Setenv("BESTMOVE_CACHE", t.TempDir())
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	_, errChase := solved(t, dice.Forced).Chase(ctx, dice.Card{Open: dice.Forced.Boxes()}, Need(250), func(float64) { cancel() })
	_, _, errLoad := Load(ctx, dice.Forced)
	_, errSpread := solved(t, dice.Forced).Spread(ctx)
	_, errRace := solved(t, dice.Forced).Race(ctx, dice.Card{Open: dice.Forced.Boxes() - 7}, Need(250), func(float64) {})
	for _, err := range []error{errChase, errRace, errLoad, errSpread} {
		if !errors.Is(err, context.Canceled) {
			t.Errorf("got %v", err)
		}
	}
}
