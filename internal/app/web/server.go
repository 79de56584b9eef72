// Package web serves the page and the JSON routes behind it, which docs/web.md describes.
// It keeps nothing about a client: each request carries its whole position.
package web

import (
	"cmp"
	"context"
	"errors"
	"log"
	"net"
	"net/http"
	"runtime"
	"time"

	"example.com/bestmove/solve"
)

// Limits that a Config may change.
const (
	DefaultMaxRuns       = 4
	DefaultMaxIterations = 100_000
)

const (
	maxBody      = 4 << 20
	maxSolutions = 50
	maxRunTime   = 5 * time.Minute
	// runPatience is how long a run waits for another to end before it is refused.
	runPatience = 5 * time.Second
	// ioPatience is how long a client may take to send a request, or to take a line of the answer.
	ioPatience    = time.Minute
	shutdownGrace = 2 * time.Second
)

// A Config is what the server is started with.
type Config struct {
	// Game is the rules and the word list of a request that names no others.
	Game solve.Config
	// WordLists are further lists to choose from.
	WordLists []WordList
	// Hosts are names by which the server may be called, besides localhost and its own addresses.
	Hosts []string

	MaxRuns, MaxIterations int
	// Iterations is for a request that gives none. Threads is for each run.
	Iterations, Threads int
	Seed                uint64
	// ErrorLog hears of broken connections.
	ErrorLog *log.Logger
}

// A Server is an http.Handler. Close it when it has no more requests to serve.
type Server struct {
	http.Handler
	config  Config
	lists   *wordLists
	games   *shelf
	solvers solvers
	// runs admits simulations. lookups admits the quick work, whose memory it so bounds.
	runs, lookups gate
}

// New opens the configured game, so that a fault in it shows at once, and returns its notes.
func New(ctx context.Context, config Config) (*Server, []solve.Note, error) {
	config.MaxRuns = cmp.Or(config.MaxRuns, DefaultMaxRuns)
	config.MaxIterations = cmp.Or(config.MaxIterations, DefaultMaxIterations)
	config.Iterations = min(cmp.Or(config.Iterations, 1000), config.MaxIterations)
	s := &Server{
		config:  config,
		lists:   newWordLists(config),
		games:   newShelf(maxOpenGames),
		runs:    newGate(config.MaxRuns, runPatience),
		lookups: newGate(2*runtime.GOMAXPROCS(0), ioPatience),
	}
	s.Handler = guard(s.routes(), config.Hosts)
	game, release, err := s.game(ctx, gameChoice{})
	if err != nil {
		return nil, nil, err
	}
	defer release()
	return s, game.Notes(), nil
}

func (s *Server) routes() http.Handler {
	routes := map[string]http.Handler{
		"catalogue":      only(http.MethodGet, s.catalogue),
		"words":          only(http.MethodPost, s.upload),
		"read":           post(s.read),
		"position":       post(s.position),
		"moves":          post(s.moves),
		"best":           post(s.best),
		"win":            post(s.win),
		"replies":        post(s.replies),
		"review":         post(s.review),
		"dice/advice":    post(s.advice),
		"dice/foresight": post(foresight),
	}
	mux := http.NewServeMux()
	for name, handler := range routes {
		mux.Handle("/api/v1/"+name, handler)
	}
	mux.HandleFunc("/", servePage)
	return mux
}

// Serve answers until ctx is cancelled. Runs then end with their standings so far.
func (s *Server) Serve(ctx context.Context, listener net.Listener) error {
	server := &http.Server{
		Handler:           s,
		BaseContext:       func(net.Listener) context.Context { return ctx },
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       ioPatience,
		WriteTimeout:      ioPatience, // each line of an answer renews it
		MaxHeaderBytes:    64 << 10,
		ErrorLog:          s.config.ErrorLog,
	}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return errors.Join(err, server.Close())
	case <-ctx.Done():
	}
	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), shutdownGrace)
	defer cancel()
	if server.Shutdown(grace) != nil { // browsers hold spare connections open
		return server.Close()
	}
	return nil
}

// Close releases the word lists.
func (s *Server) Close() { s.games.clear() }
