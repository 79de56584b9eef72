package web

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"os"
	"runtime"
	"runtime/metrics"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"example.com/bestmove/internal/app/api"
	"example.com/bestmove/solve"
)

// exampleTurns is a request for each position of the example game, as the page would send it.
func exampleTurns(c client) (requests []string) {
	data, err := os.ReadFile("../../../examples/game.gcg")
	must(c, err)
	record := solve.File{Name: "game.gcg", Data: data}
	for turn := range ask[struct{ Record solve.Record }](c, "read", map[string]any{"files": []solve.File{record}}).Record.Turns {
		position := ask[struct{ CGP string }](c, "position", solve.Source{GCG: &record, Turn: turn + 1})
		request, err := json.Marshal(solve.Source{CGP: position.CGP})
		must(c, err)
		requests = append(requests, string(request))
	}
	return requests
}

// fetch reads the whole answer, or leaves after the first line of a run, as a player who types on does.
func fetch(through *http.Client, url, body string) error {
	response, err := through.Post(url, "application/json", strings.NewReader(body))
	if err != nil {
		return err
	}
	defer response.Body.Close()
	line, err := bufio.NewReader(response.Body).ReadString('\n')
	if err != nil || response.StatusCode != http.StatusOK {
		return fmt.Errorf("%s: status %d, %.200s (%w)", url, response.StatusCode, line, err)
	}
	if response.Header.Get("Content-Type") == "application/json" {
		_, err = io.Copy(io.Discard, response.Body)
	}
	return err
}

// BenchmarkHighestScores times whole requests over loopback. Nearly half of the racks hold a blank.
func BenchmarkHighestScores(b *testing.B) {
	c := start(b, api.Config{})
	turns := exampleTurns(c)
	var times []time.Duration
	for b.Loop() {
		began := time.Now()
		must(b, fetch(http.DefaultClient, c.url+"/api/v1/moves", turns[len(times)%len(turns)]))
		times = append(times, time.Since(began))
	}
	slices.Sort(times)
	b.ReportMetric(times[len(times)/2].Seconds()*1000, "median-ms")
	b.ReportMetric(times[len(times)*99/100].Seconds()*1000, "p99-ms")
}

// BenchmarkFiftyClients has 50 clients edit without a pause; -benchtime=1m makes it a minute.
// It fails if any request does, or if the server holds on to memory or goroutines.
func BenchmarkFiftyClients(b *testing.B) {
	const clients = 50
	c := start(b, api.Config{})
	turns := exampleTurns(c)
	ask[struct{}](c, "dice/advice", `{"dice": "11334"}`)
	liveBefore, goroutines := liveMegabytes(), runtime.NumGoroutine()

	edits := make(chan int)
	var group sync.WaitGroup
	var requests atomic.Int64
	for range clients {
		group.Go(func() {
			own := &http.Client{Transport: &http.Transport{}}
			defer own.CloseIdleConnections()
			for i := range edits {
				for route, body := range requestsOfEdit(i, turns[i%len(turns)]) {
					requests.Add(1)
					if err := fetch(own, c.url+"/api/v1/"+route, body); err != nil {
						b.Error(err)
					}
				}
			}
		})
	}
	var held []float64
	for b.Loop() {
		edits <- len(held)
		held = append(held, megabytes("/memory/classes/total:bytes")-megabytes("/memory/classes/heap/released:bytes"))
	}
	close(edits)
	group.Wait()

	time.Sleep(time.Second) // for the last abandoned runs to notice
	grown := liveMegabytes() - liveBefore
	b.ReportMetric(float64(requests.Load()), "requests")
	b.ReportMetric(slices.Max(held[:(len(held)+1)/2]), "first-half-peak-MB")
	b.ReportMetric(slices.Max(held[len(held)/2:]), "second-half-peak-MB")
	b.ReportMetric(grown, "kept-MB")
	if left := runtime.NumGoroutine() - goroutines; grown > 8 || left > 0 {
		b.Errorf("the load left %.1f MB and %d goroutines behind", grown, left)
	}
}

func requestsOfEdit(i int, position string) map[string]string {
	requests := map[string]string{"position": position, "moves": position}
	if i%10 == 0 {
		requests["dice/advice"] = `{"dice": "11334"}`
	}
	if i%101 == 0 {
		requests["best"] = position
	}
	return requests
}

func megabytes(metric string) float64 {
	sample := []metrics.Sample{{Name: metric}}
	metrics.Read(sample)
	return float64(sample[0].Value.Uint64()) / (1 << 20)
}

func liveMegabytes() float64 {
	runtime.GC()
	runtime.GC() // pools take two
	return megabytes("/gc/heap/live:bytes")
}
