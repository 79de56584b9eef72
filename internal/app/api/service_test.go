package api

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"strings"
	"sync"
	"testing"
	"time"

	"example.com/bestmove/solve"
)

const (
	catBoard = "15/15/15/15/15/15/15/7CAT5/15/15/15/15/15/15/15"
	fewWords = "at\ncat\ncats\nscat\nas\nta\n"
)

func TestMain(m *testing.M) {
	cache, err := os.MkdirTemp("", "api")
	if err != nil {
		panic(err)
	}
	defer os.RemoveAll(cache)
	os.Setenv("BESTMOVE_CACHE", cache)
	m.Run()
}

// A client asks a service of its own.
type client struct {
	testing.TB
	service *Service
}

func small() Config {
	return Config{Game: solve.Config{Words: &solve.File{Name: "few.txt", Data: []byte(fewWords)}}, Iterations: 20, MaxIterations: 1_000_000_000}
}

func start(t testing.TB, config Config) client {
	service := New(config)
	t.Cleanup(service.Close)
	return client{t, service}
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

type response struct {
	answer any
	err    error
}

// post sends a string as it is, and anything else as JSON. The route may end in "?name=" and a file's name.
func (c client) post(route string, request any) response {
	c.Helper()
	body, isText := request.(string)
	if !isText {
		data, err := json.Marshal(request)
		must(c, err)
		body = string(data)
	}
	route, name, _ := strings.Cut(route, "?name=")
	answer, err := c.service.Answer(c.Context(), Request{Route: route, Name: name, Body: []byte(body)})
	return response{answer, err}
}

// ask gives the answer as a client would have it, by way of JSON.
func ask[T any](c client, route string, request any) (value T) {
	c.Helper()
	got := c.post(route, request)
	must(c, got.err)
	data, err := json.Marshal(got.answer)
	must(c, err)
	must(c, json.Unmarshal(data, &value))
	return value
}

func wantRefusal(t testing.TB, got response, kind error, text string) {
	t.Helper()
	if !errors.Is(got.err, kind) || !strings.Contains(got.err.Error(), text) {
		t.Errorf("the refusal is %q, want %q that says %q", got.err, kind, text)
	}
}

func TestRunsAreCappedAndEndWithTheirClient(t *testing.T) {
	c := start(t, small())
	c.service.runs = NewGate(1, "simulations", 50*time.Millisecond)
	const replies = `{"rack": "AT", "move": "8H AT"}`
	for _, route := range []string{"best", "win"} {
		ctx, leave := context.WithCancel(t.Context())
		var run sync.WaitGroup
		run.Go(func() {
			endless := Request{Route: route, Body: []byte(`{"rack": "ACST", "iterations": 1000000000}`), Progress: func(any) {
				if ctx.Err() == nil {
					wantRefusal(t, c.post("replies", replies), ErrBusy, "at most 1")
					if quick := c.post("moves", `{"rack": "AT"}`); quick.err != nil {
						t.Error(quick.err)
					}
				}
				leave()
			}}
			if _, err := c.service.Answer(ctx, endless); err != nil {
				t.Error(err)
			}
		})
		run.Wait()
		leave()
		ask[struct{}](c, "replies", replies)
	}
}

func TestAListingOfMillionsEndsWithItsClient(t *testing.T) {
	config := small()
	config.Game.Words.Data = nil
	for i := range 1 << 15 { // every five of the letters a to h
		config.Game.Words.Data = fmt.Appendf(config.Game.Words.Data, "%c%c%c%c%c\n", 'a'+i&7, 'a'+i>>3&7, 'a'+i>>6&7, 'a'+i>>9&7, 'a'+i>>12)
	}
	c := start(t, config)
	ask[struct{}](c, "moves", `{"rack": "A"}`)
	ctx, leave := context.WithCancel(t.Context())
	time.AfterFunc(5*time.Millisecond, leave)
	if _, err := c.service.Answer(ctx, Request{Route: "moves", Body: []byte(`{"rack": "ABCDEFGH????"}`)}); !errors.Is(err, context.Canceled) {
		t.Errorf("the listing ended with %v", err)
	}
}

func TestAFaultyGameIsRefusedAtTheStart(t *testing.T) {
	_, err := start(t, Config{Game: solve.Config{Game: "chess"}}).service.Prepare(t.Context())
	wantRefusal(t, response{err: err}, solve.ErrInput, "unknown game")
}
