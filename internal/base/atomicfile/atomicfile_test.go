package atomicfile

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func holds(t *testing.T, path, want string) {
	t.Helper()
	if got, err := os.ReadFile(path); string(got) != want {
		t.Errorf("%s holds %q (%v), want %q", path, got, err, want)
	}
	if files, _ := os.ReadDir(filepath.Dir(path)); len(files) != 1 {
		t.Errorf("drafts were left: %v", files)
	}
}

func TestWriteReplacesAFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "answer.txt")
	for _, word := range []string{"first", "second"} {
		if err := Write(path, []byte(word), []byte(" try")); err != nil {
			t.Fatal(err)
		}
		holds(t, path, word+" try")
	}
}

func TestNoFileIsReplacedUnlessAllCanBe(t *testing.T) {
	path := filepath.Join(t.TempDir(), "answer.txt")
	if err := Write(path, []byte("earlier")); err != nil {
		t.Fatal(err)
	}
	for _, bad := range []string{filepath.Join(t.TempDir(), "absent", "other.txt"), t.TempDir()} {
		err := WriteAll(File{path, [][]byte{[]byte("later")}}, File{Path: bad})
		if err == nil || !strings.Contains(err.Error(), bad) || strings.Contains(err.Error(), DraftSuffix) {
			t.Errorf("got %v, want an error that names %s", err, bad)
		}
		holds(t, path, "earlier")
	}
}
