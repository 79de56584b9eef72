package browsertest

import (
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func TestSlipsOnTheBoard(t *testing.T) {
	p := visit(t, "--dictionary", write(t, "few.txt", "zoom\n"))
	p.lay("8H", "Zoo")
	p.expect(".phony", "Z; O; O")
	p.lay("8H", "zoom")
	p.expectTiles("H8, blank Z; I8, O; J8, O; K8, M")
	p.expect(".phony", "")

	p.press("z", kb.ModifierCtrl)
	p.write("s")
	p.expectTiles(".*J8, O; K8, S")
	p.write("3")
	p.expect("#caption", "This game has no tile 3.")
	p.lay("1N", "abc")
	p.expect("#caption", "There is no room for C.*")
	p.expectTiles("N1, A; O1, B; H8.*")
}

func TestSlipsOnTheRack(t *testing.T) {
	p := visit(t, "--dictionary", write(t, "few.txt", "at\n"), "--max-iterations", "20")
	p.lay("8H", "at"+kb.ArrowLeft+"↵vvw")
	p.click("#blank")
	p.expect("#rack", `vvw\?`)
	p.expectTiles("H8, A; I8, T")
	p.write("⌫")
	p.expect("#best-advice", "The best turn is (exchange|pass).*")

	p.clickAt("#rack-tiles .slot:nth-child(2)", 1, 0)
	p.write("⌫")
	p.expect("#rack", "vw")
	p.do(chromedp.Focus(chromedp.ID("board-input")))
	p.press(kb.Tab)
	p.write("aeiout")
	p.expect("#caption, .surplus", "T; The rack has 8 tiles, but the rack size is 7")
	p.expectInView("#caption")
	p.export("position.cgp")
	p.expect("#exported, #export-problem", "15/.* / 0/0 0\n; The rack is left out.*")
	p.click("#export-close")
	p.click("#grow-rack")
	p.wait(freshMove)

	p.click("#our-score")
	p.write("120+24")
	p.click("#their-score")
	p.write("9x")
	p.wait("#their-score[aria-invalid=true]")
	p.export("position.cgp")
	p.expect("#exported", ".* 144/9 0 x-rack 8;\n")
}

func TestSpanishTilesOnTheRack(t *testing.T) {
	p := visit(t, "--language", "spanish", "--dictionary", write(t, "pocas.txt", "ocho\n"))
	p.click("#rack")
	p.write("ocho")
	p.expect("#highest li:first-child .word", `O\[CH\]O`)
	p.click("#notes button")
	p.expect("#rack-tiles .tile", "O; C; H; O")
	p.press("z", kb.ModifierCtrl)
	p.click("#rack")
	p.write("⌫⌫")
	p.expect("#rack", "o")
}
