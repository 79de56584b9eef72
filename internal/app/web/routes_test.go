package web

import (
	"net/http"
	"net/http/httptest"
	"os"
	"reflect"
	"regexp"
	"slices"
	"strings"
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
		status      int
		text        string
	}{
		{"moves", ``, 400, "not the JSON object"},
		{"moves", `[]`, 400, "not the JSON object"},
		{"moves", `{} {}`, 400, "goes on"},
		{"moves", `{"dictionary": "words.txt"}`, 400, `unknown field "dictionary"`},
		{"moves", `{"rack": 5}`, 400, `the field "rack" cannot take this number`},
		{"moves", `{"rack": "A5"}`, 400, "not a letter"},
		{"moves", `{"limit": -1}`, 400, "limit must be from 1"},
		{"moves", `{"game": "chess"}`, 400, "unknown game"},
		{"moves", `{"bonus": []}`, 400, "the bonus squares"},
		{"moves", `{"bonus": [["2X"]]}`, 400, "the bonus squares"},
		{"moves", `{"words": "none"}`, 400, "takes a word list"},
		{"moves", `{"words": "routes_test.go"}`, 404, "no word list"},
		{"moves", `{"words": "list:routes_test.go"}`, 404, "no word list"},
		{"best", `{"iterations": 501}`, 400, "iterations must be from 1 to 500"},
		{"best", `{"threads": 1000}`, 400, "unknown field"},
		{"win", `{"solutions": 51}`, 400, "solutions must be from 1 to 50"},
		{"replies", `{"rack": "AT", "move": "1A AT"}`, 400, "not a legal move"},
		{"review", `{"iterations": 501}`, 400, "iterations must be"},
		{"review", `{}`, 400, "gcg"},
		{"read", `{}`, 400, "give 1 to 3 files"},
		{"words", ``, 400, "empty"},
		{"dice/advice", `{"rules": "poker"}`, 400, "no rules are called"},
		{"dice/advice", `{"dice": "1123"}`, 400, "a roll is 5 dice"},
		{"dice/foresight", `{"rolls": "1"}`, 400, "15"},
		{"catalogue", `{}`, 405, "takes GET"},
		{"nothing", `{}`, 404, "nothing at"},
	} {
		t.Run(test.route+test.body, func(t *testing.T) { wantRefusal(t, c.post(test.route, test.body), test.status, test.text) })
	}
}

func TestBodiesAreCapped(t *testing.T) {
	c := start(t, small())
	for route, limit := range map[string]int{"moves": maxBody, "words": maxUpload} {
		recorder := httptest.NewRecorder()
		c.server.ServeHTTP(recorder, httptest.NewRequest(http.MethodPost, "http://localhost/api/v1/"+route, strings.NewReader(strings.Repeat(" ", limit+1))))
		wantRefusal(t, recorder.Result(), http.StatusRequestEntityTooLarge, "over the limit")
	}
}

// TestTheManual sends each request that the manual shows, and looks in the answer for each piece that it shows of that.
func TestTheManual(t *testing.T) {
	manual, err := os.ReadFile("../../../docs/web.md")
	must(t, err)
	examples := regexp.MustCompile("(?s)```http\n(GET|POST) (\\S+)\n(.*?)```\\s+```json\n(.*?)\n```").FindAllStringSubmatch(string(manual), -1)
	if len(examples) == 0 || len(examples) != strings.Count(string(manual), "```http") {
		t.Fatalf("found %d examples with their answers", len(examples))
	}
	c := start(t, Config{})
	for _, example := range examples {
		recorder := httptest.NewRecorder()
		c.server.ServeHTTP(recorder, httptest.NewRequest(example[1], "http://localhost"+example[2], strings.NewReader(example[3])))
		answer := strings.Join(strings.Fields(recorder.Body.String()), "")
		for piece := range strings.SplitSeq(strings.Join(strings.Fields(example[4]), ""), "…") {
			if !strings.Contains(answer, piece) {
				t.Errorf("%s lacks %s:\n%.600s", example[2], piece, answer)
			}
		}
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
	server := start(f, config).server
	f.Fuzz(func(t *testing.T, route uint8, body string) {
		recorder := httptest.NewRecorder()
		server.ServeHTTP(recorder, httptest.NewRequest(http.MethodPost, "http://localhost/api/v1/"+routes[int(route)%len(routes)], strings.NewReader(body)))
		if recorder.Code >= 500 {
			t.Errorf("status %d: %s", recorder.Code, recorder.Body)
		}
	})
}
