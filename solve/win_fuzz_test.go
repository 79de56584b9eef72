package solve_test

import (
	"errors"
	"testing"

	"example.com/bestmove/solve"
)

func tinyGame(f *testing.F) *solve.Game {
	game := must(solve.Open(f.Context(), tinyConfig()))
	f.Cleanup(func() { game.Close() })
	return game
}

func FuzzWinOnly(f *testing.F) {
	position := must(tinyGame(f).Position(solve.Source{Rack: "AQT"}))
	for _, seed := range []string{"pass", "-", "-QA", "exchange  t", "exch [Q]?", "3C AT", "--"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		result, err := position.Win(t.Context(), solve.WinOptions{Iterations: 1, Only: []string{text}})
		if err != nil {
			wantInputError(t, err, "")
			return
		}
		again := must(position.Win(t.Context(), solve.WinOptions{Iterations: 1, Only: []string{result.BestMove[0].String()}}))
		if again.BestMove[0].Action != result.BestMove[0].Action {
			t.Errorf("%s reads back as %s", result.BestMove[0], again.BestMove[0])
		}
	})
}

func FuzzReview(f *testing.F) {
	game := tinyGame(f)
	f.Add(">a: ACT 3B CAT +23 23\n>b: AES E3 SEA +27 27\n>a: 5B AES. +24 47\n>a: (QT) +22 69\n>b: QT - +0 27\n>a: Q 1A Q +0 0\n")
	f.Add(">a: AQT 3C QAT +32 32\n>a: -- -32 0\n>b: -2 +0 0\n>a: AQT -AQT +0 0\n>a: QQQQ 1A QQ +0 0\n>b: ??? 2A ca +0 0\n")
	f.Fuzz(func(t *testing.T, text string) {
		review, err := game.Review(t.Context(), solve.File{Data: []byte(text)}, solve.ReviewOptions{Iterations: 1, Threads: 1})
		if err != nil && !errors.Is(err, solve.ErrInput) || review.Partial {
			t.Fatalf("partial %v, error %v", review.Partial, err)
		}
		for _, turn := range review.Turns {
			if chance := turn.FirstPlayerWin; (turn.Judgement == nil) == (turn.Skipped == "") || !(chance >= 0 && chance <= 1) {
				t.Errorf("turn %+v", turn)
			}
		}
	})
}
