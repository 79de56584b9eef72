package solver

import (
	"fmt"
	"testing"

	"example.com/bestmove/internal/dice"
)

func BenchmarkSolve(b *testing.B) {
	for rules := range dice.Rules(dice.RulesCount) {
		b.Run(rules.String(), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				tb, err := Solve(b.Context(), rules)
				if err != nil {
					b.Fatal(err)
				}
				b.ReportMetric(tb.Expected(dice.Card{Open: rules.Boxes()}), "ev")
				b.ReportMetric(float64(tb.upper.count), "classes")
			}
		})
	}
}

func BenchmarkChase(b *testing.B) {
	for _, need := range []int{200, 250, 300} {
		b.Run(fmt.Sprint(need), func(b *testing.B) {
			for b.Loop() {
				if _, err := chaseIn[float32](b.Context(), gameOf(dice.Forced), dice.Card{Open: dice.Forced.Boxes()}, need, func(float64) {}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
