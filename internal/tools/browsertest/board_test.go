package browsertest

import (
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func TestTypingOnTheBoard(t *testing.T) {
	p := visit(t)
	p.click("#square-H8")
	p.press("cAt") // the capital is typed with Shift
	p.expectTiles("H8, C; I8, blank A; J8, T")
	p.expect("#unseen-count", "97 tiles, 90 in the bag")

	p.press(kb.ArrowLeft + kb.ArrowDown + " éx" + kb.Backspace + "7?a")
	p.expectTiles("H8, C; I8, blank A; J8, T; J9, E; J10, blank A")
	p.press("z", kb.ModifierCtrl)
	p.expectTiles("H8, C; I8, blank A; J8, T; J9, E")
	p.click("#redo")
	p.click("#square-H8")
	p.press("q" + kb.Backspace) // gives back the tile that was typed over
	p.click("#blank")
	p.expectTiles("H8, blank C; I8, blank A; J8, T; J9, E; J10, blank A")
	p.expect("#notes", ".*is used more often.*")

	p.press(kb.Delete)
	p.expectTiles("I8, blank A; J8, T; J9, E; J10, blank A")
	p.click("#clear")
	p.expectTiles("")
	p.click("#undo")
	p.reload()
	p.expectTiles("I8, blank A; J8, T; J9, E; J10, blank A")
}

func TestTilesOfSeveralLetters(t *testing.T) {
	p := visit(t)
	p.choose("#language", "catalan")
	p.expect("#special-tiles button", "Ç; L·L; NY; QU")
	p.expect("#highest-status", "Choose a word list.*")
	p.click("#square-A1")
	p.press("quanyl.la")
	p.click("#special-tiles button")
	p.expectTiles("A1, QU; B1, A; C1, NY; D1, L·L; E1, A; F1, Ç")
	p.reload()
	p.expectTiles("A1, QU; B1, A; C1, NY; D1, L·L; E1, A; F1, Ç")

	p.click("#clear")
	p.upload("#words-file", write(t, "mots.txt", "any\nqui\n"))
	p.expect("#word-list :checked", "mots.txt")
	p.click("#rack")
	p.press("a")
	p.click("#special-tiles :nth-child(3)")
	p.expect("#highest li:first-child", `8. A\[NY\] +22`)
	p.click("#highest button")
	p.expectTiles(".8, A; .8, NY")
}

// A phone's keyboard sends no keys. It composes text, and may rewrite it.
func TestPhoneKeyboardAndTouch(t *testing.T) {
	p := visit(t)
	p.do(phone())
	p.tap("#square-H8")
	p.expectFocus("board-input")
	for _, text := range []string{"c", "cu", "c", "ca", "ca´", "caf"} {
		call(p, input.ImeSetComposition, input.ImeSetCompositionParams{Text: text, SelectionStart: 9, SelectionEnd: 9})
	}
	call(p, input.InsertText, input.InsertTextParams{Text: "Cafe"})
	p.expectTiles("H8, C; I8, A; J8, F; K8, E")
	p.evaluate(`String(document.execCommand("delete"))`)
	p.tap("#blank")
	call(p, input.InsertText, input.InsertTextParams{Text: "e"})
	p.expectTiles("H8, C; I8, A; J8, F; K8, blank E")

	p.tap("#rack")
	call(p, input.InsertText, input.InsertTextParams{Text: "s"})
	p.expect("#best-status", ".*playouts.*")
	p.tap("#highest button")
	p.expect(".proposed", "S")
	p.tap("#highest button") // only the button plays
	p.expect("#rack", "s")
	p.tap("#play-shown")
	p.expect(".proposed, #rack", "")
	p.expectTiles(".*L8, S")
}

func TestKeyboardAlone(t *testing.T) {
	p := visit(t, "--dictionary", write(t, "few.txt", "cat\ncats\nat\n"))
	p.press(strings.Repeat(kb.Tab, 13))
	p.expectFocus("board-input")
	p.press("cat" + kb.Enter + "s")
	p.expect("#highest li", "8H CATS +6")
	p.enter()
	p.expectFocus("highest")
	p.expect(".proposed", "S")
	p.enter()
	p.expect("#announcer", "Played 8H CATS for 6.")
	p.expectFocus("rack")

	p.do(chromedp.Focus(chromedp.ID("words-tab")))
	p.press(kb.ArrowRight)
	p.wait("#dice")
}

func TestEditingBonusSquares(t *testing.T) {
	p := visit(t, "--dictionary", write(t, "few.txt", "ax\n"))
	p.click("#square-H8")
	p.press("a" + kb.Enter + "x")
	p.expect("#highest li:first-child", ".* AX +9")
	p.click("#edit-bonus")
	p.click(`#brushes [data-bonus="3W"]`)
	p.click("#square-I8")
	p.expect("#square-G8, #square-I8", "3W; 3W")
	p.expect("#highest li:first-child", "8H AX +27")
	p.press("5l")
	p.reload()
	p.expect("#highest li:first-child", "8H AX +41")
	p.click("#edit-bonus")
	p.click("#reset-bonus")
	p.expect("#highest li:first-child", ".* AX +9")
}

func TestChangingTheGameKeepsTheTiles(t *testing.T) {
	p := visit(t)
	p.click("#square-A1")
	p.press("ox")
	p.choose("#game", "super")
	p.wait("#square-U21")
	p.expectTiles("A1, O; B1, X")
	p.click("#undo")
	p.expect("#game, #square-U21", "standard")
}
