// Package web serves the page, and the routes of package api over HTTP.
package web

import (
	"context"
	"errors"
	"log"
	"net"
	"net/http"
	"time"

	"example.com/bestmove/internal/app/api"
)

const (
	// ioPatience is how long a client may take to send a request, or to take a line of the answer.
	ioPatience    = time.Minute
	shutdownGrace = 2 * time.Second
)

// A Server is an http.Handler.
type Server struct {
	http.Handler
	service  *api.Service
	bodies   intake
	errorLog *log.Logger
}

// New answers to the names in hosts, besides localhost and its own addresses. errorLog hears of broken connections.
func New(service *api.Service, hosts []string, errorLog *log.Logger) *Server {
	s := &Server{service: service, bodies: newIntake(), errorLog: errorLog}
	mux := http.NewServeMux()
	mux.HandleFunc("/api/v1/{route...}", s.serveRoute)
	mux.HandleFunc("/", servePage)
	s.Handler = guard(mux, hosts)
	return s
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
		ErrorLog:          s.errorLog,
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
