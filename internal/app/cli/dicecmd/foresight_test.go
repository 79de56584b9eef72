package dicecmd

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"testing"
)

func TestForesightAnswersEachLineAtOnceAndStopsWhenCancelled(t *testing.T) {
	in, cases := io.Pipe()
	answers, out := io.Pipe()
	defer cases.Close()
	ctx, cancel := context.WithCancel(t.Context())
	cmd, done := foresightCommand(), make(chan error)
	cmd.SilenceErrors, cmd.SilenceUsage = true, true
	cmd.SetArgs([]string{"-"})
	cmd.SetIn(in)
	cmd.SetOut(out)
	go func() { done <- cmd.ExecuteContext(ctx) }()

	lines := bufio.NewScanner(answers)
	for rolls, want := range map[string]string{"354621111111111": "50", "666111333222555": "25"} {
		fmt.Fprintln(cases, rolls)
		if !lines.Scan() || lines.Text() != want {
			t.Errorf("%s: got %q, want %s", rolls, lines.Text(), want)
		}
	}
	cancel()
	if err := <-done; !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
