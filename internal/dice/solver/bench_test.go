package solver

import (
	"fmt"
	"runtime"
	"testing"

	"example.com/bestmove/internal/dice"
)

// It sets the cores itself, as under -cpu 1,2 the first b.Loop runs with the wrong number.
// B/op bounds the memory that a solve needs.
func BenchmarkSolve(b *testing.B) {
	for rules := range dice.Rules(dice.RulesCount) {
		for _, cores := range []int{1, 2} {
			b.Run(fmt.Sprintf("%s/cores=%d", rules, cores), func(b *testing.B) {
				defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(cores))
				b.ReportAllocs()
				for b.Loop() {
					if _, err := Solve(b.Context(), rules); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}

// The cards are those of a game that is on course for 250, filled from the top.
func BenchmarkChase(b *testing.B) {
	for _, filled := range []int{0, 1, 2, 3} {
		b.Run(fmt.Sprint(13-filled, "open"), func(b *testing.B) {
			card := dice.Card{Open: dice.Forced.Boxes() >> filled << filled, Upper: 3 * filled * (filled + 1) / 2}
			for b.Loop() {
				if _, err := chaseIn[float32](b.Context(), gameOf(dice.Forced), card, Need(250-card.Upper), func(float64) {}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func BenchmarkSpread(b *testing.B) {
	table := solved(b, dice.Forced)
	for b.Loop() {
		if _, err := table.spreadFrom(b.Context(), dice.Card{Open: dice.Forced.Boxes()}, false); err != nil {
			b.Fatal(err)
		}
	}
}
