package browsertest

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func (p page) export(format string) {
	p.Helper()
	p.click("#export")
	p.wait("#export-dialog")
	p.choose("#export-format", format)
}

func TestPastingAndExporting(t *testing.T) {
	p := visit(t)
	const position = "15/15/15/15/15/15/15/7CaT5/15/15/15/15/15/15/15 AEST/QZ 12/34 1 lex NWL23;"
	p.paste(position)
	p.expectTiles("H8, C; I8, blank A; J8, T")
	p.reload()
	p.export("position.cgp")
	p.expect("#exported", position+"\n")
	p.choose("#export-format", "board.txt")
	p.expect("#exported", `(\.{15}\n){7}\.{7}CaT\.{5}\n(\.{15}\n){7}`)

	folder := t.TempDir()
	call(p, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: folder})
	p.click("#save")
	p.click("#export-close")
	p.click("#clear")
	saved := filepath.Join(folder, "board.txt")
	for began := time.Now(); time.Since(began) < patience; time.Sleep(20 * time.Millisecond) {
		if info, err := os.Stat(saved); err == nil && info.Size() > 0 {
			break
		}
	}
	p.upload("#files", saved)
	p.expectTiles("H8, C; I8, blank A; J8, T")
}

func TestAFaultyFileChangesNothing(t *testing.T) {
	p := visit(t)
	p.openMidgame()
	p.click("#open")
	p.press("AB" + kb.Enter + "CD")
	p.click("#open-pasted")
	p.expect("#open-error", "The pasted text.*15.*")
	p.press(kb.Escape)
	p.expectFocus("open")
	p.expectTiles("D2, D;.*")
}

func TestWhatWasAssumedIsTold(t *testing.T) {
	p := visit(t, "--max-iterations", "10")
	p.paste(strings.Repeat("...............\n", 14) + "cat............\n")
	p.expectTiles("A15, C; B15, A; C15, T")
	p.expect("#notes", ".*lower case.*")
	p.click("#rack")
	p.write("aeinrs")
	p.expect("#highest-status", "The rack has only 6 of 7 tiles.*")
	p.write("t")
	p.expect("#highest:not([aria-busy]) + p", "")
}

func TestARecordHasTheWarningsOfTheCommandLine(t *testing.T) {
	const record = "#player1 a A\n#player2 b B\n>a: ACTVVWW 8H CAT +11 12\n>b: EEIOSUV 8H ...S +7 9\n"
	p := visit(t, "--max-iterations", "10")
	for _, ending := range []string{"", "#rack1 AEIVVWW\n"} { // one opens in its review, and one goes on
		file := write(t, "game.gcg", record+ending)
		command := exec.Command(program, "unseen", "--gcg", filepath.Base(file))
		command.Dir = filepath.Dir(file)
		output, err := command.CombinedOutput()
		must(t, err)
		var warnings []string
		for _, line := range regexp.MustCompile(`(?m)^warning: (.*)$`).FindAllStringSubmatch(string(output), -1) {
			warnings = append(warnings, regexp.QuoteMeta(line[1]))
		}
		if len(warnings) != 4 {
			t.Fatalf("the command line says %s", output)
		}
		p.drop(file)
		p.expectOf(`String(document.querySelector("#review").hidden)`, strconv.FormatBool(ending != ""))
		p.expect("#notes li.warning", strings.Join(warnings, "; "))
		p.expectInView("#notes > li")
	}
}

func TestAPositionBringsItsGame(t *testing.T) {
	p := visit(t)
	p.paste(strings.Repeat("21/", 20) + "[CH]A19 Ñ/ 0/0 0 ld spanish;")
	p.expect("#game, #language, #word-list, #rack", "super; spanish; built-in; Ñ")
	p.expectTiles("A21, CH; B21, A")
}

func TestABonusFileSetsTheSizeAndTheStart(t *testing.T) {
	p := visit(t, "--dictionary", write(t, "few.txt", "ax\n"))
	p.upload("#files", write(t, "bonus.csv", "2W*,,3L\n,,\n2L,,3W\n"), write(t, "rack.txt", "AX"))
	p.expect("[role=gridcell]", "★; ; 3L; ; ; ; 2L; ; 3W")
	p.reload()
	p.expect("#highest li:first-child", "1A AX +18")
	p.export("bonus.csv")
	p.expect("#exported", `"2W\*","","3L"\n.*`)
}

