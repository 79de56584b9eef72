package atomicfile

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"example.com/bestmove/internal/base/fault"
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
		if err == nil || !strings.Contains(err.Error(), bad) || strings.Contains(err.Error(), draftSuffix) {
			t.Errorf("got %v, want an error that names %s", err, bad)
		}
		holds(t, path, "earlier")
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestTheLongestNameIsSavedAndLocked(t *testing.T) {
	path := filepath.Join(t.TempDir(), strings.Repeat("n", 255))
	release, err := Lock(path)
	must(t, errors.Join(err, Write(path, []byte("saved"))))
	release()
	holds(t, path, "saved")
}

func TestAReadOnlyFileIsRefusedBeforeAndAfterTheWork(t *testing.T) {
	path := filepath.Join(t.TempDir(), "answer.txt")
	must(t, os.WriteFile(path, []byte("kept"), 0o444))
	_, lockErr := Lock(path)
	for _, err := range []error{lockErr, Check(path), Write(path, []byte("later"))} {
		if err == nil || !strings.HasSuffix(err.Error(), "answer.txt: it is read-only") {
			t.Errorf("got %v", err)
		}
	}
	holds(t, path, "kept")
}

func TestALockHoldsAcrossSavesUntilItIsReleased(t *testing.T) {
	path := filepath.Join(t.TempDir(), "game.txt")
	release, err := Lock(path)
	must(t, errors.Join(err, Write(path, []byte("turn 1"))))
	if _, err := Lock(path); !errors.Is(err, fault.ErrInput) {
		t.Errorf("a second lock gives %v", err)
	}
	for _, free := range []string{path + ".other", path} {
		releaseFree, err := Lock(free)
		must(t, err)
		releaseFree()
		release()
	}
	holds(t, path, "turn 1")
}

func TestALaterSaveClearsUpAfterAKilledOne(t *testing.T) {
	dir := t.TempDir()
	for _, name := range []string{folderLock, hiddenPrefix + "X" + draftSuffix, hiddenPrefix + "1" + lockSuffix} {
		must(t, os.WriteFile(filepath.Join(dir, name), nil, 0o600))
	}
	must(t, Write(filepath.Join(dir, "answer.txt"), []byte("saved")))
	holds(t, filepath.Join(dir, "answer.txt"), "saved")
}

func TestRunsAtOnceLeaveAMatchingPair(t *testing.T) {
	dir := t.TempDir()
	first, second := filepath.Join(dir, "a"), filepath.Join(dir, "b")
	var runs sync.WaitGroup
	for run := range 16 {
		runs.Go(func() {
			content := [][]byte{fmt.Append(nil, run)}
			if err := WriteAll(File{first, content}, File{second, content}); err != nil {
				t.Error(err)
			}
			defer enter(dir)()
			a, _ := os.ReadFile(first)
			if b, _ := os.ReadFile(second); string(a) != string(b) {
				t.Errorf("the files are of runs %s and %s", a, b)
			}
		})
	}
	runs.Wait()
}
