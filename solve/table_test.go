package solve_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"example.com/bestmove/solve"
)

func smallGame(t *testing.T, config solve.Config) *solve.Game {
	t.Helper()
	config.Words, config.RackSize = &solve.File{Data: []byte("at\nta\nas\ncat\ncats\nact\nacts\nsat\ntat\nscat\ncast\n")}, 3
	config.Tiles = &solve.File{Data: []byte("A=4\nC=2\nS=2\nT=4\nQ=1\n?=1\n")}
	game, err := solve.Open(t.Context(), config)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { game.Close() })
	return game
}

func follow(t *testing.T, game *solve.Game, source solve.Source, actions ...string) *solve.Table {
	t.Helper()
	table, err := game.Follow(source, "Ann", "Bob")
	for _, action := range actions {
		if err == nil {
			err = table.Play(action)
		}
	}
	if err != nil {
		t.Fatal(err)
	}
	return table
}

// A dealt game, its record read again, and a followed copy that is told no rack all agree, through random undoing too.
func TestDealtAndFollowedGamesAgree(t *testing.T) {
	for seed := range uint64(60) {
		game := smallGame(t, solve.Config{Game: []string{"standard", "wordfeud", "wwf", "crossplay"}[seed%4]})
		dealt, _ := game.Deal(seed, "Ann", "Bob")
		blind, random := follow(t, game, solve.Source{}), rand.New(rand.NewPCG(seed, 0))
		for !dealt.Over() {
			before := dealt.Position()
			moves, _ := before.Moves(solve.Filter{})
			action := "pass"
			if len(moves) > 0 && random.IntN(5) > 0 {
				action = moves[random.IntN(len(moves))].String()
			} else if _, err := before.Play("-" + before.State().Rack); err == nil {
				action = "exchange " + before.State().Rack
			}
			if err := errors.Join(dealt.Play(action), blind.Play(action)); err != nil {
				t.Fatalf("seed %d: %v", seed, err)
			}
			if after := dealt.Record(); random.IntN(3) == 0 {
				if !dealt.Undo() || dealt.Position().CGP() != before.CGP() || dealt.Play(action) != nil || !reflect.DeepEqual(dealt.Record(), after) {
					t.Fatalf("seed %d: %s cannot be undone and made again", seed, action)
				}
			}
			reread := follow(t, game, solve.Source{GCG: &solve.File{Data: dealt.Record().GCG}})
			if !reflect.DeepEqual(reread.Record(), dealt.Record()) || !dealt.Over() && reread.Position().CGP() != dealt.Position().CGP() || blind.Over() != dealt.Over() {
				t.Fatalf("seed %d: %s\nreads back as %+v", seed, dealt.Record().GCG, reread.Record())
			}
		}
		if counted := strings.Contains(string(blind.Record().GCG), "("); counted && !slices.Equal(blind.Record().Scores, dealt.Record().Scores) {
			t.Fatalf("seed %d: followed as %v, dealt as %v", seed, blind.Record().Scores, dealt.Record().Scores)
		}
	}
}

func TestFollowingARealGame(t *testing.T) {
	game := smallGame(t, solve.Config{})
	table := follow(t, game, solve.Source{Rack: "ACT"}, "8g cat", "exchange 2", "H8 AQ*", "withdraw")
	if got, want := table.Position().CGP(), "15/15/15/15/15/15/15/6CAT6/15/15/15/15/15/15/15 /Q 0/60 2"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	before := table.Record()
	for action, cause := range map[string]string{
		"H8 AC": "put a *", "1A AT": "touches no tile", "H8 AQ*": "no further Q", "exchange 4": "at most 3", "withdraw": "no play", "8G CATSAT A": "write a position", "": "write a position",
	} {
		if err := table.Play(action); !errors.Is(err, solve.ErrInput) || !strings.Contains(err.Error(), cause) || !reflect.DeepEqual(table.Record(), before) {
			t.Errorf("%q: got %v, want %q and no change", action, err, cause)
		}
	}
	if err := table.Hold(1, "CC"); err == nil || !strings.Contains(err.Error(), "no further C") {
		t.Errorf("got %v", err)
	}
	for table.Undo() {
	}
	if got := table.Position().State(); got.Rack != "ACT" || len(table.Record().Turns) > 0 {
		t.Errorf("back at the start: %+v", got)
	}
}

func TestAGameFromAPositionSurvivesItsRecord(t *testing.T) {
	game := smallGame(t, solve.Config{Game: "wordfeud"})
	table := follow(t, game, solve.Source{CGP: "15/15/15/15/15/15/15/6CAT6/15/15/15/15/15/15/15 AST/ 20/17 1"}, "pass")
	again := follow(t, game, solve.Source{GCG: &solve.File{Data: table.Record().GCG}})
	if again.Position().CGP() != table.Position().CGP() || again.Over() || again.Play("pass") != nil || !again.Over() {
		t.Errorf("%s\nreads back as %s", table.Record().GCG, again.Position().CGP())
	}
	if err := again.Play("pass"); err == nil || !strings.Contains(err.Error(), "over") {
		t.Errorf("got %v", err)
	}
}

func TestPlusPrintsTheValue(t *testing.T) {
	best := solve.Estimate{Move: solve.Move{Position: "8G", Word: "JO"}, Value: 2.5}
	pass := solve.Prospect{Action: solve.Action{Kind: "pass"}, Win: 0.25}
	if got := fmt.Sprintf("%v|%6s|%v", best, best, pass); got != "8G JO| 8G JO|pass" {
		t.Errorf("got %s", got)
	}
	if got := fmt.Sprintf("%+v %+v", best, pass); !strings.Contains(got, "Word:JO") || !strings.Contains(got, "Value:2.5") || !strings.Contains(got, "Win:0.25") {
		t.Errorf("got %s", got)
	}
}
