package api

import (
	"errors"
	"reflect"
	"slices"
	"testing"

	"example.com/bestmove/solve"
)

type moveList struct{ Moves []solve.Move }

func TestAnswersAreTheFacades(t *testing.T) {
	config := small()
	c := start(t, config)
	game, err := solve.Open(t.Context(), config.Game)
	must(t, err)
	defer game.Close()
	source := solve.Source{CGP: catBoard + " AST/ 10/50 0"}
	position, err := game.Position(source)
	must(t, err)
	asked := positionRequest{Source: source}

	moves, err := position.Moves(solve.Filter{Using: "S", Limit: 3})
	must(t, err)
	if got := ask[moveList](c, "moves", movesRequest{asked, solve.Filter{Using: "S", Limit: 3}}); len(moves) != 3 || !slices.Equal(got.Moves, moves) {
		t.Errorf("moves: %v, want %v", got, moves)
	}

	best, err := position.Best(t.Context(), solve.Options{Iterations: 300, Seed: 7, Solutions: 2})
	must(t, err)
	if got := ask[solve.Result](c, "best", rankingRequest{asked, effort{300, 7}, 2}); got.Partial || !slices.Equal(got.BestMove, best.BestMove) {
		t.Errorf("best: %v, want %v", got, best)
	}

	win, err := position.Win(t.Context(), solve.WinOptions{Iterations: config.Iterations})
	must(t, err)
	if got := ask[solve.WinResult](c, "win", asked); !reflect.DeepEqual(got.BestMove, win.BestMove) {
		t.Errorf("win: %v, want %v", got, win)
	}

	shares, err := position.Replies(t.Context(), "8H CATS", solve.Options{Iterations: 200})
	must(t, err)
	if got := ask[struct{ Shares [][]float64 }](c, "replies", repliesRequest{asked, effort{Iterations: 200}, "8H CATS"}); !reflect.DeepEqual(got.Shares, shares) {
		t.Errorf("replies: %v, want %v", got, shares)
	}
}

func TestEveryAnswerNamesItsList(t *testing.T) {
	config := small()
	c := start(t, config)
	position := positionRequest{Source: solve.Source{CGP: catBoard + " AST/"}}
	for route, request := range map[string]any{
		"position": position, "moves": position, "best": position, "win": position, "table": `{}`, "find": `{"rack": "AT"}`,
		"replies": repliesRequest{positionRequest: position, Move: "8H CATS"},
		"read":    files("AT"),
		"review":  reviewRequest{GCG: files("#player1 a A\n#player2 b B\n>a: AT 8H AT +4 4\n").Files[0]},
	} {
		got := ask[struct {
			List solve.WordList `json:"word_list"`
		}](c, route, request)
		if got.List.Name != config.Game.Words.Name {
			t.Errorf("%s names %+v", route, got.List)
		}
	}
}

func TestPlainSquaresAtTheEdgeStay(t *testing.T) {
	bonus := [][]string{{"", "", "", ""}, {"", "3W", "", ""}, {"", "", "", ""}}
	view := ask[positionView](start(t, small()), "position", gameChoice{Bonus: bonus})
	if !reflect.DeepEqual(view.Rules.Bonus, bonus) {
		t.Errorf("got %q", view.Rules.Bonus)
	}
}

func TestTheServersOwnRules(t *testing.T) {
	config := small()
	config.Game.RackSize, config.Game.Bingo = 3, new(7)
	c := start(t, config)
	for request, want := range map[string]int64{`{"rack": "CAT"}`: 17, `{"rack": "CAT", "game": "standard"}`: 10} {
		if got := ask[moveList](c, "moves", request).Moves[0].Score; got != want {
			t.Errorf("%s scores %d, want %d", request, got, want)
		}
	}
}

func TestRefusals(t *testing.T) {
	config := small()
	config.MaxIterations = 500
	c := start(t, config)
	for _, test := range []struct {
		route, body string
		kind        error
		text        string
	}{
		{"moves", ``, solve.ErrInput, "not the JSON object"},
		{"moves", `[]`, solve.ErrInput, "not the JSON object"},
		{"moves", `{} {}`, solve.ErrInput, "goes on"},
		{"moves", `{"dictionary": "words.txt"}`, solve.ErrInput, `unknown field "dictionary"`},
		{"moves", `{"rack": 5}`, solve.ErrInput, `the field "rack" cannot take this number`},
		{"moves", `{"rack": "A5"}`, solve.ErrInput, "not a letter"},
		{"moves", `{"limit": -1}`, solve.ErrInput, "limit must be from 1"},
		{"moves", `{"game": "chess"}`, solve.ErrInput, "unknown game"},
		{"moves", `{"bonus": []}`, solve.ErrInput, "the bonus squares"},
		{"moves", `{"bonus": [["2X"]]}`, solve.ErrInput, "the bonus squares"},
		{"moves", `{"words": "none"}`, solve.ErrInput, "takes a word list"},
		{"moves", `{"words": "routes_test.go"}`, ErrNotFound, "no word list"},
		{"moves", `{"words": "list:routes_test.go"}`, ErrNotFound, "no word list"},
		{"best", `{"iterations": 501}`, solve.ErrInput, "iterations must be from 1 to 500"},
		{"best", `{"threads": 1000}`, solve.ErrInput, "unknown field"},
		{"win", `{"solutions": 51}`, solve.ErrInput, "solutions must be from 1 to 50"},
		{"replies", `{"rack": "AT", "move": "1A AT"}`, solve.ErrInput, "not a legal move"},
		{"review", `{"iterations": 501}`, solve.ErrInput, "iterations must be"},
		{"review", `{}`, solve.ErrInput, "gcg"},
		{"read", `{}`, solve.ErrInput, "give 1 to 4 files"},
		{"words", ``, solve.ErrInput, "empty"},
		{"dice/advice", `{"rules": "poker"}`, solve.ErrInput, "no rules are called"},
		{"dice/advice", `{"dice": "1123"}`, solve.ErrInput, "a roll is 5 dice"},
		{"dice/foresight", `{"rolls": "1"}`, solve.ErrInput, "15"},
		{"nothing", `{}`, ErrNotFound, "nothing at"},
	} {
		t.Run(test.route+test.body, func(t *testing.T) { wantRefusal(t, c.post(test.route, test.body), test.kind, test.text) })
	}
}

func FuzzRequests(f *testing.F) {
	routes := []string{"position", "moves", "read", "replies", "dice/foresight"}
	f.Add(uint8(0), `{"cgp": "`+catBoard+` AT/ 0/0 0", "words": "none", "language": "spanish"}`)
	f.Add(uint8(1), `{"bonus": [["", "2L", ""]], "rack": "AT", "through": "B1", "scores": [1, 2]}`)
	f.Add(uint8(2), `{"files": [{"name": "a", "data": "PmE6IEFUIDhIIEFUICs0IDQK"}, {"data": "QVQ="}]}`)
	f.Add(uint8(3), `{"rack": "AT", "move": "8H AT", "iterations": 3}`)
	config := small()
	config.MaxIterations = 20
	service := start(f, config).service
	f.Fuzz(func(t *testing.T, route uint8, body string) {
		_, err := service.Answer(t.Context(), Request{Route: routes[int(route)%len(routes)], Body: []byte(body)})
		if err != nil && !errors.Is(err, solve.ErrInput) && !errors.Is(err, ErrNotFound) {
			t.Error(err)
		}
	})
}
