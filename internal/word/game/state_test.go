package game_test

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"example.com/bestmove/internal/word/eval"
	"example.com/bestmove/internal/word/eval/leave"
	"example.com/bestmove/internal/word/game"
	"example.com/bestmove/internal/word/gametest"
)

func TestGamesKeepTheRules(t *testing.T) {
	rules, lex := gametest.Toy()
	e := &eval.Evaluator{Rules: rules, Lexicon: lex, Leaves: leave.Estimate(rules, lex)}
	player, board := e.NewPlayer(), e.NewBoard(rules.NewBoard())
	exchanges, wentOut := 0, 0
	const games = 200
	for deal := range games {
		var want [2]int64
		state, passes := rules.Deal(game.Luck(1, deal)), 0
		for state.End() == game.NotOver {
			view := state.View()
			if told := state.Position.View(rules); !reflect.DeepEqual(told, view) {
				t.Fatalf("deal %d: tiles were lost or made: %+v, but the board and rack give %+v", deal, view, told)
			}
			if other := view.Opponent(); view.Bag > 0 && (view.Rack.Len() < rules.RackSize || other.Len() > 0) {
				t.Fatalf("deal %d: with tiles in the bag the view is %+v", deal, view)
			}
			action := player.Choose(board, &view).Action
			if err := view.Check(action, lex); err != nil {
				t.Fatalf("deal %d: %v", deal, err)
			}
			want[state.Player] += rules.Score(view.Board, action.Move).Total
			if passes++; action.Kind() == game.Play {
				passes = 0
			}
			exchanges += min(action.Exchanged.Len(), 1)
			next := state.After(action)
			if !reflect.DeepEqual(state.View(), view) {
				t.Fatalf("deal %d: a turn changed the state before it", deal)
			}
			state = next
		}
		last := state.Next()
		mine, theirs := rules.Worth(state.Seats[last].Rack), rules.Worth(state.Mover().Rack)
		switch {
		case passes == 6:
			want[last], want[1-last] = want[last]-mine, want[1-last]-theirs
		case state.Seats[last].Held == 0 && state.Bag == 0:
			want[last] += 2 * theirs
			wentOut++
		default:
			t.Fatalf("deal %d ended early", deal)
		}
		if state.Scores() != want {
			t.Fatalf("deal %d: scores %v, want %v", deal, state.Scores(), want)
		}
	}
	if exchanges == 0 || wentOut == 0 || wentOut == games {
		t.Errorf("%d exchanges, and %d games went out: some rule was not tried", exchanges, wentOut)
	}
}

func TestAnExchangedTileMayLandAnywhere(t *testing.T) {
	rules := &game.Rules{RackSize: 1, Ending: game.StandardEnding()}
	view := game.View{Rules: rules, Board: game.NewBoard(1, 2), Rack: game.NewRack(2)}
	for seat := range 2 {
		var drawnAgain [4]int // by the exchange that did so
		for deal := range 1000 {
			view.Rack = game.NewRack(game.Tile(2 - seat))
			state := view.Deal(game.NewRack(game.Tile(1+seat)), []game.Tile{1, 1, 1, 1}, game.Luck(1, deal))
			state.Player = seat
			state = state.After(game.Action{Exchanged: game.NewRack(2)})
			for draw := range drawnAgain {
				state.Player = seat
				if state = state.After(game.Action{Move: game.NewMove(game.Square{}, game.Across, []game.Tile{1}, 0)}); state.Seats[seat].Rack == game.NewRack(2) {
					drawnAgain[draw]++
					break
				}
				state.Board = view.Board
			}
		}
		if slices.Min(drawnAgain[:]) < 200 {
			t.Errorf("seat %d: it landed %v times", seat, drawnAgain)
		}
	}
}

func TestCheckRefusesWhatAPlayerMayNotDo(t *testing.T) {
	rules, lex := gametest.Toy()
	const a, n, s, v = 1, 3, 5, 7
	at := func(col int, score int64, tiles ...game.Tile) game.Action {
		return game.Action{Move: game.NewMove(game.Square{Row: 4, Col: col}, game.Across, tiles, score)}
	}
	view := game.View{Rules: rules, Board: rules.NewBoard(), Rack: game.NewRack(a, n, v), Standing: game.Standing{Bag: 3}}
	for want, action := range map[string]game.Action{
		"<nil>":                 at(4, 3, a, n),
		"scores 3, not 30":      at(4, 30, a, n),
		"does not hold AS":      at(4, 2, a, s),
		"AV is not in the word": at(4, 6, a, v),
		"must cover E5":         at(0, 3, a, n),
		"runs off the board":    at(8, 3, a, n),
		"at least 4 tiles":      {Exchanged: game.NewRack(v)},
	} {
		if got := fmt.Sprint(view.Check(action, lex)); !strings.Contains(got, want) {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
