package manual

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

const root = "../.."

// build makes the program in a new folder, and returns that folder.
func build(tb testing.TB, flags ...string) string {
	tb.Helper()
	dir := tb.TempDir()
	cmd := exec.Command("go", append(append([]string{"build", "-o", dir}, flags...), "./cmd/bestmove")...)
	cmd.Dir = root
	if out, err := cmd.CombinedOutput(); err != nil {
		tb.Fatalf("%v\n%s", err, out)
	}
	return dir
}

func read(tb testing.TB, path ...string) string {
	tb.Helper()
	data, err := os.ReadFile(filepath.Join(path...))
	if err != nil {
		tb.Fatal(err)
	}
	return string(data)
}
