package movegen

import (
	"testing"

	"example.com/bestmove/internal/word/game"
	"example.com/bestmove/internal/word/gametest"
	"example.com/bestmove/internal/word/lexicon"
)

func TestAChartNarrowsWhatStandsBesideAPhony(t *testing.T) {
	const a, b, c, d, e = 1, 2, 3, 4, 5
	rules, _ := gametest.Toy()
	position := rules.NewBoard()
	position.Play(game.NewMove(game.Square{Row: 0, Col: 1}, game.Across, []game.Tile{a, b}, 0))
	position.Play(game.NewMove(game.Square{Row: 2, Col: 1}, game.Across, []game.Tile{e, e}, 0))
	board := NewBoard(rules, gametest.Index([][]game.Tile{{c, a, b, d}, {a, b, e, a}}, rules.Alphabet.Size()), position)
	board.use(board.chart(fewWords))
	for _, test := range []struct {
		row, col int
		want     lexicon.Letters
	}{{0, 0, lexicon.Only(c)}, {0, 3, lexicon.Only(d) | lexicon.Only(e)}, {2, 0, 0}, {2, 3, 0}} {
		got, blocked := board.lanes[test.row].cells[test.col].allowed, board.masks[test.row].blocked>>test.col&1 != 0
		if got != test.want || blocked != (test.want == 0) {
			t.Errorf("square %d,%d allows %b (blocked: %t), want %b", test.row, test.col, got, blocked, test.want)
		}
	}
	for lane, masks := range board.masks {
		if masks.changed[sinceFirst] != 0 {
			t.Errorf("lane %d counts as changed, so that the chart is of no use there", lane)
		}
	}
}
