//go:build js

package main

import (
	"errors"
	"slices"
	"syscall/js"

	"example.com/bestmove/internal/app/api"
	"example.com/bestmove/solve"
)

var host = js.Global().Get("host")

// configure reads what package site wrote.
func configure(settings js.Value) api.Config {
	config := api.Config{
		Iterations: settings.Get("iterations").Int(), MaxIterations: settings.Get("max_iterations").Int(),
		MaxOpenGames: 2, // each holds its index in memory
		Recall:       recall,
	}
	for lists, i := settings.Get("offered"), 0; i < lists.Length(); i++ {
		name := lists.Index(i).String()
		config.WordLists = append(config.WordLists, api.WordList{Name: name, Read: func() ([]byte, error) { return fetch("offered/" + name) }})
	}
	config.DefaultWords = settings.Get("default").String()
	return config
}

// fetch gives one of the site's word lists.
func fetch(name string) ([]byte, error) {
	file, err := await(host.Call("fetch", name))
	if err != nil {
		return nil, err
	}
	return read(file)
}

// recall finds a list that the player added, perhaps through another worker or on another day.
func recall(id string) *solve.File {
	file, err := await(host.Call("recall", id))
	if err != nil || !file.Truthy() {
		return nil
	}
	data, err := read(file)
	if err != nil {
		return nil
	}
	return &solve.File{Name: file.Get("name").String(), Data: data}
}

// tables is the cache's store on the device.
type tables struct{}

func (tables) Get(name string) []byte {
	file, err := await(host.Call("table", name))
	if err != nil || !file.Truthy() {
		return nil
	}
	data, _ := read(file) // what cannot be read is built again
	return data
}

func (tables) Put(name string, parts ...[]byte) {
	var pieces []any
	for _, part := range parts {
		for piece := range slices.Chunk(part, pieceSize) {
			pieces = append(pieces, js.Global().Get("Blob").New([]any{toJS(piece)}))
		}
	}
	host.Call("keep", name, pieces)
}

// Files cross in pieces of this size, so that an index is never in the worker's memory twice.
const pieceSize = 4 << 20

func read(file js.Value) ([]byte, error) {
	data := make([]byte, file.Get("size").Int())
	for at := 0; at < len(data); at += pieceSize {
		piece, err := await(file.Call("slice", at, at+pieceSize).Call("arrayBuffer"))
		if err != nil {
			return nil, err
		}
		js.CopyBytesToGo(data[at:], uint8Array.New(piece))
	}
	return data, nil
}

var uint8Array = js.Global().Get("Uint8Array")

func toJS(data []byte) js.Value {
	array := uint8Array.New(len(data))
	js.CopyBytesToJS(array, data)
	return array
}

func fromJS(array js.Value) []byte {
	data := make([]byte, array.Length())
	js.CopyBytesToGo(data, array)
	return data
}

// await blocks this goroutine alone.
func await(promise js.Value) (value js.Value, err error) {
	settled := make(chan struct{})
	kept := method(func(result js.Value) { value = result; close(settled) })
	broken := method(func(reason js.Value) { err = errors.New(reason.Get("message").String()); close(settled) })
	defer kept.Release()
	defer broken.Release()
	promise.Call("then", kept, broken)
	<-settled
	return value, err
}
