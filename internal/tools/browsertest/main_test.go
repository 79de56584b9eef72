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

	"github.com/chromedp/cdproto/storage"
	"github.com/chromedp/chromedp"
)

const root = "../../.."

var (
	scratch, program, siteWriter string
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
	program, siteWriter = filepath.Join(scratch, "bestmove.exe"), filepath.Join(scratch, "site.exe")
	for built, source := range map[string]string{program: "./cmd/bestmove", siteWriter: "./cmd/site"} {
		if output, err := exec.Command("go", "build", "-C", root, "-pgo=off", "-o", built, source).CombinedOutput(); err != nil {
			return 1, fmt.Errorf("%w: %s", err, output)
		}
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

func needChromium(t testing.TB) {
	t.Helper()
	if chromium == nil && os.Getenv("BESTMOVE_TEST_TOOLS") == "required" {
		t.Fatal("Chromium is not installed")
	} else if chromium == nil {
		t.Skip("Chromium is not installed; BESTMOVE_CHROMIUM may name it")
	}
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
		chromedp.ExecPath(path), chromedp.UserDataDir(filepath.Join(scratch, "profile")), chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
		chromedp.Flag("disable-features", "Translate,WebUIOmniboxPopup,WebUIOmniboxAimPopup"), // pages of the browser's own, which are slow to load
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),            // the page must need no network
		chromedp.Flag("blink-settings", "primaryHoverType=2,availableHoverTypes=2"),           // as with a mouse
		chromedp.Flag("no-sandbox", os.Geteuid() == 0),                                        // root cannot start it otherwise
	)
}

// serve starts the program on a free port, and returns its address.
func serve(t testing.TB, flags ...string) string {
	t.Helper()
	address := start(t, append([]string{"--listen", "0"}, flags...)...)
	forgetAfterwards(t, address)
	return address
}

// start runs a server until the test ends, when it must stop cleanly on Ctrl-C.
func start(t testing.TB, flags ...string) string {
	t.Helper()
	server := exec.Command(program, append([]string{"serve"}, flags...)...)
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

// forgetAfterwards clears what the browser stores for the address, as a later test may get the same port.
func forgetAfterwards(t testing.TB, address string) {
	origin := regexp.MustCompile(`^http://[^/]+`).FindString(address)
	t.Cleanup(func() {
		_, err := chromedp.Call(chromium, storage.ClearDataForOrigin, storage.ClearDataForOriginParams{Origin: origin, StorageTypes: "all"})
		must(t, err)
	})
}

func example(t testing.TB, name string) string {
	t.Helper()
	path, err := filepath.Abs(filepath.Join(root, "examples", name))
	must(t, err)
	return path
}

func write(t testing.TB, name, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	must(t, os.WriteFile(path, []byte(content), 0o600))
	return path
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
