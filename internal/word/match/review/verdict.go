package review

import (
	"context"
	"errors"
	"slices"

	"example.com/bestmove/internal/word/eval/leave"
	"example.com/bestmove/internal/word/format/gcg"
	"example.com/bestmove/internal/word/game"
	"example.com/bestmove/internal/word/search/rollout"
)

// How many turns are raced, and how many of them may keep the same tiles.
const mostCandidates, mostPerLeave = 40, 10

// A Verdict compares the turn taken with the best legal one, on the same deals.
type Verdict struct {
	// Played is of a pass if the play was withdrawn, and of the likeliest exchange if its tiles are not recorded.
	Played, Best rollout.Estimate
	// MissedBingo is the highest-scoring play of a full rack, if there was one and the turn taken was neither such a play nor the best.
	MissedBingo *game.Move
	// Endgame says that the bag was empty, and Proven that both figures are then exact.
	Endgame, Proven bool
}

// IsBest reports whether the turn taken was the best.
func (v *Verdict) IsBest() bool { return v.Played.Turn == v.Best.Turn }

// Loss is what the turn gave up. One part may be below zero, where the best turn trades it for the other.
func (v *Verdict) Loss() rollout.Outlook {
	if v.shortfall() <= 0 {
		return rollout.Outlook{}
	}
	return rollout.Outlook{Chance: v.Best.Chance - v.Played.Chance, Spread: v.Best.Spread - v.Played.Spread}
}

// shortfall is below zero only for a phony that stood and beat every legal turn.
func (v *Verdict) shortfall() float64 { return v.Best.Value - v.Played.Value }

// verdict judges a turn whose player held so many tiles. An error says why that cannot be done.
func (r reviewer) verdict(ctx context.Context, event gcg.Event, held int) (*Verdict, error) {
	if err := checkRack(event, held); err != nil {
		return nil, err
	}
	p := r.position(event.Position)
	candidates, err := r.Candidates(p)
	if err != nil {
		return nil, err
	}
	taken, legal, err := r.taken(event, p, candidates)
	if err != nil {
		return nil, err
	}
	v, err := r.compare(ctx, p, candidates, taken)
	if err != nil {
		return nil, err
	}
	if legal && v.shortfall() <= 0 {
		v.Best = v.Played
	}
	isBingo := func(turn leave.Turn) bool { return len(turn.Move.Tiles()) == r.Rules.RackSize }
	if at := slices.IndexFunc(candidates, isBingo); at >= 0 && !isBingo(taken) && !v.IsBest() {
		v.MissedBingo = new(candidates[at].Move)
	}
	return v, nil
}

func checkRack(event gcg.Event, held int) error {
	_, laid := event.Rack.Without(event.Move.Tiles())
	_, exchanged := event.Rack.Without(event.Tiles)
	switch {
	case event.Rack.Len() == 0:
		return errors.New("the rack is not recorded")
	case event.Rack.Len() < held:
		return errors.New("only part of the rack is recorded")
	case event.Rack.Len() > held:
		return errors.New("the rack has too many tiles")
	case !laid || !exchanged:
		return errors.New("the rack does not hold the tiles used")
	}
	return nil
}

// taken is the turn that the event comes down to, in the form that the candidates have it if it is legal.
func (r reviewer) taken(event gcg.Event, p rollout.Position, candidates []leave.Turn) (turn leave.Turn, legal bool, err error) {
	move, exchanged := event.Move, game.NewRack(event.Tiles...)
	switch {
	case event.Kind == gcg.Exchange && !r.MayExchange(p):
		return turn, false, errors.New("the bag had too few tiles for an exchange")
	case event.Withdrawn:
		move = game.Move{}
	case move.Direction == game.Down && p.Board.IsEmpty() && r.Rules.Layout.Symmetric():
		move = game.NewMove(game.Square{Row: move.First().Col, Col: move.First().Row}, game.Across, move.Tiles(), move.Score)
	}
	at := slices.IndexFunc(candidates, func(c leave.Turn) bool {
		return c.Move.Same(&move) && c.Exchanged.Len() == event.Exchanged && (exchanged.Len() == 0 || c.Exchanged == exchanged)
	})
	if at < 0 {
		return r.Turn(p, move, exchanged), false, nil
	}
	return candidates[at], true, nil
}

func (r reviewer) compare(ctx context.Context, p rollout.Position, candidates []leave.Turn, taken leave.Turn) (*Verdict, error) {
	best, err := r.Rank(ctx, p, r.Shortlist(p, candidates, mostCandidates, mostPerLeave), r.options)
	played := best
	if err == nil && !best.Partial && best.Best[0].Turn != taken {
		played, err = r.Weigh(ctx, p, taken, r.options)
	}
	if err = errors.Join(err, ctx.Err()); err != nil {
		return nil, err
	}
	return &Verdict{Played: played.Best[0], Best: best.Best[0], Endgame: best.Endgame, Proven: best.Proven && played.Proven}, nil
}
