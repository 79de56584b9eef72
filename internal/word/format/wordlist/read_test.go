package wordlist

import (
	"archive/zip"
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"example.com/bestmove/internal/base/fault"
	"example.com/bestmove/internal/word/game"
)

func alphabetWith(extra string) game.Alphabet {
	return game.NewAlphabet(strings.Fields("A B C D E F G H I J K L M N O P Q R S T U V W X Y Z " + extra))
}

// wordsIn gives the distinct words of a list in order, and its notes.
func wordsIn(text string, alphabet game.Alphabet, capitals Capitals) (words, notes string, err error) {
	file, err := read(context.Background(), inMemory("w.txt", []byte(text)), alphabet, capitals)
	piles, noted := file.piles, file.Notes
	var spelled []string
	for word := range wordsOf(piles) {
		spelled = append(spelled, alphabet.Spell(word...))
	}
	slices.Sort(spelled)
	return strings.Join(slices.Compact(spelled), " "), strings.Join(noted, "\n"), err
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func encoded(e encoding.Encoding, text string) string { return must(e.NewEncoder().String(text)) }

func gzipped(text string) string {
	var packed bytes.Buffer
	writer := must(gzip.NewWriterLevel(&packed, gzip.BestSpeed))
	must(writer.Write([]byte(text)))
	must(0, writer.Close())
	return packed.String()
}

func zipped(namesAndTexts ...string) string {
	var packed bytes.Buffer
	writer := zip.NewWriter(&packed)
	for pair := range slices.Chunk(namesAndTexts, 2) {
		must(must(writer.Create(pair[0])).Write([]byte(pair[1])))
	}
	must(0, writer.Close())
	return packed.String()
}

const (
	plain      = "aa\nbite\ncafé\nwho\n"
	plainWords = "AA BITE CAFE WHO"
)

// each writes the plain words through a format, which takes a word and its number.
func each(format string, change func(string) string) string {
	var text strings.Builder
	for i, word := range strings.Fields(change(plain)) {
		text.WriteString(strings.NewReplacer("WORD", word, "NUMBER", fmt.Sprint(i+1)).Replace(format))
	}
	return text.String()
}

func lower(format string) string { return each(format, strings.ToLower) }
func upper(format string) string { return each(format, strings.ToUpper) }

var sameWords = []struct{ name, text, note string }{
	{"plain", plain, ""},
	{"upper case", upper("WORD\n"), ""},
	{"title case", "Aa\nBite\nCafé\nWho", ""},
	{"Windows", "\uFEFF" + lower("WORD \r\n"), ""},
	{"old Mac", lower("WORD\r"), ""},
	{"double-spaced and indented", lower("\t WORD\n\n"), ""},
	{"Latin-1", encoded(charmap.ISO8859_1, plain), ""},
	{"UTF-16", encoded(unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM), plain), ""},
	{"decomposed", "aa\nbite\ncafe\u0301\nwho", ""},
	{"repeats and single letters", plain + "a\n" + plain, ""},
	{"comments", "# mine\n; yours\n// ours\n" + plain + "% end\n", ""},
	{"quoted", lower("\"WORD\",\n"), ""},
	{"single quotes", lower("'WORD'\n"), ""},
	{"curly quotes", lower("“WORD”\n"), ""},
	{"bullets", lower("- WORD\n"), ""},
	{"spare columns", lower("WORD;;\n"), ""},
	{"an empty first column", lower(";WORD;\n"), ""},
	{"numbered", lower("NUMBER WORD\n"), ""},
	{"numbered with a point", lower("NUMBER.WORD\n"), ""},
	{"numbered CSV", "\"id\",\"word\"\n" + lower("\"NUMBER\",\"WORD\"\n"), "header"},
	{"frequencies", "word,count\n" + lower("WORD,NUMBER\n"), "header"},
	{"a later column", "part of speech,Word\n" + lower("noun,WORD\n"), "header of 1 line"},
	{"a heading under a title", "sep=;\nMy words;;\n;;\nid;kind;word\n" + lower("NUMBER;noun;WORD\n"), "header"},
	{"a heading under a title with a comma", "My words, 2019\n\nword,meaning\n" + lower("WORD,thing\n"), "header of 2 lines"},
	{"a quoted line break", lower("WORD,\"a thing,\ntall\nflat\"\n"), "after the word"},
	{"one quoted line break", "aa,\"lava\nrough\"\nbite\ncafe\nwho\n", "after the word"},
	{"a quote that is never closed", "aa\t\"lava\nbite\tto nip\ncafe\t\"bar\" or inn\nwho\tone\n", "after the word"},
	{"marks of a tournament list", "AA#\nBITE+\nCAFE#+\nWHO$\n", ""},
	{"frequencies after a space", lower("WORD NUMBER\n"), "after the word"},
	{"definitions after a tab", "Word\tDefinition\n" + upper("WORD\ta thing [n]\n"), "header of 1 line"},
	{"definitions after a space", lower("WORD some thing\n"), "after the word"},
	{"some definitions", "AA lava\nBITE\nCAFE\nWHO\nWHO\n", "after the word on 1 line"},
	{"a long definition among plain words", "aa\nbite\ncafe\nwho what or which person\n", "after the word"},
	{"comments after words", "aa # lava\nbite\ncafe\nwho\n", "after the word"},
	{"Hunspell", "4\naa/S\nbite/GS\ncafé\nwho\n", "other forms are missing"},
	{"apostrophes and hyphens", plain + "don't\n'tis\nx-ray\n3d\n", `4 words that the tiles cannot spell: the first is "don't" on line 5`},
	{"phrases", plain + "ice cream\nomega 3\n24 hours\n", "3 lines of more than one word"},
	{"a slash", strings.Repeat(plain, 3) + "km/h\n", "more than one word"},
	{"a header", "This is my word list\nWords: 4\n\n" + plain, "header of 2 lines"},
	{"a header in lower case", "made by me last year\n" + plain, "header"},
	{"a header without a gap", "Tournament word list, 2019 edition.\n" + upper("WORD\n"), "header"},
	{"a wrapped header", "My list\nThese words were gathered by\nvolunteers\n\n" + plain, "header of 3 lines"},
	{"a header and a stray empty line", "My list\naa\n\nbite\ncafe\nwho\n", "header of 1 line"},
	{"a code fence", "```text\n" + plain + "```\n", ""},
	{"a header longer than the list", strings.Repeat("Permission is hereby granted\n", 9) + "---\n" + plain, "header of 9 lines"},
	{"a header over definitions", "Some Words with definitions. Used with permission.\n\n" + upper("WORD lava [n]\n"), "header"},
	{"a header over lower-case definitions", "this list is mine\n\n" + lower("WORD\tlava\n"), "header"},
	{"a header over a double-spaced list", "My list\n" + lower("WORD\n\n"), "header of 1 line"},
	{"capitals throughout", "MY WORD LIST\n" + upper("WORD\n") + "ICE CREAM\n", "more than one word: \"ICE CREAM\""},
	{"a title", "ENABLE\n\n" + plain, "header"},
	{"an underlined title", "words\n=====\n" + plain, "header"},
	{"a footer", upper("WORD\n") + "End of the list goes here\nCopyright: me\n", "2 lines of more than one word"},
	{"sections", "aa\nbite\n---\ncafe\n\nwho\n", ""},
	{"JSON", `["aa", "bite", "caf\u00e9", "who"]`, ""},
	{"JSON in Latin-1", encoded(charmap.ISO8859_1, "[\n"+lower("\"WORD\",\n")+"\"aa\"]\n"), ""},
	{"JSON keys", `{"aa": 1, "bite": 1, "café": "a place", "who": true}`, ""},
	{"JSON with a last comma", `["aa", "bite", "café", "who", ]`, ""},
	{"JSON keys with a last comma", `{"aa": "a \"#1\" lava/rock\\", "bite": 1, "café": 1, "who": 1,}`, ""},
	{"JSON with comments", "# mine\r[\"aa\", // lava\n\"bite\", \"café\", \"who\", # last\n]\n// end", ""},
	{"JSON in a code fence", "```json\n[\"aa\", \"bite\", \"café\", \"who\"]\n```\n", ""},
	{"long JSON", "[" + strings.Repeat(lower(`"WORD" , `), 2000) + "]", ""},
	{"gzip", gzipped(plain), ""},
	{"gzip in two parts", gzipped("aa\nbite\n") + gzipped("cafe\nwho"), ""},
	{"gzipped UTF-16 JSON", gzipped(encoded(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), `["aa","bite","café","who"]`)), ""},
	{"zip", zipped("list/", "", "list/README.txt", "read me", "list/w.txt", plain, "__MACOSX/._w.txt", "\x00"), ""},
}

