package browsertest

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"
	"time"
)

// The main flows run in Firefox and WebKit too, through WebDriver.

const enterKey = "\uE007"

func TestOtherBrowsers(t *testing.T) {
	t.Run("Firefox", func(t *testing.T) {
		options := map[string]any{"binary": need(t, "firefox-esr"), "args": []string{"-headless"}}
		drive(t, exec.Command(need(t, "geckodriver")), map[string]any{"moz:firefoxOptions": options}).mainFlows()
	})
	t.Run("WebKit", func(t *testing.T) {
		driver, screen := exec.Command(need(t, "WebKitWebDriver")), exec.Command(need(t, "Xvfb"), "-displayfd", "1", "-screen", "0", "1280x900x24")
		output, err := screen.StdoutPipe()
		must(t, err)
		launch(t, screen)
		display, err := bufio.NewReader(output).ReadString('\n')
		must(t, err)
		driver.Env = append(os.Environ(), "DISPLAY=:"+strings.TrimSpace(display), "WEBKIT_DISABLE_COMPOSITING_MODE=1")
		drive(t, driver, map[string]any{}).mainFlows()
	})
}

func (s session) mainFlows() {
	address := start(s.T, "--listen", "0", "--max-iterations", "20")
	s.send("/url", map[string]string{"url": address})
	s.click("#square-H8")
	s.press("cat" + enterKey + "ejokrs")
	s.expect("#highest:not([aria-busy]) .word", "JERKS")
	s.click("#highest button")
	s.expect("#our-score", "44")
	s.press("aeint" + enterKey)
	s.click("#square-M6")
	s.press(" aa" + enterKey)
	s.expect("#sheet li:last-child", `Opponent: M6 ASA .*`)
	s.expect("#best-status", ".* playouts in .*")
	s.send("/url", map[string]string{"url": "about:blank"})
	s.send("/url", map[string]string{"url": address})
	s.expect("#rack", "Oaeint")

	s.click("#mode-engine")
	s.click("#deal")
	s.expect("#caption", ".*You to play.*")
	s.click("#pass")
	s.expect("#caption", "Engine: .*You to play.*")

	s.script(`const dataTransfer = new DataTransfer();
		dataTransfer.items.add(new File(["#player1 a Ann\n#player2 b Bob\n>a: AEINRST 8H AT +4 4\n"], "game.gcg"));
		document.body.dispatchEvent(Object.assign(new Event("drop", {bubbles: true}), {dataTransfer})); return ""`)
	s.expect("#turn-verdict", "Turn 1, Ann: gave up.*")
	s.expect("#alert[hidden] p", "")
}

func need(t *testing.T, name string) string {
	path, err := exec.LookPath(name)
	if err != nil && os.Getenv("BESTMOVE_TEST_TOOLS") != "required" {
		t.Skip(name, "is not installed")
	}
	must(t, err)
	return path
}

func launch(t *testing.T, command *exec.Cmd) {
	must(t, command.Start())
	t.Cleanup(func() { _, _ = command.Process.Signal(os.Interrupt), command.Wait() })
}

// A session is a browser's window under WebDriver.
type session struct {
	*testing.T
	address string
}

func drive(t *testing.T, driver *exec.Cmd, capabilities map[string]any) session {
	free, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	must(t, free.Close())
	driver.Args = append(driver.Args, fmt.Sprint("--port=", free.Addr().(*net.TCPAddr).Port))
	launch(t, driver)
	for began := time.Now(); time.Since(began) < patience; time.Sleep(50 * time.Millisecond) {
		if connection, err := net.Dial("tcp", free.Addr().String()); err == nil {
			must(t, connection.Close())
			break
		}
	}
	s := session{t, "http://" + free.Addr().String() + "/session"}
	var opened struct{ SessionID string }
	must(t, json.Unmarshal(s.send("", map[string]any{"capabilities": map[string]any{"alwaysMatch": capabilities}}), &opened))
	s.address += "/" + opened.SessionID
	t.Cleanup(func() { s.request(http.MethodDelete, "", struct{}{}) })
	return s
}

func (s session) send(path string, body any) json.RawMessage {
	s.Helper()
	return s.request(http.MethodPost, path, body)
}

func (s session) request(method, path string, body any) json.RawMessage {
	s.Helper()
	data, err := json.Marshal(body)
	must(s, err)
	request, err := http.NewRequest(method, s.address+path, bytes.NewReader(data))
	must(s, err)
	response, err := (&http.Client{Timeout: 3 * patience}).Do(request)
	must(s, err)
	defer response.Body.Close()
	var answer struct{ Value json.RawMessage }
	must(s, json.NewDecoder(response.Body).Decode(&answer))
	if response.StatusCode != http.StatusOK {
		s.Fatalf("%s: %.300s", path, answer.Value)
	}
	return answer.Value
}

func (s session) script(body string, args ...any) json.RawMessage {
	s.Helper()
	return s.send("/execute/sync", map[string]any{"script": body, "args": append([]any{}, args...)})
}

// expect waits for the text, or the value, of the first thing that the selector finds.
func (s session) expect(selector, pattern string) {
	s.Helper()
	want, got := regexp.MustCompile(`(?s)^(?:`+pattern+`)$`), ""
	for began := time.Now(); time.Since(began) < patience; time.Sleep(50 * time.Millisecond) {
		const read = `const node = document.querySelector(arguments[0]);
			return node && !document.querySelector("#words").hidden ? (node.matches("input") ? node.value : node.textContent) : "\0"`
		if must(s, json.Unmarshal(s.script(read, selector), &got)); got != "\x00" && want.MatchString(got) {
			return
		}
	}
	s.Fatalf("%s is %q, want %q", selector, got, pattern)
}

func (s session) click(selector string) {
	s.Helper()
	s.expect(selector, ".*")
	var reference map[string]string
	must(s, json.Unmarshal(s.send("/element", map[string]string{"using": "css selector", "value": selector}), &reference))
	for _, id := range reference {
		s.send("/element/"+id+"/click", struct{}{})
	}
}

func (s session) press(keys string) {
	s.Helper()
	var actions []map[string]string
	for _, key := range keys {
		actions = append(actions, map[string]string{"type": "keyDown", "value": string(key)}, map[string]string{"type": "keyUp", "value": string(key)})
	}
	s.send("/actions", map[string]any{"actions": []any{map[string]any{"type": "key", "id": "keyboard", "actions": actions}}})
}
