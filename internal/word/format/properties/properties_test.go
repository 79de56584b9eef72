package properties

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/bestmove/internal/base/fault"
	"example.com/bestmove/internal/base/textfile"
	"example.com/bestmove/internal/word/format/spelling"
	"example.com/bestmove/internal/word/game"
)

func file(text string) textfile.File { return textfile.File{Name: "f.txt", Data: []byte(text)} }

// isNoted wants no notes, or one that holds the text.
func isNoted(notes []string, want string) bool {
	return (len(notes) == 0) == (want == "") && strings.Contains(fmt.Sprint(notes), want)
}

func isRefusal(err error, says string) bool {
	return errors.Is(err, fault.ErrInput) && strings.HasPrefix(err.Error(), "f.txt") && strings.Contains(err.Error(), says)
}

var knownKeys = []string{"dictionary", "iterations", "rack_size", "seed"}

func TestSettings(t *testing.T) {
	for _, c := range []struct{ text, want, note string }{
		{"dictionary=a b.txt\niterations=5\n", "dictionary=a b.txt@1 iterations=5@2 ", ""},
		{"[game]\n! mine\n ; yours\n Rack-Size : 8 # big\n", "rack_size=8@4 ", ""},
		{"rackSize 8\ndictionary C:\\w.txt", `rack_size=8@1 dictionary=C:\w.txt@2 `, ""},
		{`dictionary: "list #1=best.txt"`, "dictionary=list #1=best.txt@1 ", ""},
		{`dictionary = "list # 2.txt" # mine`, "dictionary=list # 2.txt@1 ", ""},
		{"dictionary= # none\n", "", ""},
		{"dictionary=\n", "", ""},
		{"seed=1\nseed=2\n", "seed=2@2 ", "line 2: seed is set again"},
		{"iteratoins=5\n", "", `line 1: unknown key "iteratoins" is ignored; the nearest known one is "iterations"`},
		{"dict=w.txt\n", "", `"dictionary"`},
	} {
		settings, notes, err := ReadSettings(file(c.text), knownKeys)
		got := ""
		for _, s := range settings {
			got += fmt.Sprintf("%s=%s@%d ", s.Key, s.Value, s.Line)
		}
		if got != c.want || err != nil || !isNoted(notes, c.note) {
			t.Errorf("%q: got %q, %q, %v", c.text, got, notes, err)
		}
	}
}

func TestSettingPaths(t *testing.T) {
	for value, want := range map[string]string{
		"w.txt": "my/w.txt", `lists\new.txt`: "my/lists/new.txt", `..\\w.txt`: "w.txt",
		"/w.txt": "/w.txt", `C:\temp\w.txt`: "C:/temp/w.txt", `C\:\\w.txt`: "C:/w.txt",
		`w\u00F6rter \# 2\uD83C\uDFB2.txt`: "my/wörter # 2🎲.txt", `lists\\uface.txt`: "my/lists/uface.txt",
	} {
		if got := (Setting{Value: value, File: "my/game.properties"}).Path(); got != filepath.FromSlash(want) {
			t.Errorf("%s: got %s, want %s", value, got, want)
		}
	}
}

func TestAFileThatIsThereBeatsAnEscape(t *testing.T) {
	dir := t.TempDir()
	want := filepath.Join(dir, "lists", "#2")
	if err := os.MkdirAll(want, 0o700); err != nil {
		t.Fatal(err)
	}
	if got := (Setting{Value: `lists\#2`, File: filepath.Join(dir, "game.properties")}).Path(); got != want {
		t.Errorf("got %s", got)
	}
}

func TestNumbers(t *testing.T) {
	for _, text := range []string{"10000", "10,000", "10_000", "10 000", "10'000", "10\u202F000", "+10000", "010000", "10000.0", "10,000.00", "10000#fast"} {
		if got, err := ParseInt(text); got != 10000 || err != nil {
			t.Errorf("%q: got %d, %v", text, got, err)
		}
	}
	for text, says := range map[string]string{
		"10.000": "ambiguous", "1,5": "whole", "10,00": "whole", "1.5": "whole", "ten": `"ten"`, "0x10": "whole", "99999999999999999999": "too large",
	} {
		_, err := ParseInt(text)
		err = Setting{"iterations", text, "f.txt", 3}.Errorf("%w", err)
		if !isRefusal(err, says) || !isRefusal(err, "line 3: iterations: ") {
			t.Errorf("%q: got %v", text, err)
		}
	}
}