func TestFormsGiveTheSameWords(t *testing.T) {
	for _, form := range sameWords {
		words, notes, err := wordsIn(form.text, alphabetWith(""), GuessNames)
		if err != nil || words != plainWords || !strings.Contains(notes, form.note) || form.note == "" && notes != "" {
			t.Errorf("%s: words %q, notes %q, error %v", form.name, words, notes, err)
		}
	}
}

func TestLinesPastTheOpeningAreReadAlike(t *testing.T) {
	for _, format := range []string{"WORD\n", "NUMBER WORD\n", "WORD a thing\n", "\"WORD\",1\n"} {
		first, _, _ := strings.Cut(lower(format), "\n")
		words, _, err := wordsIn(strings.Repeat(first+"\n", longestHeader-1)+lower(format), alphabetWith(""), GuessNames)
		if err != nil || words != plainWords {
			t.Errorf("%q: words %q, error %v", format, words, err)
		}
	}
}

func TestCapitals(t *testing.T) {
	const dictionary = "NASA\nParis\niPod\nbite\nwho\n"
	for _, c := range []struct {
		text        string
		capitals    Capitals
		words, note string
	}{
		{dictionary, GuessNames, "BITE WHO", "skipped 3 capitalised words"},
		{dictionary, GuessNouns, "BITE PARIS WHO", "kept 1 capitalised word"},
		{dictionary, KeepCapitals, "BITE IPOD NASA PARIS WHO", ""},
		{"bite\nwho\nQI\n", GuessNames, "BITE QI WHO", "kept 1"},
		{"bite\nwho\nQI\n", SkipCapitals, "BITE WHO", "skipped 1"},
		{"BITE\nWHO\nqi\n", GuessNames, "BITE QI WHO", "kept 2"},
		{"QI\n\nbite\nwho\n", KeepCapitals, "BITE QI WHO", ""},
		{"BITE\nWHO\n", SkipCapitals, "BITE WHO", ""},
		{"Aal\tein Fisch\nlaufen\tgehen\nrot\teine Farbe\n", GuessNouns, "AAL LAUFEN ROT", "kept 1"},
	} {
		words, notes, err := wordsIn(c.text, alphabetWith(""), c.capitals)
		if err != nil || words != c.words || !strings.Contains(notes, c.note) {
			t.Errorf("%+v: words %q, notes %q, error %v", c, words, notes, err)
		}
	}
	if got, err := ParseCapitals("Auto", true); got != GuessNouns || err != nil {
		t.Errorf("auto in German is %v, %v", got, err)
	}
	if _, err := ParseCapitals("drop", false); !errors.Is(err, fault.ErrInput) {
		t.Errorf("an unknown choice gives %v", err)
	}
}

