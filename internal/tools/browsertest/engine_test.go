package browsertest

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"reflect"
	"strings"
	"testing"

	cdppage "github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// These tests go to the engine as the page's modules do, through api.js.

const midgame = "15/3D11/2KA11/2OY11/2AT11/2NA5HUG3/3L3ACAROId1/PaGEVIEW1GET1E1/3S9N1/13T1/12BAT/12ARE/12RIN/12DAN/12S1O AEFINOO/"

// withAPI gives, as JSON, what the body of an async function returns or the message that it throws. It has api.js as "api".
func (p page) withAPI(body string) string {
	p.Helper()
	p.evaluate(fmt.Sprintf(`window.outcome = ""; import("./api.js").then(async (api) => { %s }).catch((error) => error.message)
		.then((value) => { window.outcome = JSON.stringify(value ?? null) }); ""`, body))
	p.expectOf("String(window.outcome.length > 0)", "true")
	return p.evaluate("window.outcome")
}

func (p page) expectWithAPI(body, want string) {
	p.Helper()
	if got := p.withAPI(body); !strings.Contains(got, want) {
		p.Fatalf("%s\n gives %.300s\n want %s", body, got, want)
	}
}

// openAfter runs the script in the page before the page's own.
func openAfter(t testing.TB, script, address string) page {
	t.Helper()
	p := newTab(t, address)
	call(p, cdppage.AddScriptToEvaluateOnNewDocument, cdppage.AddScriptToEvaluateOnNewDocumentParams{Source: script})
	p.do(chromedp.Navigate(address))
	p.wait("#words")
	return p
}

// watchWorkers pretends that there are three cores, and notes the workers that send playouts.
const watchWorkers = `Object.defineProperties(navigator, {hardwareConcurrency: {value: 3}, deviceMemory: {value: 8}});
	window.playing = new Set();
	window.Worker = class extends Worker {
		constructor(...args) { super(...args); this.addEventListener("message", ({data}) => data.news && playing.add(this)) }
	}`

func TestSiteGivesTheNativeAnswerForASeedOnAllWorkers(t *testing.T) {
	p, native := openAfter(t, watchWorkers, newHost(t).address), serve(t)
	p.expectWithAPI(`const stop = new AbortController();
		await api.ask("best", {cgp: "`+midgame+`", iterations: 100000, solutions: 50}, stop.signal, () => playing.size >= 3 && stop.abort("all play"))
			.catch(() => {});
		return stop.signal.reason`, "all play")
	for route, request := range map[string]string{
		"best":        `{"cgp": "` + midgame + `", "seed": 7, "iterations": 300}`,
		"win":         `{"cgp": "` + midgame + `", "seed": 7, "iterations": 100}`,
		"replies":     `{"cgp": "` + midgame + `", "seed": 7, "move": "B2 OOF"}`,
		"dice/advice": `{"dice": "11334"}`,
	} {
		response, err := http.Post(native+"api/v1/"+route, "application/json", strings.NewReader(request))
		must(t, err)
		lines, err := io.ReadAll(response.Body)
		must(t, err)
		must(t, response.Body.Close())
		want, got := lastAnswer(t, string(lines)), lastAnswer(t, p.withAPI(fmt.Sprintf(`return api.ask(%q, %s)`, route, request)))
		if response.StatusCode != http.StatusOK || !reflect.DeepEqual(got, want) {
			t.Errorf("%s gives\n%v\nwant\n%v", route, got, want)
		}
	}
}

func lastAnswer(t *testing.T, lines string) (answer map[string]any) {
	lines = strings.TrimSpace(lines)
	if err := json.Unmarshal([]byte(lines[strings.LastIndex(lines, "\n")+1:]), &answer); err != nil {
		t.Fatalf("%v: %.300s", err, lines)
	}
	delete(answer, "seconds")
	return answer
}

// The first run would take hours. Four runs fill the engine, so the later ones start only if it stops.
func TestARunLetsOthersInAndCanBeCancelled(t *testing.T) {
	p := visit(t, "--dictionary", write(t, "few.txt", "at\nta\ncat\nact\n"), "--max-iterations", "1000000000")
	p.expectWithAPI(`for (let run = 0; run < 6; run++) {
			const stop = new AbortController();
			await new Promise((running, fail) => api.ask("best", {rack: "ACT", iterations: 1e9}, stop.signal, running).catch(fail));
			await api.ask("moves", {rack: "AT"});
			stop.abort();
		}
		return "stopped"`, `"stopped"`)
}

func TestATimeLimitHolds(t *testing.T) {
	p := visit(t, "--dictionary", write(t, "few.txt", "at\nta\ncat\nact\n"), "--max-iterations", "1000000000")
	p.expectWithAPI(`return api.ask("win", {rack: "ACT", iterations: 1e9, solutions: 50, think: 0.3})`, `"best_move":[{`)
}

func TestAFileOfAnySizeOrTypeGoesWhole(t *testing.T) {
	p := visit(t, "--dictionary", write(t, "few.txt", "ax\n"))
	p.expectWithAPI(`const sent = async (size) => api.toBytes((await api.toUpload(new File([new Uint8Array(size)], "a", {type: "a/b,c"}))).data).length;
		return [await sent(0), await sent(3e6)]`, "[0,3000000]")
}

const (
	addLists = `const add = async (name, text) => {
			const {id} = await api.uploadWords(new File([text], name));
			await api.ask("moves", {words: id, rack: "AZ"}).catch(() => {});
		};
		await add("wrong.txt", "12 34");
		for (const name of "abcde") await add(name, "za\n" + name.repeat(3));`
	askFirstList = `const added = (await api.fetchCatalogue()).word_lists.filter(({id}) => id.startsWith("upload:"));
		const {moves} = await api.ask("moves", {words: added.find(({name}) => name === "a").id, rack: "AZ"});
		return added.map(({name}) => name).sort().join() + " " + moves[0].word`
)

func TestAddedListsOutlastAReload(t *testing.T) {
	p := visit(t, "--dictionary", write(t, "few.txt", "ax\n"))
	p.expectWithAPI(addLists, "null")
	p.reload()
	p.expectWithAPI(askFirstList, `"a,b,c,d,e ZA"`)
}

func TestAnAddedListOutlastsTheServer(t *testing.T) {
	needChromium(t)
	few := write(t, "few.txt", "ax\n")
	var first string
	t.Run("before", func(before *testing.T) {
		first = start(before, "--listen", "0", "--dictionary", few)
		forgetAfterwards(t, first)
		open(before, first).expectWithAPI(addLists, "null")
	})
	open(t, start(t, "--listen", strings.Trim(first, "htp:/"), "--dictionary", few)).expectWithAPI(askFirstList, `"a,b,c,d,e ZA"`)
}
