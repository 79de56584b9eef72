package wordlist

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/bestmove/internal/word/game"
)

func TestDefinitions(t *testing.T) {
	t.Setenv("BESTMOVE_CACHE", t.TempDir())
	path := filepath.Join(t.TempDir(), "w.txt")
	for text, want := range map[string]string{
		"AA\trough lava [n -S]\nAB\ta muscle\n":              "rough lava [n -S]",
		"aa - rough lava\nab - a muscle\naa - a river\n":     "rough lava / a river",
		"pos,word,sense\nn,aa,\"lava,\nrough\"\nn,ab,muscle": "n; lava, rough",
		`{"aa": "lava", "ab": 1}`:                            "lava",
		"aa,1520\nab,12\n":                                   "",
		"ab\nad\nae\naa\naa battery\n":                       "",
	} {
		must(0, os.WriteFile(path, []byte(text), 0o600))
		for _, words := range []Source{source("w.txt", text), FromPath(path)} {
			list := must(Load(t.Context(), alphabetWith(""), Options{Words: words}))
			if got := list.Define([]game.Tile{1, 1}); got != want {
				t.Errorf("%q defines AA as %q, want %q", text, got, want)
			}
			must(0, list.Close())
		}
	}
}

func TestAmendmentsLeaveTheListAsItWas(t *testing.T) {
	t.Setenv("BESTMOVE_CACHE", t.TempDir())
	aa, ab, ac := []game.Tile{1, 1}, []game.Tile{1, 2}, []game.Tile{1, 3}
	list := must(Load(t.Context(), alphabetWith(""), Options{Words: source("w.txt", "aa\tlava\nab\tmuscle")}))
	defer list.Close()
	for _, c := range []struct{ struck, allowed, left []game.Tile }{{aa, ac, ab}, {ab, ac, aa}} {
		amended := must(list.Amend(t.Context(), [][]game.Tile{c.struck}, [][]game.Tile{c.allowed}))
		if amended.Len() != 2 || !amended.Contains(c.allowed) || !amended.Contains(c.left) || !list.Contains(c.struck) || amended.Define(aa) != "lava" {
			t.Errorf("%v: the list has other words", c)
		}
		must(0, amended.Close())
	}
	if _, err := list.Amend(t.Context(), [][]game.Tile{aa, ab}, nil); err == nil {
		t.Error("every word is struck, but there is no error")
	}
}

func TestInstalledListsAreFoundBestFirst(t *testing.T) {
	t.Setenv("BESTMOVE_CACHE", t.TempDir())
	dir := t.TempDir()
	t.Setenv("DICPATH", t.TempDir()+string(filepath.ListSeparator)+dir)
	must(0, os.WriteFile(filepath.Join(dir, "de_DE_frami.aff"), []byte("SET ISO8859-1\nSFX N Y 1\nSFX N 0 en r"), 0o600))
	want := ""
	for _, name := range []string{"dek.dic", "de_AT.dic", "de_DE_frami.dic", "ngerman"} {
		must(0, os.WriteFile(filepath.Join(dir, name), []byte("2\nT\xfcr/N\nOhr/N\n"), 0o600))
		if name != "dek.dic" {
			want = filepath.Join(dir, name)
		}
		if got := FindInstalled("ngerman", "de_DE"); got != want {
			t.Errorf("found %q, want %q", got, want)
		}
	}
	options := Options{Words: FromPath(filepath.Join(dir, "de_DE_frami.dic")), Capitals: GuessNouns}
	if words, _, _ := load(t, alphabetWith("Ü"), options); words != "OHR OHREN TÜR TÜREN" {
		t.Errorf("got %q", words)
	}
	must(0, os.Remove(filepath.Join(dir, "de_DE_frami.aff")))
	if words, notes, _ := load(t, alphabetWith("Ü"), options); words != "OHR TÜR" || !strings.Contains(notes, "no .aff file") {
		t.Errorf("without its affixes: got %q, with the notes %q", words, notes)
	}
}

func TestEverySystemLooksForLibreOffice(t *testing.T) {
	for system, want := range map[string]string{
		"windows": "LibreOffice*/share/extensions/dict-*", "darwin": "LibreOffice.app/Contents/Resources/extensions/dict-*", "linux": "/usr/share/hunspell",
	} {
		if folders := strings.Join(dictionaryFolders(system), "\n"); !strings.Contains(folders, want) || !strings.Contains(folders, "uno_packages") {
			t.Errorf("%s has only\n%s", system, folders)
		}
	}
}
