package boardtext

import (
	"math/rand/v2"
	"strings"
	"testing"

	"example.com/bestmove/internal/word/game"
)

const cleanBoard = ".....\n.BiT.\n.....\n..WHO\n"

var sameBoard = []struct{ text, note string }{
	{cleanBoard, ""},
	{"-----\n-BiT-\n-----\n--WHO", ""},
	{"_____  \n_BiT_\t\n_\n__WHO        \n\n\n", ""},
	{"     \n BiT \n     \n  WHO\n", ""},
	{"\n BiT\n\n  WHO\n", ""},
	{"\n\u00A0BiT\n\n\u00A0\u00A0WHO\n", ""},
	{"…..\n.BiT.\n…..\n..WHO\n", ""},
	{"\n     \n BiT \n     \n  WHO\n", ""},
	{"\n BiT\n\n  WHO\n\n\n", "read as rows"},
	{"\n\n BiT\n\n\n\n  WHO\n", ""},
	{".....\n.BiT.\n\n..WHO\n", "line 3: this empty line is read as a row"},
	{"\n.....\n\n.BiT.\n\n.....\n\n..WHO\n\n", ""},
	{"    .....\n    .BiT.\n    .....\n    ..WHO\n", ""},
	{"\".....\"\n\".BiT.\"\n\".....\"\n\"..WHO\"\n", ""},
	{". . . . .\n. B i T .\n. . . . .\n. . W H O\n", ""},
	{"  .  .  .  .  .\n  .  B  i  T  .\n  .  .  .  .  .\n  .  .  W  H  O\n", ""},
	{".\n. B i T\n.\n. . W H O\n", ""},
	{"\n  B i T\n\n    W H O\n", "every second space"},
	{",,,,\n,B,i,T,\n,,,,\n,,W,H,O\n", ""},
	{",,,,,\n,B,i,T,,\n,,,,,\n,,W,H,O,\n", ""},
	{"., ., ., ., .\n., B, i, T\n.\n., ., W, H, O\n", ""},
	{"\"\";\"\"\n\" \";\"B\";\"i\";\"T\"\n;\n;;W;H;O\n", ""},
	{"\t\t\t\t\n\tB\ti\tT\t\n\t\t\t\t\n\t\tW\tH\tO\n", ""},
	{"||||\n|B|i|T|\n||||\n||W|H|O\n", ""},
	{" | | | | \n |B|i|T| \n | | | | \n | |W|H|O\n", ""},
	{"| | | | | |\n| |B|i|T| |\n| | | | | |\n| | |W|H|O|\n", ""},
	{"+-+-+-+-+-+\n| | | | | |\n+-+-+-+-+-+\n| |B|i|T| |\n+-+-+-+-+-+\n| | | | | |\n+-+-+-+-+-+\n| | |W|H|O|\n+-+-+-+-+-+\n", ""},
	{"+-----+\n|     |\n| BiT |\n|     |\n|  WHO|\n+-----+\n", ""},
	{"-------\n|-----|\n|-BiT-|\n|-----|\n|--WHO|\n-------\n", ""},
	{"┌───────┐\n│ ..... │\n│ .BiT. │\n│ ..... │\n│ ..WHO │\n└───────┘\n", ""},
	{"#######\n#     #\n# BiT #\n#     #\n#  WHO#\n#######\n", ""},
	{"* * * * * * *\n* . . . . . *\n* . B i T . *\n* . . . . . *\n* . . W H O *\n* * * * * * *\n", ""},
	{"ABCDE\n" + cleanBoard, ""},
	{"12345\n" + cleanBoard + "12345\n", ""},
	{"   A B C D E\n 1 . . . . .\n 2 . B i T .\n 3 . . . . .\n 4 . . W H O\n", ""},
	{"1 ..... 1\n2 .BiT. 2\n3 ..... 3\n4 ..WHO 4\n", ""},
	{"01: .....\n02: .BiT.\n03: .....\n04: ..WHO\n", ""},
	{"1.....\n2.BiT.\n3.....\n4..WHO\n", ""},
	{"1. .....\n2. .BiT.\n3. .....\n4. ..WHO\n", ""},
	{"   abcde\n1\n2   BiT\n3\n4    WHO\n", ""},
	{"  A B C D E\n1\n2   B i T\n3\n4     W H O\n", "every second space"},
	{"  01234\n0 .....\n1 .BiT.\n2 .....\n3 ..WHO\n", "not by these labels"},
	{"  1 2 3 4 5\nA . . . . .\nB . B i T .\nC . . . . .\nD . . W H O\n", "not by these labels"},
	{",A,B,C,D,E\n1,,,,,\n2,,B,i,T,\n3,,,,,\n4,,,W,H,O\n", ""},
	{"\tA\tB\tC\tD\tE\n1\n2\t\tB\ti\tT\n3\n4\t\t\tW\tH\tO\n", ""},
	{"| |A|B|C|D|E|\n|--|--|--|--|--|--|\n|1| | | | | |\n|2| |B|i|T| |\n|3| | | | | |\n|4| | |W|H|O|\n", ""},
	{"   A B C D E\n   ---------\n 1|=        |\n 2|  B i T  |\n 3|         |\n 4|    W H O|\n   ---------\n", "every second space"},
	{"My game\n\n" + cleanBoard + "Rack: AEINRST\n", ""},
	{"MY GAME WITH SAM\n" + cleanBoard, ""},
	{"```text\n" + cleanBoard + "```\n", ""},
	{"sep=,\nBoard,,,,\n,,,,\n,B,i,T,\n,,,,\n,,W,H,O\n", ""},
	{",,,,,,,\n,B,i,T,,,,\n,,,,,,,\n,,W,H,O,,,\n", ""},
	{"sep=;\n;;;;\n;B;i;T;\n;;;;\n;;W;H;O\n;;;;\n", "lines 2 to 5 are read as the board"},
	{"tuesday,,,,\n,,,,\n,,,,\n,B,i,T,\n,,,,\n,,W,H,O\n", "lines 3 to 6 are read as the board"},
	{"   A B C D E  -> Ann  AEINRST 0\n   ----------    Bo 10\n 1|= . . . . | Bag: (4)\n 2|. B i T . | A A | B\n 3|. . . . . |\n 4|. . W H O | 5 left\n   ----------\n", ""},
	{"+-----+  Ann 10\n|     |  Bo 3\n| BiT |\n|     | AABB\n|  WHO|\n+-----+\n", ""},
	{"# turn 3\n" + cleanBoard, ""},
	{"1. 4C WHO  score 18  leave A?\n" + cleanBoard + "\n", ""},
	{"1. 4C WHO 18\n\n BiT\n\n  WHO\n", ""},
}

