package browsertest

import (
	"flag"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
)

var screenshots = flag.String("screenshots", "", "save a picture of each view in this `folder`")

// audited is the views that between them have each control and colour. An audit is too slow for all.
var audited = map[string]*regexp.Regexp{
	"light": regexp.MustCompile(`desktop-(win|open|review|export|deal|dice)`),
	"dark":  regexp.MustCompile(`phone-(moves|review|engine|dice)`),
}

func phone() chromedp.Action[chromedp.Void] {
	return chromedp.EmulateViewport(360, 740, chromedp.EmulateMobile, chromedp.EmulateTouch, chromedp.EmulateScale(1.5))
}

func TestViews(t *testing.T) {
	iterations := "20" // enough to fill each view
	if *screenshots != "" {
		iterations = "1000"
	}
	for name, screen := range map[string]chromedp.Action[chromedp.Void]{"desktop": chromedp.EmulateViewport(1280, 900), "phone": phone()} {
		t.Run(name, func(t *testing.T) {
			p := visit(t, "--max-iterations", iterations)
			p.do(screen)
			p.tour(func(view string) { p.inspect(name + "-" + view) })
		})
	}
}

func (p page) tour(stop func(view string)) {
	p.click("#square-H8")
	stop("empty")
	p.click("#example")
	p.settle()
	p.hover("#best-moves button")
	p.wait(".proposed")
	stop("moves")
	p.click("#heat")
	p.wait(".heated")
	stop("heat")
	p.click("#heat")
	p.click("#edit-bonus")
	p.choose("#strategy", "win")
	p.settle()
	stop("win")
	p.click("#edit-bonus")
	p.choose("#strategy", "best")
	p.click("#open")
	stop("open")
	p.upload("#files", opening(p.TB))
	p.click("#mistakes button")
	p.expect("#turn-verdict", `Turn .*gave up.*`)
	p.settle()
	stop("review")
	p.export("board.txt")
	stop("export")
	p.click("#export-close")
	p.choose("#game", "super")
	p.wait("#square-U21")
	p.settle()
	stop("super")
	p.click("#mode-engine")
	stop("deal")
	p.choose("#first-player", "1")
	p.click("#deal")
	p.expect("#caption", "Engine: .*")
	stop("engine")
	p.click("#dice-tab")
	p.press("44414")
	p.click("[data-row=fours] button")
	p.press("23356")
	p.click("#rolls")
	p.press("123465551234561")
	p.wait("#plan b")
	p.wait("#advice button")
	stop("dice")
}

// opening is the example game's first ten turns, which are quick to review.
func opening(t testing.TB) string {
	record, err := os.ReadFile(example(t, "game.gcg"))
	must(t, err)
	return write(t, "game.gcg", strings.Join(strings.Split(string(record), "\n>")[:11], "\n>"))
}

// settle waits for the best moves.
func (p page) settle() {
	p.Helper()
	p.expect("#best-status", ".* playouts in .*")
}

// inspect checks that the view fits the screen and that each control has a name, in light and in dark.
func (p page) inspect(view string) {
	p.Helper()
	p.expectOf(`String(document.documentElement.scrollWidth - document.documentElement.clientWidth)`, "0")
	p.expectOf(`[...document.querySelectorAll("button, input, select, textarea, progress")]
		.filter(node => node.checkVisibility() && !node.ariaLabel && !node.labels.length && !(node.matches("button") && node.textContent))
		.map(node => node.outerHTML).join()`, "")
	for scheme, background := range map[string]string{"light": `rgb\(2\d\d, .*`, "dark": `rgb\(\d\d, .*`} {
		call(p, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
			Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: scheme}},
		})
		p.expectOf(`getComputedStyle(document.body).backgroundColor`, background)
		if audited[scheme].MatchString(view) {
			p.audit(view)
		}
		if *screenshots != "" {
			p.expectOf(`scrollTo(0, 0); String(document.getAnimations().length)`, "0")
			shoot := chromedp.FullScreenshot(100)
			if strings.HasPrefix(view, "desktop") { // the whole page's would move it from under the pointer
				shoot = chromedp.CaptureScreenshot()
			}
			picture, err := chromedp.Run(p.ctx, shoot)
			must(p.TB, err)
			must(p.TB, os.WriteFile(filepath.Join(*screenshots, view+"-"+scheme+".png"), picture, 0o644))
		}
	}
}

func TestWhatMattersIsOnTheScreen(t *testing.T) {
	p := visit(t, "--max-iterations", "10")
	p.paste(strings.Replace(english, "CAT", "CTA", 1))
	p.expect("#notes", ".*CTA.*")
	for _, screen := range [][2]int64{{1280, 800}, {1366, 650}} {
		p.do(chromedp.EmulateViewport(screen[0], screen[1]))
		p.expectInView("#totals, #board, #rack, #caption, #notes")
	}
	p.drop(opening(t))
	p.expect("#turn-verdict", "Turn 1, First: .+")
	p.do(phone())
	p.evaluate(`String(document.querySelector("#table").scrollIntoView())`)
	p.expectInView("#totals, #board, #rack, #verdict")
	p.evaluate(`document.documentElement.style.fontSize = "200%"`)
	p.expectOf(`String(document.documentElement.scrollWidth)`, "360")
}

// audit holds the view to axe-core's rules of accessibility, if npm has installed that beside the page.
func (p page) audit(view string) {
	p.Helper()
	axe, err := os.ReadFile(filepath.Join(root, "internal/app/web/node_modules/axe-core/axe.min.js"))
	if err != nil && os.Getenv("BESTMOVE_TEST_TOOLS") != "required" {
		return
	}
	must(p.TB, err)
	if p.evaluate("typeof axe") == "undefined" {
		p.evaluate(string(axe) + `;""`)
	}
	p.expectOf(`String(document.getAnimations().length)`, "0")
	found := p.withAPI(`const options = {runOnly: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa"], resultTypes: ["violations"], preload: false};
		return (await axe.run(options)).violations.map(({id, nodes}) => id + ": " + nodes.slice(0, 3).map(({target}) => target).join(", "))`)
	if found != "[]" {
		p.Errorf("%s: %s", view, found)
	}
}
