package browsertest

import (
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func TestFollowingAGame(t *testing.T) {
	p := visit(t, "--max-iterations", "200")
	p.click("#mode-follow")
	p.click("#rack")
	p.write("eirrrsz")
	p.lay("8D", "sizer")
	p.expect("#caption", "You: 8D SIZER for 30 points")
	p.write("↵aeint") // the draw follows at once
	p.expect("#rack", "RRaeint")
	p.write("↵")
	p.lay("F6", "ouo↵") // through the Z
	p.expectScores("30; 15")
	p.wait(freshMove)
	best := p.evaluate(`document.querySelector("#highest .figure").textContent`)
	p.pick(freshMove)
	p.expect("#sheet li:last-child .points", `\+`+best)
	p.pick("#exchange")
	p.click("#exchange-tiles :nth-child(3)")
	p.expect("#sheet li:last-child", `Opponent: exchange 3 \+0 15`)
	p.pick("#pass")
	p.lay("7F", "uq")
	p.click("#rack") // leaving the word enters it, though it is none
	p.expect(".phony", "U; .*Q.*")
	p.pick("#withdraw")
	p.expect("#sheet s, .phony", "7F U.?Q")
	p.expect("#their-score", "15")

	p.click("#their-score")
	p.write("300+24")
	p.expect("#sheet li:nth-child(4) b", "324")
	p.click("#rack")
	p.evaluate(`String(document.querySelector("#rack").select())`)
	p.write("aeilnot")
	p.choose("#strategy", "win")
	p.expect("#best-moves:not([aria-busy]) li:first-child .figure b", `\d\.\d%`)

	p.click("#sheet li:nth-child(4) button")
	p.expect("#turn-verdict, .proposed", "O; U; O; Turn 2, Opponent")
	p.click("#back-to-game")
	p.expect("#rack", "aeilnot")
	record := p.exported("game.gcg")
	if !regexp.MustCompile(`(?s)>You: EIRRRSZ 8D SIZER \+30 30.*>Opponent: OOU F6 OU\.O \+15 324.*-3 .*#rack1 AEILNOT`).MatchString(record) {
		t.Errorf("the record is %s", record)
	}
	p.close()
	p = open(t, p.address) // a later visit, with nothing in the address
	p.expect("#their-score, #rack", "324; aeilnot")
	p.click("#mode-position")
	p.click("#clear")
	p.paste(record)
	p.expect("#their-score, #rack", "324; AEILNOT")
}

func TestAMoveInAPositionStartsAGameThatTellsOfTheOtherRack(t *testing.T) {
	p := visit(t, "--max-iterations", "100")
	p.click("#rack")
	p.write("act")
	p.expect("#highest li:first-child", ".* 10")
	p.pick(freshMove)
	p.write("aeinrst")
	p.expect("#highest-status", ".*Your opponent is to play.*")
	p.lay("9H", "h↵")
	p.expectScores(`10; [1-9]\d*`)
	p.choose("#strategy", "win")
	p.expect("#inference", ".+")
}

func TestPlayingTheEngineToTheEnd(t *testing.T) {
	p := visit(t, "--max-iterations", "20")
	p.click("#mode-engine")
	p.choose("#strength", "club")
	p.choose("#first-player", "1")
	p.click("#deal")
	p.expect("#caption", "Engine: .* You to play.*")
	p.expectOf(`String(document.querySelector("#highest").checkVisibility())`, "false")
	if record := p.exported("game.gcg"); strings.Contains(record, "#rack1") || !strings.Contains(record, "#rack2") {
		t.Errorf("the record tells the wrong racks: %s", record)
	}
	p.lay("1A", "zzzz↵")
	p.expect("#caption", "The rack .* does not hold.*")
	p.press(kb.Escape)
	p.pick("#exchange")
	p.click("#exchange-tiles button")
	p.click("#exchange-chosen")
	p.expect("#sheet li:nth-child(n+4)", "You: exchange . .*; Engine: .*")
	p.click("#undo") // takes back both
	p.expect("#sheet li:nth-child(n+4)", "")
	p.reload()
	p.click("#hints")
	for p.evaluate(`document.querySelector("#result").textContent`) == "" {
		turns := p.evaluate(`String(document.querySelectorAll("#sheet li").length)`)
		p.expect("#highest:not([aria-busy]) li:first-child, #highest-status", ".+")
		p.evaluate(`String((document.querySelector("` + freshMove + `") ?? document.querySelector("#pass")).click())`)
		p.expectOf(`String(document.querySelectorAll("#sheet li").length > `+turns+` && /You to play|is over/.test(document.querySelector("#caption").textContent))`, "true")
	}
	p.expect("#result", `(\w+ won|A tie), \d+–\d+\.`)
	p.expect("#review-summary", `Engine \d+, best in \d+ of [1-9]\d* turns · You .*`)

	p.click("#clear")
	p.click("#open")
	p.click("#saved-games button")
	p.expect("#result", ".+")
}

func TestTheEnginePlaysOtherGamesAtFullStrength(t *testing.T) {
	p := visit(t, "--max-iterations", "10")
	p.choose("#game", "wordfeud")
	p.expect("#square-A1", "3L")
	p.choose("#language", "dutch")
	p.expect("#list-in-use", "(?i).*dutch.*")
	p.click("#mode-engine")
	p.choose("#strength", "full")
	p.choose("#first-player", "1")
	p.click("#deal")
	p.expect("#caption", "Engine: .* You to play.*")
	p.expect("#game, #language, .phony", "wordfeud; dutch")
}

func TestTryingAMistakeAgain(t *testing.T) {
	p := visit(t, "--max-iterations", "20")
	p.paste("#player1 a Ann\n#player2 b Bob\n>a: AEINRST 8H AT +4 4\n>b: EEIOUVW 9H WE +12 12\n")
	p.expect("#turn-verdict", `Turn 1, Ann: gave up \d+\.\d% .*missed the bingo.*`)
	p.pick("#turn-moves li:nth-child(2) button")
	p.expect("#turn-verdict, #rack", "EEIOUVW; Turn 1, Ann: a side line, with .*")
	p.click("#back-to-game")
	p.expect(".proposed", "A; T")

	p.click("#try-again")
	p.expect("#turn-verdict", ".*find a better move.*")
	p.expectOf(`[...document.querySelectorAll("#panels .moves .word, .proposed")].filter((node) => node.checkVisibility()).join()`, "")
	p.lay("8H", "tn↵")
	p.expect("#caption", "TN is not in the word list")
	p.write("⌫in↵")
	p.expect("#turn-verdict", `Turn 1, Ann: 8H TIN gives up .*\. The best is \w+ [A-Z]{7}\.`)
	p.click("#back-to-game")
	p.expect("#sheet button", "Ann: 8H AT .*; Bob: 9H WE .*")

	p.press("z", kb.ModifierCtrl)
	p.press("y", kb.ModifierCtrl)
	p.click("#close-review")
	p.expect(".proposed", "")
}

func TestADoubleClickPlaysOneMove(t *testing.T) {
	p := visit(t, "--max-iterations", "10")
	p.click("#example")
	for _, gap := range []time.Duration{120 * time.Millisecond, 250 * time.Millisecond} {
		p.expect("#rack", "AEFINOO")
		p.wait(freshMove)
		time.Sleep(lookGap)
		p.clickAt(freshMove, 2, gap)
		p.expect("#sheet button", "You: [^;]*")
		p.write("q ")
		p.expect("#rack", "[A-Z]*q ")
		p.expect("#sheet button", "You: [^;]*")
		p.write("⌫⌫")
		for range 5 {
			p.press("z", kb.ModifierCtrl)
		}
	}
}

func TestALinkOfTheFirstReleaseOpensItsGame(t *testing.T) {
	const record = "I3BsYXllcjEgYSBBCiNwbGF5ZXIyIGIgQgo%2BYTogQUNUVlZXVyA4SCBDQVQgKzEwIDEwCj5iOiBFRUlPU1VWIDhIIC4uLlMgKzYgNgo%3D"
	p := visit(t, "--max-iterations", "10")
	p.do(chromedp.Navigate("about:blank"), chromedp.Navigate(p.address+"#v=1&game=standard&language=english&words=built-in&cgp="+
		strings.Repeat("15/", 7)+"7CAT5"+strings.Repeat("/15", 7)+"+/+0/10+0&rack=EEIOSUV&turn=2&gcg="+record))
	p.expect("#rack, #turn-verdict b, .proposed", "S; EEIOSUV; Turn 2, B")
	p.wait("#review")
}

func TestTheOpponentsOpeningTypedAsOurs(t *testing.T) {
	p := visit(t, "--dictionary", write(t, "few.txt", "cat\n"), "--max-iterations", "10")
	p.click("#mode-follow")
	p.click("#rack")
	p.write("aeinrst")
	p.lay("8H", "cat")
	p.click("#their-start")
	p.expect("#caption", "Opponent: 8H CAT for 10 points")
	p.click("#enter-turn")
	p.expect("#totals input, #rack", "0; 10; aeinrst")
}
