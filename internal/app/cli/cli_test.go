package cli

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/spf13/pflag"

	"example.com/bestmove/solve"
)

// inSmallGame moves the test to a folder with a small game's files.
func inSmallGame(t *testing.T) {
	t.Setenv("BESTMOVE_CACHE", t.TempDir())
	t.Chdir(t.TempDir())
	for name, text := range map[string]string{
		"board.txt": "...\n.A.\n...\n", "bonus.csv": "3W,,\n,,\n,,\n", "words.txt": "at\nit\nto\n",
		settingsFile: "dictionary=words.txt\n",
	} {
		if err := os.WriteFile(name, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

func runInProcess(ctx context.Context, args ...string) (stdout []byte, err error) {
	var out bytes.Buffer
	root := newRootCommand()
	root.SetOut(&out)
	root.SetErr(new(bytes.Buffer))
	root.SetArgs(args)
	err = root.ExecuteContext(ctx)
	return out.Bytes(), err
}

func TestInterruptGivesAPartialAnswerAndWritesNoFile(t *testing.T) {
	inSmallGame(t)
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	go func() { // the folder for the answers appears just before the simulation starts
		for findFile("answers", ".") == "" && ctx.Err() == nil {
			time.Sleep(time.Millisecond)
		}
		interrupt()
	}()
	out, err := runInProcess(ctx, "board.txt", "bonus.csv", "TO", "--iterations", "1000000000", "--out", "answers")
	if !errors.Is(err, errInterrupted) || !bytes.Contains(out, []byte("so far for OT")) || !bytes.Contains(out, []byte("(partial")) {
		t.Errorf("got error %v and\n%s", err, out)
	}
	if files, _ := os.ReadDir("answers"); len(files) > 0 {
		t.Errorf("wrote %v", files)
	}
}

func TestInterruptEndsAWaitForInputAndWritesNoFile(t *testing.T) {
	inSmallGame(t)
	waiting, typist := io.Pipe()
	defer typist.Close()
	ctx, interrupt := context.WithCancel(t.Context())
	interrupt()
	if err := os.WriteFile("in.csv", []byte("A,1"), 0o644); err != nil {
		t.Fatal(err)
	}
	for _, line := range []string{"convert - bonus.csv A", "review -", "dice review in.csv", "train import in.csv --out out", "train export --out out"} {
		root := newRootCommand()
		root.SetIn(waiting)
		root.SetErr(io.Discard)
		root.SetArgs(strings.Fields(line))
		err := root.ExecuteContext(ctx)
		if _, absent := os.Stat("out"); absent == nil || !errors.Is(err, context.Canceled) && !errors.Is(err, errInterrupted) {
			t.Errorf("%s: got %v, and of the output %v", line, err, absent)
		}
	}
}

func TestNoFlagReadsALeadingZeroAsOctal(t *testing.T) {
	for _, cmd := range commandsUnder(newRootCommand()) {
		cmd.Flags().VisitAll(func(flag *pflag.Flag) {
			if flag.Value.Set("010") == nil && strings.Trim(flag.Value.String(), "[]") == "8" {
				t.Errorf("%s --%s takes 010 for 8", cmd.CommandPath(), flag.Name)
			}
		})
	}
}

func TestBenchSignatureFollowsTheResults(t *testing.T) {
	inSmallGame(t)
	signature := func(iterations string) string {
		var report benchReport
		out, err := runInProcess(t.Context(), "bench", "--dictionary", "words.txt", "--json", "--iterations", iterations)
		if err := errors.Join(err, json.Unmarshal(out, &report)); err != nil {
			t.Fatal(err)
		}
		return report.Signature
	}
	if first, again, other := signature("3"), signature("3"), signature("4"); first != again || first == other {
		t.Errorf("signatures %s and %s for the same work, and %s for other work", first, again, other)
	}
}

func TestColourPicksOutTheMove(t *testing.T) {
	inSmallGame(t)
	game, err := solve.Open(t.Context(), solve.Config{
		Bonus: &solve.File{Data: []byte(`3W,"",""`)}, Words: &solve.File{Data: []byte("at\n")},
	})
	if err != nil {
		t.Fatal(err)
	}
	defer game.Close()
	position, err := game.Position(solve.Source{CGP: "1A1 T/ 0/0 0"})
	if err != nil {
		t.Fatal(err)
	}
	page := page{colour: true}
	if err := page.board(position, "1B AT"); err != nil {
		t.Fatal(err)
	}
	if want := "| \x1b[31m.\x1b[0m \x1b[1mA\x1b[0m \x1b[1;30;103mT\x1b[0m |"; !strings.Contains(page.String(), want) {
		t.Errorf("got %q, want it to hold %q", page.String(), want)
	}
}

func TestUsersTextCannotSteerTheTerminal(t *testing.T) {
	if got, want := printable("é\x1b[2J\r\u009b\u202e\n"), "é\ufffd[2J\ufffd\ufffd\ufffd\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestGrouped(t *testing.T) {
	for n, want := range map[int]string{0: "0", 999: "999", 1000: "1,000", -100: "-100", -123456: "-123,456"} {
		if got := grouped(n); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestInterruptedEndgameGivesTheBestSoFar(t *testing.T) {
	inSmallGame(t)
	if err := os.WriteFile("tiles.properties", []byte("A=4\nI=2\nO=2\nT=4\n?=0\n"), 0o644); err != nil {
		t.Fatal(err)
	}
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	var out bytes.Buffer
	root := newRootCommand()
	root.SetOut(&out)
	root.SetErr(interruptingWriter(interrupt)) // the warning about AA comes just before the search
	root.SetArgs([]string{"endgame", "--cgp", "3/AA1/3 AIOTT/ 0/0 0", "bonus.csv"})
	if err := root.ExecuteContext(ctx); !errors.Is(err, errInterrupted) || !strings.Contains(out.String(), "Best move so far") {
		t.Errorf("got error %v and\n%s", err, &out)
	}
}

type interruptingWriter func()

func (interrupt interruptingWriter) Write(text []byte) (int, error) {
	interrupt()
	return len(text), nil
}
