package browsertest

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

const cardPlace = `String(Math.round(document.querySelector("[data-row=chance]").getBoundingClientRect().top + scrollY))`

// Ann lets the page roll and follows the advice. Bob rolls his own dice, and only his points are typed in.
func TestThreeSeatsPlayAWholeGameOnAPhone(t *testing.T) {
	p := visitDice(t)
	p.do(chromedp.EmulateViewport(340, 700, chromedp.EmulateMobile, chromedp.EmulateTouch, chromedp.EmulateScale(2)))
	p.expectOf(`String([...document.querySelectorAll("[role=tab]")].every(tab => { const box = tab.getBoundingClientRect(); return box.right <= 340 && box.top >= 0 && box.bottom < 56 }))`, "true")
	p.tap("#choose-players")
	p.wait("#players")
	p.press("Ann, <b>Bob")
	p.tap("#add-engine")
	p.inspect("dice-players")
	p.tap("#seat-players")
	p.expect("[data-row=heading] th:nth-child(n + 3)", "Ann; <b>Bob; engine")
	_, players, _ := strings.Cut(p.evaluate("location.hash"), "tab=dice&")
	p.openDice(players + "&seed=16")
	place := p.evaluate(cardPlace)

	for turn, entry := range strings.Split(allButChance+",chance:22", ",") {
		for p.expect("#tray-title", "Ann’s dice"); p.evaluate(`document.getElementById("tray-title").textContent`) == "Ann’s dice"; p.settleDice() {
			p.tap("#roll")
			p.expectBest("Keep .*|Reroll.*|.* in .*")
			p.expect("#advice-status", ".*(estimated|exact|can win).*")
			p.expectOf(cardPlace, place)
			if turn == 4 {
				p.expect("[data-row=chances] td", `([≈<>]\d+%(; )?){3}`)
				p.inspect("dice-table")
			}
			p.tap("#advice button")
		}
		box, points, _ := strings.Cut(entry, ":")
		if turn == 12 {
			p.fill("#cell-1-chance", "31")
			p.expectOf(`{ const box = document.getElementById("card-problem").getBoundingClientRect(); String(box.height > 0 && box.top > 0 && box.bottom < innerHeight) }`, "true")
			p.inspect("dice-refused")
		}
		p.fill("#cell-1-"+box, points)
	}
	p.expect("#tray-status", `.* (wins|share first place) with \d+ points.`)
	p.expect("[data-row=chances] td", `((0|50|100)%(; )?){3}`)
	p.inspect("dice-over")
	p.tap("#roll")
	p.press("12345")
	p.expectTray(" 2")

	totals := p.evaluate(`[...document.querySelectorAll("` + total + `")].map(cell => cell.textContent).join("; ")`)
	saved := p.saveDice()
	if got := reviewedTotals(t, saved); got != totals || !strings.Contains(got, "; 235; ") {
		t.Errorf("the page has the totals %s, and the command line %s", totals, got)
	}
	p.openDice("")
	p.upload("#dice-file", saved)
	p.expect(total, totals)
}

func (p page) saveDice() (path string) {
	p.Helper()
	folder := p.TempDir()
	call(p, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: folder})
	p.click("#dice-save")
	path = filepath.Join(folder, "dice-game.txt")
	for began := time.Now(); time.Since(began) < patience; time.Sleep(20 * time.Millisecond) {
		if info, err := os.Stat(path); err == nil && info.Size() > 0 {
			break
		}
	}
	return path
}

func reviewedTotals(t *testing.T, path string) string {
	t.Helper()
	review := exec.Command(program, "dice", "review", "--json", path)
	review.Env = append(os.Environ(), "BESTMOVE_CACHE="+filepath.Join(scratch, "cache"))
	output, err := review.Output()
	must(t, err)
	var answer struct{ Players []struct{ Score int } }
	must(t, json.Unmarshal(output, &answer))
	var totals []string
	for _, player := range answer.Players {
		totals = append(totals, strconv.Itoa(player.Score))
	}
	return strings.Join(totals, "; ")
}

// differences compares what the page shows with what the engine makes of the moves in its address.
const differences = `const link = new URLSearchParams(location.hash.slice(1));
	const list = (name) => (link.get(name) ?? "").split(",").filter(Boolean);
	const view = await api.ask("dice/game", {players: list("players"), moves: list("moves")});
	const text = (selector) => [...document.querySelectorAll(selector)].map((node) => node.value ?? node.ariaLabel ?? node.textContent).join("");
	const pairs = [
		[text("[data-row=total] td"), view.cards.map((card) => card.total).join("")],
		[text("#tray-title"), view.players[view.seat] + "’s dice"],
		[text("#rerolls"), String(view.rerolls)],
		link.get("dice") ? [] : [text("#tray .die"), view.dice],
		link.get("dice") ? [] : [text("#tray [aria-pressed=true] .die"), view.held],
	];
	for (const [seat, card] of view.cards.entries()) {
		for (const {box} of view.boxes) {
			const cell = document.getElementById("cell-" + seat + "-" + box);
			if (cell.ariaInvalid !== "true") pairs.push([box + cell.value, box + (card.points[box] ?? "")]);
		}
	}
	return pairs.filter(([shown, wanted]) => shown !== wanted)`

func TestRandomActionsHoldTheDicePageToTheEngine(t *testing.T) {
	p, random := visitDice(t), rand.New(rand.NewPCG(16, 1))
	p.openDice("players=Ann,Bob&seed=1")
	boxes := strings.Fields("ones threes sixes three_kind full_house yahtzee chance bonuses")
	pick := func(from ...string) string { return from[random.IntN(len(from))] }
	typeDice := func() { p.press(pick("6", "33", "356", "11334", "66666", "2 4", kb.Backspace)) }
	writeIn := func() {
		p.fill(fmt.Sprintf("#cell-%d-%s", random.IntN(2), pick(boxes...)), pick("", "0", "1", "6", "25", "50", "x"))
	}
	actions := []func(){
		typeDice, typeDice, typeDice, writeIn, writeIn, p.enter,
		func() { p.click(pick("#roll", "#roll", "#dice-undo", "#take-back", "#faces :nth-child(4)")) },
		func() { p.click(fmt.Sprintf("#tray :nth-child(%d)", 1+random.IntN(5))) },
		func() { p.press(pick("z", "y"), chromedp.ModifierCtrl) },
		func() { p.choose("#rerolls", pick("0", "1", "2")) },
		func() {
			if p.evaluate(`String(document.querySelector("#tray .die") && !location.hash.includes("&dice="))`) == "true" {
				p.takeBest("Keep .*|Reroll.*|.* in .*")
			}
		},
	}
	for step := range 150 {
		actions[random.IntN(len(actions))]()
		if step%50 == 49 {
			p.settleDice()
			p.reload()
		}
		p.settleDice()
		if got := p.withAPI(differences); got != "[]" {
			t.Fatalf("after step %d, shown and wanted: %s\nat %s", step, got, p.evaluate("location.hash"))
		}
	}
	if link := p.evaluate("location.hash"); len(regexp.MustCompile(`score|write`).FindAllString(link, -1)) < 5 {
		t.Errorf("the actions came to little: %s", link)
	}
}
