package solve

import (
	"cmp"
	"context"
	"math"
	"runtime"
	"slices"
	"time"

	"example.com/bestmove/internal/base/fault"
	"example.com/bestmove/internal/word/game"
	"example.com/bestmove/internal/word/movegen"
	"example.com/bestmove/internal/word/search/formula"
	"example.com/bestmove/internal/word/strategy"
)

const (
	defaultSolutions  = 5
	defaultIterations = 1000
	maxIterations     = strategy.MaxIterations
	maxThreads        = 1024
)

// Options steer a simulation. A field left at zero takes its default.
type Options struct {
	// Solutions is how many moves to report; 5 by default.
	Solutions int `json:"solutions,omitempty"`
	// Iterations is how often each reported move is played out; 1000 by default.
	Iterations int `json:"iterations,omitempty"`
	// Seed picks the random racks. A seed gives the same result for any Threads, on any processor.
	Seed uint64 `json:"seed,omitempty"`
	// Threads is how many cores to use; all of them by default.
	Threads int `json:"threads,omitempty"`
	// Exhaustive gives every move all the iterations, even one that is clearly behind.
	Exhaustive bool `json:"exhaustive,omitempty"`
	// Only names the moves to simulate, like "8D PApER". Each gets all the iterations and is reported.
	Only []string `json:"only,omitempty"`
	// Progress, if set, is given the standings some ten times a second, one call at a time.
	// At the start of a slow run they may have no BestMove yet.
	Progress func(Result) `json:"-"`
}

// An Estimate is what a move is worth, by simulation.
type Estimate struct {
	Move
	// Value is the mean of (Score + our next score) / 2 − the opponent's score, and Error its standard error.
	Value float64 `json:"value"`
	Error float64 `json:"error"`
	// Opponent and Next are the mean scores of the opponent's reply and of our next move.
	Opponent   float64 `json:"opponent"`
	Next       float64 `json:"next"`
	Iterations int     `json:"iterations"`
}

// A Result is the answer for a position. Its lists are best first, and empty if no move is legal.
type Result struct {
	HighestScore []Move     `json:"highest_score"`
	BestMove     []Estimate `json:"best_move"`
	LegalMoves   int        `json:"legal_moves"`
	// Playouts counts iterations over all the candidates.
	Playouts int64   `json:"playouts"`
	Seconds  float64 `json:"seconds"`
	// Partial marks standings: the simulation is still running, or was cancelled.
	Partial bool `json:"partial"`
	// Done is the share of the work that is done, from 0 to 1.
	Done float64 `json:"done"`

	WordList WordList `json:"word_list"`
}

// Best finds the highest-scoring moves, and the best ones by simulation. In each iteration the
// opponent draws a rack from the unseen tiles and plays its highest score; then we refill and do the same.
//
// If ctx is cancelled, Best returns the standings so far, marked Partial, and no error. Only a long
// listing of the moves, as with three blanks or more, has no standings yet and ends with the error of ctx.
func (p *Position) Best(ctx context.Context, options Options) (Result, error) {
	began := time.Now()
	settings, err := options.forSim()
	if err != nil {
		return Result{}, err
	}
	words, release, err := p.game.parts.Lexicon()
	if err != nil {
		return Result{}, err
	}
	defer release()
	legal, err := movegen.All(ctx, p.rules, words, p.view.Board, p.view.Rack)
	if err != nil {
		return Result{}, err
	}
	highest, candidates := legal[:min(len(legal), settings.Solutions)], legal
	if len(options.Only) > 0 {
		if candidates, err = p.parseMoves(options.Only); err != nil {
			return Result{}, err
		}
		settings.Solutions, settings.Exhaustive = len(candidates), true
	}

	report := func(standings formula.Result) Result {
		result := p.result(highest, standings)
		result.LegalMoves, result.Seconds = len(legal), rounded(time.Since(began).Seconds())
		return result
	}
	if len(candidates) == 0 {
		return report(formula.Result{Done: 1}), nil
	}
	if options.Progress != nil {
		settings.Progress = func(standings formula.Result) {
			standings.Partial = true
			options.Progress(report(standings))
		}
	}
	return report(formula.Run(ctx, words, &p.view, candidates, settings)), nil
}

// Replies tells where the opponent's reply to a move lands: by row and column, the share of
// replies that lay a tile on each square. Of the options, Iterations and Seed count.
func (p *Position) Replies(ctx context.Context, move string, options Options) ([][]float64, error) {
	settings, err := options.forSim()
	if err != nil {
		return nil, err
	}
	legal, err := p.parseMove(move)
	if err != nil {
		return nil, err
	}
	words, release, err := p.game.parts.Lexicon()
	if err != nil {
		return nil, err
	}
	defer release()
	shares := formula.Replies(ctx, words, &p.view, legal, settings.Iterations, settings.Seed)
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	return slices.Collect(slices.Chunk(shares, p.view.Board.Cols)), nil
}

func (o Options) forSim() (formula.Options, error) {
	switch {
	case o.Solutions < 0:
		return formula.Options{}, fault.Input("solutions must be at least 1, not %d", o.Solutions)
	case o.Iterations < 0 || o.Iterations > maxIterations:
		return formula.Options{}, fault.Input("iterations must be from 1 to %d, not %d", maxIterations, o.Iterations)
	case o.Threads < 0 || o.Threads > maxThreads:
		return formula.Options{}, fault.Input("threads must be from 1 to %d, not %d", maxThreads, o.Threads)
	}
	return formula.Options{
		Solutions:  cmp.Or(o.Solutions, defaultSolutions),
		Iterations: cmp.Or(o.Iterations, defaultIterations),
		Threads:    cmp.Or(o.Threads, runtime.GOMAXPROCS(0)),
		Seed:       o.Seed,
		Exhaustive: o.Exhaustive,
	}, nil
}

func (p *Position) parseMoves(texts []string) ([]game.Move, error) {
	moves := make([]game.Move, len(texts))
	for i, text := range texts {
		var err error
		if moves[i], err = p.parseMove(text); err != nil {
			return nil, err
		}
	}
	slices.SortFunc(moves, game.CompareMoves)
	return slices.Compact(moves), nil
}

func (p *Position) result(highest []game.Move, standings formula.Result) Result {
	result := Result{
		WordList:     p.game.WordList(),
		HighestScore: make([]Move, len(highest)),
		BestMove:     make([]Estimate, len(standings.Best)),
		Playouts:     standings.Playouts,
		Partial:      standings.Partial,
		Done:         rounded(standings.Done),
	}
	for i, move := range highest {
		result.HighestScore[i] = p.describe(move)
	}
	for i, e := range standings.Best {
		result.BestMove[i] = Estimate{p.describe(e.Move), rounded(e.Value), rounded(e.Error), rounded(e.Opponent), rounded(e.Next), e.Iterations}
	}
	return result
}

// rounded keeps four decimals, which is finer than any simulation can tell.
func rounded(x float64) float64 { return math.Round(x*1e4) / 1e4 }
