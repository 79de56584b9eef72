package browsertest

import (
	"regexp"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

// shown is all that the page says of the rules, the position and its moves.
const shown = `[...document.querySelectorAll("#game, #language, #totals input, [role=gridcell], #rack-tiles, #unseen, #highest-card:not([hidden]) ol:not([aria-busy])")]
	.map((node) => node.value ?? node.ariaLabel ?? node.textContent).join()`

const english = "15/15/15/15/15/15/15/7CAT5/15/15/15/15/15/15/15 EJOKRS/ 12/34 0"

func TestExportsOpenAfreshAsTheyWere(t *testing.T) {
	p := visit(t, "--dictionary", write(t, "few.txt", "cat\ncats\nat\nas\n"), "--max-iterations", "10")
	for _, setUp := range []func(){
		func() {
			p.choose("#game", "wordfeud")
			p.expect("#square-A1", "3L")
			p.click("#edit-bonus")
			p.click("#square-K8")
			p.click("#edit-bonus")
		},
		func() {
			p.drop(write(t, "b.csv", "3W,,,\n,,2L,\n,,,\n,,,2W\n"), write(t, "board.txt", "....\n....\nCAT.\n....\n"))
			p.expectTiles("A3, C; B3, A; C3, T")
		},
	} {
		p.paste(strings.Replace(english, "EJOKRS", "AS", 1))
		p.expect("#game, #rack, #square-O15", "standard; 3W; AS")
		setUp()
		p.wait(freshMove)
		want := regexp.QuoteMeta(p.evaluate(shown))
		position, link := p.exported("position.cgp"), p.exported("link.txt")
		files := []string{write(t, "position.cgp", position)}
		for _, name := range []string{"board.txt", "bonus.csv", "rack.txt"} {
			files = append(files, write(t, name, p.exported(name)))
		}
		for _, paths := range [][]string{files[:1], files, {write(t, "link.txt", link)}} {
			p.paste(strings.Repeat("21/", 20) + "21 É/ 1/2 0 ld french;")
			p.expect("#game, #language", "super; french")
			p.drop(paths...)
			p.expectOf(shown, want)
		}
	}
}

func TestEachFileIsReadByItsOwnRules(t *testing.T) {
	p := visit(t, "--dictionary", write(t, "few.txt", "cat\njerks\ncats\nje\nat\nte\nja\net\n"), "--max-iterations", "10")
	for _, before := range []string{english + " ld french;", english + " bdn wordfeud;", "4/4/4/4 A/ 0/0 0 x-bonus ,,,/,,,/,,*,/,,,;"} {
		p.paste(before)
		p.expect("#announcer", "Opened.*")
		p.evaluate(`document.querySelector("#announcer").textContent = ""`)
		p.paste(english)
		p.expect("#game, #language, #square-O15, #highest li:first-child", "standard; english; 3W; 7I JERKS .* 44")
	}
	p.paste(strings.Repeat("15/", 14) + "15 AT/ 0/0 0 bb 35; x-rack 2;")
	p.expect("#highest li:first-child", "8. AT +39")
}

func TestAFileChangesOnlyItsPart(t *testing.T) {
	p := visit(t, "--max-iterations", "20")
	p.paste(english)
	p.expectScores("12; 34")
	p.drop(example(t, "midgame/board.txt"))
	p.expectTiles("D2, D;.*")
	p.expect("#totals input, #rack", "12; 34; EJKORS")
	p.drop(write(t, "plain.csv", strings.Repeat(strings.Repeat(",", 14)+"\n", 15)))
	p.expect("#square-A1", "")
	p.expectTiles("D2, D;.*")
	p.click("#edit-bonus")
	p.click("#reset-bonus")
	p.expect("#square-A1", "3W")
	p.click("#clear-bonus")
	p.expect(`.square:not([data-bonus=""])`, "")
	p.drop(write(t, "mine.txt", "jokers\nat\n"))
	p.expect("#word-list :checked", "mine.txt")
	p.choose("#word-list", "remove")
	p.click("#agree")
	p.expect("#word-list", "built-in")
	p.reload()
	p.expect(`#word-list [value^="upload:"]`, "")
}

func TestWorkIsKeptOrAskedAbout(t *testing.T) {
	p := visit(t, "--language", "german", "--dictionary", write(t, "wenige.txt", "bär\n"), "--max-iterations", "10")
	p.upload("#words-file", write(t, "meine.txt", "bär\nab\n"))
	p.expect("#word-list :checked", "meine.txt")
	p.lay("8H", "bär")
	p.expectTiles("H8, B; I8, Ä; J8, R")
	p.click("#edit-bonus")
	p.click("#square-B1")
	p.choose("#game", "wordfeud")
	p.expect("dialog[open] #question", ".*your own bonus squares.*")
	p.click("#disagree")
	p.expect("#game, #square-B1", "standard; 2L")
	p.choose("#language", "english")
	p.expect("dialog[open] #question", ".*Ä.*")
	p.click("#agree")
	p.expectTiles("H8, B; J8, R")
	p.expect("#square-B1", "2L")
	p.choose("#language", "german")
	p.expect("#word-list :checked", "meine.txt")

	p.paste("#player1 a A\n#player2 b B\n>a: ABEEEEE 8H AB +8 8\n>b: ABEEEEE -EE +0 0\n")
	p.click("#next-turn")
	p.expect("#turn-verdict b", "Turn 2, B")
	p.press("z", kb.ModifierCtrl)
	p.click("#disagree")
	p.choose("#game", "wordfeud")
	p.expect("#notes", ".*is recorded as.*")
	p.expect("#turn-verdict b", "Turn 2, B")
}

func TestAnEndgameForPointsLeadsToItsSolution(t *testing.T) {
	p := visit(t, "--max-iterations", "10")
	p.drop(example(t, "game.gcg"))
	p.click("#close-review")
	p.click("#sheet li:nth-child(26) button")
	p.expect("#turn-verdict b, #best-advice", `Turn 24, Second; The bag is empty, and the \w+ endgame starts with 14F ELOGE\..*`)
	p.click("#to-win")
	p.expect("#best-moves:not([aria-busy]) li:first-child .word", "ELOGE")
}

func TestARecordWithoutRacksOrWithAPhony(t *testing.T) {
	p := visit(t, "--max-iterations", "20")
	p.click("#heat") // before the record, whose answers move it
	p.paste("#player1 a A\n#player2 b B\n>a: 8H CAT +10 10\n>b: EEIOSUV 8H ...SV +14 14\n")
	p.expect("#turn-verdict, .proposed", "C; A; T; Turn 1, A: not judged.*")
	p.click("#next-turn")
	p.expect("#turn-verdict, .proposed", "S; V; Turn 2, B: .*not in the word list: CATSV.*")
	p.settle()
	p.expectOf(`String(document.querySelector("#alert").hidden)`, "true")
	p.wait("#review:not(.running)") // which moves the list from under the pointer as it grows
	p.hover(freshMove)
	p.wait(".heated .hot")
}

func TestNotesNameNoFlags(t *testing.T) {
	p := visit(t, "--game", "wwf", "--language", "polish", "--dictionary", write(t, "few.txt", "ta\nTom\nto\nty\n"))
	p.expect("#notes", "[^-]*tile set is built in[^-]*")
}
