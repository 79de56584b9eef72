//go:build unix

package promises

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// releases lists the commit of each one.
var releases = []string{"91b2bcc"}

// A build is the source of one version, and its program.
type build struct{ source, program, cache string }

func run(t *testing.T, dir string, command ...string) string {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), command[0], command[1:]...)
	var complaints strings.Builder
	cmd.Dir, cmd.Stderr = dir, &complaints
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("%q: %v\n%s", command, err, &complaints)
	}
	return string(out)
}

func newBuild(t *testing.T, source string) build {
	t.Helper()
	b := build{source, filepath.Join(t.TempDir(), "bestmove"), t.TempDir()}
	run(t, source, "go", "build", "-pgo=off", "-buildvcs=false", "-o", b.program, "./cmd/bestmove")
	return b
}

// command splits the arguments at spaces, and reads a + as a space within one.
func (b build) command(arguments string) []string {
	command := []string{"env", "BESTMOVE_CACHE=" + b.cache, b.program}
	for argument := range strings.FieldsSeq(arguments) {
		command = append(command, strings.ReplaceAll(argument, "+", " "))
	}
	return command
}

func (b build) run(t *testing.T, dir, arguments string) string {
	t.Helper()
	return run(t, dir, b.command(arguments)...)
}

func TestReleasesKeepWorking(t *testing.T) {
	if os.Getenv("BESTMOVE_TEST_PROMISES") == "" {
		t.Skip("it needs git, the history and the network; .ci/run sets BESTMOVE_TEST_PROMISES")
	}
	root, _ := filepath.Abs("../../..")
	today := newBuild(t, root)
	for _, commit := range releases {
		source := t.TempDir()
		run(t, root, "sh", "-c", `git archive "$0" | tar -x -C "$1"`, commit, source)
		released := newBuild(t, source)
		for name, check := range map[string]func(t *testing.T, released, today build){
			"Go API": checkAPI, "flags": checkFlags, "JSON": checkJSON, "routes": checkRoutes, "stored files": checkStoredFiles,
		} {
			t.Run(commit+" "+name, func(t *testing.T) {
				t.Parallel()
				check(t, released, today)
			})
		}
	}
}
