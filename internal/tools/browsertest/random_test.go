package browsertest

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// disagreement asks the engine afresh about the page's document, and names what the page then shows otherwise.
const disagreement = `
	const {table, tableRequest, gameRequest} = await import("./word/table.js");
	const {inOrder, adviceHidden} = await import("./word/account.js");
	const all = (selector, read) => [...document.querySelectorAll(selector)].map(read).join();
	for (let tries = 0; ; tries++) {
		await new Promise(inOrder);
		const {state, source, record, seat, mover, over, rack_problem} = await api.ask("table", tableRequest());
		const {moves} = source && !adviceHidden() ? await api.ask("moves", {...gameRequest(), ...source, limit: 8}) : {moves: []};
		const pairs = {
			board: [all("[role=gridcell]", (cell) => cell.matches(":not(.proposed):has(.tile)") ? cell.textContent + cell.matches(":has(.blank)") : ""),
				state.board.flat().map((tile) => tile && tile.toUpperCase() + (tile !== tile.toUpperCase())).join()],
			scores: [all("#totals input", (input) => input.value).split(",").sort().join(), [state.score, state.opponent_score].sort().join()],
			rack: [rack_problem ? "" : all("#rack-tiles .tile", (tile) => tile.textContent || "?").split(",").sort().join(""), [...state.rack].sort().join("")],
			sheet: [all("#sheet b", (total) => total.textContent), (record?.turns ?? []).map(({total}) => total).join()],
			moves: [adviceHidden() ? "" : all("#highest:not([aria-busy]) .word", (word) => word.textContent), moves.map(({word}) => word).join()],
			engine: [Boolean(table.value.history?.engine) && seat !== mover && !over, false],
			alert: [all("#alert:not([hidden]) p", (alert) => alert.textContent), ""],
		};
		const wrong = Object.entries(pairs).filter(([, [shown, due]]) => shown !== due);
		if (wrong.length === 0) return "agreed";
		if (tries > 100) return wrong.join(" ") + JSON.stringify(tableRequest());
		await new Promise((resume) => setTimeout(resume, 50));
	}`

func TestRandomPlayersSeeTheEnginesAccount(t *testing.T) {
	for seed := range uint64(3) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			p, random := visit(t, "--max-iterations", "2"), rand.New(rand.NewPCG(seed, 0))
			p.click("#example")
			for step := range 45 {
				deed := p.actAtRandom(random)
				if got := p.withAPI(disagreement); got != `"agreed"` {
					t.Fatalf("step %d, %s: %s", step, deed, got)
				}
			}
			before := p.evaluate(shown)
			p.reload()
			p.expectOf(shown, regexp.QuoteMeta(before))
		})
	}
}

func (p page) actAtRandom(random *rand.Rand) string {
	p.Helper()
	oneOf := func(choices ...string) string { return choices[random.IntN(len(choices))] }
	// A control that is not there is left alone.
	push := func(selector string) string {
		p.evaluate(fmt.Sprintf(`{ const node = document.querySelector(%q); String(node?.checkVisibility() && node.click()) }`, selector))
		return selector
	}
	switch random.IntN(12) {
	case 0, 1:
		square, keys := fmt.Sprintf("#square-%c%d", 'E'+random.IntN(7), 5+random.IntN(7)), oneOf("at↵", " Ho↵", "e", "qi⌫", "s↵e", "?a↵")
		p.click(square)
		p.write(keys)
		return square + keys
	case 2, 3:
		keys := oneOf("aest", "⌫⌫", "r?", "⌫⌫⌫ion", "3⌫", "e↵")
		p.do(chromedp.Focus(chromedp.ID("rack")))
		p.write(keys)
		return "rack " + keys
	case 4, 5, 6:
		return push(freshMove)
	case 7:
		key := oneOf("z", "z", "y")
		p.press(key, kb.ModifierCtrl)
		return "Ctrl-" + key
	case 8:
		return push(oneOf("#previous-turn", "#next-turn", "#sheet button", "#back-to-game"))
	case 9:
		return push(oneOf("#pass", "#withdraw", "#hints", "#open-review", "#close-review"))
	case 10:
		return push(oneOf("#mode-follow", "#mode-position", "#clear", "#hints"))
	}
	push("#mode-engine")
	p.choose("#first-player", oneOf("0", "1"))
	return push("#deal")
}
