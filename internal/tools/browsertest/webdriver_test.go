package browsertest

import (
	"encoding/json"
	"regexp"
	"testing"
	"time"
)

// The main flows run in Firefox and WebKit too, through WebDriver.

const enterKey = "\uE007"

func TestOtherBrowsers(t *testing.T) {
	for name, start := range map[string]func(*testing.T) session{"Firefox": startFirefox, "WebKit": startWebKit} {
		t.Run(name, func(t *testing.T) { start(t).mainFlows() })
	}
}

func (s session) mainFlows() {
	address := start(s.T, "--listen", "0", "--max-iterations", "20")
	s.send("Navigate", map[string]string{"url": address})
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
	s.send("Navigate", map[string]string{"url": "about:blank"})
	s.send("Navigate", map[string]string{"url": address})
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

// A session is a browser's window under WebDriver.
type session struct {
	*testing.T
	// send takes a command by its name in Marionette, and gives its value.
	send func(command string, parameters any) json.RawMessage
}

func (s session) script(body string, args ...any) json.RawMessage {
	s.Helper()
	return s.send("ExecuteScript", map[string]any{"script": body, "args": append([]any{}, args...)})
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
	must(s, json.Unmarshal(s.send("FindElement", map[string]string{"using": "css selector", "value": selector}), &reference))
	for _, id := range reference {
		s.send("ElementClick", map[string]string{"id": id})
	}
}

func (s session) press(keys string) {
	s.Helper()
	var actions []map[string]string
	for _, key := range keys {
		actions = append(actions, map[string]string{"type": "keyDown", "value": string(key)}, map[string]string{"type": "keyUp", "value": string(key)})
	}
	s.send("PerformActions", map[string]any{"actions": []any{map[string]any{"type": "key", "id": "keyboard", "actions": actions}}})
}
