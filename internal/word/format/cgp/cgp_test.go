package cgp

import (
	"errors"
	"reflect"
	"strings"
	"testing"

	"example.com/bestmove/internal/base/fault"
	"example.com/bestmove/internal/word/game"
)

var alphabet = game.NewAlphabet(strings.Fields("A C CH E H L L·L N NY Ñ S T"))

func read(text string) (*Position, error) {
	draft, err := Parse(text)
	if err != nil {
		return nil, err
	}
	rules := &game.Rules{Layout: game.NewLayout(draft.Rows, draft.Cols), RackSize: 7}
	rules.Alphabet = alphabet
	return draft.Resolve(rules)
}

func TestFields(t *testing.T) {
	position, err := read("12/10Ca/12 TEA?/S 120/-8 2 lex ENABLE; oru; tmr 10/-2;")
	if err != nil {
		t.Fatal(err)
	}
	const a, c, e, s, tee = 1, 2, 4, 11, 12
	want := &Position{
		Board:      game.NewBoard(3, 12),
		Racks:      []game.Rack{game.NewRack(a, e, tee, game.Blank), game.NewRack(s)},
		Scores:     []int64{120, -8},
		Scoreless:  2,
		Operations: Operations{{"lex", "ENABLE"}, {"oru", ""}, {"tmr", "10/-2"}},
	}
	want.Board.Set(game.Square{Row: 1, Col: 10}, c)
	want.Board.Set(game.Square{Row: 1, Col: 11}, a|game.Blank)
	if !reflect.DeepEqual(position, want) {
		t.Errorf("got %+v, want %+v", position, want)
	}
	if lex, ld := position.Operations.Get("lex"), position.Operations.Get("ld"); lex != "ENABLE" || ld != "" {
		t.Errorf("lex %q, ld %q", lex, ld)
	}
}

func TestWrittenAgain(t *testing.T) {
	for text, want := range map[string]string{
		"5/1CAt1/5 AE?/ 0/10 0 lex A; new one two;": "",
		"3/[CH]A[l·l]/1Ñ1 /A[NY] 1/2 5":             "",
		"3/3 A/C/E 1/2/3 0":                         "",
		"3/CH1/3 CH/ 0/0 0":                         "", // C and H, since that fills the row
		"3/CHA1/3 CHAAAAAA/ 0/0 0":                  "3/[CH]A1/3 AAAAAA[CH]/ 0/0 0",
		"3/NYAl·l/3 L·L?NY/ 0/0 0":                  "3/[NY]A[l·l]/3 [L·L][NY]?/ 0/0 0",
		"2/N\u0303A ñ/ 0/0 0":                       "2/ÑA Ñ/ 0/0 0",
		" cgp  2/2\tA/  0/0 0 lex  A ;ld b\r\n":     "2/2 A/ 0/0 0 lex A; ld b;",
		"2/2 A":                                     "2/2 A/ 0/0 0",
		"2/2 A/ 3/4":                                "2/2 A/ 3/4 0",
	} {
		if want == "" {
			want = text
		}
		position, err := read(text)
		if err != nil {
			t.Errorf("%q: %v", text, err)
		} else if got := position.Format(alphabet); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestFormatFillsInAndKeepsValuesInPlace(t *testing.T) {
	position := Position{Board: game.NewBoard(2, 2), Operations: Operations{{"lex", "my; bb 0\nlist"}}}
	if got, want := position.Format(alphabet), "2/2 / 0/0 0 lex my, bb 0 list;"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestErrors(t *testing.T) {
	for text, cause := range map[string]string{
		"":                                "a position is a board",
		"3/3/3":                           "a position is a board",
		"3/3/3 0/0 0":                     "racks should follow the board",
		"2/3/3 A/ 0/0 0":                  "row 1: it has 2 squares, and the other rows have 3",
		"3/3/2AT A/ 0/0 0":                "row 3: it has 4 squares",
		"3//3 A/ 0/0 0":                   "row 2: it has no squares",
		"3/1Z1/3 A/ 0/0 0":                `row 2: "Z" is not a letter`,
		"3/99999999999999999999 A/ 0/0 0": "over the limit of 50",
		"50A/50A A/ 0/0 0":                "2×51, over the limit of 50×50",
		"3/3 AZ/ 0/0 0":                   `"Z" is not a letter`,
		"3/3 AAAAAAAAAAAAA/ 0/0 0":        "limit of 12",
		"3/3 A/ 0 0":                      "2 racks need as many scores",
		"3/3 A/ 0/x 0":                    `"x" is not a score`,
		"3/3 A/ 0/0 lex A;":               "count of scoreless turns",
		strings.Repeat("3/", maxBytes):    "limit of 64 KB",
	} {
		if _, err := read(text); !errors.Is(err, fault.ErrInput) || !strings.Contains(err.Error(), cause) {
			t.Errorf("%.40q: got %v, want %q", text, err, cause)
		}
	}
}

func TestBoardOfAnotherSize(t *testing.T) {
	draft, err := Parse("3/3 A/ 0/0 0")
	if err != nil {
		t.Fatal(err)
	}
	_, err = draft.Resolve(&game.Rules{Layout: game.NewLayout(15, 15)})
	if want := "CGP: the board is 2×3, but the game's is 15×15"; err == nil || err.Error() != want {
		t.Errorf("got %v, want %s", err, want)
	}
}

// FuzzPosition holds that any text gives an input error, or a position that reads back the same.
func FuzzPosition(f *testing.F) {
	f.Add("5/1CAt1/5 AE?/ 0/10 0 lex A; oru;")
	f.Add("3/NYAl·l/[CH]2 L·L?/[NY] -1/2 5")
	f.Fuzz(func(t *testing.T, text string) {
		before, err := read(text)
		if err != nil {
			if !errors.Is(err, fault.ErrInput) {
				t.Fatalf("not an input error: %v", err)
			}
			return
		}
		written := before.Format(alphabet)
		if after, err := read(written); err != nil || !reflect.DeepEqual(before, after) {
			t.Errorf("%q: got %+v, %v; want %+v", written, after, err, before)
		}
	})
}
