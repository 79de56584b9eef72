package review

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"example.com/bestmove/internal/word/eval"
	"example.com/bestmove/internal/word/game"
	"example.com/bestmove/internal/word/strategy"
)

// How many turns are raced, and how many of them may keep the same tiles.
const mostCandidates, mostPerLeave = 40, 10

// A Verdict compares the turn taken with the best legal one, on the same deals.
type Verdict struct {
	// Played is of a pass if the play was withdrawn, and of the likeliest exchange if its tiles are not recorded.
	Played, Best strategy.Estimate
	// MissedBingo is the highest-scoring play of a full rack, if there was one and the turn taken was neither such a play nor the best.
	MissedBingo *game.Move
	// Endgame says that the bag was empty, and Proven that both figures are then exact.
	Endgame, Proven bool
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
func (v *Verdict) shortfall() float64 { return v.Best.Value - v.Played.Value }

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
	v, err := r.compare(ctx, view, candidates, taken)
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
	best, err := strategy.Rank(ctx, r.Evaluator, v, strategy.Shortlist(v, candidates, mostCandidates, mostPerLeave), r.options)
	played := best
	if err == nil && !best.Partial && best.Best[0].Candidate != taken {
		played, err = strategy.Weigh(ctx, r.Evaluator, v, taken, r.options)
	}
	if err = errors.Join(err, ctx.Err()); err != nil {
		return nil, err
	}
	return &Verdict{Played: played.Best[0], Best: best.Best[0], Endgame: best.Endgame, Proven: best.Proven && played.Proven}, nil
}
