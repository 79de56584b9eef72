package api

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"reflect"
	"strings"

	"example.com/bestmove/internal/base/fault"
	"example.com/bestmove/internal/base/textfile"
)

const maxJSON = 4 << 20

// A Request is one question, however it came.
type Request struct {
	Route string
	// Body is a JSON object or, for a route that takes a file as it is, its bytes. Name is then the file's.
	Body []byte
	Name string
	// Progress, if set, is given the standings of a long run, ahead of the answer.
	Progress func(any)
}

// A Route is one kind of request.
type Route struct {
	// MaxBody is in bytes, and 0 for a route that takes no body.
	MaxBody int64
	answer  func(*Service, *call) (any, error)
}

// A call is a request being answered.
type call struct {
	Request
	ctx context.Context
}

// Find tells a transport what a route takes, before it reads the body.
func Find(name string) (Route, error) {
	route, found := routes[name]
	if !found {
		return Route{}, Refuse(ErrNotFound, "there is nothing at %s", textfile.Quote(name))
	}
	return route, nil
}

// Admit refuses a body of that size if it is too large.
func (r Route) Admit(size int64) error {
	if size > r.MaxBody {
		return Refuse(ErrTooLarge, "the request is over the limit of %d MB", r.MaxBody>>20)
	}
	return nil
}

// Answer gives a value to be sent as JSON. Its errors are in words for a player.
func (s *Service) Answer(ctx context.Context, request Request) (any, error) {
	route, err := Find(request.Route)
	if err != nil {
		return nil, err
	}
	if err := route.Admit(int64(len(request.Body))); err != nil {
		return nil, err
	}
	request.Name = clip(request.Name)
	answer, err := route.answer(s, &call{request, ctx})
	if errors.Is(err, context.DeadlineExceeded) {
		err = Refuse(context.DeadlineExceeded, "the run is over the limit of %.0f minutes", maxRunTime.Minutes())
	}
	return answer, err
}

// takesJSON makes a route of work whose request is a JSON object.
func takesJSON[R any](work func(*Service, *call, R) (any, error)) Route {
	return Route{maxJSON, func(s *Service, c *call) (any, error) {
		var request R
		if err := decode(c.Body, &request); err != nil {
			return nil, err
		}
		clipNames(reflect.ValueOf(&request))
		return work(s, c, request)
	}}
}

func (r Route) upTo(maxBody int64) Route {
	r.MaxBody = maxBody
	return r
}

func decode(body []byte, request any) error {
	decoder := json.NewDecoder(textfile.NewReader(bytes.NewReader(body)))
	decoder.DisallowUnknownFields()
	err := decoder.Decode(request)
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && wrong.Field != "" {
		return fault.Input("the field %q cannot take this %s", wrong.Field[strings.LastIndex(wrong.Field, ".")+1:], wrong.Value)
	}
	if err != nil {
		return fault.Input("the request is not the JSON object that this route takes: %s", strings.TrimPrefix(err.Error(), "json: "))
	}
	if _, err := decoder.Token(); !errors.Is(err, io.EOF) {
		return fault.Input("the request goes on after its JSON object")
	}
	return nil
}

// progress is the call's callback, for a search that reports values of one type.
func progress[T any](c *call) func(T) {
	if c.Progress == nil {
		return nil
	}
	return func(standings T) { c.Progress(standings) }
}

// Kinds of refusal, besides fault.ErrInput and those of a context.
var (
	ErrNotFound = errors.New("not found")
	ErrTooLarge = errors.New("too large")
	ErrBusy     = errors.New("busy")
)

// Refuse makes an error that matches kind under errors.Is, and has its own text.
func Refuse(kind error, format string, args ...any) error {
	return refusal{kind, fmt.Sprintf(format, args...)}
}

type refusal struct {
	kind error
	text string
}

func (r refusal) Error() string { return r.text }
func (r refusal) Unwrap() error { return r.kind }

// A Failure is how an error is sent.
type Failure struct {
	Error string `json:"error"`
}
