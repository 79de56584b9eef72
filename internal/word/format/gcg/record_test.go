package gcg

import (
	"errors"
	"reflect"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"example.com/bestmove/internal/base/fault"
)

func TestPragmasNeedNoRules(t *testing.T) {
	record := mustParse(t, fixture(t))
	if want := []Player{{"one", "Player One"}, {"two", "Player Two"}}; !reflect.DeepEqual(record.Players, want) {
		t.Errorf("players %v", record.Players)
	}
	for name, want := range map[string]string{"lexicon": "ENABLE", "table": "4", "board-layout": ""} {
		if got := record.Pragma(name); got != want {
			t.Errorf("#%s is %q, want %q", name, got, want)
		}
	}
}

func TestEncodings(t *testing.T) {
	const utf8Line = "#character-encoding UTF-8\n"
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String("#character-encoding UTF-16\n#player1 a\n")
	if err != nil {
		t.Fatal(err)
	}
	for name, c := range map[string]struct{ file, nick, written string }{
		"Latin-1 by default": {"#player1 Zo\xeb\r\n#note \x93Hm\x94\r\n", "Zoë", "#character-encoding UTF-8\r\n#player1 Zoë\r\n#note “Hm”\r\n"},
		"declared Latin-2":   {"#character-encoding ISO-8859-2\n#player1 \xa3ucja\n", "Łucja", utf8Line + "#player1 Łucja\n"},
		"declared cp1251":    {"#player1 \xdf\n#character-encoding CP1251\n", "Я", utf8Line + "#player1 Я\n"},
		"declared UTF-8":     {file: utf8Line + "#player1 Łucja\n", nick: "Łucja"},
		"undeclared UTF-8":   {"\uFEFF#player1 Zoë", "Zoë", utf8Line + "#player1 Zoë\n"},
		"saved as UTF-8":     {"#character-encoding latin1\n#player1 Zoë\n", "Zoë", utf8Line + "#player1 Zoë\n"},
		"saved as Latin-1":   {utf8Line + "#player1 Zo\xeb\n", "Zoë", utf8Line + "#player1 Zoë\n"},
		"UTF-16":             {wide, "a", utf8Line + "#player1 a\n"},
		"control characters": {file: "#player1 a\x1b[2J\n", nick: "a"},
		"a whole game":       {file: fixture(t), nick: "one"},
	} {
		record := mustParse(t, c.file)
		if c.written == "" {
			c.written = c.file
		}
		if nick, written := record.Players[0].Nick, string(record.Bytes()); nick != c.nick || written != c.written {
			t.Errorf("%s: got %q and %q, want %q and %q", name, nick, written, c.nick, c.written)
		}
	}
}

func TestAnnotate(t *testing.T) {
	const pass = ">two: - +0 0\n"
	for name, c := range map[string]struct{ file, note, want string }{
		"before the next event":   {opening + pass, "Good.", opening + "#note us: Good.\n" + pass},
		"after older notes":       {opening + "#note A\nB\n#rack2 C\n", "D", opening + "#note A\nB\nus: D\n#rack2 C\n"},
		"after an unknown pragma": {opening + "#clock 3\n", "D", opening + "#clock 3\n#note us: D\n"},
		"in place of our last":    {opening + "#note A\nus: B\n#note us: C\n", "D", opening + "#note A\nus: D\n"},
		"which the user added to": {opening + "#note us: B\nNo!\n", "D", opening + "#note No!\nus: D\n"},
		"empty":                   {opening, "", opening},
		"stays text":              {opening, "A\r\n" + pass + "#rack2 B\x00\u2028C", opening + "#note us: A > two: - +0 0 #rack2 B C\n"},
		"beyond the code page": {
			"#title \xe9\n" + opening, "Ł", "#character-encoding UTF-8\n#title é\n" + opening + "#note us: Ł\n"},
	} {
		record := mustParse(t, c.file)
		record.Annotate("us:", map[int]string{1: c.note})
		if got := string(record.Bytes()); got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

// FuzzRecord holds that any file gives an input error, or a record that says
// the same when it is written, with a note added, and read again.
func FuzzRecord(f *testing.F) {
	f.Add(fixture(f), "A note")
	f.Add("#player1 Zo\xeb\r\n>Zo\xeb: |CH|A? 4D CHa +10 10\r\n#rack2 AB\r\n", "Ł\n>x: - +0 0")
	rules := smallRules("CH")
	f.Fuzz(func(t *testing.T, text, note string) {
		before, err := replayText(text, rules)
		if err != nil {
			if !errors.Is(err, fault.ErrInput) {
				t.Fatalf("not an input error: %v", err)
			}
			return
		}
		record := mustParse(t, text)
		record.Annotate("us:", map[int]string{1: note})
		after, err := replayText(string(record.Bytes()), rules)
		if err != nil {
			t.Fatalf("%q: %v", record.Bytes(), err)
		}
		if !reflect.DeepEqual(before.History, after.History) {
			t.Errorf("read as %+v, then from %q as %+v", before, record.Bytes(), after)
		}
	})
}

func TestALostEventGetsAWarning(t *testing.T) {
	const start = "#player1 ann Ann\n#player2 bo Bo\n>ann: CAT 8G CAT +10 10"
	for rest, want := range map[string]string{
		"\n#note nice\nbo: S 8G ...S +6 6\n":  "line 5: ",
		"\n#note nice >bo: S - +0 0\n":        "line 4: ",
		" >bo: S 8G ...S +6 6\n":              "line 3: ",
		"\n#note ann: nice\nbo: I had +6 6\n": "",
	} {
		if got := strings.Join(mustParse(t, start+rest).Warnings, "\n"); !strings.Contains(got, want) || (got == "") != (want == "") {
			t.Errorf("%q: got %q", rest, got)
		}
	}
}

func TestAnEndlessNameIsClipped(t *testing.T) {
	name := strings.Repeat("é", 100_000)
	record := mustParse(t, "#player1 "+name+" "+name+"\n>"+name+": - +0 0\n")
	if want := []Player{{name[:200], name[:200]}, {Nick: "Opponent"}}; !reflect.DeepEqual(record.Players, want) {
		t.Errorf("got %.120v", record.Players)
	}
}
