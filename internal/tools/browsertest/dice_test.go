package browsertest

import (
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func visitDice(t *testing.T) page {
	t.Helper()
	p := visit(t, "--dictionary", write(t, "few.txt", "ax\n"))
	p.click("#dice-tab")
	p.wait("#cell-0-ones")
	return p
}

// openDice follows a link with these fields.
func (p page) openDice(fields string) {
	p.Helper()
	p.do(chromedp.Navigate("about:blank"), chromedp.Navigate(p.address+"#v=1&tab=dice&"+fields))
	p.wait("#cell-0-ones")
	p.settleDice()
}

// settleDice waits until the engine has answered all that was done.
func (p page) settleDice() {
	p.Helper()
	p.expectOf(`String(document.getElementById("dice").ariaBusy)`, "null")
}

// expectTray takes the dice, with an h after each that is held, and the rerolls left: "3h3h356 1".
func (p page) expectTray(want string) {
	p.Helper()
	p.settleDice()
	p.expectOf(`[...document.querySelectorAll("#tray .die")].map(die => die.ariaLabel + (die.parentNode.ariaPressed === "true" ? "h" : "")).join("")
		+ " " + document.getElementById("rerolls").value`, want)
}

// expectBest waits for advice that can be chosen.
func (p page) expectBest(pattern string) {
	p.Helper()
	p.settleDice()
	p.expectOf(`{ const move = document.querySelector("#advice:not([aria-busy]) .move");
		move ? move.textContent + [...move.querySelectorAll(".die")].map(die => die.ariaLabel).join("") : "none" }`, pattern)
}

func (p page) takeBest(pattern string) {
	p.Helper()
	p.expectBest(pattern)
	p.click("#advice button")
}

func (p page) fill(field, text string) {
	p.Helper()
	p.click(field)
	p.press(kb.Delete + text)
	p.enter()
	p.settleDice()
}

const (
	total        = "[data-row=total] td"
	allButChance = "ones:3,twos:6,threes:9,fours:12,fives:15,sixes:18,three_kind:20,four_kind:0,full_house:25,small_straight:30,large_straight:40,yahtzee:0"
)

func TestEnteringDice(t *testing.T) {
	p := visitDice(t)
	p.click("#faces :nth-child(1)")
	p.press("1 3 3 5" + kb.Backspace + "4 ")
	p.expectTray("11334 2")
	p.takeBest("Keep 33")
	p.expect("#tray-status", "Enter or roll 3 more.")
	p.press("356")
	p.enter()
	p.expectTray("3h3h356 1")

	p.takeBest("Keep 333")
	p.press("33346") // all five
	p.expectTray("3h3h3h46 0")
	p.enter()
	p.press("2")
	p.expect("#tray-status", "No reroll is left.*")
	p.click("[data-row=threes] button")
	p.expect(total, "9")

	p.do(chromedp.Focus(chromedp.ID("rerolls")))
	p.press("12246") // after a menu
	p.expectTray("12246 2")
	p.fill("#target", "1")
	p.press("12346") // after a field, and with no keep
	p.expectTray("12346 1")
	p.expect("#target", "1")
	p.press("66666")
	p.settleDice()
	p.reload()
	p.expectTray("66666 0")
}

func TestRolling(t *testing.T) {
	p := visitDice(t)
	p.press("11334")
	p.expectTray("11334 2")
	p.click("#tray :nth-child(2)")
	p.click("#tray :nth-child(5)")
	p.expectTray("11h334h 2")
	p.click("#roll")
	p.do(chromedp.DoubleClick(chromedp.ID("roll"))) // which is only the second half of one
	p.expectTray(`.*1h.*4h.* 1`)
	p.click("#roll")
	p.click("#roll")
	p.expectTray(`.*1h.*4h.* 0`)
	p.expect("#tray-status", "No reroll is left.*")
}

func TestATarget(t *testing.T) {
	p := visitDice(t)
	p.openDice("card=" + allButChance + "&dice=55666&rerolls=1")
	p.expectBest("28 in Chance")
	p.click("#target")
	p.press("243")
	p.expectBest("Keep 666")
	p.expect("#advice li:first-child b", `2\.8%`)
	p.press(kb.Backspace + "4")
	p.expect("#advice-status", "244 is out of reach: no dice add 31 .*")

	// The list is ranked anew between the press and the release.
	p.press(kb.Backspace + "3")
	p.expectBest("Keep 666")
	p.evaluate(`document.querySelector("#advice button").dispatchEvent(new PointerEvent("pointerdown")); ""`)
	p.press(kb.Backspace + "0")
	p.expectBest("28 in Chance")
	p.evaluate(`document.querySelector("#advice button").dispatchEvent(new MouseEvent("click", {detail: 1})); ""`)
	p.expectTray("556h6h6h 1")

	p.expectWithAPI(`const {chance} = await import("./dice/figures.js"); return [0, 1e-9, 0.0002, 0.5, 0.9998, 1].map((share) => chance(share)).join()`,
		"0.0%,<0.001%,0.02%,50.0%,>99.9%,100.0%")

	p.openDice("dice=11334&target=300")
	p.expectOf(`{ const bar = document.getElementById("advice-progress"); String(bar.value > 0 && getComputedStyle(bar).visibility) }`, "visible")
}

func TestWritingOnTheCard(t *testing.T) {
	p := visitDice(t)
	p.fill("#cell-0-ones", "22")
	p.fill("#cell-0-full_house", "52")
	p.expect("[aria-invalid=true], "+total+", #card-problem", "22; 52; 0; Full house holds 0 or 25, not 52")
	p.fill("#cell-0-ones", "2")
	p.fill("#cell-0-full_house", "")
	p.expect("[aria-invalid=true], "+total, "2")

	p.press("11334")
	p.fill("#cell-0-chance", "24")
	p.expectTray(" 2")
	p.click("#dice-undo")
	p.expectTray("11334 2")
	p.expect("#cell-0-chance", "")
	p.press("y", chromedp.ModifierCtrl)
	p.expect("#cell-0-chance", "24")

	p.press("66666")
	p.takeBest("50 in Yahtzee")
	p.press("66666")
	p.takeBest(`30 in Sixes, \+100`)
	p.expect("#cell-0-bonuses, "+total, "1; 206")
	p.fill("#cell-0-sixes", "24")
	p.expect("#cell-0-bonuses, "+total, "; 100")
	p.fill("#cell-0-bonuses", "1")
	p.expect(total, "200")
	p.fill("#cell-0-yahtzee", "0")
	p.expect("#cell-0-bonuses, "+total, "; 50")
}

func TestLinksOfTheFirstRelease(t *testing.T) {
	p := visitDice(t)
	p.openDice("rules=free&card=yahtzee:50,sixes:30,fives:20,fours:16&extra=100&dice=33&rerolls=1&target=9")
	p.reload()
	p.expectTray("33 1")
	p.expect("#dice-rules, #target, [data-row=upper-bonus] td, "+total, "free; 9; 35; 251")
	p.openDice("card=ones:22,twos:4")
	p.expect("[aria-invalid=true], "+total+", #card-problem", "22; 4; Ones holds 0 to 5, not 22")
	p.openDice("dice=12345&card=" + allButChance + ",chance:20")
	p.expect("#tray-status, #alert-text", "; The game is over, with 233 points.")
	p.openDice("moves=roll+11334,keep+22")
	p.expect("#alert-text", ".*move 2: 22 cannot be kept.*")
}

func TestAGameIsNotLostUnasked(t *testing.T) {
	p := visitDice(t)
	p.fill("#cell-0-full_house", "25")
	p.click("#new-game")
	p.click("#stay")
	p.choose("#dice-rules", "yatzy")
	p.click("#stay")
	p.expect("#dice-rules, "+total, "forced; 25")
	p.choose("#dice-rules", "yatzy")
	p.click("#leave")
	p.expect("#dice-rules, [data-row=upper-bonus] + tr th, "+total, "yatzy; One pair; 0")
	p.press("33552")
	p.expect("[data-row=two_pairs] button", "16")
}

func TestForesight(t *testing.T) {
	p := visitDice(t)
	p.choose("#dice-rules", "yatzy")
	p.expect("[data-row=yahtzee] th", "Yatzy")
	p.fill("#cell-0-ones", "3")
	p.click("#rolls")
	p.press("12346 5223")
	p.expect("#plan", "6 more digits.")
	p.press("3 44661")
	p.expect("#plan b", "Score 40: large straight")
	p.expect("#rolls:focus, .hint:has(+ #plan)", ".*; Foresight has its own scoring.*")
	p.expectOf(`String(document.activeElement.dispatchEvent(new KeyboardEvent("keydown", {key: "z", ctrlKey: true, bubbles: true, cancelable: true})))`, "true")
	p.settleDice()
	p.expect(total, "3")
}
