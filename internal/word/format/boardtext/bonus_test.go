package boardtext

import (
	"fmt"
	"strings"
	"testing"

	"example.com/bestmove/internal/word/game"
)

// sketch writes a layout on one line, with a star on its start.
func sketch(layout *game.Layout) string {
	var text strings.Builder
	for square := range game.NewBoard(layout.Rows, layout.Cols).Squares {
		switch bonus := layout.At(square); {
		case bonus.Word > 1:
			fmt.Fprintf(&text, "%dW", bonus.Word)
		case bonus.Letter > 1:
			fmt.Fprintf(&text, "%dL", bonus.Letter)
		default:
			text.WriteString(".")
		}
		if square == layout.Start {
			text.WriteString("*")
		}
		if square.Col == layout.Cols-1 {
			text.WriteString("/")
		}
	}
	return text.String()
}

const (
	cleanSketch    = "3W.2L/..*./.4L2W/"
	mirroredSketch = "3W..3W/.2L2L./.2L2L*./3W..3W/"
)

var layoutForms = []struct{ text, want, note string }{
	{"\"3W\",\"\",\"2L\"\n\n\"\",\"\",\"\"\n\n\"\",\"4L\",\"2W\"\n", cleanSketch, ""},
	{"3w;;2l\n;;\n;4l;2w", cleanSketch, ""},
	{"TW\t\tDL\n\t\t\n\tQL\tDW\n", cleanSketch, ""},
	{"W3, ,L2  \n , , \n ,L4,W2\n", cleanSketch, ""},
	{"triple word,-,Double Letter Score\n-,-,-\n-,4xL,DWS\n", cleanSketch, ""},
	{"3W .  2L\n.  .  .\n.  4L 2W\n", cleanSketch, ""},
	{"|3W|  |2L|\n|--|--|--|\n|  |  |  |\n|  |4L|2W|\n", cleanSketch, ""},
	{"3W||2L\n||\n|4L|2W\n", cleanSketch, ""},
	{"sep=;\n# mine\nMy board\n\n3W;;2L\n;;\n;4L;2W\n", cleanSketch, ""},
	{"Small board, 3 by 3\n3W\t\t2L\n\t\t\n\t4L\t2W\n", cleanSketch, ""},
	{"My board,,\n3W,,2L\n,,\n,4L,2W\n", cleanSketch, "taken as a title"},
	{",A,B,C\n1,3W,,2L\n2,,,\n3,,4L,2W\n", cleanSketch, ""},
	{"A,B,C\n3W,,2L\n,,\n,4L,2W\n", cleanSketch, ""},
	{"1,3W,,2L\n2,,,\n3,,4L,2W\n", cleanSketch, ""},
	{"row,1,2,3\nA,3W,,2L\nB,,,\nC,,4L,2W\n,,,\n", cleanSketch, ""},
	{",A,B,C,\n1,3W,,2L,1\n2,,,,2\n3,,4L,2W,3\n,A,B,C,\n", cleanSketch, ""},
	{"3W,,2L,\n,,,\n,4L,2W,\n", cleanSketch, "padding"},
	{",A,B,C,\n1,3W,,2L,\n2,,,,\n3,,4L,2W,\n", cleanSketch, "padding"},
	{"\"3W\",\"\"\n", "3W.*/", ""},
	{"\"\"\n\"2L\"\n\"\"\n", "./2L*/./", ""},
	{"2W,,\n,,\n", "2W../..*./", ""},
	{"2W,,,\n,2L,,\n,,,\n", "2W.../.2L.*./..../", "count, which makes 3 by 4"},
	{"Title,,,\n,,,\n3W,,,3W\n,2L,2L,\n,2L,2L,\n3W,,,3W\n", mirroredSketch, "padding"},
	{"3W,,,3W\n,2L,2L,\n,2L,2L,\n3W,,,3W\n,,,\n,,,\n", mirroredSketch, "padding"},
	{"3W,,,3W\n,,,\n,2L,2L,\n,,,\n,2L,2L,\n,,,\n3W,,,3W\n", mirroredSketch, "padding"},
	{"3W,,,3W\n,2L,2L,\n,2L,2L,\n2W,,,2W\n,,,\n", "3W..3W/.2L2L./.2L2L*./2W..2W/..../", "count, which makes 5 by 4"},
	{",,\n,,\n", ".../..*./", ""},
	{"3W\t\t2L\n\t2W\n", "3W.2L/.2W*./", "padded"},
	{"*,\n,2W\n", ".*./.2W/", "A1 has no bonus"},
	{"2W*,\n,9L\n", "2W*./.9L/", ""},
}

