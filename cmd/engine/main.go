//go:build js

// Engine is package api as WebAssembly, for a worker of the static site. cmd/site builds it.
// The global "host", from static/worker.js, is its only way out.
package main

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"runtime/debug"
	"syscall/js"

	"example.com/bestmove/internal/app/api"
	"example.com/bestmove/internal/base/cache"
	"example.com/bestmove/internal/base/poll"
	"example.com/bestmove/internal/base/shard"
	"example.com/bestmove/internal/word/format/wordlist"
)

func main() {
	// The heap is mostly a word index, which costs the collector nothing to scan, and a worker never gives memory back.
	debug.SetGCPercent(20)
	cache.Elsewhere = tables{}
	wordlist.Fetch = func(file string) ([]byte, error) { return fetch("built-in/" + file) }
	e := engine{api.New(configure(host.Get("settings"))), map[int]*job{}}
	host.Call("ready", map[string]any{"ask": method(e.ask), "hear": method(e.hear), "cancel": method(e.cancel)})
	select {}
}

func method(do func(message js.Value)) js.Func {
	return js.FuncOf(func(_ js.Value, args []js.Value) any { do(args[0]); return nil })
}

// An engine needs no lock, as WebAssembly has one thread.
type engine struct {
	service *api.Service
	jobs    map[int]*job
}

type job struct {
	cancel context.CancelFunc
	crew   *shard.Crew
}

func (e engine) ask(message js.Value) {
	id := message.Get("id").Int()
	ctx, cancel := poll.WithCancel(context.Background())
	crew := &shard.Crew{Member: message.Get("member").Int(), Size: message.Get("size").Int(), Tell: func(news []byte) {
		host.Call("post", map[string]any{"id": id, "news": toJS(news)})
	}}
	if crew.Size > 1 {
		ctx = shard.WithCrew(ctx, crew)
	}
	request := api.Request{Route: message.Get("route").String(), Name: message.Get("name").String(), Body: fromJS(message.Get("body"))}
	if crew.Member == 0 {
		request.Progress = func(standings any) { host.Call("post", reply(id, standings, nil)) }
	}
	e.jobs[id] = &job{cancel, crew}
	go func() {
		defer cancel()
		defer delete(e.jobs, id)
		answer, err := e.answer(ctx, request)
		last := reply(id, answer, err)
		last["last"] = true
		host.Call("post", last)
	}()
}

func (e engine) answer(ctx context.Context, request api.Request) (_ any, err error) {
	defer func() { // as net/http would: one request's fault is not the end of the others
		if cause := recover(); cause != nil {
			err = fmt.Errorf("the engine failed: %v", cause)
		}
	}()
	return e.service.Answer(ctx, request)
}

func reply(id int, value any, err error) map[string]any {
	line, unwritable := json.Marshal(value)
	if err = cmp.Or(err, unwritable); err != nil {
		return map[string]any{"id": id, "error": err.Error(), "notFound": errors.Is(err, api.ErrNotFound)}
	}
	return map[string]any{"id": id, "line": string(line)}
}

func (e engine) hear(message js.Value) {
	if job := e.jobs[message.Get("id").Int()]; job != nil {
		job.crew.Hear(fromJS(message.Get("news")))
	}
}

func (e engine) cancel(message js.Value) {
	if job := e.jobs[message.Get("id").Int()]; job != nil {
		job.cancel()
	}
}