func describe(set game.TileSet) string {
	text := ""
	for i, name := range set.Alphabet.Names() {
		text += fmt.Sprintf("%s:%dx%d ", name, set.Values[i+1], set.Counts[i+1])
	}
	return text + fmt.Sprint("?x", set.Counts[game.Blank])
}

func TestTileSets(t *testing.T) {
	const clean = "A:1x9 CH:5x1 Ñ:8x0 ?x2"
	for _, c := range []struct{ scores, tiles, want, note string }{
		{"A=1\nCH=5\nÑ=8\n", "A=9\nCH=1\nÑ=0\n?=2\n", clean, ""},
		{"# mine\nn\u0303 : 8\n[ch] = 5 # rare\na 1\n?=0", "blank=2\n\\u00d1=0\nCh=1\nA=9\nA=9", clean, ""},
		{"Letter,Score\nA,1\nCH,5\n\xD1,8\n", "\"A\"\t9\nCH;1\nÑ\t0\n_\t2\n", clean, ""},
		{"A=1\nCH=5\nÑ=8\n", "A=9\nCH=1\n?=2\n", clean, "no count for Ñ"},
		{"sep=;\nMy scores;;\n;;\nTile;Points;\nA;1;\nCH;5;\n;;\nÑ;8;\n", "Season 2024\n\n,\"A\",\"9\",\"\"\n,CH,1,\n,Ñ,0,\n,?,2,\n", clean, ""},
		{"A=1,,\nCH=5,,\nÑ=8,,\n", "A=9 # one, two\nCH=1 # a, b\nÑ=0 # \"none\"\n?=2\n", clean, ""},
		{"A=1\n", "A=9\n", "A:1x9 ?x0", "none are unseen"},
		{"ı=2\ni=1\n", "I=4\nİ=7\n?=0", "I:2x4 İ:1x7 ?x0", ""},
	} {
		set, notes, err := ReadTileSet(file(c.scores), file(c.tiles))
		if got := describe(set); got != c.want || err != nil || !isNoted(notes, c.note) {
			t.Errorf("%+v: got %s, %q, %v", c, got, notes, err)
		}
	}
}

func TestWrongTileSets(t *testing.T) {
	var many strings.Builder
	for i := range game.MaxLetters + 1 {
		many.WriteString(game.ColumnName(i) + "=1\n")
	}
	for scores, says := range map[string]string{
		"":               "no letters",
		"B=3\n":          "line 1: the letter A has no score",
		"A=1\nB=three\n": `line 2: "B": "three" is not a whole number`,
		"A=1\nB\n":       "line 2: \"B\" has no number",
		"A=-1\n":         "not between 0 and",
		"A=1\na=2\n":     "is 2 here but 1 on line 1",
		"A=1\n?=1\n":     "line 2: a blank always scores 0",
		"A=1\ntotal=1\n": `line 2: "TOTAL" cannot be a tile`,
		"A=1\nE,I=1\n":   "cannot be a tile",
		many.String():    "limit of 63",
	} {
		if _, _, err := ReadTileSet(file(scores), file("A=9\n")); !isRefusal(err, says) {
			t.Errorf("%.99q: got %v, want %q", scores, err, says)
		}
	}
}

func FuzzProperties(f *testing.F) {
	for _, seed := range []string{"A=1\n[CH]:2\n?=0", "İ 1\nı,2\n\\u00d1=3", "Rack Size = 10,000 # big\ndictionary C:\\w"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		settings, _, _ := ReadSettings(file(text), knownKeys)
		for _, s := range settings {
			if !slices.Contains(knownKeys, s.Key) || s.Path() == "" {
				t.Fatalf("got %+v", s)
			}
		}
		set, _, err := ReadTileSet(file(text), file(text))
		if err != nil && !isRefusal(err, "") {
			t.Fatalf("not wrong input: %v", err)
		}
		for letter := game.Tile(1); int(letter) <= set.Alphabet.Size(); letter++ {
			if tile, err := spelling.New(set.Alphabet).Tile(set.Alphabet.Spell(letter)); err != nil || tile != letter {
				t.Fatalf("the tile %q does not read back: %v", set.Alphabet.Name(letter), err)
			}
		}
	})
}
