package arena

import (
	"testing"

	"example.com/bestmove/internal/word/game"
	"example.com/bestmove/internal/word/search/formula"
	"example.com/bestmove/internal/word/setup/english"
	"example.com/bestmove/internal/word/strategy"
)

// BenchmarkFormulaShortcut tells how much of the formula's own value a turn loses when it is chosen
// as in the table of docs/arena.md, and not with the main job's defaults. Fresh deals judge the two.
func BenchmarkFormulaShortcut(b *testing.B) {
	e := english.Evaluator(b)
	quick, full := strategy.Formula(e.Lexicon, 100, 50).NewPlayer(), strategy.Formula(e.Lexicon, 1000, 0).NewPlayer()
	var state game.State
	turns, same, loss := 0, 0, 0.0
	for ; b.Loop(); turns++ {
		if turns == 0 || state.End() != game.NotOver {
			state = e.Rules.Deal(game.Luck(0, turns))
		}
		view := new(state.View())
		hasty, _ := quick(b.Context(), view, uint64(3*turns))
		best, _ := full(b.Context(), view, uint64(3*turns+1))
		if hasty == best {
			same++
		} else {
			value := func(move game.Move) float64 {
				return formula.Run(b.Context(), e.Lexicon, view, []game.Move{move}, formula.Options{Solutions: 1, Iterations: 2000, Seed: uint64(3*turns + 2)}).Best[0].Value
			}
			loss += value(best.Move) - value(hasty.Move)
		}
		state = state.After(best)
	}
	b.ReportMetric(loss/float64(turns), "loss/turn")
	b.ReportMetric(100*float64(same)/float64(turns), "%same")
}
