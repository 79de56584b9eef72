package browsertest

import (
	"fmt"
	"strings"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

// These do what a quick player does, at such a player's pace, and wait for nothing that a player would not.

const (
	keyGap = 40 * time.Millisecond
	// lookGap is the time to find the next thing to click, which tells two clicks from a double click.
	lookGap = 400 * time.Millisecond
)

// write types, with ↵ for Enter and ⌫ for Backspace. Capitals are typed with Shift.
func (p page) write(text string) {
	p.Helper()
	for _, key := range strings.ReplaceAll(text, "⌫", "\b") {
		if key == '↵' {
			p.enter()
		} else {
			p.press(string(key))
		}
		time.Sleep(keyGap)
	}
}

// lay types a word from a position such as 8H or H8.
func (p page) lay(position, word string) {
	p.Helper()
	row, column := strings.Trim(position, "ABCDEFGHIJKLMNO"), strings.Trim(position, "0123456789")
	p.click("#square-" + column + row)
	p.expectOf(`document.querySelector("[role=gridcell][aria-selected=true]").id`, "square-"+column+row)
	if down := strings.HasPrefix(position, column); down != strings.HasPrefix(p.evaluate(`document.querySelector("#direction").textContent`), "Down") {
		p.write(" ")
	}
	p.write(word)
}

// pick clicks what takes a turn.
func (p page) pick(selector string) {
	p.Helper()
	time.Sleep(lookGap)
	p.click(selector)
}

func (p page) centre(selector string) (x, y float64) {
	p.Helper()
	p.wait(selector)
	centre, err := chromedp.Run(p.ctx, chromedp.Evaluate[[2]float64](fmt.Sprintf(`{
		const node = document.querySelector(%q); node.scrollIntoView({block: "nearest"});
		const box = node.getBoundingClientRect(); [box.x + box.width / 2, box.y + box.height / 2] }`, selector)))
	must(p.TB, err)
	return centre[0], centre[1]
}

// clickAt clicks a place, whatever lies there by then. With two clicks it is a double click.
func (p page) clickAt(selector string, clicks int, gap time.Duration) {
	p.Helper()
	x, y := p.centre(selector)
	for i := range clicks {
		time.Sleep(time.Duration(i) * gap)
		p.do(chromedp.MouseClickXY(x, y, chromedp.ClickCount(i+1)))
	}
}

// drop drags files from outside the browser onto the page.
func (p page) drop(paths ...string) {
	p.Helper()
	drag := input.DispatchDragEventParams{X: 200, Y: 200, Data: &input.DragData{Items: []*input.DragDataItem{}, Files: paths, DragOperationsMask: 1}}
	drag.Type = "dragEnter"
	call(p, input.DispatchDragEvent, drag)
	drag.Type = "dragOver"
	call(p, input.DispatchDragEvent, drag)
	drag.Type = "drop"
	call(p, input.DispatchDragEvent, drag)
}

// exported is the text of one format.
func (p page) exported(format string) string {
	p.Helper()
	p.export(format)
	time.Sleep(lookGap / 2)
	text := p.evaluate(`document.querySelector("#exported").value`)
	p.click("#export-close")
	return text
}

func (p page) expectScores(pattern string) {
	p.Helper()
	p.expect("#our-score, #their-score", pattern)
}

// expectInView wants all of these on the screen together, without scrolling.
func (p page) expectInView(selector string) {
	p.Helper()
	p.expectOf(fmt.Sprintf(`[...document.querySelectorAll(%q)].map((node) => {
		const {top, bottom} = node.getBoundingClientRect();
		return node.checkVisibility() && top > -1 && bottom < innerHeight + 1 ? "+" : node.id + " " + top + "-" + bottom }).join("")`, selector), `\++`)
}

const freshMove = "#highest:not([aria-busy]) button"
