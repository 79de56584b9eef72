package browsertest

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"sync"
	"testing"
	"time"
)

// BenchmarkSite measures the static site as a player meets it: a first visit, a later one, and
// the best moves for each turn of the example game. Use -benchtime=1x. Memory is read on Linux only.
func BenchmarkSite(b *testing.B) {
	engine, err := os.Stat(filepath.Join(writeSite(b), "engine.bin"))
	must(b, err)
	record, err := os.ReadFile(example(b, "game.gcg"))
	must(b, err)
	gcg, err := json.Marshal(map[string]any{"name": "game.gcg", "data": record})
	must(b, err)
	for b.Loop() {
		address := newHost(b).address
		visitOnce := func(name string) page {
			peak := watchMemory()
			p := open(b, address+"#v=1&cgp="+midgame)
			p.wait("#highest .word")
			b.ReportMetric(number(p.evaluate("String(performance.now() / 1000)")), name+"-visit-s")
			p.settle()
			b.ReportMetric(peak(), name+"-visit-MB")
			return p
		}
		first := visitOnce("first")
		first.waitUntilInstalled()
		first.close()
		p := visitOnce("later")

		peak := watchMemory()
		var seconds []float64
		for turn := 1; turn <= 20; turn++ {
			seconds = append(seconds, number(p.withAPI(fmt.Sprintf(`const began = performance.now();
				await api.ask("best", {gcg: %s, turn: %d});
				return (performance.now() - began) / 1000`, gcg, turn))))
		}
		slices.Sort(seconds)
		b.ReportMetric(seconds[len(seconds)/2], "best-median-s")
		b.ReportMetric(peak(), "best-MB")
		b.ReportMetric(number(p.withAPI(`const began = performance.now();
			await api.ask("dice/advice", {dice: "11334"});
			return (performance.now() - began) / 1000`)), "first-dice-s")
		p.close()
	}
	b.ReportMetric(float64(engine.Size())/1e6, "engine-MB")
}

func number(text string) float64 {
	value, err := strconv.ParseFloat(text, 64)
	if err != nil {
		panic(err)
	}
	return value
}

// watchMemory samples the tab's own memory, workers included, until peak is called.
func watchMemory() (peak func() float64) {
	most, stop := 0.0, make(chan struct{})
	var watcher sync.WaitGroup
	watcher.Go(func() {
		for {
			select {
			case <-stop:
				return
			case <-time.After(100 * time.Millisecond):
				most = max(most, largestRenderer())
			}
		}
	})
	return func() float64 {
		close(stop)
		watcher.Wait()
		return most
	}
}

var anonymousMemory = regexp.MustCompile(`RssAnon:\s*(\d+)`)

func largestRenderer() (megabytes float64) {
	processes, _ := filepath.Glob("/proc/[0-9]*")
	for _, process := range processes {
		command, _ := os.ReadFile(process + "/cmdline")
		if !bytes.Contains(command, []byte("--type=renderer")) || !bytes.Contains(command, []byte(scratch)) {
			continue
		}
		status, _ := os.ReadFile(process + "/status")
		if found := anonymousMemory.FindSubmatch(status); found != nil {
			megabytes = max(megabytes, number(string(found[1]))*1024/1e6)
		}
	}
	return megabytes
}
