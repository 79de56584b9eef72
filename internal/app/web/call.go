package web

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"time"

	"example.com/bestmove/internal/app/api"
	"example.com/bestmove/internal/base/fault"
)

// serveRoute sends one line of JSON: the answer. A long run sends its standings as lines before that.
func (s *Server) serveRoute(w http.ResponseWriter, r *http.Request) {
	request := api.Request{Route: r.PathValue("route"), Name: r.URL.Query().Get("name")}
	route, err := api.Find(request.Route)
	if err != nil {
		fail(w, err)
		return
	}
	if method := methodOf(route); r.Method != method {
		refuseMethod(w, r, method)
		return
	}
	var release func()
	if request.Body, release, err = s.bodies.read(w, r, route); err != nil {
		fail(w, err)
		return
	}
	defer release()

	streaming := false
	request.Progress = func(standings any) {
		streaming = true
		w.Header().Set("Content-Type", "application/x-ndjson")
		writeLine(w, standings)
		_ = http.NewResponseController(w).Flush()
	}
	switch answer, err := s.service.Answer(r.Context(), request); {
	case err == nil:
		w.Header().Set("Content-Type", "application/json")
		writeLine(w, answer)
	case streaming:
		writeLine(w, failure(err))
	default:
		fail(w, err)
	}
}

func methodOf(route api.Route) string {
	if route.MaxBody == 0 {
		return http.MethodGet
	}
	return http.MethodPost
}

// writeLine needs no error: a failed write cancels the request's context, and that stops the work.
func writeLine(w http.ResponseWriter, value any) {
	_ = http.NewResponseController(w).SetWriteDeadline(time.Now().Add(ioPatience))
	_ = json.NewEncoder(w).Encode(value)
}

// The kinds of refusal that only HTTP has.
var (
	errForbidden = errors.New("forbidden")
	errMethod    = errors.New("wrong method")
)

func statusOf(err error) int {
	switch is := func(kind error) bool { return errors.Is(err, kind) }; {
	case is(fault.ErrInput):
		return http.StatusBadRequest
	case is(errForbidden):
		return http.StatusForbidden
	case is(api.ErrNotFound):
		return http.StatusNotFound
	case is(errMethod):
		return http.StatusMethodNotAllowed
	case is(api.ErrTooLarge):
		return http.StatusRequestEntityTooLarge
	case is(api.ErrBusy):
		return http.StatusTooManyRequests
	case is(context.Canceled), is(context.DeadlineExceeded):
		return http.StatusServiceUnavailable
	}
	return http.StatusInternalServerError
}

func failure(err error) api.Failure {
	if errors.Is(err, context.Canceled) { // a client that has left will not read this
		return api.Failure{Error: "the server is shutting down"}
	}
	return api.Failure{Error: err.Error()}
}

func refuseMethod(w http.ResponseWriter, r *http.Request, allowed string) {
	w.Header().Set("Allow", allowed)
	fail(w, api.Refuse(errMethod, "%s takes %s, not %s", r.URL.Path, allowed, r.Method))
}

func fail(w http.ResponseWriter, err error) {
	if errors.Is(err, api.ErrBusy) {
		w.Header().Set("Retry-After", "5")
	}
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(statusOf(err))
	writeLine(w, failure(err))
}
