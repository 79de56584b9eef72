package browsertest

import (
	"bufio"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

const root = "../../.."

var (
	scratch, program string
	// chromium is nil where none is installed.
	chromium context.Context
)

func TestMain(m *testing.M) {
	status, err := run(m)
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
	}
	os.Exit(status)
}

func run(m *testing.M) (status int, err error) {
	if scratch, err = os.MkdirTemp("", "browsertest"); err != nil {
		return 1, err
	}
	defer os.RemoveAll(scratch)
	program = filepath.Join(scratch, "bestmove.exe")
	if output, err := exec.Command("go", "build", "-C", root, "-o", program, "./cmd/bestmove").CombinedOutput(); err != nil {
		return 1, fmt.Errorf("%w: %s", err, output)
	}
	if path := findChromium(); path != "" {
		ctx, cancel := chromedp.NewExecAllocator(context.Background(), chromiumOptions(path)...)
		defer cancel()
		chromium, cancel = chromedp.NewContext(ctx)
		defer cancel()
		if err := chromedp.Do(chromium, chromedp.Navigate("about:blank")); err != nil {
			return 1, err
		}
	}
	return m.Run(), nil
}

func findChromium() string {
	for _, name := range []string{os.Getenv("BESTMOVE_CHROMIUM"), "chromium", "chromium-browser", "google-chrome"} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	return ""
}

func chromiumOptions(path string) []chromedp.ExecAllocatorOption {
	return append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(path), chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),  // the page must need no network
		chromedp.Flag("blink-settings", "primaryHoverType=2,availableHoverTypes=2"), // as with a mouse
		chromedp.Flag("no-sandbox", os.Geteuid() == 0),                              // root cannot start it otherwise
	)
}

// serve starts the program and returns its address. When the test ends it must stop cleanly on Ctrl-C.
func serve(t *testing.T, flags ...string) string {
	t.Helper()
	server := exec.Command(program, append([]string{"serve", "--listen", "0"}, flags...)...)
	server.Dir, server.Env = scratch, append(os.Environ(), "BESTMOVE_CACHE="+filepath.Join(scratch, "cache"))
	var complaints strings.Builder
	server.Stderr = &complaints
	output, err := server.StdoutPipe()
	must(t, err)
	must(t, server.Start())
	t.Cleanup(func() {
		if runtime.GOOS == "windows" { // which cannot send an interrupt
			_, _ = server.Process.Kill(), server.Wait()
			return
		}
		must(t, server.Process.Signal(os.Interrupt))
		if err := server.Wait(); err != nil || strings.Contains(complaints.String(), "warning") {
			t.Errorf("the server ended with %v: %s", err, &complaints)
		}
	})
	line, _ := bufio.NewReader(output).ReadString('\n')
	address := regexp.MustCompile(`http://127\.0\.0\.1:\d+/`).FindString(line)
	if address == "" {
		t.Fatalf("the server printed %q, which has no loopback address", line)
	}
	return address
}

func example(t *testing.T, name string) string {
	t.Helper()
	path, err := filepath.Abs(filepath.Join(root, "examples", name))
	must(t, err)
	return path
}

func write(t *testing.T, name, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	must(t, os.WriteFile(path, []byte(content), 0o600))
	return path
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
