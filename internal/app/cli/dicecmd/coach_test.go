package dicecmd

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"testing"

	"example.com/bestmove/internal/base/fault"
)

func runCoach(ctx context.Context, in io.Reader, out io.Writer, args ...string) error {
	cmd := coachCommand()
	cmd.SilenceErrors, cmd.SilenceUsage = true, true
	cmd.SetArgs(append(args, "--rules", "plain"))
	cmd.SetIn(in)
	cmd.SetOut(out)
	return cmd.ExecuteContext(ctx)
}

func TestACoachKeepsItsFileToItselfUntilCancelled(t *testing.T) {
	t.Setenv("BESTMOVE_CACHE", t.TempDir())
	t.Chdir(t.TempDir())
	in, typed := io.Pipe()
	shown, out := io.Pipe()
	defer typed.Close()
	ctx, cancel := context.WithCancel(t.Context())
	done := make(chan error)
	go func() { done <- runCoach(ctx, in, out, "game.txt") }()
	go fmt.Fprint(typed, "11334\nchance") // the last line is still being typed
	for lines := bufio.NewScanner(shown); lines.Scan() && !strings.Contains(lines.Text(), "You have 11334"); {
		continue
	}
	go func() { _, _ = io.Copy(io.Discard, shown) }()

	if err := runCoach(t.Context(), strings.NewReader(""), io.Discard, "game.txt"); !errors.Is(err, fault.ErrInput) {
		t.Errorf("a second coach got %v", err)
	}
	cancel()
	if err := <-done; !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
	if saved, err := os.ReadFile("game.txt"); !strings.HasSuffix(string(saved), "roll 11334\n") {
		t.Errorf("saved %q, %v", saved, err)
	}

	var answer strings.Builder
	err := runCoach(t.Context(), strings.NewReader("save no\x1b[2J/folder\nsave \x1b[2J\n"), &answer, "game.txt")
	if err != nil || !strings.Contains(answer.String(), "Sorry") || strings.Contains(answer.String(), "\x1b") {
		t.Errorf("got %v after %q", err, &answer)
	}
}