func TestALinkOutlivesItsWordList(t *testing.T) {
	p := visit(t)
	p.do(chromedp.Navigate("about:blank"), chromedp.Navigate(p.address+"#v=1&words=upload:00&list=mine.txt&rack=AT&cgp=AX13"+strings.Repeat("/15", 14)+"+/"))
	p.expect("#notes", `Choose or add the word list again.*"mine.txt".*`)
	p.expectTiles("A1, A; B1, X")
	p.upload("#words-file", write(t, "mine.txt", "ax\naxa\n"))
	p.expect("#highest .word", "AXA")
}

func TestANewerLinkIsRefusedAndKept(t *testing.T) {
	p := visit(t)
	p.do(chromedp.Navigate("about:blank"), chromedp.Navigate(p.address+"#v=2&rack=AT"))
	p.expect("#alert-text", ".*newer bestmove.*")
	p.expectOf("location.hash", "#v=2&rack=AT")
}

func TestALanguageFindsItsListInTheFolder(t *testing.T) {
	p := visit(t, "--dictionaries", filepath.Dir(write(t, "french", "été\n")))
	p.choose("#language", "french")
	p.expect("#word-list", "list:french")
	p.click("#rack")
	p.press("tee")
	p.expect("#highest li:first-child .word", "ETE")
}

func TestSteppingThroughAGame(t *testing.T) {
	p := visit(t, "--max-iterations", "30")
	p.upload("#files", example(t, "game.gcg"))
	p.expect("#turn-verdict b, #rack", "EIRRRSZ; Turn 1, First")
	p.expect(".proposed", "S; I; Z; E; R")
	p.click("#next-turn")
	p.expect("#turn-verdict b, #rack", `IOOTUX\?; Turn 2, Second`)
	p.expect("#turn-moves li:first-child", `Played F6 OUZO .* 15 pts [\d.]+%`)
	p.reload()
	p.expect("#turn-verdict b", "Turn 2, Second")

	p.wait("#mistakes button")
	p.expect("#plot circle", `(After turn \d+: [^;]+(; )?){25}`)
	p.expectTruePlot()
	p.click("#mistakes button")
	p.expect("#turn-verdict", `Turn \d+, \w+: gave up.*`)
	p.export("reviewed.gcg")
	p.expect("#exported", `.*>First: EIRRRSZ 8D SIZER \+30 30\n#note .*`)
	p.choose("#export-format", "chances.svg")
	p.expect("#exported", `<svg xmlns=.*`)
	p.click("#export-close")

	p.do(chromedp.Focus(chromedp.ID("turn")))
	p.press(kb.End)
	p.expect("#result", "First won, 466–404.")
	for turn := 25; turn > 0; turn-- {
		p.press(kb.ArrowLeft)
		p.expect("#turn-verdict", fmt.Sprintf("Turn %d, .+: .+", turn))
		if verdict := p.evaluate(`document.querySelector("#turn-verdict").textContent`); regexp.MustCompile(`[−-]\d|up 0\.0%|\b[01] points`).MatchString(verdict) {
			t.Error(verdict)
		}
	}
	p.press(kb.End)
	p.click("#previous-turn")
	p.choose("#strategy", "win")
	p.expect("#best-moves li:first-child .figure, #best-status", "100.0%; .*endgame solved.*")
}

// expectTruePlot wants larger dots for larger losses, and a finger's tap beside the largest to go to its turn.
func (p page) expectTruePlot() {
	p.Helper()
	p.expectOf(`{ const loss = (dot) => parseFloat(dot.textContent.split("gave up ")[1] ?? 0);
		const dots = [...document.querySelectorAll("#plot circle")].sort((a, b) => loss(b) - loss(a)), radii = dots.map((dot) => dot.r.baseVal.value);
		dots[0].id = "worst";
		String(radii[0] > 2 * radii.at(-1) && radii.every((radius, i) => i === 0 || radius < radii[i - 1] + 0.1)) }`, "true")
	turn := p.evaluate(`document.querySelector("#worst").textContent.match(/\d+/)[0]`)
	x, y := p.centre("#worst")
	call(p, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: "touchStart", TouchPoints: []*input.TouchPoint{{X: x + 8, Y: y}}})
	call(p, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: "touchEnd", TouchPoints: []*input.TouchPoint{}})
	p.expect("#turn-verdict b", "Turn "+turn+", .*")
}

func TestUsersTextStaysText(t *testing.T) {
	const markup = "<img src=x onerror=alert(1)>"
	p := visit(t, "--max-iterations", "30")
	p.upload("#files", write(t, "game.gcg", "#player1 a "+markup+"\n#player2 b B\n>a: ACTXYZQ 8H CAT +10 10\n"))
	p.expect("#turn-verdict b", `Turn 1, <img src=x onerror=alert\(1\)>`)
	p.expect("#review-summary", "<img src=x .*")
	p.expect("main img", "")
}
