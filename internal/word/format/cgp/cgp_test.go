package cgp

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"example.com/bestmove/internal/base/fault"
	"example.com/bestmove/internal/word/game"
)

var alphabet = game.NewAlphabet(strings.Fields("A C CH E H L L·L N NY Ñ S T"))

// A reading is a position with all that it takes to write it again.
type reading struct {
	game.Position
	rules      *game.Rules
	operations Operations
}

func (r reading) String() string { return Format(r.rules, r.Position, r.operations) }

func read(text string) (r reading, err error) {
	draft, err := Parse(text)
	if err != nil {
		return r, err
	}
	r.rules, r.operations = &game.Rules{Layout: game.NewLayout(draft.Rows, draft.Cols), RackSize: 7, Ending: game.StandardEnding()}, draft.Operations
	r.rules.Alphabet = alphabet
	if err = r.operations.Amend(&r.rules.Ending); err == nil {
		r.Position, err = draft.Resolve(r.rules)
	}
	return r, err
}

func TestFields(t *testing.T) {
	position, err := read("12/10Ca/12 TEA?/S 120/-8 2 lex ENABLE; oru; tmr 10/-2;")
	if err != nil {
		t.Fatal(err)
	}
	const a, c, e, s, tee = 1, 2, 4, 11, 12
	want := game.Position{
		Board: game.NewBoard(3, 12),
		Seats: []game.Seat{{Rack: game.NewRack(a, e, tee, game.Blank), Score: 120}, {Rack: game.NewRack(s), Score: -8}},
		Run:   game.Run{Scoreless: 2, SinceExchange: 2, Late: 1},
	}
	want.Board.Set(game.Square{Row: 1, Col: 10}, c)
	want.Board.Set(game.Square{Row: 1, Col: 11}, a|game.Blank)
	if !reflect.DeepEqual(position.Position, want) || !slices.Equal(position.operations, Operations{{"lex", "ENABLE"}, {"oru", ""}, {"tmr", "10/-2"}}) {
		t.Errorf("got %+v, want %+v", position, want)
	}
	if lex, ld := position.operations.Get("lex"), position.operations.Get("ld"); lex != "ENABLE" || ld != "" {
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
		} else if got := position.String(); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestFormatKeepsValuesInPlace(t *testing.T) {
	position, _ := read("2/2 /")
	position.operations = Operations{{"lex", "my; bb 0\nlist"}}
	if got, want := position.String(), "2/2 / 0/0 0 lex my, bb 0 list;"; got != want {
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
		"3/3 A/ 0/0 0 mcnz 0;":            "mcnz must be a number of at least 1",
		"3/3 A/ 0/0 lex A;":               "count of scoreless turns",
		strings.Repeat("3/", maxBytes):    "limit of 64 KB",
	} {
		if _, err := read(text); !errors.Is(err, fault.ErrInput) || !strings.Contains(err.Error(), cause) {
			t.Errorf("%.40q: got %v, want %q", text, err, cause)
		}
	}
}

func TestTheEndingIsReadAndWritten(t *testing.T) {
	for _, c := range []struct{ own, want game.Ending }{
		{game.StandardEnding(), game.Ending{Scoreless: 3, ExchangeBag: 1}},
		{game.Ending{Passes: 4}, game.Ending{Passes: 3, ExchangeBag: 1}},
	} {
		written, got := Operations{}.WithEnding(c.want, c.own), c.own
		if err := written.Amend(&got); err != nil || got != c.want || !slices.Equal(written, Operations{{"etl", "1"}, {"mcnz", "3"}}) {
			t.Errorf("%v gave %v, %v", written, got, err)
		}
	}
}

func TestLastMove(t *testing.T) {
	for lm, want := range map[string]string{
		"2A.S(CAT)S 10":  "SS on 1CAT1",
		"2A S...S":       "SS on 1CAT1",
		"2A.SCATS":       "SCATS on 5",
		"ex.2":           "2 exchanged",
		"ex.[CH]AT 0":    "3 exchanged",
		"pass":           "0 exchanged",
		"phony.A1.A(S)H": "AH shown",
		"2A.S(CAT)E":     "does not show it",
		"ex.9":           "1 to 7 tiles",
		"nonsense":       "is ignored",
	} {
		r, _ := read("5/SCATS/5/5 A/ 0/10 0 lm " + lm + ";")
		r.rules.Layout.Start = game.Square{Row: 1}
		p, err := r.operations.WithLastMove(r.rules, r.Position)
		got := fmt.Sprint(err, " ", alphabet.Spell(p.Seats[1].Shown.Tiles()...), " shown")
		if p.Last != nil {
			got = fmt.Sprint(alphabet.Spell(p.Last.Move.Tiles()...), " on ", formatRow(alphabet, p.Last.Board, 1), " ", p.Last.Exchanged, " exchanged")
		}
		if !strings.Contains(got, want) {
			t.Errorf("%s: got %s, want %s", lm, got, want)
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
	f.Add("5/SCATS/5 A/ 0/10 0 lm 2A.S(CAT)S 10; mcnz 3;")
	f.Add("3/NYAl·l/[CH]2 L·L?/[NY] -1/2 5")
	f.Fuzz(func(t *testing.T, text string) {
		before, err := read(text)
		if err != nil {
			if !errors.Is(err, fault.ErrInput) {
				t.Fatalf("not an input error: %v", err)
			}
			return
		}
		_, _ = before.operations.WithLastMove(before.rules, before.Position) // it must not panic
		written := before.String()
		if after, err := read(written); err != nil || !reflect.DeepEqual(before, after) {
			t.Errorf("%q: got %+v, %v; want %+v", written, after, err, before)
		}
	})
}
