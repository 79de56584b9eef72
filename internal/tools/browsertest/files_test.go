package browsertest

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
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
	p.paste("#player1 a A\n#player2 b B\n>a: ACTVVWW 8H CAT +11 11\n")
	p.expect("#review-notes", ".*line 3.*")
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
	p.wait("#mistakes button")
	p.expect("#plot circle", `(After turn \d+: [^;]+(; )?){25}`)

	p.reload()
	p.expect("#turn-verdict b", "Turn 2, Second")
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
	p.click("#previous-turn")
	p.choose("#strategy", "win")
	p.expect("#best-moves li:first-child .figure, #best-status", "100.0%; .*endgame solved.*")
}

func TestUsersTextStaysText(t *testing.T) {
	const markup = "<img src=x onerror=alert(1)>"
	p := visit(t, "--max-iterations", "30")
	p.upload("#files", write(t, "game.gcg", "#player1 a "+markup+"\n#player2 b B\n>a: ACTXYZQ 8H CAT +10 10\n"))
	p.expect("#turn-verdict b", `Turn 1, <img src=x onerror=alert\(1\)>`)
	p.expect("#review-summary", "<img src=x .*")
	p.expect("main img", "")
}
