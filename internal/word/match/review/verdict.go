package review

import (
	"cmp"
	"context"
	"errors"
	"math"
	"slices"

	"example.com/bestmove/internal/word/eval"
	"example.com/bestmove/internal/word/game"
	"example.com/bestmove/internal/word/strategy"
)

const (
	// How many actions are raced, how many of them may keep the same tiles, and how many are reported.
	mostCandidates, mostPerLeave, alternatives = 40, 10, 3
	// A loss within so many standard errors may be chance, and is no mistake.
	sureErrors = 2
	rounding   = 1e-9
)

// A Verdict compares the turn taken with the best legal one, on the same deals.
type Verdict struct {
	// Played is of a pass if the play was withdrawn, and of the likeliest exchange if its tiles are not recorded.
	Played, Best strategy.Estimate
	// Alternatives is the best legal actions, best first.
	Alternatives []strategy.Estimate
	// Inference says what the opponent probably kept. ByInference says that without it, IsMistake would be the opposite.
	Inference   string
	ByInference bool
	// MissedBingo is the highest-scoring play of a full rack, if there was one and the turn taken was neither such a play nor the best.
	MissedBingo *game.Move
	// Endgame says that the bag was empty, and Proven that both chances are exact.
	Endgame, Proven bool

	preEndgame bool
}

// IsBest reports whether the turn taken was the best.
func (v *Verdict) IsBest() bool { return v.Played.Action == v.Best.Action }

// Loss is what the turn gave up. One part may be below zero, where the best turn trades it for the other.
func (v *Verdict) Loss() eval.Outlook {
	if v.shortfall() <= 0 {
		return eval.Outlook{}
	}
	return eval.Outlook{Chance: v.Best.Chance - v.Played.Chance, Spread: v.Best.Spread - v.Played.Spread}
}

// shortfall is below zero only for a phony that stood and beat every legal turn.
func (v *Verdict) shortfall() float64 {
	if lost := v.Best.Chance - v.Played.Chance; v.preEndgame && math.Abs(lost) > rounding {
		return lost
	}
	return v.Best.Value - v.Played.Value
}

// LossError is the standard error of the loss.
func (v *Verdict) LossError() float64 {
	return math.Sqrt(float64(v.Best.Error*v.Best.Error) + float64(v.Played.Error*v.Played.Error))
}

// IsMistake reports whether the loss is beyond its error. Before the endgame, a search finds only the chance, so the spread is no ground.
func (v *Verdict) IsMistake() bool {
	if v.preEndgame {
		return v.Best.Chance-v.Played.Chance > sureErrors*v.LossError()+rounding
	}
	return v.shortfall() > sureErrors*v.LossError()
}

// verdict judges a turn. An error says why that cannot be done.
func (r reviewer) verdict(ctx context.Context, event game.Event) (*Verdict, error) {
	view := r.view(event.Before)
	if err := checkTurn(event, view); err != nil {
		return nil, err
	}
	candidates, err := r.Candidates(ctx, view)
	if err != nil {
		return nil, err
	}
	taken, legal := r.taken(event, view, candidates)
	v, err := r.compare(ctx, view, strategy.Shortlist(view, candidates, mostCandidates, mostPerLeave), taken)
	if err == nil && v.Inference != "" {
		v.ByInference, err = r.restsOnInference(ctx, view, v)
	}
	if err != nil {
		return nil, err
	}
	if legal && v.shortfall() <= 0 {
		v.Best = v.Played
	}
	isBingo := func(c eval.Candidate) bool { return len(c.Move.Tiles()) == r.Rules.RackSize }
	if at := slices.IndexFunc(candidates, isBingo); at >= 0 && !isBingo(taken) && !v.IsBest() {
		v.MissedBingo = new(candidates[at].Move)
	}
	return v, nil
}

func checkTurn(event game.Event, v *game.View) error {
	switch held := event.Before.Mover().Held; {
	case v.Rack.Len() == 0:
		return errors.New("the rack is not recorded")
	case v.Rack.Len() < held:
		return errors.New("only part of the rack is recorded")
	case v.Rack.Len() > held:
		return errors.New("the rack has too many tiles")
	}
	return cmp.Or(v.Rules.CheckHeld(v.Rack, event.Used()), v.Rules.CheckExchange(&v.Standing, event.Count))
}

// taken is the candidate that the event comes down to, in the form that the list has it if it is legal.
func (r reviewer) taken(event game.Event, v *game.View, candidates []eval.Candidate) (c eval.Candidate, legal bool) {
	move := event.Move
	switch {
	case event.Withdrawn:
		move = game.Move{}
	case move.Direction == game.Down && v.Board.IsEmpty() && r.Rules.Layout.Symmetric():
		move = game.NewMove(game.Square{Row: move.First().Col, Col: move.First().Row}, game.Across, move.Tiles(), move.Score)
	}
	at := slices.IndexFunc(candidates, func(c eval.Candidate) bool {
		return c.Move.Same(&move) && c.Exchanged.Len() == event.Count && (event.Exchanged.Len() == 0 || c.Exchanged == event.Exchanged)
	})
	if at < 0 {
		return r.Holder(v).Weigh(game.Action{Move: move}), false
	}
	return candidates[at], true
}

func (r reviewer) compare(ctx context.Context, v *game.View, candidates []eval.Candidate, taken eval.Candidate) (*Verdict, error) {
	ranked, err := strategy.Rank(ctx, r.Evaluator, v, candidates, r.options)
	played := ranked
	played.Best = slices.DeleteFunc(slices.Clone(ranked.Best), func(e strategy.Estimate) bool { return e.Candidate != taken })
	if err == nil && !ranked.Partial && len(played.Best) == 0 {
		played, err = strategy.Weigh(ctx, r.Evaluator, v, taken, r.options)
	}
	if err = errors.Join(err, ctx.Err()); err != nil {
		return nil, err
	}
	return &Verdict{
		Played: played.Best[0], Best: ranked.Best[0], Alternatives: ranked.Best, Inference: ranked.Inference,
		Endgame: ranked.Endgame, Proven: ranked.Best[0].Proven && played.Best[0].Proven, preEndgame: ranked.PreEndgame,
	}, nil
}

// restsOnInference compares the turn with its alternatives again, with the other rack dealt evenly.
func (r reviewer) restsOnInference(ctx context.Context, view *game.View, v *Verdict) (bool, error) {
	candidates := []eval.Candidate{v.Played.Candidate}
	for _, other := range v.Alternatives {
		if other.Candidate != v.Played.Candidate {
			candidates = append(candidates, other.Candidate)
		}
	}
	r.options.NoInference, r.options.Solutions = true, len(candidates)
	blind, err := r.compare(ctx, view, candidates, v.Played.Candidate)
	return err == nil && blind.IsMistake() != v.IsMistake(), err
}
