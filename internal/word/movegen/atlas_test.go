package movegen

import (
	"testing"

	"example.com/bestmove/internal/word/game"
	"example.com/bestmove/internal/word/gametest"
)

func TestAtlasChartsOnlyWhatRepaysIt(t *testing.T) {
	rules, lex := gametest.Toy()
	price := NewAtlas(lex, 0).price
	for _, test := range []struct {
		name                         string
		candidates, played, prospect int
		charts                       int // the first position's, then the candidates'
	}{
		{"a few playouts", 1, price - 1, price - 1, 0},
		{"a few for each of many", 3, price / 2, 1, 1},
		{"a run that is nearly over", 3, 2 * price, price - 1, 1},
		{"a long run ahead", 3, 1, price, 4},
		{"too many to keep", 2 * mostCharts, 1, price, mostCharts},
	} {
		atlas, board := NewAtlas(lex, test.candidates), NewBoard(rules, lex, rules.NewBoard())
		used := map[*chart]bool{nil: true}
		for range test.played {
			for candidate := range test.candidates {
				atlas.Expect(1)
				atlas.Play(board, candidate, &game.Move{}, test.prospect)
				used[board.firstChart], used[board.lineChart] = true, true
				board.Undo()
			}
		}
		if got := len(used) - 1; got != test.charts {
			t.Errorf("%s: %d charts, want %d", test.name, got, test.charts)
		}
	}
}
