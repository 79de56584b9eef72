package arena

import (
	"testing"

	"example.com/bestmove/internal/word/game"
	"example.com/bestmove/internal/word/match/selfplay"
	"example.com/bestmove/internal/word/search/formula"
	"example.com/bestmove/internal/word/setup"
)

// BenchmarkFormulaShortcut tells how much of the formula's own value a turn loses when it is chosen
// as in the table of docs/arena.md, and not with the main job's defaults. Fresh deals judge the two.
func BenchmarkFormulaShortcut(b *testing.B) {
	english, err := setup.Open(b.Context(), setup.Choices{})
	if err != nil {
		b.Fatal(err)
	}
	defer english.Close()
	lex, release, _ := english.Lexicon()
	defer release()
	rules := english.Rules()
	quick, full := Formula(rules, lex, 100, 50).NewPlayer(), Formula(rules, lex, 1000, 0).NewPlayer()
	table, turns, same, loss := selfplay.New(rules, lex), 0, 0, 0.0
	for ; b.Loop(); turns++ {
		if turns == 0 || table.Over() {
			table.Deal(selfplay.Random(0, turns))
		}
		view := table.View()
		hasty, _ := quick(b.Context(), view, uint64(3*turns))
		best, _ := full(b.Context(), view, uint64(3*turns+1))
		if hasty == best {
			same++
		} else {
			unseen, _ := rules.Unseen(view.Board, view.Rack)
			problem := formula.Problem{Rules: rules, Lexicon: lex, Board: view.Board, Rack: view.Rack, Unseen: unseen}
			value := func(move game.Move) float64 {
				return formula.Run(b.Context(), problem, []game.Move{move}, formula.Options{Solutions: 1, Iterations: 2000, Seed: uint64(3*turns + 2)}).Best[0].Value
			}
			loss += value(best.Move) - value(hasty.Move)
		}
		table.Take(best)
	}
	b.ReportMetric(loss/float64(turns), "loss/turn")
	b.ReportMetric(100*float64(same)/float64(turns), "%same")
}
