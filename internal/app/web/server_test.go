package web

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"testing"
	"time"

	"example.com/bestmove/solve"
)

const (
	catBoard = "15/15/15/15/15/15/15/7CAT5/15/15/15/15/15/15/15"
	fewWords = "at\ncat\ncats\nscat\nas\nta\n"
	// endless is a run that no test outlasts.
	endless = `{"rack": "ACST", "iterations": 1000000000}`
)

func TestMain(m *testing.M) {
	cache, err := os.MkdirTemp("", "web")
	if err != nil {
		panic(err)
	}
	defer os.RemoveAll(cache)
	os.Setenv("BESTMOVE_CACHE", cache)
	m.Run()
}

// A client calls a server of its own, on loopback.
type client struct {
	testing.TB
	server *Server
	url    string
}

func small() Config {
	return Config{Game: solve.Config{Words: &solve.File{Name: "few.txt", Data: []byte(fewWords)}}, Iterations: 20, MaxIterations: 1_000_000_000}
}

func start(t testing.TB, config Config, adjust ...func(*Server)) client {
	t.Helper()
	server, _, err := New(t.Context(), config)
	must(t, err)
	for _, change := range adjust {
		change(server)
	}
	listening := httptest.NewServer(server)
	t.Cleanup(func() {
		listening.Close()
		server.Close()
	})
	return client{t, server, listening.URL}
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// send takes headers as name and value in turn. The response is closed when the test ends.
func (c client) send(method, path, body string, headers ...string) *http.Response {
	c.Helper()
	request, err := http.NewRequestWithContext(c.Context(), method, c.url+path, strings.NewReader(body))
	must(c, err)
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	request.Host = request.Header.Get("Host")
	response, err := http.DefaultClient.Do(request)
	must(c, err)
	c.Cleanup(func() { response.Body.Close() })
	return response
}

func (c client) post(route string, request any) *http.Response {
	c.Helper()
	body, isText := request.(string)
	if !isText {
		data, err := json.Marshal(request)
		must(c, err)
		body = string(data)
	}
	return c.send(http.MethodPost, "/api/v1/"+route, body)
}

// result decodes the last line of a response that must have the status.
func result[T any](t testing.TB, response *http.Response, status int) (value T) {
	t.Helper()
	body, err := io.ReadAll(response.Body)
	must(t, err)
	if response.StatusCode != status {
		t.Fatalf("status %d, want %d: %.300s", response.StatusCode, status, body)
	}
	body = bytes.TrimSpace(body)
	must(t, json.Unmarshal(body[bytes.LastIndexByte(body, '\n')+1:], &value))
	return value
}

func ask[T any](c client, route string, request any) T {
	c.Helper()
	return result[T](c, c.post(route, request), http.StatusOK)
}

func wantRefusal(t testing.TB, response *http.Response, status int, text string) {
	t.Helper()
	if got := result[failure](t, response, status).Error; !strings.Contains(got, text) {
		t.Errorf("the refusal is %q, want it to say %q", got, text)
	}
}

func TestRunsAreCappedAndEndWithTheirClient(t *testing.T) {
	c := start(t, small(), func(s *Server) { s.runs = newGate(1, 50*time.Millisecond) })
	for _, route := range []string{"best", "win"} {
		running := c.post(route, endless)
		line, err := bufio.NewReader(running.Body).ReadString('\n')
		must(t, err)
		if kind := running.Header.Get("Content-Type"); !strings.Contains(line, `"partial":true`) || kind != "application/x-ndjson" {
			t.Errorf("%s streams %s as %s", route, line, kind)
		}

		refused := c.post("replies", `{"rack": "AT", "move": "8H AT"}`)
		wantRefusal(t, refused, http.StatusTooManyRequests, "at most 1")
		if refused.Header.Get("Retry-After") == "" {
			t.Error("the refusal does not say when to try again")
		}
		ask[struct{}](c, "moves", `{"rack": "AT"}`) // quick work is not held up

		running.Body.Close()
		must(t, gate{c.server.runs.places, time.Minute}.enter(t.Context()))
		c.server.runs.leave()
	}
}

func TestShuttingDownEndsRunsWithTheirStandings(t *testing.T) {
	server, _, err := New(t.Context(), small())
	must(t, err)
	defer server.Close()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	ctx, stop := context.WithCancel(t.Context())
	served := make(chan error)
	go func() { served <- server.Serve(ctx, listener) }()

	running := client{t, server, "http://" + listener.Addr().String()}.post("best", endless)
	stop()
	if last := result[solve.Result](t, running, http.StatusOK); !last.Partial || len(last.HighestScore) == 0 {
		t.Errorf("the last line is %+v", last)
	}
	must(t, <-served)
	if _, err := listener.Accept(); err == nil {
		t.Error("the port is still open")
	}
}

func TestAFaultyGameIsRefusedAtTheStart(t *testing.T) {
	_, _, err := New(t.Context(), Config{Game: solve.Config{Language: "french"}})
	if err == nil || !strings.Contains(err.Error(), "no built-in french word list") {
		t.Errorf("got %v", err)
	}
}
