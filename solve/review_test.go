package solve_test

import (
	"bytes"
	"context"
	"fmt"
	"reflect"
	"strings"
	"testing"

	"example.com/bestmove/solve"
)

func record(events ...string) solve.File {
	return solve.File{Name: "game.gcg", Data: []byte("#player1 ann Ann\n#player2 bob Bob\n" + strings.Join(events, "\n") + "\n")}
}

func reviewOf(t *testing.T, config solve.Config, events ...string) solve.Review {
	t.Helper()
	return must(open(t, config).Review(t.Context(), record(events...), solve.ReviewOptions{Iterations: 100}))
}

func TestReviewFindsAMissedBingo(t *testing.T) {
	config := tinyConfig()
	config.Tiles = lines("tiles.properties", "A=9 C=3 E=9 Q=1 S=6 T=6 ?=0")
	review := reviewOf(t, config, ">ann: ACT 3C AT +2 2")
	j := review.Turns[0].Judgement
	if j.MissedBingo == nil || j.MissedBingo.Score != 23 || j.Best.Score != 23 || j.IsBest || j.WinLoss < 0.1 || j.SpreadLoss < 10 {
		t.Fatalf("got %+v", j)
	}
	wantText(t, fmt.Sprint(review.Mistakes, review.Players[0].Judged, review.Players[0].Best, review.Players[0].WinLoss), fmt.Sprint("[1] 1 0 ", j.WinLoss))

	// The best move is the same move when it is played down.
	down := reviewOf(t, config, fmt.Sprintf(">ann: ACT C%d %s +23 23", j.Best.Position[1]-'A'+1, j.Best.Word)).Turns[0]
	if !down.Judgement.IsBest || down.Judgement.Win != j.Best.Win || down.FirstPlayerWin != j.Best.Win {
		t.Errorf("%s: %+v", down.Played, down.Judgement)
	}
}

func TestReviewOfPhonies(t *testing.T) {
	stood := reviewOf(t, tinyConfig(), ">ann: AQT 3C QAT +32 32").Turns[0]
	if j := stood.Judgement; fmt.Sprint(stood.Phonies) != "[QAT]" || j.IsBest || j.Win <= j.Best.Win || j.WinLoss != 0 || j.SpreadLoss != 0 {
		t.Errorf("a phony that stood: %v, %+v", stood.Phonies, j)
	}
	withdrawn := reviewOf(t, tinyConfig(), ">ann: AQT 3C QAT +32 32", ">ann: AQT -- -32 0").Turns[0]
	pass := reviewOf(t, tinyConfig(), ">ann: AQT - +0 0").Turns[0]
	if !withdrawn.Withdrawn || withdrawn.Played.Word != "QAT" || !reflect.DeepEqual(withdrawn.Judgement, pass.Judgement) {
		t.Errorf("a withdrawn play has %+v, and a pass %+v", withdrawn.Judgement, pass.Judgement)
	}

	// The phony goes out, and earns twice Bob's Q and T.
	last := reviewOf(t, tinyConfig(), ">ann: ACT 3B CAT +23 23", ">bob: AES E3 SEA +27 27", ">ann: AES 5B AES. +24 47").Turns[2]
	wantText(t, fmt.Sprint(last.Phonies, last.Judgement.Proven, last.Judgement.Spread), fmt.Sprint("[AESA] true ", 47+2*11-27))
}

func TestReviewSaysWhyATurnIsNotJudged(t *testing.T) {
	for event, want := range map[string]string{
		">bob: 3B ...S +4 4":      "the rack is not recorded",
		">bob: S 3B ...S +4 4":    "only part of the rack is recorded",
		">bob: AEQS 3B ...S +4 4": "the rack has too many tiles",
		">bob: AEQ 3B ...S +4 4":  "the rack AEQ does not hold S",
		">bob: AEQ -Q +0 0":       "the bag must hold at least 3 tiles, and it has 2",
	} {
		turn := reviewOf(t, tinyConfig(), ">ann: ACT 3B CAT +23 23", event).Turns[1]
		if turn.Judgement != nil || turn.Skipped != want || turn.FirstPlayerWin <= 0.5 {
			t.Errorf("%s: %+v", event, turn)
		}
	}
}

func TestReviewOfAnExchangeOfUnknownTiles(t *testing.T) {
	hidden := reviewOf(t, smallConfig(), ">ann: AEQSTTE -1 +0 0").Turns[0]
	wantText(t, hidden.Played, "exchange 1")
	for _, tile := range "AEQST" {
		if shown := reviewOf(t, smallConfig(), fmt.Sprintf(">ann: AEQSTTE -%c +0 0", tile)).Turns[0]; reflect.DeepEqual(shown.Judgement, hidden.Judgement) {
			return
		}
	}
	t.Errorf("no exchange of one tile has the figures %+v", hidden.Judgement)
}

func TestReviewWritesItsNotesOnce(t *testing.T) {
	game, options := open(t, tinyConfig()), solve.ReviewOptions{Iterations: 50}
	file := record(">ann: ACT 3C AT +2 2", "#note Mine.", ">bob: 3B E.. +3 3")
	noted := must(game.Review(t.Context(), file, options)).GCG
	var kept []string
	for line := range strings.Lines(string(noted)) {
		if !strings.HasPrefix(strings.TrimPrefix(line, "#note "), "bestmove: ") {
			kept = append(kept, line)
		}
	}
	if strings.Join(kept, "") != string(file.Data) || !bytes.Contains(noted, []byte("Missed the bingo")) || !bytes.Contains(noted, []byte("Not judged")) {
		t.Errorf("got\n%s", noted)
	}
	wantText(t, string(must(game.Review(t.Context(), solve.File{Data: noted}, options)).GCG), string(noted))
}

func TestReviewReportsAndCanBeCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	file := record(">ann: ACT 3C AT +2 2", ">bob: AEQ 3B E.. +3 3")
	review := must(open(t, tinyConfig()).Review(ctx, file, solve.ReviewOptions{Progress: func(solve.Review) { cancel() }}))
	wantText(t, fmt.Sprint(review.Partial, review.Done, len(review.Turns)), "true 0.5 1")
}

func TestReviewRefusesThreePlayers(t *testing.T) {
	_, err := open(t, tinyConfig()).Review(t.Context(), record("#player3 cy Cy", ">ann: ACT 3C AT +2 2"), solve.ReviewOptions{})
	wantInputError(t, err, "game.gcg: only games of two players")
}
