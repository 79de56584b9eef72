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

func TestInstalledListsAreFoundBestFirst(t *testing.T) {
	t.Setenv("BESTMOVE_CACHE", t.TempDir())
	dir := t.TempDir()
	t.Setenv("DICPATH", t.TempDir()+string(filepath.ListSeparator)+dir)
	must(0, os.WriteFile(filepath.Join(dir, "de_DE_frami.aff"), []byte("SET ISO8859-1\nSFX N Y 1\nSFX N 0 en r"), 0o600))
	want := ""
	for _, name := range []string{"dek.dic", "de_AT.dic", "de_DE_frami.dic", "ngerman"} {
		must(0, os.WriteFile(filepath.Join(dir, name), []byte("2\nT\xfcr/N\nalt\n"), 0o600))
		if name != "dek.dic" {
			want = filepath.Join(dir, name)
		}
		if got := FindInstalled("ngerman", "de_DE"); got != want {
			t.Errorf("found %q, want %q", got, want)
		}
	}
	options := Options{Words: FromPath(filepath.Join(dir, "de_DE_frami.dic")), Capitals: GuessNouns}
	if words, _, _ := load(t, alphabetWith("Ü"), options); words != "ALT TÜR TÜREN" {
		t.Errorf("got %q", words)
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