func TestCodePageFollowsTheAlphabet(t *testing.T) {
	for _, page := range []*charmap.Charmap{charmap.ISO8859_2, charmap.Windows1250} {
		words, _, err := wordsIn(encoded(page, "gęś\nmąka\n"), alphabetWith("Ą Ę Ś"), GuessNames)
		if err != nil || words != "GĘŚ MĄKA" {
			t.Errorf("%s: words %q, error %v", page, words, err)
		}
	}
}

func TestAnAmendmentMayListSeveralWordsOnALine(t *testing.T) {
	for text, want := range map[string]string{
		"qi, za":                           "QI ZA",
		"# mine\nQI#;za;ew,\nok\naa\nab\n": "AA AB EW OK QI ZA",
		"qi, a life force\nza, a pizza\n":  "QI ZA",
		"word,reason\nqi,refused\n":        "QI",
	} {
		if words, _, err := wordsIn(text, alphabetWith(""), amendments); words != want || err != nil {
			t.Errorf("%q: words %q, error %v", text, words, err)
		}
	}
}

func TestRefusals(t *testing.T) {
	damaged := gzipped(strings.Repeat(plain, 999))
	var crowd []string
	for i := range 3000 {
		crowd = append(crowd, strings.Repeat("x", 400)+fmt.Sprint(i), "")
	}
	for _, c := range []struct{ text, says string }{
		{"aa,bite,who", "ambiguous"},
		{"['aa', 'bite', 'who']", "ambiguous"},
		{"aa ab ad ae ag\nba be bi bo by\n", "line 1: it is ambiguous"},
		{`["aa", "bite" "who"]`, `after "bite"`},
		{`["aa", "bite"`, "JSON"},
		{`["aa",, "bite"]`, `after "aa"`},
		{"\n\n<!DOCTYPE html>\n<title>\nPage not found\n</title>", "web page"},
		{`const words = ["aa", "bite", "who"];`, "ambiguous"},
		{`[["aa"]]`, "not a string"},
		{`{"words": ["aa"]}`, "further items"},
		{`["aa"] ["bb"]`, "more text"},
		{damaged[:len(damaged)/2], "cut short"},
		{zipped("a.txt", plain)[:40], "cut short"},
		{zipped("a.txt", plain, "b.txt", plain), "ambiguous which of 2 files"},
		{zipped("[Content_Types].xml", "", "sheet1.xml", ""), "spreadsheet"},
		{zipped(), "no word list"},
		{zipped(crowd...), "too many files"},
		{"aa\nb\x00\x00\x00b\n", "this is not plain text"},
		{strings.Repeat(gzipped(strings.Repeat("aa\n", MaxWords/100)), 100) + gzipped("bb"), "10 million words"},
		{strings.Repeat(gzipped(strings.Repeat("a", 1<<20)), 2), "1 MB without"},
		{strings.Repeat(gzipped(strings.Repeat("a", 1<<20)), MaxSize>>20+1), "256 MB"},
	} {
		_, _, err := wordsIn(c.text, alphabetWith(""), GuessNames)
		if !errors.Is(err, fault.ErrInput) || !strings.Contains(err.Error(), c.says) || !strings.HasPrefix(err.Error(), "w.txt") {
			t.Errorf("%.40q: got %v, want wrong input that says %q", c.text, err, c.says)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, form := range sameWords {
		f.Add(form.text)
	}
	alphabet := alphabetWith("Ñ CH L·L")
	f.Fuzz(func(t *testing.T, text string) {
		file, err := read(t.Context(), inMemory("w.txt", []byte(text)), alphabet, GuessNames)
		piles := file.piles
		if err != nil && !errors.Is(err, fault.ErrInput) {
			t.Fatalf("not wrong input: %v", err)
		}
		for word := range wordsOf(piles) {
			if len(word) < 2 || len(word) > game.MaxSide || int(slices.Max(word)) > alphabet.Size() {
				t.Fatalf("%v is no word", word)
			}
		}
	})
}

func BenchmarkReadBuiltIn(b *testing.B) {
	for b.Loop() {
		if _, err := read(b.Context(), must(Source{}.open()), alphabetWith(""), GuessNames); err != nil {
			b.Fatal(err)
		}
	}
}
