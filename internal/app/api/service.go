// Package api answers the page's requests, which docs/web.md describes. It knows no transport:
// package web brings them over HTTP, and cmd/engine from a browser's worker.
// It keeps nothing about a client: each request carries its whole position.
package api

import (
	"cmp"
	"context"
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
	maxSolutions = 50
	maxRunTime   = 5 * time.Minute
	// How long work waits for its turn before it is refused.
	runPatience    = 5 * time.Second
	lookupPatience = time.Minute
)

// A Config is what a service is started with.
type Config struct {
	// Game is the rules and the word list of a request that names no others.
	Game solve.Config
	// WordLists are further lists to choose from.
	WordLists []WordList
	// DefaultWords, if it names one of those, is used in place of the game's.
	DefaultWords string
	// Recall, if set, finds an uploaded list by its ID, or gives nil. The service then keeps none itself.
	Recall func(id string) *solve.File

	MaxRuns, MaxIterations, MaxOpenGames int
	// Iterations is for a request that gives none. Threads is for each run.
	Iterations, Threads int
	Seed                uint64
}

// A Service answers many requests at once. Close it when there are no more.
type Service struct {
	config  Config
	lists   *wordLists
	games   shelves
	solvers solvers
	// runs admits simulations. lookups admits the quick work, whose memory it so bounds.
	runs, lookups Gate
}

// New opens nothing until it is asked for.
func New(config Config) *Service {
	config.MaxRuns = cmp.Or(config.MaxRuns, DefaultMaxRuns)
	config.MaxIterations = cmp.Or(config.MaxIterations, DefaultMaxIterations)
	config.Iterations = min(cmp.Or(config.Iterations, 1000), config.MaxIterations)
	return &Service{
		config:  config,
		lists:   newWordLists(config),
		games:   shelves{newShelf(cmp.Or(config.MaxOpenGames, defaultOpenGames)), newShelf(defaultOpenGames)},
		runs:    NewGate(int64(config.MaxRuns), "simulations", runPatience),
		lookups: NewGate(int64(2*runtime.GOMAXPROCS(0)), "requests", lookupPatience),
	}
}

// Prepare opens the configured game, so that a fault in it shows at once, and returns its notes.
func (s *Service) Prepare(ctx context.Context) ([]solve.Note, error) {
	game, release, err := s.game(ctx, gameChoice{})
	if err != nil {
		return nil, err
	}
	defer release()
	return game.Notes(), nil
}

// Close stops any indexing, and releases the word lists.
func (s *Service) Close() {
	s.games.indexed.clear()
	s.games.rulesOnly.clear()
}
