package dicecmd

import (
	"context"
	"fmt"

	"example.com/bestmove/internal/base/textfile"
	"example.com/bestmove/internal/dice"
	"example.com/bestmove/internal/dice/coach"
)

// prompt makes the moves that are the program's, and asks for the next.
func (s *session) prompt(ctx context.Context) error {
	if err := s.playOn(ctx); err != nil {
		return err
	}
	if s.cardsChanged {
		if err := s.drawCards(ctx); err != nil {
			return err
		}
	}
	switch now := s.game.Now(); {
	case now.Over():
		err := s.review(ctx)
		fmt.Fprint(s.out, "\nThe game is over. Type save FILE, undo or quit> ")
		return err
	case now.RollDue() && now.Held == 0:
		fmt.Fprintf(s.out, "\n%s. Roll five dice> ", turnOf(now))
	case now.RollDue():
		fmt.Fprintf(s.out, "\n%s. Holding %s, roll %d more> ", turnOf(now), now.Held, dice.InRoll-now.Held.Len())
	default:
		return s.promptDecision(ctx, now)
	}
	return nil
}

func (s *session) playOn(ctx context.Context) (err error) {
	for now := s.game.Now(); err == nil && !now.Over(); now = s.game.Now() {
		switch engine := now.Card().IsEngine(); {
		case now.RollDue() && (s.rolls || engine):
			err = s.game.Throw(s.seed, 0)
			s.changed(now)
		case engine:
			err = s.playBest(ctx)
		default:
			return nil
		}
	}
	return err
}

func turnOf(now coach.State) string {
	if name := now.Card().Name; name != "" {
		return fmt.Sprintf("%s, turn %d", name, now.TurnNumber())
	}
	return fmt.Sprint("Turn ", now.TurnNumber())
}

func (s *session) promptDecision(ctx context.Context, now coach.State) (err error) {
	fmt.Fprintf(s.out, "\n%s. You have %s, with %s left.\n", turnOf(now), now.Dice, textfile.Plural(now.Rerolls, "reroll"))
	advice, err := now.Advise(ctx, s.solver, 0, nil)
	if err != nil {
		return err
	}
	if advice.Joker != "" {
		fmt.Fprintln(s.out, advice.Joker)
	}
	if s.hints {
		err = s.hint(ctx)
	}
	if now.Rerolls > 0 {
		fmt.Fprint(s.out, "Dice to keep, or a box> ")
	} else {
		fmt.Fprint(s.out, "Box> ")
	}
	return err
}

// judge says what a decision gave up: in the chance of winning if there is one, and else in points.
func (s *session) judge(ctx context.Context, before coach.State, move coach.Move) error {
	advice, err := before.Advise(ctx, s.solver, 0, nil)
	if err != nil {
		return err
	}
	d, about := before.Judge(advice, move), ""
	if advice.Estimated {
		about = "about "
	}
	switch chosen, best := s.words.option(d.Chosen), s.words.option(d.Best); {
	case before.Card().IsEngine():
		fmt.Fprintf(s.out, "%s rolls %s: %s.\n", before.Card().Name, d.Dice, chosen)
	case d.Chosen.Chance < d.Best.Chance:
		fmt.Fprintf(s.out, "You %s. That gives up %s%s of the chance to win; best was %s, with %s%s.\n",
			chosen, about, percent(d.Best.Chance-d.Chosen.Chance), best, about, percent(d.Best.Chance))
	case d.Chosen.Value < d.Best.Value:
		fmt.Fprintf(s.out, "You %s. That gives up %s; best was %s.\n", chosen, loss(d.Best.Value-d.Chosen.Value), best)
	default:
		fmt.Fprintf(s.out, "You %s. Nothing is better.\n", chosen)
	}
	return nil
}
