package solve_test

import (
	"context"
	"fmt"
	"testing"

	"example.com/bestmove/solve"
)

// catEndgame has the tiles of CAT and the given ones, and no more.
func catEndgame(t *testing.T, tiles string, source solve.Source) *solve.Position {
	t.Helper()
	config := smallConfig()
	config.Tiles = lines("tiles.properties", "A=1 C=1 T=1 ?=0 "+tiles)
	config.Scores = lines("scores.properties", "A=1 C=3 T=1 E=1 S=1 Q=10 V=4")
	if source.CGP == "" {
		source.Board = lines("board.txt", catBoard)
	}
	return must(open(t, config).Position(source))
}

func TestEndgameCountsStuckTilesAndScores(t *testing.T) {
	position := catEndgame(t, "S=1 V=1 Q=1 E=0", solve.Source{Rack: "SV", Scores: &[2]int64{10, 30}})
	result := must(position.Endgame(t.Context(), solve.EndgameOptions{Only: []string{"pass", "3b cats"}}))
	wantText(t, result.Lines[0], "{[3B CATS pass pass pass pass pass pass] 6 12 -8}")
	wantText(t, result.Lines[1].Actions[:3], "[pass pass 3A SCAT]")
	wantText(t, fmt.Sprint(result.OpponentRack, " ", result.Lines[0].Actions[1].Leave, " ", result.Proven, result.Partial), "Q Q true false")
}

func TestEndgameCountsEarlierPasses(t *testing.T) {
	position := catEndgame(t, "S=1 V=1 Q=1 E=0", solve.Source{CGP: "5/5/1CAT1/5/5 SV/Q 0/0 5"})
	result := must(position.Endgame(t.Context(), solve.EndgameOptions{Only: []string{"pass"}}))
	wantText(t, result.Lines, "[{[pass] 5 5 5}]")
}

func TestCancelledEndgameIsPartial(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	result := must(catEndgame(t, "S=2 E=2 V=1 Q=1", solve.Source{Rack: "EQS"}).Endgame(ctx, solve.EndgameOptions{}))
	wantText(t, fmt.Sprint(len(result.Lines), result.Proven, result.Partial), "1 false true")
}

func TestImpossibleEndgames(t *testing.T) {
	for _, c := range []struct {
		tiles     string
		source    solve.Source
		options   solve.EndgameOptions
		isEndgame bool
		want      string
	}{
		{"E=8", solve.Source{}, solve.EndgameOptions{}, false, "the bag still holds 1 of the 8 unseen tiles"},
		{"E=0", solve.Source{}, solve.EndgameOptions{}, false, "the game is over"},
		{"E=7", solve.Source{OpponentRack: "EQ"}, solve.EndgameOptions{}, true, `given as EQ, but the set has no further Q`},
		{"E=1", solve.Source{}, solve.EndgameOptions{Only: []string{"exchange S"}}, true, "the bag must hold at least 7 tiles, and it has 0"},
		{"E=1", solve.Source{}, solve.EndgameOptions{Only: []string{"1A S"}}, true, "touches no tile"},
		{"E=1", solve.Source{}, solve.EndgameOptions{TableMB: -1}, true, "the table must have"},
		{"E=1", solve.Source{}, solve.EndgameOptions{Time: -1}, true, "the time cannot be"},
		{"E=1", solve.Source{}, solve.EndgameOptions{Threads: -1}, true, "threads must be"},
	} {
		c.source.Rack = "S"
		position := catEndgame(t, "S=1 Q=0 V=0 "+c.tiles, c.source)
		_, err := position.Endgame(t.Context(), c.options)
		if wantInputError(t, err, c.want); position.IsEndgame() != c.isEndgame {
			t.Errorf("with %s, IsEndgame is not %v", c.tiles, c.isEndgame)
		}
	}
}
