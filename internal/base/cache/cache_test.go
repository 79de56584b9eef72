package cache

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"
)

const content = "a table that took long to build"

// load reports whether the table had to be built, and its note.
func load(t *testing.T, key Key) (built bool, note string) {
	t.Helper()
	table, err := Load("test", key, func() ([]byte, error) {
		built = true
		return []byte(content), nil
	})
	if err != nil {
		t.Error(err)
		return built, ""
	}
	if string(table.Data) != content {
		t.Errorf("the table holds %q", table.Data)
	}
	if err := table.Close(); err != nil {
		t.Error(err)
	}
	return built, table.Note
}

func newFolder(t *testing.T) string {
	t.Helper()
	dir := filepath.Join(t.TempDir(), "cache")
	t.Setenv("BESTMOVE_CACHE", dir)
	return dir
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestBuildsOncePerKey(t *testing.T) {
	newFolder(t)
	for i, step := range []struct {
		key   Key
		built bool
	}{{KeyOf([]byte("ab"), nil), true}, {KeyOf([]byte("ab"), nil), false}, {KeyOf([]byte("a"), []byte("b")), true}} {
		if built, note := load(t, step.key); built != step.built || note != "" {
			t.Errorf("step %d: built %v, with note %q", i, built, note)
		}
	}
}

func TestRebuildsADamagedFile(t *testing.T) {
	for name, damage := range map[string]func([]byte) []byte{
		"empty":       func([]byte) []byte { return nil },
		"cut short":   func(b []byte) []byte { return b[:len(b)-1] },
		"half a head": func(b []byte) []byte { return b[:20] },
		"corrupt":     func(b []byte) []byte { b[headerSize+3] ^= 1; return b },
		"stale":       func(b []byte) []byte { return append(header(Key{9}, b[headerSize:]), b[headerSize:]...) },
	} {
		t.Run(name, func(t *testing.T) {
			dir := newFolder(t)
			load(t, Key{})
			path := filepath.Join(dir, "test-"+strings.Repeat("0", 32)+extension)
			whole, err := os.ReadFile(path)
			must(t, err)
			must(t, os.WriteFile(path, damage(whole), 0o644))
			first, _ := load(t, Key{})
			if second, _ := load(t, Key{}); !first || second {
				t.Errorf("built %v, then %v", first, second)
			}
		})
	}
}

func TestATableInUseOutlivesDamageToItsFile(t *testing.T) {
	path := filepath.Join(newFolder(t), "test-"+strings.Repeat("0", 32)+extension)
	load(t, Key{})
	table, err := Load("test", Key{}, nil)
	must(t, err)
	defer table.Close()
	for _, size := range []int{2 * headerSize, 0} {
		must(t, os.WriteFile(path, make([]byte, size), 0o644))
		if string(table.Data) != content {
			t.Errorf("the table holds %q", table.Data)
		}
	}
}

func TestWorksFromMemoryIfTheFolderCannotBeWritten(t *testing.T) {
	must(t, os.WriteFile(newFolder(t), nil, 0o644))
	if _, note := load(t, Key{}); !strings.Contains(note, "from memory") {
		t.Errorf("the note is %q", note)
	}
}

func TestRunsAtOnceAreSafe(t *testing.T) {
	dir := newFolder(t)
	var wg sync.WaitGroup
	for range 8 {
		wg.Go(func() { load(t, Key{}) })
	}
	wg.Wait()
	files, _ := os.ReadDir(dir)
	if built, _ := load(t, Key{}); built || len(files) != 1 {
		t.Errorf("built again: %v; files: %v", built, files)
	}
}

func TestAFailedBuildIsTheError(t *testing.T) {
	newFolder(t)
	if _, err := Load("test", Key{}, func() ([]byte, error) { return nil, os.ErrInvalid }); !errors.Is(err, os.ErrInvalid) {
		t.Errorf("got %v", err)
	}
}

func TestPruneTakesOldTablesOnly(t *testing.T) {
	dir, key := t.TempDir(), strings.Repeat("a", 32)
	files := []struct {
		name string
		age  time.Duration
		kept bool
	}{
		{"new-" + key + ".cache", 2 * time.Minute, true},
		{"old-" + key + ".cache", 3 * time.Hour, false},
		{"someone-else.cache", 4 * time.Hour, true},
	}
	for _, file := range files {
		path := filepath.Join(dir, file.name)
		must(t, os.WriteFile(path, make([]byte, 10), 0o644))
		must(t, os.Chtimes(path, time.Time{}, time.Now().Add(-file.age)))
	}
	prune(dir, 15)
	for _, file := range files {
		if _, err := os.Stat(filepath.Join(dir, file.name)); (err == nil) != file.kept {
			t.Errorf("%s: %v", file.name, err)
		}
	}
}
