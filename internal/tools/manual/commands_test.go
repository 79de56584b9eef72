//go:build unix

package manual

import (
	"bufio"
	"context"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"
)

// A block marked "sh slow" needs other programs, and runs only in CI. One marked "sh bench" needs an idle machine, and is not run.
var shellBlock = regexp.MustCompile("(?ms)^```sh( slow)?\n(.*?)^```")

// .ci/run runs these itself; from here they would start this test again.
var runByCI = regexp.MustCompile(`(?m)^(go test \./\.\.\.|\.ci/run)( .*)?$`)

func TestCommandsInTheManualRun(t *testing.T) {
	env := append(os.Environ(),
		"PATH="+build(t, "-pgo=off")+string(filepath.ListSeparator)+os.Getenv("PATH"),
		"BESTMOVE_CACHE="+t.TempDir(), "BESTMOVE_HOME="+t.TempDir(), "GOBIN="+t.TempDir(),
		"GOFLAGS=-pgo=off -buildvcs=false") // a guided build compiles the standard library again
	for _, page := range pages(t) {
		t.Run(filepath.Base(page), func(t *testing.T) {
			dir, printed := copyOfRepository(t), ""
			for _, block := range shellBlock.FindAllStringSubmatch(read(t, page), -1) {
				if block[1] != "" && os.Getenv("BESTMOVE_TEST_TOOLS") != "required" {
					continue
				}
				out, err := runBlock(t.Context(), dir, env, runByCI.ReplaceAllString(block[2], ""))
				if err != nil {
					t.Errorf("%s%v\n%s", block[2], err, out)
				}
				printed += out
			}
			if filepath.Base(page) == "README.md" {
				checkAnswer(t, read(t, page), printed)
			}
		})
	}
}

// checkAnswer holds the answer that the README shows against what its command printed.
func checkAnswer(t *testing.T, readme, printed string) {
	t.Helper()
	_, shown, _ := strings.Cut(readme, "```text\n")
	shown, _, found := strings.Cut(shown, "```")
	for piece := range strings.SplitSeq(shown, "…\n") {
		if !found || !strings.Contains(printed, piece) {
			t.Errorf("the README shows\n%s\nbut its commands print\n%s", piece, printed)
		}
	}
}

// runBlock presses Ctrl-C whenever a server says where it listens.
func runBlock(ctx context.Context, dir string, env []string, script string) (string, error) {
	cmd := exec.CommandContext(ctx, "sh", "-ec", "trap : INT\n"+script)
	cmd.Dir, cmd.Env, cmd.SysProcAttr = dir, env, &syscall.SysProcAttr{Setpgid: true}
	output, err := cmd.StdoutPipe()
	if err != nil {
		return "", err
	}
	cmd.Stderr = cmd.Stdout
	if err := cmd.Start(); err != nil {
		return "", err
	}
	var all strings.Builder
	for lines := bufio.NewReader(io.TeeReader(output, &all)); err == nil; {
		var line string
		if line, err = lines.ReadString('\n'); strings.Contains(script, " serve") && strings.Contains(line, "http://") {
			err = syscall.Kill(-cmd.Process.Pid, syscall.SIGINT)
		}
	}
	return all.String(), cmd.Wait()
}

func copyOfRepository(t *testing.T) string {
	t.Helper()
	dir := t.TempDir()
	err := fs.WalkDir(os.DirFS(root), ".", func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && ignoredFolder(path):
			return fs.SkipDir
		case entry.IsDir():
			return os.MkdirAll(filepath.Join(dir, path), 0o755)
		}
		return os.WriteFile(filepath.Join(dir, path), []byte(read(t, root, path)), 0o644)
	})
	if err != nil {
		t.Fatal(err)
	}
	return dir
}