func testLayout() *game.Layout {
	layout := game.NewLayout(4, 5)
	layout.Set(game.Square{}, game.Bonus{Letter: 1, Word: 3})
	return layout
}

func TestFormsGiveTheSameBoard(t *testing.T) {
	for _, form := range sameBoard {
		board, notes, err := ReadBoard(file(form.text), testSet(), testLayout())
		if err != nil {
			t.Errorf("%q: %v", form.text, err)
		} else if got := FormatBoard(board, testSet().Alphabet); got != cleanBoard {
			t.Errorf("%q: got\n%s", form.text, got)
		}
		checkNotes(t, form.text, notes, form.note)
	}
}

func TestDoubtfulBoards(t *testing.T) {
	for _, c := range []struct {
		rows, cols       int
		text, want, note string
	}{
		{2, 4, "ABCD\n....\n", "ABCD\n....\n", "looks like column labels"},
		{2, 2, "AB\n\n", "AB\n..\n", ""},
		{3, 1, "A\n\nT\n", "A\n.\nT\n", ""},
		{2, 5, "A T\nH O\n", "A.T..\nH.O..\n", "each space is read as an empty square"},
		{2, 2, "A T\nH O\n", "AT\nHO\n", ""},
		{2, 5, "  A\n  T\n", "..A..\n..T..\n", ""},
		{2, 5, " ..A\n ..T\n", "...A.\n...T.\n", "padded"},
		{2, 3, ".A\n.T\n", ".A.\n.T.\n", "every row has 2 squares"},
		{2, 3, "|A|\n|T|\n", ".A.\n.T.\n", ""},
		{1, 4, "bit", "BIT.\n", "all in lower case"},
		{1, 4, "it", "it..\n", ""},
		{1, 4, "[ch]n\u0303[L·L]É", "[ch]ñ[L·L]E\n", "É as E"},
		{1, 3, "O CH o", "O[CH]o\n", ""},
		{1, 3, "O,ch,", "O[ch].\n", ""},
	} {
		board, notes, err := ReadBoard(file(c.text), testSet(), game.NewLayout(c.rows, c.cols))
		if err != nil {
			t.Errorf("%q: %v", c.text, err)
		} else if got := FormatBoard(board, testSet().Alphabet); got != c.want {
			t.Errorf("%q: got\n%s", c.text, got)
		}
		checkNotes(t, c.text, notes, c.note)
	}
}

