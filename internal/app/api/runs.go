package api

import (
	"cmp"
	"context"
	"time"

	"example.com/bestmove/internal/base/fault"
	"example.com/bestmove/solve"
)

// An effort is the part of a request that steers a simulation.
type effort struct {
	Iterations int    `json:"iterations"`
	Seed       uint64 `json:"seed"`
}

func (s *Service) options(asked effort, solutions int) (solve.Options, error) {
	return solve.Options{
		Solutions:  solutions,
		Iterations: cmp.Or(asked.Iterations, s.config.Iterations),
		Seed:       cmp.Or(asked.Seed, s.config.Seed),
		Threads:    s.config.Threads,
	}, cmp.Or(within("iterations", asked.Iterations, s.config.MaxIterations), within("solutions", solutions, maxSolutions))
}

type rankingRequest struct {
	positionRequest
	effort
	Solutions int `json:"solutions"`
}

func (s *Service) best(c *call, request rankingRequest) (any, error) {
	options, err := s.options(request.effort, request.Solutions)
	if err != nil {
		return nil, err
	}
	options.Progress = progress[solve.Result](c)
	return s.search(c, s.runs, request.positionRequest, func(ctx context.Context, position *solve.Position, _ solve.WordList) (any, error) {
		return position.Best(ctx, options)
	})
}

type winRequest struct {
	rankingRequest
	// Think is in seconds.
	Think       float64  `json:"think"`
	NoInference bool     `json:"no_inference"`
	Only        []string `json:"only"`
}

func (s *Service) win(c *call, request winRequest) (any, error) {
	o, err := s.options(request.effort, request.Solutions)
	if err != nil {
		return nil, err
	}
	options := solve.WinOptions{Solutions: o.Solutions, Iterations: o.Iterations, Seed: o.Seed, Threads: o.Threads, Progress: progress[solve.WinResult](c)}
	if options.Only = request.Only; len(request.Only) > maxSolutions {
		return nil, within("the number of moves in only", len(request.Only), maxSolutions)
	}
	if request.Think < 0 || request.Think >= maxRunTime.Seconds() {
		return nil, fault.Input("think must be from 0 to under %.0f seconds, not %v", maxRunTime.Seconds(), request.Think)
	}
	options.Think, options.NoInference = time.Duration(request.Think*float64(time.Second)), request.NoInference
	return s.search(c, s.runs, request.positionRequest, func(ctx context.Context, position *solve.Position, _ solve.WordList) (any, error) {
		return position.Win(ctx, options)
	})
}

type repliesRequest struct {
	positionRequest
	effort
	Move string `json:"move"`
}

func (s *Service) replies(c *call, request repliesRequest) (any, error) {
	options, err := s.options(request.effort, 0)
	if err != nil {
		return nil, err
	}
	return s.search(c, s.runs, request.positionRequest, func(ctx context.Context, position *solve.Position, list solve.WordList) (any, error) {
		shares, err := position.Replies(ctx, request.Move, options)
		return map[string]any{"shares": shares, "word_list": list}, err
	})
}

type reviewRequest struct {
	gameChoice
	effort
	GCG         solve.File `json:"gcg"`
	NoInference bool       `json:"no_inference"`
	Player      string     `json:"player"`
	Turns       []int      `json:"turns"`
}

// annotatedReview adds the record with its notes, which a solve.Review keeps out of its JSON.
type annotatedReview struct {
	solve.Review
	GCG []byte `json:"gcg"`
}

func (s *Service) review(c *call, request reviewRequest) (any, error) {
	o, err := s.options(request.effort, 0)
	if err = cmp.Or(err, request.needWords()); err != nil {
		return nil, err
	}
	options := solve.ReviewOptions{Iterations: o.Iterations, Seed: o.Seed, Threads: o.Threads, Progress: progress[solve.Review](c)}
	options.NoInference, options.Player, options.Turns = request.NoInference, request.Player, request.Turns
	request.GCG.Name = cmp.Or(request.GCG.Name, "gcg")
	return s.withGame(c, s.runs, request.gameChoice, func(ctx context.Context, game *solve.Game) (any, error) {
		review, err := game.Review(ctx, request.GCG, options)
		return annotatedReview{review, review.GCG}, err
	})
}
