package solve_test

import (
	"context"
	"fmt"
	"math"
	"testing"

	"example.com/bestmove/solve"
)

// tinyConfig has racks of three, and eleven tiles that are each worth a point but for the Q.
func tinyConfig() solve.Config {
	config := smallConfig()
	config.Bonus = lines("bonus.csv", ",,,, ,,,, ,,,, ,,,, ,,,,")
	config.Scores = lines("scores.properties", "A=1 C=1 E=1 Q=10 S=1 T=1")
	config.Tiles = lines("tiles.properties", "A=3 C=1 E=2 Q=1 S=2 T=2 ?=0")
	config.RackSize, config.Bingo = 3, new(20)
	return config
}

func TestWinWeighsExchangesAndThePass(t *testing.T) {
	position := catPosition(t, "QVVAS")
	result := must(position.Win(t.Context(), solve.WinOptions{Iterations: 40, Only: []string{"exchange qv", "-VQ", "PASS", "-", "3B CATS", "exch AS"}}))
	actions := map[string]solve.Action{}
	for _, prospect := range result.BestMove {
		actions[prospect.String()] = prospect.Action
		if prospect.Iterations != 40 {
			t.Errorf("%s had %d iterations", prospect, prospect.Iterations)
		}
	}
	wantText(t, fmt.Sprint(len(result.BestMove), actions), "4 map[3B CATS:3B CATS exchange AS:exchange AS exchange QV:exchange QV pass:pass]")
	wantText(t, actions["exchange QV"].Leave+" "+actions["pass"].Leave+" "+actions["3B CATS"].Leave, "ASV AQSVV AQVV")

	// With no play, the answer is an exchange and not an empty list.
	result = must(catPosition(t, "QVVVWWJ").Win(t.Context(), solve.WinOptions{Iterations: 40}))
	if result.LegalMoves != 0 || len(result.BestMove) != 5 || result.BestMove[0].Kind != "exchange" {
		t.Errorf("got %+v", result)
	}
}

func TestWinRefuses(t *testing.T) {
	game := open(t, tinyConfig())
	for _, test := range []struct {
		cgp     string
		options solve.WinOptions
		want    string
	}{
		{"5/5/5/5/5 AQS/ 0/0 0", solve.WinOptions{Only: []string{"-QQ"}}, "the rack AQS does not hold QQ"},
		{"5/5/5/5/5 AQS/ 0/0 0", solve.WinOptions{Only: []string{"exchange"}}, "name the tiles"},
		{"5/5/5/5/5 AQS/ 0/0 0", solve.WinOptions{Only: []string{"-Z"}}, "not a legal exchange"},
		{"5/5/1CAT1/5/5 AQS/ 0/0 0", solve.WinOptions{Only: []string{"-Q"}}, "at least 3 tiles, and it has 2"},
		{"5/5/5/5/5 AQS/ 0/0 0", solve.WinOptions{Only: []string{"3B QA"}}, "not in the word list"},
		{"5/5/5/5/5 AQS/ 0/0 0", solve.WinOptions{Plies: 101}, "plies must be from 1 to 100"},
		{"5/5/5/5/5 AQS/ 0/0 0", solve.WinOptions{Time: -1}, "the time cannot be"},
		{"5/5/5/5/5 AQS/ 0/0 6", solve.WinOptions{}, "the game is over"},
		{"5/5/5/5/5 / 0/0 0", solve.WinOptions{}, "the rack is empty"},
	} {
		_, err := must(game.Position(solve.Source{CGP: test.cgp})).Win(t.Context(), test.options)
		wantInputError(t, err, test.want)
	}
	_, err := must(game.Position(solve.Source{Rack: "A", Scores: &[2]int64{math.MaxInt64, -1}})).Win(t.Context(), solve.WinOptions{})
	wantInputError(t, err, "too large")
	_, err = catPosition(t, "AS").Best(t.Context(), solve.Options{Only: []string{"pass"}})
	wantInputError(t, err, "only the win strategy")
}

func TestWinPassesToEndAGameThatItLeads(t *testing.T) {
	game := open(t, smallConfig())
	best := func(scores string) solve.Prospect {
		position := must(game.Position(solve.Source{CGP: "5/5/1CAT1/5/5 AEESSTT/ " + scores + " 5"}))
		return must(position.Win(t.Context(), solve.WinOptions{Iterations: 200, Only: []string{"pass", "3B CATS"}})).BestMove[0]
	}
	// No rack is worth less than 5, so a lead of 3 outlasts our 7 points.
	if ahead := best("3/0"); ahead.Kind != "pass" || ahead.Win != 1 {
		t.Errorf("ahead: %s wins %v", ahead, ahead.Win)
	}
	if behind := best("0/50"); behind.Kind != "play" {
		t.Errorf("behind: %s wins %v", behind, behind.Win)
	}
}

func TestWinSolvesAnEndgame(t *testing.T) {
	// They hold AQ. Going out with SEA and SCAT earns 3+4, the bingo and twice 11.
	position := must(open(t, tinyConfig()).Position(solve.Source{CGP: "TES2/5/1CAT1/5/5 AES/ 10/58 0"}))
	result := must(position.Win(t.Context(), solve.WinOptions{Solutions: 1}))
	best := result.BestMove[0]
	wantText(t, fmt.Sprintln(result.Endgame, result.Proven, best.Line, best.Score, best.Spread, best.Win), "true true [A3 SEA] 27 1 1\n")

	result = must(position.Win(t.Context(), solve.WinOptions{Only: []string{"pass"}}))
	if line := result.BestMove[0].Line; len(line) < 3 || line[0].Leave != "AES" || line[1].Leave != "Q" && line[1].Leave != "AQ" {
		t.Errorf("the line after a pass is %#v", line)
	}
}

func TestWinReportsAndCanBeCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	position := catPosition(t, "AEST")
	options := solve.WinOptions{Iterations: 1e9, Progress: func(standings solve.WinResult) {
		if !standings.Partial {
			t.Error("the standings are not marked partial")
		}
		cancel()
	}}
	if result := must(position.Win(ctx, options)); !result.Partial || len(result.BestMove) == 0 {
		t.Errorf("cancelled on the way: %+v", result)
	}
	if result := must(position.Win(ctx, options)); !result.Partial || len(result.BestMove) != 0 || len(result.HighestScore) == 0 {
		t.Errorf("cancelled from the start: %+v", result)
	}
}
