package train

import (
	"testing"

	"example.com/bestmove/internal/word/eval/leave"
	"example.com/bestmove/internal/word/game"
	"example.com/bestmove/internal/word/setup"
)

func BenchmarkGame(b *testing.B) {
	english := must(setup.Open(b.Context(), setup.Choices{}))
	defer english.Close()
	lex, release, _ := english.Lexicon()
	defer release()
	rules := english.Rules()
	table, _, _ := leave.Choose(nil, rules, lex)
	s, c, games, racks := newSurveyor(rules, lex, table), newCensus(table.Origin(), mostGroups), 0, 0
	for ; b.Loop(); games++ {
		samples := s.play(b.Context(), game.Luck(0, games))
		c.add(samples)
		racks += len(samples)
	}
	b.ReportMetric(float64(b.Elapsed().Microseconds())/float64(racks), "µs/rack")
}
