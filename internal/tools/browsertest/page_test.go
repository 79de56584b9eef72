package browsertest

import (
	"context"
	"fmt"
	"os"
	"regexp"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

// patience is for a busy machine; a test that passes never waits it out.
const patience = 90 * time.Second

// A page is a browser tab with a server of its own. Its methods do what a player can, and fail the test if they cannot.
type page struct {
	testing.TB
	ctx     context.Context
	address string
	close   func()
}

// onSite is set while the page's tests run on the static site: "static", or "offline" to cut its host off after the first visit.
var onSite = os.Getenv("BESTMOVE_TEST_SITE")

// visit opens the page of a new server with these flags, or of a static site like it.
func visit(t testing.TB, flags ...string) page {
	t.Helper()
	needChromium(t)
	if onSite == "" {
		return open(t, serve(t, flags...))
	}
	site := newHost(t, flags...)
	p := open(t, site.address)
	if onSite == "offline" {
		p.goOffline(site)
	}
	return p
}

func open(t testing.TB, address string) page {
	t.Helper()
	p := newTab(t, address)
	p.do(chromedp.Navigate(address))
	p.wait("#words")
	return p
}

// newTab fails the test on any script error, and on anything that the content security policy had to stop.
func newTab(t testing.TB, address string) page {
	t.Helper()
	ctx, cancel := chromedp.NewContext(chromium, chromedp.WithNewWindow(false)) // a window costs more than most tests
	messages, done := chromedp.Console(ctx), make(chan struct{})
	go func() {
		defer close(done)
		for message, err := range messages {
			if err == nil && message.Source != "network" { // refusals of bad input are logged too
				t.Errorf("the console says: %s (%s:%d)", message.Text, message.URL, message.Line+1)
			}
		}
	}()
	t.Cleanup(func() {
		cancel()
		<-done
	})
	p := page{t, ctx, address, cancel}
	p.do(chromedp.EmulateViewport(1280, 900))
	return p
}

func (p page) do(steps ...chromedp.Action[chromedp.Void]) {
	p.Helper()
	ctx, cancel := context.WithTimeout(p.ctx, patience)
	defer cancel()
	must(p.TB, chromedp.Do(ctx, steps...))
}

func call[P, R any](p page, command cdp.Command[P, R], parameters P) {
	p.Helper()
	_, err := chromedp.Call(p.ctx, command, parameters)
	must(p.TB, err)
}

func (p page) wait(selector string) {
	p.Helper()
	p.expectOf(fmt.Sprintf("String(document.querySelector(%q)?.checkVisibility())", selector), "true")
}

func (p page) click(selector string) {
	p.Helper()
	p.aim(selector, chromedp.Click(chromedp.CSS(selector)))
}

func (p page) tap(selector string) {
	p.Helper()
	p.aim(selector, chromedp.Tap(chromedp.CSS(selector)))
}

// catchMiss keeps the next press from the page, and sets window.miss, if it lands outside what the selector finds.
const catchMiss = `{ window.miss?.abort(); window.miss = null;
	const swallow = (event) => { event.preventDefault(); event.stopImmediatePropagation() };
	addEventListener("pointerdown", (press) => {
		if (document.querySelector(%q)?.contains(press.target)) return;
		window.miss = new AbortController();
		swallow(press);
		for (const type of ["mousedown", "pointerup", "click"]) addEventListener(type, swallow, {capture: true, signal: miss.signal});
	}, {capture: true, once: true}); "" }`

// aim presses again after a miss, as an answer may shift the page between the look and the press.
func (p page) aim(selector string, press chromedp.Action[chromedp.Void]) {
	p.Helper()
	for range 5 {
		p.wait(selector)
		p.evaluate(fmt.Sprintf(catchMiss, selector))
		p.do(press)
		if missed, _ := chromedp.Run(p.ctx, chromedp.Evaluate[bool](`Boolean(window.miss)`)); !missed { // an error is a navigation
			return
		}
	}
	p.Fatalf("something covers %s", selector)
}

func (p page) hover(selector string) {
	p.Helper()
	x, y := p.centre(selector)
	p.do(chromedp.MouseEvent("mouseMoved", x, y))
}

func (p page) press(keys string, modifiers ...chromedp.Modifier) {
	p.Helper()
	p.do(chromedp.KeyEvent(keys, chromedp.KeyModifiers(modifiers...)))
}

// enter presses Enter as a keyboard does. In press, its character would follow even a key that the page has cancelled.
func (p page) enter() {
	p.Helper()
	key := input.DispatchKeyEventParams{Type: "keyDown", Key: "Enter", Code: "Enter", Text: "\r", WindowsVirtualKeyCode: 13}
	call(p, input.DispatchKeyEvent, key)
	key.Type, key.Text = "keyUp", ""
	call(p, input.DispatchKeyEvent, key)
}

func (p page) choose(selector, value string) {
	p.Helper()
	p.expectOf(fmt.Sprintf(`{ const select = document.querySelector(%q); select.value = %q;
		select.dispatchEvent(new Event("change")); select.value }`, selector, value), regexp.QuoteMeta(value))
}

func (p page) upload(selector string, paths ...string) {
	p.Helper()
	p.do(chromedp.SetUploadFiles(chromedp.CSS(selector), paths))
}

func (p page) paste(text string) {
	p.Helper()
	p.evaluate(fmt.Sprintf(`{ const clipboardData = new DataTransfer(); clipboardData.setData("text", %q);
		String(document.body.dispatchEvent(new ClipboardEvent("paste", {clipboardData, bubbles: true}))) }`, text))
}

func (p page) reload() {
	p.Helper()
	p.do(chromedp.Reload())
	p.wait("[role=tabpanel]:not([hidden])")
}

func (p page) evaluate(expression string) string {
	p.Helper()
	value, err := chromedp.Run(p.ctx, chromedp.Evaluate[string](expression))
	must(p.TB, err)
	return value
}

// expectOf waits for a JavaScript expression's value to match the pattern, from end to end.
func (p page) expectOf(expression, pattern string) {
	p.Helper()
	want, got := regexp.MustCompile(`(?s)^(?:`+pattern+`)$`), ""
	for began := time.Now(); time.Since(began) < patience; time.Sleep(pause(began)) {
		if got = p.evaluate(expression); want.MatchString(got) {
			return
		}
	}
	p.Fatalf("%s\n is %q\nwant %q", expression, got, pattern)
}

// pause grows with the wait, as each look takes time from the work that is awaited.
func pause(began time.Time) time.Duration {
	return min(10*time.Millisecond+time.Since(began)/5, 200*time.Millisecond)
}

// expect is expectOf the text, or the value, of all that the selector finds, joined by "; ".
func (p page) expect(selector, pattern string) {
	p.Helper()
	p.expectOf(fmt.Sprintf(`[...document.querySelectorAll(%q)]
		.map(node => node.matches("input, select, textarea") ? node.value : node.textContent.trim()).join("; ")`, selector), pattern)
}

// expectTiles reads the board as a screen reader does: "H8, C; I8, blank A".
func (p page) expectTiles(pattern string) {
	p.Helper()
	p.expectOf(`[...document.querySelectorAll("[role=gridcell]:has(.tile)")].map(cell => cell.ariaLabel.split(", ", 2).join(", ")).join("; ")`, pattern)
}

func (p page) expectFocus(id string) {
	p.Helper()
	p.expectOf(`document.activeElement.closest("[id]")?.id ?? ""`, id)
}
