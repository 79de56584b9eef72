package browsertest

import (
	"testing"

	"github.com/chromedp/chromedp/kb"
)

func TestATurnOfDice(t *testing.T) {
	p := visit(t)
	p.click("#dice-tab")
	p.click("#faces :nth-child(1)")
	p.press("66626" + kb.Backspace)
	p.expect("#advice-status", "Enter or roll five dice.")
	p.press("16626")
	p.expectOf(`[...document.querySelectorAll("#advice li:first-child .die")].map(die => die.ariaLabel).join("")`, "666")
	p.click("#advice button")
	p.expect("#rerolls, #advice-status", "1; Enter or roll 2 more.")
	p.press("66")
	p.expect("#advice li:first-child .move", "Score 50 in Yahtzee")
	p.expect("[data-box=yahtzee] .odds", "100.0%")
	p.click("#advice button")
	p.expect("#box-yahtzee, #total", "50; 50")

	p.press("66666")
	p.click("[data-box=sixes] button")
	p.reload()
	p.expect("#box-sixes, #box-yahtzee, #extra, #total", "30; 50; 100; 180")
	p.click("#box-fives")
	p.press("20")
	p.click("#box-fours")
	p.press("16")
	p.expect("#upper, #upper-bonus, #total", "66 of 63; 35; 251")
	p.click("#target")
	p.press("100" + kb.Enter)
	p.click("#roll")
	p.expect("#advice li:first-child b", "100.0%")
}

func TestYatzyAndForesight(t *testing.T) {
	p := visit(t)
	p.click("#dice-tab")
	p.choose("#dice-rules", "yatzy")
	p.press("33552")
	p.expect("[data-box=two_pairs] button", "16")
	p.click("#rolls")
	p.press("12346 5223")
	p.expect("#plan", "6 more digits.")
	p.press("3 44661")
	p.expect("#plan b", "Score 40: large straight")
}
