package api

import (
	"cmp"
	"context"
	"slices"
	"sync"

	"example.com/bestmove/internal/base/fault"
	"example.com/bestmove/internal/base/poll"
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
	// The solve is short and made once, so it is finished for the next request even if this one is given up.
	solver, err := yahtzee.Load(poll.Context(context.WithoutCancel(ctx)), rules)
	if err != nil {
		return nil, err
	}
	if s.loaded == nil {
		s.loaded = map[yahtzee.Rules]*yahtzee.Solver{}
	}
	s.loaded[rules] = solver
	return solver, nil
}

type diceCard struct {
	Open       []yahtzee.Box `json:"open"`
	Upper      int           `json:"upper"`
	YahtzeeBox int           `json:"yahtzee_box"`
	Total      int           `json:"total"`
}

func (d diceCard) card() yahtzee.Card {
	return yahtzee.Card{Open: d.Open, Upper: d.Upper, YahtzeeBox: d.YahtzeeBox}
}

type adviceRequest struct {
	diceCard
	Rules   yahtzee.Rules `json:"rules"`
	Dice    string        `json:"dice"`
	Rerolls *int          `json:"rerolls"`
	Target  int           `json:"target"`
	Rivals  []diceCard    `json:"rivals"`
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
	turn := yahtzee.Turn{Card: request.card(), Dice: request.Dice, Rerolls: *cmp.Or(request.Rerolls, new(2))}
	goal := yahtzee.Goal{Target: request.Target, Total: request.Total}
	for _, rival := range request.Rivals {
		goal.Rivals = append(goal.Rivals, yahtzee.Player{Card: rival.card(), Total: rival.Total})
	}
	if goal.Target == 0 && goal.Rivals == nil {
		return solver.Advise(turn)
	}
	return s.runs.run(c.ctx, func(ctx context.Context) (any, error) { return solver.Chase(ctx, turn, goal) })
}

type foresightRequest struct {
	Rolls string `json:"rolls"`
}

func (*Service) foresight(_ *call, request foresightRequest) (any, error) {
	return yahtzee.Foresee(request.Rolls)
}
