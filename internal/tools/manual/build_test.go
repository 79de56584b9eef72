//go:build unix

package manual

import (
	"os/exec"
	"testing"
)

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
