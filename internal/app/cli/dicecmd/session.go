package dicecmd

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"example.com/bestmove/internal/base/atomicfile"
	"example.com/bestmove/internal/base/fault"
	"example.com/bestmove/internal/base/textfile"
	"example.com/bestmove/internal/dice"
	"example.com/bestmove/internal/dice/coach"
	"example.com/bestmove/yahtzee"
)

const sessionHelp = `What to type:
  11334        the dice that fell; after a keep, the new ones or all five
  33           keep these dice and reroll the rest; "none" rerolls all five
  full_house   score a box; the start of its name will do
  hint         show the best options
  best         take the best option
  undo         take back the last thing you typed
  card         draw the score card
  save FILE    save the game there, now and after every move
  quit         stop and review the game so far`

const (
	hintCount     = 5
	byteOrderMark = "\ufeff" // PowerShell puts one before piped text
)

// A session is a game at the prompt.
type session struct {
	game         *coach.Game
	solver       *yahtzee.Solver
	out          io.Writer
	path         string // where the game is saved, if anywhere
	rolls, hints bool
	seed         uint64
	reviewed     bool // since the last move
}

// run plays until the input ends or the player quits. A full card does not end it, as
// the last move may yet be taken back, or the game saved.
func (s *session) run(lines *bufio.Scanner) error {
	if err := s.store(); err != nil {
		return err
	}
	fmt.Fprintln(s.out, `Type "help" for what to type.`)
	drawCard(s.out, s.game.Now())
	for {
		if err := s.prompt(); err != nil {
			return err
		}
		var err error
		if lines.Scan() {
			err = s.obey(strings.TrimPrefix(lines.Text(), byteOrderMark))
		} else {
			err = cmp.Or(lines.Err(), io.EOF)
		}
		switch {
		case errors.Is(err, io.EOF):
			fmt.Fprintln(s.out)
			return errors.Join(s.review(), s.store())
		case errors.Is(err, fault.ErrInput):
			fmt.Fprintf(s.out, "Sorry: %v\n", err)
		case err != nil:
			return err
		}
	}
}

func (s *session) prompt() error {
	if now := s.game.Now(); now.RollDue() && s.rolls {
		if err := s.play(now.Throw(s.seed)); err != nil {
			return err
		}
	}
	switch now := s.game.Now(); {
	case now.Over():
		err := s.review()
		fmt.Fprint(s.out, "\nThe game is over. Type save FILE, undo or quit> ")
		return err
	case now.RollDue() && now.Dice == 0:
		fmt.Fprintf(s.out, "\nTurn %d. Roll five dice> ", now.TurnNumber())
	case now.RollDue():
		fmt.Fprintf(s.out, "\nTurn %d. Holding %s, roll %d more> ", now.TurnNumber(), now.Dice, dice.InRoll-now.Dice.Len())
	default:
		return s.promptDecision(now)
	}
	return nil
}

func (s *session) promptDecision(now coach.State) (err error) {
	rerolls := now.Turn().Rerolls
	fmt.Fprintf(s.out, "\nTurn %d. You have %s, with %s left.\n", now.TurnNumber(), now.Dice, textfile.Plural(rerolls, "reroll"))
	if joker := now.Rules.ExplainJoker(now.Card, now.Dice); joker != "" {
		fmt.Fprintln(s.out, joker)
	}
	if s.hints {
		err = s.hint()
	}
	if rerolls > 0 {
		fmt.Fprint(s.out, "Dice to keep, or a box> ")
	} else {
		fmt.Fprint(s.out, "Box> ")
	}
	return err
}

// obey returns io.EOF for "quit".
func (s *session) obey(line string) error {
	word, rest, _ := strings.Cut(strings.TrimSpace(line), " ")
	switch strings.ToLower(word) {
	case "":
	case "quit", "exit", "q":
		return io.EOF
	case "help", "?":
		fmt.Fprintln(s.out, sessionHelp)
	case "card":
		drawCard(s.out, s.game.Now())
	case "hint":
		return s.hint()
	case "best":
		return s.playBest()
	case "undo":
		return s.undo()
	case "save":
		return s.saveAs(strings.Trim(rest, ` "'`))
	default:
		move, err := s.game.Now().Understand(line)
		if err != nil {
			return err
		}
		return s.play(move)
	}
	return nil
}

func (s *session) options() ([]yahtzee.Option, error) {
	now := s.game.Now()
	if now.RollDue() || now.Over() {
		return nil, fault.Input("there is nothing to decide now")
	}
	advice, err := s.solver.Advise(now.Turn())
	return advice.Options, err
}

func (s *session) hint() error {
	options, err := s.options()
	if err == nil {
		printOptions(s.out, options[:min(len(options), hintCount)])
	}
	return err
}

func (s *session) playBest() error {
	options, err := s.options()
	if err != nil {
		return err
	}
	return s.play(s.game.Now().MoveOf(options[0]))
}

func (s *session) play(move coach.Move) error {
	before := s.game.Now()
	if err := s.game.Play(move); err != nil {
		return err
	}
	s.changed()
	if move.Kind == coach.Roll {
		return nil
	}
	decision, err := before.Judge(s.solver, move)
	if err != nil {
		return err
	}
	if decision.Chosen.Loss == 0 {
		fmt.Fprintf(s.out, "You %s. Nothing is better.\n", decision.Chosen)
	} else {
		fmt.Fprintf(s.out, "You %s. That gives up %s; best was %s.\n", decision.Chosen, loss(decision.Chosen), decision.Best)
	}
	if move.Kind == coach.Score {
		drawCard(s.out, s.game.Now())
	}
	return nil
}

// undo goes back past the program's own roll, which would only fall again.
func (s *session) undo() error {
	typed := 1
	if s.rolls && !s.game.Now().Over() {
		typed = 2
	}
	if s.game.Len() < typed {
		return fault.Input("there is nothing to take back")
	}
	var move coach.Move
	for range typed {
		move = s.game.Undo()
	}
	fmt.Fprintf(s.out, "Took back: %s\n", move)
	if move.Kind == coach.Score {
		drawCard(s.out, s.game.Now())
	}
	s.changed()
	return nil
}

// changed saves the game. A failure does not end it, or the moves would be lost for good.
func (s *session) changed() {
	s.reviewed = false
	if err := s.store(); err != nil {
		fmt.Fprintf(s.out, "Warning: %v. Type save FILE to save elsewhere.\n", err)
	}
}

func (s *session) saveAs(path string) error {
	if path == "" {
		return fault.Input(`name a file, as in "save game.txt"`)
	}
	if _, err := os.Lstat(path); err == nil && path != s.path {
		return fault.Input("%s exists already; choose another name", textfile.Quote(path))
	}
	if err := atomicfile.Write(path, s.game.Record()); err != nil {
		return fault.Input("%w", err)
	}
	s.path = path
	fmt.Fprintf(s.out, "Saved in %s.\n", textfile.Quote(path))
	return nil
}

func (s *session) store() error {
	if s.path == "" {
		return nil
	}
	return atomicfile.Write(s.path, s.game.Record())
}

func (s *session) review() error {
	if s.reviewed || s.game.Len() == 0 {
		return nil
	}
	review, err := s.game.Review(s.solver)
	if err == nil {
		printReview(s.out, review)
	}
	s.reviewed = true
	return err
}
