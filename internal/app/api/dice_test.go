package api

import (
	"errors"
	"math"
	"reflect"
	"strings"
	"testing"

	"example.com/bestmove/solve"
	"example.com/bestmove/yahtzee"
)

func TestADiceGameGoesRoundTheTable(t *testing.T) {
	c, view := start(t, small()), diceView{diceGame: diceGame{Rules: yahtzee.Plain, Players: []string{"Ann", "engine"}}}
	for _, play := range []string{"roll 11334", "keep 33", "throw 35", "throw", "score chance", "write Sixes 18", "undo", "throw"} {
		view = ask[diceView](c, "dice/game", diceGameRequest{diceGame: view.diceGame, Play: play})
	}
	moves := strings.Join(view.Moves, ", ")
	if len(view.Moves) != 7 || !strings.Contains(view.Moves[2], "333") || view.Moves[3] != "keep 33" || view.Seat != 1 || *view.LastEntry != (entryView{0, "chance"}) {
		t.Errorf("after %s: %+v", moves, view)
	}
	if saved := ask[diceView](c, "dice/game", diceGameRequest{File: &solve.File{Data: []byte(view.Record)}}); !reflect.DeepEqual(saved, view) {
		t.Errorf("the saved game opens as %+v", saved)
	}

	ann := diceCard{Open: yahtzee.Plain.Boxes()[:12], Total: view.Cards[0].Total}
	hint := ask[yahtzee.Advice](c, "dice/hint", view.diceGame)
	advice := ask[yahtzee.Advice](c, "dice/advice", adviceRequest{Rules: yahtzee.Plain, Dice: view.Dice, Rivals: []diceCard{ann}})
	if !hint.Estimated || hint.Options[0].Chance == 0 || !reflect.DeepEqual(hint, advice) {
		t.Errorf("the hint is %+v, and the advice %+v", hint, advice)
	}
	if review := ask[diceReview](c, "dice/review", view.diceGame); review.Players[0].Score != ann.Total || math.Abs(review.Chances[0]+review.Chances[1]-1) > 1e-9 {
		t.Errorf("got %+v", review)
	}
}

func TestDiceRefusals(t *testing.T) {
	c := start(t, small())
	for request, says := range map[string]string{
		`{"moves": ["roll 11334", "keep 22"]}`:                       "move 2: 22 cannot be kept",
		`{"players": ["a,b"]}`:                                       "no comma",
		`{"play": "undo"}`:                                           "nothing to take back",
		`{"play": "throw 7"}`:                                        "1 to 6",
		`{"moves": ["left 0", "roll 11334"], "play": "throw"}`:       "no reroll is left",
		`{"file": {"name": "list.txt", "data": "bWlsawplZ2dzCg=="}}`: "list.txt, line 1: this is not a saved dice game",
	} {
		if err := c.post("dice/game", request).err; !errors.Is(err, solve.ErrInput) || !strings.Contains(err.Error(), says) {
			t.Errorf("%s: got %v", request, err)
		}
	}
}
