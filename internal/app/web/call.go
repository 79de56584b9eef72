package web

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"
	"time"

	"example.com/bestmove/internal/base/fault"
)

// A call is one request to a JSON route.
type call struct {
	w http.ResponseWriter
	r *http.Request
	// streaming is set once the status has gone out with a first line.
	streaming bool
}

func (c *call) context() context.Context { return c.r.Context() }

// only makes a route of work, whose result is the answer, or the last line of a streamed one.
func only(method string, work func(*call) (any, error)) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Method != method {
			refuseMethod(w, r, method)
			return
		}
		c := &call{w: w, r: r}
		switch result, err := work(c); {
		case err == nil:
			w.Header().Set("Content-Type", "application/json")
			writeLine(w, result)
		case c.streaming:
			writeLine(w, failure{err.Error()})
		default:
			fail(w, err)
		}
	})
}

// post makes a route of work that takes its request as JSON.
func post[Request any](work func(*call, Request) (any, error)) http.Handler {
	return only(http.MethodPost, func(c *call) (any, error) {
		body, err := c.body(maxBody)
		if err != nil {
			return nil, err
		}
		var request Request
		if err := decode(body, &request); err != nil {
			return nil, err
		}
		return work(c, request)
	})
}

// body reads to the end, as only from then on does net/http watch for the client leaving.
func (c *call) body(limit int64) ([]byte, error) {
	body, err := io.ReadAll(http.MaxBytesReader(c.w, c.r.Body, limit))
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return nil, refuse(http.StatusRequestEntityTooLarge, "the request is over the limit of %d MB", limit>>20)
	}
	if err != nil {
		return nil, fault.Input("the request was cut short: %w", err)
	}
	return body, nil
}

func decode(body []byte, request any) error {
	decoder := json.NewDecoder(bytes.NewReader(bytes.TrimPrefix(body, []byte("\uFEFF"))))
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

// progress returns a callback that sends each value as a line, ahead of the result.
func progress[T any](c *call) func(T) {
	return func(standings T) {
		c.streaming = true
		c.w.Header().Set("Content-Type", "application/x-ndjson")
		writeLine(c.w, standings)
		_ = http.NewResponseController(c.w).Flush()
	}
}

// writeLine needs no error: a failed write cancels the request's context, and that stops the work.
func writeLine(w http.ResponseWriter, value any) {
	_ = http.NewResponseController(w).SetWriteDeadline(time.Now().Add(ioPatience))
	_ = json.NewEncoder(w).Encode(value)
}

type failure struct {
	Error string `json:"error"`
}

// A refusal is an error with a status of its own.
type refusal struct {
	error
	status int
}

func refuse(status int, format string, args ...any) error {
	return refusal{fmt.Errorf(format, args...), status}
}

func refuseMethod(w http.ResponseWriter, r *http.Request, allowed string) {
	w.Header().Set("Allow", allowed)
	fail(w, refuse(http.StatusMethodNotAllowed, "%s takes %s, not %s", r.URL.Path, allowed, r.Method))
}

func fail(w http.ResponseWriter, err error) {
	status := http.StatusInternalServerError
	switch refused, isRefusal := errors.AsType[refusal](err); {
	case isRefusal:
		status = refused.status
	case errors.Is(err, fault.ErrInput):
		status = http.StatusBadRequest
	case errors.Is(err, context.Canceled): // a client that has left will not read this
		status, err = http.StatusServiceUnavailable, errors.New("the server is shutting down")
	case errors.Is(err, context.DeadlineExceeded):
		status, err = http.StatusServiceUnavailable, fmt.Errorf("the run is over the limit of %.0f minutes", maxRunTime.Minutes())
	}
	if status == http.StatusTooManyRequests {
		w.Header().Set("Retry-After", "5")
	}
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	writeLine(w, failure{err.Error()})
}
