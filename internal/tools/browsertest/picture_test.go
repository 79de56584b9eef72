package browsertest

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"os"
	"testing"

	"github.com/chromedp/chromedp"
)

const pictured = "C8, Q; D8, U; E8, blank I; F8, C; G8, K; H8, L; I8, Y; D9, N; H9, A; D10, D; H10, Z; C11, J; D11, O; E11, W; H11, E"

// smudged is the example screenshot with the A of H9 showing through the E on H11.
func smudged(t *testing.T) string {
	data, err := os.ReadFile(example(t, "screenshot.png"))
	must(t, err)
	img, err := png.Decode(bytes.NewReader(data))
	must(t, err)
	half := image.NewUniform(color.Alpha{A: 128})
	draw.DrawMask(img.(draw.Image), image.Rect(300, 500, 340, 540), img, image.Pt(300, 420), half, image.Point{}, draw.Over)
	var file bytes.Buffer
	must(t, png.Encode(&file, img))
	return write(t, "smudged.png", file.String())
}

func TestAScreenshotGivesTheBestMove(t *testing.T) {
	p := visit(t, "--max-iterations", "20")
	p.do(chromedp.EmulateViewport(390, 664))
	p.upload("#files", example(t, "screenshot.png"))
	p.expectTiles(pictured)
	p.expect("#game, #our-score, #their-score, #rack, #picture-title", "wordfeud; 87; 124; AEINRST; Screenshot")
	p.expect("#caption", "The best move is .*")
	p.expectInView("#board, #rack, #caption")
	p.click("#clear")
	p.expectOf(`String(document.querySelector("#picture").hidden)`, "true")

	p.drop(example(t, "screenshot.png"))
	p.expectTiles(pictured)
	p.click("#clear")
	p.expectTiles("")
	p.evaluate(`{ const clipboardData = new DataTransfer();
		import("./word/open.js").then(({opened}) => {
			clipboardData.items.add(opened.value.files[0]);
			document.body.dispatchEvent(new ClipboardEvent("paste", {clipboardData, bubbles: true}));
		}); "" }`)
	p.expectTiles(pictured)
}

func TestADoubtIsSettledByATap(t *testing.T) {
	p := visit(t)
	p.upload("#files", smudged(t))
	p.expect("#picture-title, #doubts b", "Screenshot: 1 to check; H11")
	p.wait("#picture-frame .doubt")
	p.wait("#square-H11.doubted")
	choice := p.evaluate(`document.querySelector("#doubts [aria-pressed=false]").textContent`)
	p.click("#doubts [aria-pressed=false]")
	p.expectOf(`document.querySelector("#square-H11").ariaLabel`, "H11, (?i:"+choice+")(, .*)?")
	p.expect("#picture-title, #doubts li, .doubt, .doubted", "Screenshot")
}

// The page is one of the apps whose screenshots are read.
func TestThePageReadsItsOwnScreenshot(t *testing.T) {
	p := visit(t)
	p.paste("15/15/15/15/15/15/15/2QUiCKLY6/3N3A7/3D3Z7/2JOW2E7/15/15/15/15 BEINRS?/ 0/0 0")
	p.expectTiles(pictured)
	shot, err := chromedp.Run(p.ctx, chromedp.CaptureScreenshot())
	must(t, err)
	p.paste("15/15/15/15/15/15/15/15/15/15/15/15/15/15/15 A/ 0/0 0")
	p.expectTiles("")
	p.upload("#files", write(t, "page.png", string(shot)))
	p.expectTiles(pictured)
	p.expect("#rack", `BEINRS\?`)
}
