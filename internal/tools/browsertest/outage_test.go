package browsertest

import (
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"path"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
)

// A relay stands before a server, and can hold up or fail the requests of a route.
type relay struct {
	faults sync.Map // of route to "hang" or "fail"
}

func visitByRelay(t *testing.T, flags ...string) (page, *relay) {
	needChromium(t)
	server, err := url.Parse(start(t, append([]string{"--listen", "0"}, flags...)...))
	must(t, err)
	r, onward := &relay{}, httputil.NewSingleHostReverseProxy(server)
	onward.ErrorHandler = func(http.ResponseWriter, *http.Request, error) {} // the page has cancelled
	front := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
		fault := func() any { fault, _ := r.faults.Load(path.Base(request.URL.Path)); return fault }
		for fault() == "hang" {
			time.Sleep(10 * time.Millisecond)
		}
		if fault() == "fail" {
			http.Error(w, `{"error": "it broke"}`, http.StatusInternalServerError)
		} else {
			onward.ServeHTTP(w, request)
		}
	}))
	t.Cleanup(func() {
		r.faults.Clear()
		front.Close()
	})
	forgetAfterwards(t, front.URL)
	return open(t, front.URL+"/"), r
}

func TestAServerThatHangsOrFails(t *testing.T) {
	p, r := visitByRelay(t, "--max-iterations", "20")
	p.click("#example")
	p.settle()

	r.faults.Store("read", "hang")
	p.click("#open")
	p.evaluate(`document.querySelector("#pasted").value = "` + english + `"`)
	p.click("#open-pasted")
	time.Sleep(lookGap)
	p.click("#open-cancel")
	r.faults.Clear()

	r.faults.Store("best", "hang")
	p.do(chromedp.Focus(chromedp.ID("rack")))
	p.write("⌫")
	p.expect("#best-status", "Simulating…")
	p.click("#run")
	p.expect("#best-status, #best-moves li", "Stopped before the first result.")
	r.faults.Clear()
	time.Sleep(lookGap)
	p.expect("#rack, #best-moves li", "AEFINO")

	r.faults.Store("moves", "fail")
	p.do(chromedp.Focus(chromedp.ID("rack")))
	p.write("o")
	p.expect("#highest li, #highest-status", "It broke")
	r.faults.Clear()
	p.wait(freshMove)

	p.click("#mode-follow")
	p.pick("#pass")
	p.expect("#caption", ".*Opponent to play.*")
	r.faults.Store("table", "hang") // all that is typed meanwhile must count, in its order
	p.click("#square-E2")
	p.write("o↵⌫s")
	p.expect("#notes", ".*Waiting for the engine.*")
	r.faults.Clear()
	p.expect("#rack, #sheet li:last-child .word, #notes .problem", "AEFINOs; 2D DO")

	r.faults.Store("table", "hang") // nor may a late answer rewrite a score that is being typed
	p.click("#their-score")
	p.write("300+24")
	r.faults.Clear()
	p.expect("#sheet li:last-child b, #their-score", `300\+24; 324`)
}

func TestAServerThatStopsDuringAReview(t *testing.T) {
	needChromium(t)
	var p page
	var address string
	t.Run("before", func(before *testing.T) {
		address = start(before, "--listen", "0", "--threads", "1")
		forgetAfterwards(t, address)
		p = open(t, address)
		p.drop(example(t, "game.gcg"))
		p.expect("#turn-verdict", "Turn 1, First: .+")
	})
	p.expect("#review-summary, #mistakes", `The review is partial, with \d+ turns?\. .*; `)
	p.export("game.gcg")
	p.expect("#export-format option", `Position \(CGP\); Game \(GCG\); Link.*`)
	p.click("#export-close")
	p.click("#next-turn")
	p.expect("#notes, #highest li", "The server does not answer.*")

	start(t, "--listen", strings.Trim(address, "htp:/"))
	p.click("#close-review")
	p.click("#previous-turn")
	p.wait(freshMove)
	p.expect("#notes .problem", "")
	p.close()
}
