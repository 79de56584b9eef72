package api

import (
	"cmp"
	"context"
	"slices"
	"sync"

	"example.com/bestmove/internal/base/fault"
	"example.com/bestmove/internal/base/textfile"
	"example.com/bestmove/yahtzee"
)

func diceRules() []yahtzee.Rules {
	return []yahtzee.Rules{yahtzee.Forced, yahtzee.Free, yahtzee.Plain, yahtzee.Yatzy}
}

// solvers keeps the solved game of each set of rules that has been asked for.
type solvers struct {
	mutex  sync.Mutex
	loaded map[yahtzee.Rules]*yahtzee.Solver
}

func (s *solvers) load(ctx context.Context, rules yahtzee.Rules) (*yahtzee.Solver, error) {
	if !slices.Contains(diceRules(), rules) {
		return nil, fault.Input("no rules are called %s; choose from %v", textfile.Quote(string(rules)), diceRules())
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if solver := s.loaded[rules]; solver != nil {
		return solver, nil
	}
	solver, err := yahtzee.Load(ctx, rules)
	if err != nil {
		return nil, err
	}
	if s.loaded == nil {
		s.loaded = map[yahtzee.Rules]*yahtzee.Solver{}
	}
	s.loaded[rules] = solver
	return solver, nil
}

type adviceRequest struct {
	Rules      yahtzee.Rules `json:"rules"`
	Dice       string        `json:"dice"`
	Rerolls    *int          `json:"rerolls"`
	Open       []yahtzee.Box `json:"open"`
	Upper      int           `json:"upper"`
	YahtzeeBox int           `json:"yahtzee_box"`
	Target     int           `json:"target"`
	Total      int           `json:"total"`
}

func (s *Service) advice(c *call, request adviceRequest) (any, error) {
	rules := cmp.Or(request.Rules, yahtzee.Forced)
	solver, err := s.solvers.load(c.ctx, rules)
	if err != nil {
		return nil, err
	}
	if request.Open == nil {
		request.Open = rules.Boxes()
	}
	turn := yahtzee.Turn{
		Card:    yahtzee.Card{Open: request.Open, Upper: request.Upper, YahtzeeBox: request.YahtzeeBox},
		Dice:    request.Dice,
		Rerolls: *cmp.Or(request.Rerolls, new(2)),
	}
	if request.Target == 0 {
		return solver.Advise(turn)
	}
	return s.runs.run(c.ctx, func(ctx context.Context) (any, error) {
		return solver.Chase(ctx, turn, yahtzee.Goal{Target: request.Target, Total: request.Total})
	})
}

type foresightRequest struct {
	Rolls string `json:"rolls"`
}

func (*Service) foresight(_ *call, request foresightRequest) (any, error) {
	return yahtzee.Foresee(request.Rolls)
}