func TestLayoutForms(t *testing.T) {
	for _, form := range layoutForms {
		layout, notes, err := ReadLayout(file(form.text))
		if err != nil {
			t.Errorf("%q: %v", form.text, err)
		} else if got := sketch(layout); got != form.want {
			t.Errorf("%q: got %s, want %s", form.text, got, form.want)
		}
		checkNotes(t, form.text, notes, form.note)
	}
}

func TestBoardSettlesTheMargins(t *testing.T) {
	quoted := func(text string) string { return strings.ReplaceAll(text, "-", `""`) }
	for _, c := range []struct{ board, bonus, want, note string }{
		{"..\n..\n", "3W,,\n,2L,\n", "3W./.2L*/", "padding"},
		{"...\n...\n", "3W,,\n,2L,\n", "3W../.2L*./", ""},
		{"A\nT\n", quoted("3W,-,-\n-,2L,-\n"), "3W../.2L*./", "column C is empty"},
		{"A\nT\nE\n.\n", quoted(strings.Repeat("2L,-,-,2L,-\n", 4)), "2L..2L/2L..2L/2L..*2L/2L..2L/", "padding"},
		{"..\n..\n", "3W,\n,2L\n,\n", "3W./.2L*/", "padding"},
		{"..\n..\n", "3W,\n,\n,2L\n", "3W./.2L*/", "padding"},
		{"A\nT\n\n", "3W,\n,2L\n,\n", "3W./.2L*/../", ""},
		{"..\n..\n", "Title,\n,\n3W,\n,2L\n", "3W./.2L*/", "padding"},
	} {
		_, layout, notes, err := ReadPosition(file(c.board), file(c.bonus), testSet())
		if err != nil {
			t.Errorf("%+v: %v", c, err)
		} else if got := sketch(layout); got != c.want {
			t.Errorf("%+v: got %s", c, got)
		}
		checkNotes(t, c.bonus, notes, c.note)
	}
}

func TestWrongLayouts(t *testing.T) {
	for text, says := range map[string]string{
		"\n":                             "no squares",
		"Only a title\n":                 "no squares",
		",2X\n,\n":                       `line 1: unknown bonus "2X" in column B`,
		"3W,\n,10L\n":                    `line 2: unknown bonus "10L"`,
		"3W,\n,0W\n":                     `"0W"`,
		"3W,\n,tripel\n":                 `"tripel"`,
		strings.Repeat("word\n", 99_999): "limit is 50 by 50",
		"....A\n.....\n":                 `line 1: unknown bonus "....A"`,
		"*,\n,*\n":                       "both A1 and B2",
		"3W,,2L\n2L,\n3W,,2L\n":          "line 2: this row has 2 cells, but line 1 has 3",
		strings.Repeat(",", 50):          "51 columns is over the limit of 50",
		strings.Repeat("2L\n", 51):       "limit of 50",
	} {
		_, _, err := ReadLayout(file(text))
		checkRefusal(t, text, err, says)
	}
}

func FuzzReadLayout(f *testing.F) {
	for _, form := range layoutForms {
		f.Add(form.text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		layout, _, err := ReadLayout(file(text))
		if err != nil {
			checkRefusal(t, text, err, "")
			return
		}
		board := game.NewBoard(layout.Rows, layout.Cols)
		if !board.Holds(layout.Start) || max(layout.Rows, layout.Cols) > game.MaxSide {
			t.Fatalf("got %+v", layout)
		}
		for square := range board.Squares {
			if bonus := layout.At(square); min(bonus.Letter, bonus.Word) != 1 || max(bonus.Letter, bonus.Word) > game.MaxMultiplier {
				t.Fatalf("got the bonus %+v", bonus)
			}
		}
	})
}
