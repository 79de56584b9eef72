package solve_test

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"strings"
	"testing"

	"example.com/bestmove/solve"
)

func TestMain(m *testing.M) {
	cache, err := os.MkdirTemp("", "solve-cache")
	if err == nil {
		err = cmp.Or(os.Setenv("BESTMOVE_CACHE", cache), os.Setenv("DICPATH", cache)) // no spelling dictionary is installed there
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	defer os.RemoveAll(cache)
	m.Run()
}

// lines is a file with a line for each field of the text.
func lines(name, text string) *solve.File {
	return &solve.File{Name: name, Data: []byte(strings.Join(strings.Fields(text), "\n") + "\n")}
}

// smallConfig is a game of 5×5 squares and a few words.
func smallConfig() solve.Config {
	return solve.Config{
		Bonus: lines("bonus.csv", "3W,,,,3W ,2L,,2L, ,,2W,, ,2L,,2L, 3W,,,,3W"),
		Words: lines("words.txt", "act acts as at cast cat cats eat eats east sat scat sea seat set ta tea teas"),
	}
}

const catBoard = "..... ..... .CAT. ..... ....."

func open(t *testing.T, config solve.Config) *solve.Game {
	t.Helper()
	game, err := solve.Open(t.Context(), config)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if err := game.Close(); err != nil {
			t.Error(err)
		}
	})
	return game
}

// must ends the tests on an error where none is possible.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func catPosition(t *testing.T, rack string) *solve.Position {
	t.Helper()
	return must(open(t, smallConfig()).Position(solve.Source{Board: lines("board.txt", catBoard), Rack: rack}))
}

func wantInputError(t *testing.T, err error, text string) {
	t.Helper()
	if !errors.Is(err, solve.ErrInput) || !strings.Contains(err.Error(), text) {
		t.Errorf("got error %v, want wrong input that mentions %q", err, text)
	}
}

func wantText(t *testing.T, got any, want string) {
	t.Helper()
	if text := fmt.Sprint(got); text != want {
		t.Errorf("got  %s\nwant %s", text, want)
	}
}
