package leave

import (
	"bytes"
	"errors"
	"regexp"
	"strings"
	"testing"

	"example.com/bestmove/internal/base/fault"
	"example.com/bestmove/internal/base/textfile"
	"example.com/bestmove/internal/word/game"
	"example.com/bestmove/internal/word/gametest"
)

func exported(t testing.TB, table *Table) string {
	t.Helper()
	var text bytes.Buffer
	if err := table.WriteCSV(&text); err != nil {
		t.Fatal(err)
	}
	return text.String()
}

func csvFile(text string) textfile.File { return textfile.File{Name: "in.csv", Data: []byte(text)} }

func readToyCSV(text string) (*Table, []string, error) {
	rules, _ := gametest.Toy()
	return ReadCSV(csvFile(text), rules)
}

func TestListedLeavesKeepTheirValuesAndOthersAddUp(t *testing.T) {
	table, notes, err := readToyCSV("S,8\n?,25.5\nSS,9\nE,-0.25\nRSE,14\nVVV,-30\nAEERST,40\n")
	if err != nil {
		t.Fatal(err)
	}
	text := "\n" + exported(t, table)
	for _, row := range []string{"S,8.000", "?,25.500", "SS,9.000", "ERS,14.000", "VVV,-30.000", "AEERST,40.000", "?ES,33.250", "SSS,3.000", "N,0.000"} {
		if !strings.Contains(text, "\n"+row+"\n") {
			t.Errorf("the export lacks %s", row)
		}
	}
	if strings.Contains(text, "???") {
		t.Error("the export has three blanks, and the set two")
	}
	if len(notes) != 1 || !strings.Contains(notes[0], "no leave has any of N,") {
		t.Errorf("notes %q", notes)
	}
}

func TestCSVAsPeopleSaveIt(t *testing.T) {
	clean, _, _ := readToyCSV("?S,30.5\nV,-5.25\n")
	for _, text := range []string{
		"leave,value\r\ns?,30.5\r\nv,-5.25",
		"\ufeffsep=;\n?S;30,5\nV;-5,25;;\n;;\n",
		"My leaves, 2nd try\n\nValue\tCount\tLeave\n+30.5\t3\t?S\n−5.25\t9\tV\n",
		"# comment\n\"?S\",\"30,5\"\n 'V , (5.25) \nV,-5.25\n,0\n",
		"?S 3.05e1\nV   -5.25\n",
		",leave,value\n0,?S,30.5\n1,V,-5.25\n",
		"Leaves;;\n?S;30,5\nV;-5,25\nTotal;25,25\n",
		"_S|30.5\rV|-5.25\r",
	} {
		if table, _, err := readToyCSV(text); err != nil || !bytes.Equal(table.Encode(), clean.Encode()) {
			t.Errorf("%q is read differently; error %v", text, err)
		}
	}
}

func TestBadCSVNamesLineAndCause(t *testing.T) {
	for text, want := range map[string]string{
		"":                   "no leaves",
		"A,1\nQ,2":           "line 2: .*another alphabet",
		"A,1\nÉ,2":           "line 2: .*another alphabet",
		"A,1\nE,lots":        `line 2: the value of "E" is "lots"`,
		"?,n/a\nA,1":         "line 1: the value",
		"?,\nA,1":            "line 1: a row is",
		"A,1\nE,NaN":         "line 2: the value",
		"A,1\nE,1e9":         "line 2: the value",
		"A,1\nE":             "line 2: a row is a leave and its value",
		"A,1,5":              "line 1: this row has 3 cells",
		"AE,1\nS,2\nEA,2":    "line 3: the leave AE has another value on line 1",
		"A,1\nA E,2":         "line 2: .*has a space",
		"A,1\n,2":            "line 2: the leave is missing",
		"AAAAAAAAAAAAAAAA,1": "line 1",
	} {
		if _, _, err := readToyCSV(text); !errors.Is(err, fault.ErrInput) || !regexp.MustCompile(want).MatchString(err.Error()) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}

func TestALongListThatLacksALetterIsForAnotherAlphabet(t *testing.T) {
	rules, lex := gametest.Toy()
	rules.RackSize = 7
	text := exported(t, Estimate(rules, lex))
	rules.Alphabet, rules.Counts[8] = game.NewAlphabet(append(rules.Alphabet.Names(), "Ä")), 1
	if _, _, err := ReadCSV(csvFile(text), rules); !errors.Is(err, fault.ErrInput) || !strings.Contains(err.Error(), "any of Ä") {
		t.Errorf("got %v", err)
	}
}

func TestExportReadsBackAndStaysText(t *testing.T) {
	for seed := range uint64(30) {
		g := gametest.New(seed, 3, 3)
		if seed%3 == 0 {
			g.Rules, g.Lexicon = gametest.Toy()
			g.Rules.Alphabet = game.NewAlphabet([]string{"%", "+", "1", "=", "@", "CH", "E"})
		}
		rack := game.NewRack(1, 1, game.Tile(g.Rules.Alphabet.Size()), game.Blank)
		g.Rules.Counts[1]++
		table, _ := randomTable(g, rack)
		text := exported(t, table)
		if text == "" {
			continue
		}
		for line := range strings.Lines(text) {
			if strings.ContainsAny(line[:1], "=+-@0123456789") {
				t.Fatalf("seed %d: a spreadsheet would not keep %q as text", seed, line)
			}
		}
		again, _, err := ReadCSV(csvFile(text), g.Rules)
		if err != nil || exported(t, again) != text {
			t.Fatalf("seed %d: the export changed on the way back; error %v", seed, err)
		}
	}
}

func FuzzReadCSV(f *testing.F) {
	f.Add("leave,value\n?S,30.5\nV,-5.25\n")
	f.Add("title\n\"A\";1,5\nAAEE;-9999\n")
	f.Fuzz(func(t *testing.T, text string) {
		table, _, err := readToyCSV(text)
		if err != nil {
			if !errors.Is(err, fault.ErrInput) {
				t.Fatal(err)
			}
			return
		}
		if again, _, err := readToyCSV(exported(t, table)); err != nil || exported(t, again) != exported(t, table) {
			t.Fatalf("the export changed on the way back; error %v", err)
		}
	})
}
