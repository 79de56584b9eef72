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
	"regexp"
	"strings"
	"testing"

	"example.com/bestmove/internal/app/api"
	"example.com/bestmove/solve"
)

const (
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

func small() api.Config {
	return api.Config{Game: solve.Config{Words: &solve.File{Name: "few.txt", Data: []byte(fewWords)}}, Iterations: 20, MaxIterations: 1_000_000_000}
}

func start(t testing.TB, config api.Config, adjust ...func(*Server)) client {
	service := api.New(config)
	server := New(service, nil, nil)
	for _, change := range adjust {
		change(server)
	}
	listening := httptest.NewServer(server)
	t.Cleanup(func() {
		listening.Close()
		service.Close()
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
	if got := result[api.Failure](t, response, status).Error; !strings.Contains(got, text) {
		t.Errorf("the refusal is %q, want it to say %q", got, text)
	}
}

func TestRunsStreamAndEndWithTheirClient(t *testing.T) {
	config := small()
	config.MaxRuns = 1
	c := start(t, config)
	for _, route := range []string{"best", "win"} {
		running := c.post(route, endless)
		line, err := bufio.NewReader(running.Body).ReadString('\n')
		must(t, err)
		if kind := running.Header.Get("Content-Type"); !strings.Contains(line, `"partial":true`) || kind != "application/x-ndjson" {
			t.Errorf("%s streams %s as %s", route, line, kind)
		}
		running.Body.Close()
		ask[struct{}](c, "replies", `{"rack": "AT", "move": "8H AT"}`) // needs the one place
	}
}

func TestShuttingDownEndsRunsWithTheirStandings(t *testing.T) {
	server := start(t, small()).server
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

func TestBodiesAreCapped(t *testing.T) {
	c := start(t, small())
	for route, limit := range map[string]int{"moves": 4 << 20, "words": 64 << 20} {
		recorder := httptest.NewRecorder()
		c.server.ServeHTTP(recorder, httptest.NewRequest(http.MethodPost, "http://localhost/api/v1/"+route, strings.NewReader(strings.Repeat(" ", limit+1))))
		wantRefusal(t, recorder.Result(), http.StatusRequestEntityTooLarge, "over the limit")
	}
}

// TestTheManual sends each request that the manual shows, and looks in the answer for each piece that it shows of that.
func TestTheManual(t *testing.T) {
	manual, err := os.ReadFile("../../../docs/web.md")
	must(t, err)
	examples := regexp.MustCompile("(?s)```http\n(GET|POST) (\\S+)\n(.*?)```\\s+```json\n(.*?)\n```").FindAllStringSubmatch(string(manual), -1)
	if len(examples) == 0 || len(examples) != strings.Count(string(manual), "```http") {
		t.Fatalf("found %d examples with their answers", len(examples))
	}
	c := start(t, api.Config{})
	for _, example := range examples {
		recorder := httptest.NewRecorder()
		c.server.ServeHTTP(recorder, httptest.NewRequest(example[1], "http://localhost"+example[2], strings.NewReader(example[3])))
		answer := strings.Join(strings.Fields(recorder.Body.String()), "")
		for piece := range strings.SplitSeq(strings.Join(strings.Fields(example[4]), ""), "…") {
			if !strings.Contains(answer, piece) {
				t.Errorf("%s lacks %s:\n%.600s", example[2], piece, answer)
			}
		}
	}
}

func TestErrorsHaveTheirStatus(t *testing.T) {
	c := start(t, small())
	wantRefusal(t, c.post("moves", `{"rack": 5}`), http.StatusBadRequest, "cannot take this number")
	wantRefusal(t, c.post("words?name=mine.txt", ``), http.StatusBadRequest, "mine.txt: the file is empty")
	wantRefusal(t, c.post("moves", `{"words": "other"}`), http.StatusNotFound, "no word list")
	wantRefusal(t, c.post("nothing", `{}`), http.StatusNotFound, "nothing at")
	wantRefusal(t, c.post("catalogue", `{}`), http.StatusMethodNotAllowed, "takes GET")
	wantRefusal(t, c.send(http.MethodGet, "/api/v1/moves", ""), http.StatusMethodNotAllowed, "takes POST")
}
