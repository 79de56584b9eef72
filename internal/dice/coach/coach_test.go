package coach

import (
	"bytes"
	"errors"
	"strings"
	"testing"

	"example.com/bestmove/internal/base/fault"
	"example.com/bestmove/internal/base/textfile"
)

const start = "bestmove dice game 1\nrules forced\n"

func read(text string) (*Game, error) { return Read(textfile.File{Name: "game", Data: []byte(text)}) }

func TestVersion1(t *testing.T) {
	file, err := textfile.Read("testdata/version1.txt")
	if err != nil {
		t.Fatal(err)
	}
	clean := string(file.Data)
	for _, text := range []string{
		clean,
		"\ufeff" + strings.ReplaceAll(clean, "\n", "\r\n\r\n"),
		strings.NewReplacer("roll 44444", "  ROLL\t4, 4, 4 ", "fours", "Fours").Replace(clean),
	} {
		game, err := read(text)
		if err != nil {
			t.Fatal(err)
		}
		if now := game.Now(); now.Card().Total() != 170 || now.Rerolls != 1 || string(game.Record()) != clean {
			t.Errorf("got %+v, saved as\n%s", now, game.Record())
		}
	}
}

func TestVersion2(t *testing.T) {
	file, err := textfile.Read("testdata/version2.txt")
	if err != nil {
		t.Fatal(err)
	}
	game := must(Read(file))
	if got := describe(game.Now()); got != "Zoë 180, Bob 25, engine 9; Bob has 12356, holds 1, rerolls 0" || !bytes.Equal(game.Record(), file.Data) {
		t.Errorf("got %s, saved as\n%s", got, game.Record())
	}
}

func TestFaultyRecords(t *testing.T) {
	const fifty = start + "roll 33333\nscore yahtzee\nroll 22222\n"
	for text, says := range map[string]string{
		"":                                              "a saved game starts with",
		"shopping list":                                 "line 1: this is not a saved dice game",
		"bestmove dice game 3":                          "newer bestmove",
		"bestmove dice game 1\nroll 12345":              "line 2: a line such as",
		start + "keep 1":                                "line 3: a roll must come",
		start + "roll 12347":                            "character 5 is '7'",
		start + "roll 1234":                             "5 dice, not 4",
		start + "roll 12345\nroll 12345":                "line 4: 12345 is on the table",
		start + "roll 12345\nkeep 11":                   "11 cannot be kept",
		start + "roll 12345\nkeep 12345":                "score a box",
		start + "roll 12345\nkeep 1\nroll 22222":        "lacks the 1",
		start + "roll 12345\nkeep 1\nroll 22":           "4 new dice or all five",
		start + strings.Repeat("roll 12345\nkeep\n", 3): "no reroll is left",
		fifty + "score yahtzee":                         "already filled",
		fifty + "score chance":                          "must go in Twos",
		start + "players Ann, ann":                      `two players are called "ann"`,
		start + "players a,b,c,d,e,f,g,h,i":             "8 players at most",
		start + "players \x1b[2J":                       "control character",
		start + "roll 12345\nplayers Ann":               "before the first move",
		start + "write ones 22":                         "Ones holds 0 to 5",
		start + "write ones 2 for Bob":                  `no player "bob"`,
		start + "write ones -2":                         "not a number",
		start + "bonuses 1":                             "0 at most",
		start + "left 3":                                "0, 1 or 2",
		start + "left 0\nroll 12345\nreroll 12346":      "no reroll is left",
		start + strings.Repeat("left 1\n", maxMoves+1):  "moves at most",
	} {
		if _, err := read(text); !errors.Is(err, fault.ErrInput) || !strings.Contains(err.Error(), says) {
			t.Errorf("%q: got %v, want %q", text, err, says)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add(start + "roll 12446 # hm\nkeep 44\nroll 444\nscore full house\n")
	f.Add(start + "players Ann, engine\nwrite yahtzee 50 for ann\nwrite 6s 30 for 1\nbonuses 1 for 1\nleft 1\nroll 12345\nreroll 11111\nerase 6s for 1")
	f.Fuzz(func(t *testing.T, text string) {
		game, err := read(text)
		if err != nil {
			if !errors.Is(err, fault.ErrInput) {
				t.Fatal(err)
			}
			return
		}
		if again, err := read(string(game.Record())); err != nil || again.Now() != game.Now() {
			t.Fatalf("%q does not read back: %v", game.Record(), err)
		}
	})
}
