package dicecmd

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"example.com/bestmove/internal/base/fault"
	"example.com/bestmove/internal/base/textfile"
	"example.com/bestmove/internal/dice/coach"
	"example.com/bestmove/yahtzee"
)

const sessionHelp = `What to type:
  11334        the dice that fell; after a keep, the new ones or all five
  33           keep these dice and reroll the rest; "none" rerolls all five
  full house   score a box; the start of its name will do
  sixes 18     write points in a box without the dice, or correct them
  erase sixes  open a box again
  bonuses 1    say how many Yahtzee bonuses the card has
               (end any of these three with "for NAME" for another's card)
  hint         show the best options
  best         take the best option
  undo         take back the last thing you typed
  card         draw the score card
  save FILE    save the game there, now and after every move
  quit         stop and review the game so far`

const hintCount = 5

// A session is a game at the prompt.
type session struct {
	game         *coach.Game
	solver       *yahtzee.Solver
	out          io.Writer
	words        words
	file         gameFile
	rolls, hints bool
	seed         uint64
	reviewed     bool // since the last move
	cardsChanged bool // since they were last drawn
}

// run plays until the input ends or the player quits. Full cards do not end it, as
// the last move may yet be taken back, or the game saved.
func (s *session) run(ctx context.Context, lines *bufio.Scanner) error {
	if err := s.file.save(s.game); err != nil {
		return err
	}
	fmt.Fprintln(s.out, `Type "help" for what to type.`)
	s.cardsChanged = true
	for {
		if err := s.prompt(ctx); err != nil {
			return err
		}
		var err error
		if more := lines.Scan(); more && ctx.Err() == nil {
			err = s.obey(ctx, lines.Text())
		} else {
			err = cmp.Or(ctx.Err(), lines.Err(), io.EOF)
		}
		switch {
		case errors.Is(err, io.EOF):
			fmt.Fprintln(s.out)
			return errors.Join(s.review(ctx), s.file.save(s.game))
		case errors.Is(err, bufio.ErrTooLong):
			return fault.At(inputName, 0, "a line is far longer than any move")
		case errors.Is(err, fault.ErrInput):
			fmt.Fprintf(s.out, "Sorry: %s\n", textfile.Printable(err.Error()))
		case err != nil:
			fmt.Fprintln(s.out)
			return err
		}
	}
}

// obey returns io.EOF for "quit".
func (s *session) obey(ctx context.Context, line string) error {
	word, rest, _ := strings.Cut(strings.TrimSpace(line), " ")
	switch strings.ToLower(word) {
	case "":
	case "quit", "exit", "q":
		return io.EOF
	case "help", "?":
		fmt.Fprintln(s.out, sessionHelp)
	case "card":
		return s.drawCards(ctx)
	case "hint":
		return s.hint(ctx)
	case "best":
		return s.playBest(ctx)
	case "undo":
		return s.undo()
	case "save":
		return s.saveAs(strings.Trim(rest, ` "'`))
	default:
		move, err := s.game.Now().Understand(line)
		if err != nil {
			return err
		}
		return s.play(ctx, move)
	}
	return nil
}

func (s *session) drawCards(ctx context.Context) error {
	s.cardsChanged = false
	return drawCards(ctx, s.out, s.solver, s.game.Now())
}

func (s *session) advice(ctx context.Context) (yahtzee.Advice, error) {
	if s.game.Now().RollDue() {
		return yahtzee.Advice{}, fault.Input("there is nothing to decide now")
	}
	return s.game.Now().Advise(ctx, s.solver, 0, nil)
}

func (s *session) hint(ctx context.Context) error {
	advice, err := s.advice(ctx)
	if err == nil {
		printOptions(s.out, s.words, advice.Options[:min(len(advice.Options), hintCount)], advice.Estimated)
	}
	return err
}

func (s *session) playBest(ctx context.Context) error {
	advice, err := s.advice(ctx)
	if err != nil {
		return err
	}
	return s.play(ctx, s.game.Now().MoveOf(advice.Options[0]))
}

func (s *session) play(ctx context.Context, move coach.Move) error {
	before := s.game.Now()
	if err := s.game.Play(move); err != nil {
		return err
	}
	s.changed(before)
	if move = s.game.Moves()[len(s.game.Moves())-1]; move.Kind == coach.Keep || move.Kind == coach.Score {
		return s.judge(ctx, before, move)
	}
	return nil
}

func (s *session) undo() error {
	before := s.game.Now()
	move, err := s.game.Undo(s.rolls)
	if err == nil {
		fmt.Fprintf(s.out, "Took back: %s\n", strings.Replace(move.String(), move.Box.String(), before.Rules.Name(move.Box), 1))
		s.changed(before)
	}
	return err
}

// changed saves the game. A failure does not end it, or the moves would be lost for good.
func (s *session) changed(before coach.State) {
	s.reviewed = false
	s.cardsChanged = s.cardsChanged || !slices.Equal(before.Cards(), s.game.Now().Cards())
	if err := s.file.save(s.game); err != nil {
		fmt.Fprintf(s.out, "Warning: %s. Type save FILE to save elsewhere.\n", textfile.Printable(err.Error()))
	}
}

func (s *session) saveAs(path string) error {
	if path == "" {
		return fault.Input(`name a file, as in "save game.txt"`)
	}
	if err := s.file.saveAs(path, s.game); err != nil {
		return fault.Input("%w", err)
	}
	fmt.Fprintf(s.out, "Saved in %s.\n", textfile.Quote(path))
	return nil
}

func (s *session) review(ctx context.Context) error {
	if s.reviewed || len(s.game.Moves()) == 0 {
		return nil
	}
	reviews, err := s.game.Review(ctx, s.solver)
	printReviews(s.out, s.words, reviews)
	s.reviewed = true
	return err
}
