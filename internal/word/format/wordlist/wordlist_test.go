package wordlist

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/bestmove/internal/base/fault"
	"example.com/bestmove/internal/base/textfile"
	"example.com/bestmove/internal/word/game"
)

const kwgOfAB = "\x01\x00\x40\x00\x02\x00\x40\x01\x00\x00\xC0\x02"

func source(name, text string) Source { return FromFile(textfile.File{Name: name, Data: []byte(text)}) }

// load returns a list's words in order, its notes, and whether it had to be indexed.
func load(t *testing.T, alphabet game.Alphabet, options Options) (words, notes string, indexed bool) {
	t.Helper()
	options.Indexing = func() { indexed = true }
	list, err := Load(t.Context(), alphabet, options)
	if err != nil {
		t.Fatal(err)
	}
	defer list.Close()
	var spelled []string
	for length := 2; length <= game.MaxSide; length++ {
		for word := range list.Words(length) {
			spelled = append(spelled, alphabet.Spell(word...))
		}
	}
	slices.Sort(spelled)
	return strings.Join(spelled, " "), strings.Join(list.Notes, "\n"), indexed
}

func TestWarmStartRepeatsNotesUnderTheNewName(t *testing.T) {
	t.Setenv("BESTMOVE_CACHE", t.TempDir())
	path := filepath.Join(t.TempDir(), "moved.txt")
	must(0, os.WriteFile(path, []byte(plain+"don't"), 0o600))
	_, coldNotes, cold := load(t, alphabetWith(""), Options{Words: source("w.txt", plain+"don't")})
	words, notes, indexed := load(t, alphabetWith(""), Options{Words: FromPath(path)})
	if !cold || indexed || words != plainWords || !strings.Contains(notes, "don't") || notes != strings.Replace(coldNotes, "w.txt", path, 1) {
		t.Errorf("indexed %v then %v; words %q; notes %q then %q", cold, indexed, words, coldNotes, notes)
	}
}

func TestAllThatChangesTheWordsIsInTheKey(t *testing.T) {
	t.Setenv("BESTMOVE_CACHE", t.TempDir())
	list, other := source("w.txt", plain+"Paris"), []Source{source("x.txt", "Who\nqi")}
	for _, c := range []struct {
		extra   string
		options Options
		want    string
	}{
		{"", Options{Words: list}, plainWords},
		{"É", Options{Words: list}, "AA BITE CAFÉ WHO"},
		{"", Options{Words: source("w.txt", "aa")}, "AA"},
		{"", Options{Words: list, Capitals: KeepCapitals}, "AA BITE CAFE PARIS WHO"},
		{"", Options{Words: list, Include: other}, "AA BITE CAFE QI WHO"},
		{"", Options{Words: list, Exclude: other}, "AA BITE CAFE"},
		{"", Options{Words: list, Include: other, Exclude: other}, "AA BITE CAFE"},
		{"", Options{Words: list, Exclude: []Source{source("x.txt", "")}}, plainWords},
		{"", Options{Words: source("w.kwg", kwgOfAB)}, "AB"},
		{"", Options{Words: source("w.kwg", kwgOfAB), Numbered: []string{"X", "I"}}, "XI"},
	} {
		if words, _, _ := load(t, alphabetWith(c.extra), c.options); words != c.want {
			t.Errorf("got %q, want %q", words, c.want)
		}
	}
}

func TestDamagedCacheIsRebuilt(t *testing.T) {
	dir := t.TempDir()
	t.Setenv("BESTMOVE_CACHE", dir)
	options := Options{Words: source("w.txt", plain+"don't")}
	_, wantNotes, _ := load(t, alphabetWith(""), options)
	for _, kind := range []string{"notes", "words"} {
		must(0, os.Truncate(must(filepath.Glob(filepath.Join(dir, kind+"-*")))[0], 70))
		if words, notes, indexed := load(t, alphabetWith(""), options); words != plainWords || notes != wantNotes || indexed != (kind == "words") {
			t.Errorf("%s cut short: words %q, notes %q, indexed %v", kind, words, notes, indexed)
		}
	}
}

func TestUnwritableCacheGetsANote(t *testing.T) {
	notAFolder := filepath.Join(t.TempDir(), "file")
	must(0, os.WriteFile(notAFolder, nil, 0o600))
	t.Setenv("BESTMOVE_CACHE", notAFolder)
	if words, notes, _ := load(t, alphabetWith(""), Options{Words: source("w.txt", plain)}); words != plainWords || strings.Count(notes, "from memory") != 1 {
		t.Errorf("words %q, notes %q", words, notes)
	}
}

func TestLoadErrors(t *testing.T) {
	t.Setenv("BESTMOVE_CACHE", t.TempDir())
	for says, options := range map[string]Options{
		"w.txt: the word list has no words": {Words: source("w.txt", "\na\n")},
		"cannot spell":                      {Words: source("w.txt", "да\n")},
		"x.txt: this excludes every word":   {Words: source("w.txt", "aa"), Exclude: []Source{source("x.txt", "AA")}},
		"absent.txt":                        {Include: []Source{FromPath("absent.txt")}},
		"w.kwg: the file is damaged":        {Words: source("w.kwg", plain)},
		"with --language":                   {Words: source("w.kwg", kwgOfAB), Numbered: []string{"Ø", "L"}},
		"a folder":                          {Words: FromPath(t.TempDir())},
	} {
		_, err := Load(t.Context(), alphabetWith(""), options)
		if !errors.Is(err, fault.ErrInput) || !strings.Contains(err.Error(), says) || errors.Is(err, fs.ErrNotExist) != (says == "absent.txt") {
			t.Errorf("got %v, want wrong input that says %q", err, says)
		}
	}
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Load(cancelled, alphabetWith(""), Options{}); !errors.Is(err, context.Canceled) {
		t.Errorf("cancelled: got %v", err)
	}
}

func BenchmarkWarmLoad(b *testing.B) {
	b.Setenv("BESTMOVE_CACHE", b.TempDir())
	must(0, must(Load(b.Context(), alphabetWith(""), Options{})).Close())
	for b.Loop() {
		must(0, must(Load(b.Context(), alphabetWith(""), Options{})).Close())
	}
}
