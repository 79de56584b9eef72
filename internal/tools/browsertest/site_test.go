package browsertest

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	cdppage "github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/storage"
	"github.com/chromedp/chromedp"
)

// The page is the same on the static site, so of its tests only one for each kind of request runs there too.
func TestSiteHasEveryFeature(t *testing.T) {
	defer func(was string) { onSite = was }(onSite)
	onSite = "offline"
	t.Run("playing the engine", TestPlayingTheEngineToTheEnd)
	t.Run("a review", TestTryingAMistakeAgain)
	t.Run("replies", TestARecordWithoutRacksOrWithAPhony)
	t.Run("screenshots", TestAScreenshotGivesTheBestMove)
	t.Run("files and added lists", TestAFileChangesOnlyItsPart)
	t.Run("finding and amending", TestStrikingAndAllowing)
	t.Run("cancelling", TestARunLetsOthersInAndCanBeCancelled)
	t.Run("time limits", TestATimeLimitHolds)
	onSite = "static" // for the solved dice
	t.Run("dice", TestThreeSeatsPlayAWholeGameOnAPhone)
}

// goOffline first waits for the site and its word list to be on the device.
func (p page) goOffline(site *host) {
	p.Helper()
	p.waitUntilInstalled()
	p.wait("#list-in-use")
	p.expectWithAPI(untilStored, "stored")
	site.publish("")
}

// untilStored waits for the files that the page is still writing, which a reload would lose.
// A second copy of the module holds none in memory, so it lists only what is written.
const untilStored = `const [page, device] = await Promise.all([import("./device.js"), import("./device.js?second")]);
	for (const shelf of ["fetched", "tables"])
		while ((await device.filesOn(shelf)).size < (await page.filesOn(shelf)).size) await new Promise((on) => setTimeout(on, 50));
	return "stored"`

func (p page) waitUntilInstalled() {
	p.Helper()
	p.expectOf(`String(navigator.serviceWorker.controller?.state)`, "activated")
}

// waitForPage outlasts a navigation, during which scripts fail.
func (p page) waitForPage() {
	p.Helper()
	for began := time.Now(); time.Since(began) < patience; time.Sleep(20 * time.Millisecond) {
		if there, _ := chromedp.Run(p.ctx, chromedp.Evaluate[bool](`document.querySelector("#words")?.checkVisibility() ?? false`)); there {
			return
		}
	}
	p.Fatal("the page did not open")
}

const topWord = `return (await api.ask("moves", {rack: "AXZ"})).moves[0].word`

func TestSiteInstallsAndWorksOffline(t *testing.T) {
	site := newHost(t, "--max-iterations", "20", "--dictionaries", filepath.Dir(write(t, "unused.txt", "za\n")))
	p := open(t, site.address)
	p.waitUntilInstalled()
	p.expectWithAPI(topWord, "ZAX")
	faults, err := chromedp.Call(p.ctx, cdppage.GetInstallabilityErrors, struct{}{})
	must(t, err)
	for _, fault := range faults.InstallabilityErrors {
		t.Errorf("it cannot be installed: %s", fault.ErrorID)
	}
	if lists := site.count("data/"); lists != 1 {
		t.Errorf("%d word lists were fetched, though one is in use", lists)
	}
	const tables = `return [...(await (await import("./device.js")).filesOn("tables")).values()].map((file) => file.name + file.lastModified)`
	kept := p.withAPI(tables)

	p.goOffline(site)
	p.reload()
	p.click("#example")
	p.settle()
	if now := p.withAPI(tables); now != kept || !strings.Contains(kept, "words-") {
		t.Errorf("the index was not kept: the tables were %s, and are %s", kept, now)
	}
	p.expectWithAPI(`return api.ask("moves", {words: "list:unused.txt"})`, "Connect to the network")
	p.expectWithAPI(`return api.ask("dice/foresight", {rolls: "123465223344661"})`, `"score":40`)
}

func TestSiteIsUpgradedWholeOrNotAtAll(t *testing.T) {
	few := write(t, "few.txt", "ax\n")
	site := newHost(t, "--dictionary", few, "--iterations", "11")
	newer, partial := writeSite(t, "--dictionary", few, "--iterations", "22"), t.TempDir()
	must(t, os.CopyFS(partial, os.DirFS(newer)))
	must(t, os.WriteFile(filepath.Join(partial, "api.js"), []byte("// cut short"), 0o600))
	const update = `const registration = await navigator.serviceWorker.ready;
		await registration.update();
		const next = registration.installing ?? registration.waiting;
		while (next.state === "installing") await new Promise((changed) => { next.onstatechange = changed });
		return next.state`
	const version = `return "version " + (await api.fetchCatalogue()).iterations`

	p := open(t, site.address)
	p.waitUntilInstalled()
	p.expectWithAPI(addLists+`localStorage.setItem("game", "kept")`, "null")
	site.publish(partial)
	p.expectWithAPI(update, "redundant")
	site.publish(newer)
	p.expectWithAPI(update, "installed")
	t.Run("while another tab has the old one", func(t *testing.T) { open(t, site.address).expectWithAPI(version, "version 11") })

	site.publish("")
	p.close()
	p = newTab(t, site.address)
	p.do(chromedp.Navigate(site.address))
	p.waitForPage() // it reloads itself
	p.expectWithAPI(version, "version 22")
	p.expectWithAPI(askFirstList, `"a,b,c,d,e ZA"`)
	p.expectWithAPI(`return [localStorage.getItem("game"), (await caches.keys()).length]`, `["kept",1]`)
}

// The form is what Android makes of the manifest's share target.
func TestSiteGivesAPhoneTheBestMoveForASharedScreenshotOffline(t *testing.T) {
	site := newHost(t, "--max-iterations", "20")
	p := open(t, site.address)
	p.do(phone())
	p.goOffline(site)
	share := p.withAPI(`const {action, method, enctype, params} = (await (await fetch("manifest.json")).json()).share_target;
		return "<form action='" + new URL(action, location) + "' method=" + method + " enctype=" + enctype + ">" +
			"<input type=file name=" + params.files[0].name + "><button>Share</button></form>"`)

	p.do(chromedp.Navigate("data:text/html," + strings.Trim(share, `"`)))
	p.upload("input", example(t, "screenshot.png"))
	p.click("button")
	p.waitForPage()
	p.expect("#game, #rack", "wordfeud; AEINRST")
	p.settle()
	p.expect("#best-moves li:first-child .word", `\w+`)
	p.expectWithAPI(`return api.sharedFiles()`, "[]")
}

func TestSiteWorksFromMemoryWithoutStorage(t *testing.T) {
	for name, script := range map[string]string{
		"refused": `Object.defineProperty(window, "indexedDB", {get() { throw new DOMException("denied", "SecurityError") }})`,
		"full":    ``,
	} {
		t.Run(name, func(t *testing.T) {
			site := newHost(t, "--dictionary", write(t, "few.txt", "ax\n"))
			if name == "full" {
				origin := strings.Join(strings.Split(site.address, "/")[:3], "/")
				_, err := chromedp.Call(chromium, storage.OverrideQuotaForOrigin, storage.OverrideQuotaForOriginParams{Origin: origin, QuotaSize: new(1.0)})
				must(t, err)
			}
			p := openAfter(t, script, site.address)
			p.expectWithAPI(addLists+strings.Replace(askFirstList, "added.map", `added.filter(({name}) => name.length === 1).map`, 1), `"a,b,c,d,e ZA"`)
			p.expectWithAPI(topWord, "AX")
			p.expect("#storage-notice p", ".*from memory.*")
		})
	}
}