func TestWrongBoards(t *testing.T) {
	labelled := "1 .....\n2 .BiT.\n3 .....\n4 ..WHO\n"
	for text, says := range map[string]string{
		"":                                     "has 0 rows, but the bonus squares are 4 rows by 5 columns; for an empty board",
		"BIT\nWHO\nT\n":                        "has 3 rows",
		"BIT\n\nWHO\n\nT\n":                    "3 rows, or 5 with its empty lines",
		"BIT\nWHO\nT\nWISH\nA\n":               "has 5 rows",
		"WISHES\nWHO\nT\nWISH\nA\n":            "has 5 rows",
		".....\n.....\n.....\n\n\n\n":          "3 rows, or 6",
		"BIT\n......\nT\nA\n":                  "line 2: the board has 6 columns",
		"\n      A\n      T\n\n":               "7 columns",
		strings.Repeat(".\n", 51):              "limit of 50",
		"B%T\nWHO\nT\nWISH\n\n":                `line 1: column B: "%"`,
		".....\n.B,T.\n.....\n.....\n":         `line 2: column C: ","`,
		"BIT\nW=O\nT\nWISH\n":                  `"="`,
		"BIT\nL·L\nT\nWISH\n":                  "as [L·L]",
		"Bit\nWHO\nt\nWISH\n":                  "line 3: too many blanks",
		"BIT\n\nWHO\n\n\n\n\n":                 "ambiguous which of the empty lines",
		"My game\n\n\n BiT\n\n\n":              "ambiguous which of the empty lines",
		"1\n2   BiT\n3\n4    WHO\n":            "ambiguous where the first column is",
		"1 .....\n2 .....\n3 .....\n":          "3 numbered rows",
		labelled + "\n" + labelled:             "line 6: a second board",
		cleanBoard + "Turn two\n" + cleanBoard: "line 5: a second board",
	} {
		_, _, err := ReadBoard(file(text), testSet(), testLayout())
		checkRefusal(t, text, err, says)
	}
}

func TestDrawBoard(t *testing.T) {
	board, _, err := ReadBoard(file("O[CH]o\n..N\n"), testSet(), game.NewLayout(2, 3))
	if err != nil {
		t.Fatal(err)
	}
	want := `
     A B    C
   +----------+
 1 | O<[CH] o>|
 2 | . .    N |
   +----------+
`
	if got := DrawBoard(board, testSet().Alphabet, Style{New: []game.Square{{Col: 1}, {Col: 2}}}); got != want[1:] {
		t.Errorf("got\n%s", got)
	}
}

func TestWrittenBoardsReadBack(t *testing.T) {
	const table = "\n#  Move  Score\n1  8D JOKER  48\n2  8H JOKE  40\n"
	random, set := rand.New(rand.NewPCG(1, 2)), testSet()
	set.Counts[game.Blank] = game.MaxSide * game.MaxSide
	for i := range 150 {
		side := []int{2, 3, 5, 16, game.MaxSide}[i%5]
		layout := game.NewLayout(1+random.IntN(side), 1+random.IntN(side))
		board, density := game.NewBoard(layout.Rows, layout.Cols), random.Float64()
		var fresh []game.Square
		for square := range board.Squares {
			if random.Float64() < density {
				board.Set(square, game.Tile(1+random.IntN(set.Alphabet.Size()))|game.Blank*game.Tile(random.IntN(9)/8))
				if len(fresh) < game.MaxRack && random.IntN(2) == 0 {
					fresh = append(fresh, square)
				}
			}
		}
		want := FormatBoard(board, set.Alphabet)
		paint := func(_ game.Square, text string) string { return "\x1b[1;33m" + text + "\x1b[0m" }
		for _, text := range []string{
			want,
			"1. 8D JOKER  score 48  leave A?\n" + want + "\n",
			"1. 8D JOKER  score 48\n" + DrawBoard(board, set.Alphabet, Style{Compact: true}),
			"Best move\n" + DrawBoard(board, set.Alphabet, Style{New: fresh, Paint: paint}) + table,
		} {
			if got, _, err := ReadBoard(file(text), set, layout); err != nil || FormatBoard(got, set.Alphabet) != want {
				t.Fatalf("this does not read back (%v):\n%s", err, text)
			}
		}
	}
}

func FuzzReadBoard(f *testing.F) {
	for _, form := range sameBoard {
		f.Add(form.text, uint8(3), uint8(4))
	}
	f.Fuzz(func(t *testing.T, text string, rows, cols uint8) {
		set, layout := testSet(), game.NewLayout(1+int(rows%8), 1+int(cols%8))
		board, _, err := ReadBoard(file(text), set, layout)
		if err != nil {
			checkRefusal(t, text, err, "")
			return
		}
		want := FormatBoard(board, set.Alphabet)
		if again, _, err := ReadBoard(file(want), set, layout); err != nil || FormatBoard(again, set.Alphabet) != want {
			t.Fatalf("this does not read back (%v):\n%s", err, want)
		}
	})
}
