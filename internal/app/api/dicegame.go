package api

import (
	"cmp"
	"context"
	"strings"

	"example.com/bestmove/internal/base/fault"
	"example.com/bestmove/internal/base/textfile"
	"example.com/bestmove/internal/dice"
	"example.com/bestmove/internal/dice/coach"
	"example.com/bestmove/solve"
	"example.com/bestmove/yahtzee"
)

// A diceGame is all that a client need hold. Its moves are the lines of a saved game.
type diceGame struct {
	Rules   yahtzee.Rules `json:"rules"`
	Players []string      `json:"players"`
	Moves   []string      `json:"moves"`
}

func (d diceGame) replay() (*coach.Game, error) {
	rules, err := dice.ParseRules(string(cmp.Or(d.Rules, yahtzee.Forced)))
	if err != nil {
		return nil, err
	}
	game, err := coach.NewGame(rules, d.Players...)
	if err != nil {
		return nil, err
	}
	for i, text := range d.Moves {
		move, err := game.Now().Parse(text)
		if err == nil {
			err = game.Play(move)
		}
		if err != nil {
			return nil, fault.Input("move %d: %w", i+1, err)
		}
	}
	return game, nil
}

type diceGameRequest struct {
	diceGame
	File *solve.File `json:"file"` // a saved game, in place of the other
	Play string      `json:"play"`
	Seed uint64      `json:"seed"`
}

func (*Service) diceGame(_ *call, request diceGameRequest) (any, error) {
	game, err := request.replay()
	if file := request.File; file != nil {
		game, err = coach.Read(textfile.File{Name: cmp.Or(file.Name, "file"), Data: file.Data})
	}
	if err == nil {
		err = request.play(game)
	}
	if err != nil {
		return nil, err
	}
	return viewOfDice(game), nil
}

// play takes a move, "undo", or "throw" with any dice that have fallen already.
func (r diceGameRequest) play(game *coach.Game) error {
	switch word, rest, _ := strings.Cut(r.Play, " "); word {
	case "":
		return nil
	case "undo":
		_, err := game.Undo(false)
		return err
	case "throw":
		fallen, err := dice.Parse(rest)
		if err != nil {
			return err
		}
		return game.Throw(r.Seed, fallen)
	}
	move, err := game.Now().Parse(r.Play)
	if err != nil {
		return err
	}
	return game.PlayLoosely(move)
}

// A diceView is a game, and all that follows from it.
type diceView struct {
	diceGame
	Record    string     `json:"record"` // the saved game
	Boxes     []boxView  `json:"boxes"`  // as they stand on a printed card
	BonusAt   int        `json:"bonus_at"`
	HasJoker  bool       `json:"has_joker"`
	Cards     []cardView `json:"cards"`
	Seat      int        `json:"seat"`
	Dice      string     `json:"dice"`
	Rerolls   int        `json:"rerolls"`
	Held      string     `json:"held"`
	RollDue   bool       `json:"roll_due"`
	Over      bool       `json:"over"`
	Winners   []string   `json:"winners,omitempty"`
	LastEntry *entryView `json:"last_entry,omitempty"`
}

type boxView struct {
	Box   string `json:"box"`
	Name  string `json:"name"`
	Upper bool   `json:"upper"`
}

type cardView struct {
	Name           string         `json:"name"`
	Engine         bool           `json:"engine"`
	Points         map[string]int `json:"points"` // of the filled boxes
	Upper          int            `json:"upper"`
	UpperBonus     int            `json:"upper_bonus"`
	YahtzeeBonuses int            `json:"yahtzee_bonuses"`
	Total          int            `json:"total"`
}

type entryView struct {
	Seat int    `json:"seat"`
	Box  string `json:"box"`
}

func viewOfDice(game *coach.Game) diceView {
	now := game.Now()
	view := diceView{
		diceGame: diceGame{yahtzee.Rules(now.Rules.String()), now.Names(), []string{}},
		Record:   string(game.Record()), BonusAt: dice.BonusAt, HasJoker: now.Rules.HasJoker(),
		Seat: now.Seat, Dice: now.Dice.String(), Rerolls: now.Rerolls, Held: now.Held.String(),
		RollDue: now.RollDue(), Over: now.Over(), Winners: now.Winners(),
	}
	for _, move := range game.Moves() {
		view.Moves = append(view.Moves, move.String())
	}
	for _, box := range now.Rules.Printed() {
		view.Boxes = append(view.Boxes, boxView{box.String(), now.Rules.Name(box), dice.UpperSection.Has(box)})
	}
	for _, card := range now.Cards() {
		points := map[string]int{}
		for box := range (now.Rules.Boxes() &^ card.Open).All() {
			points[box.String()] = card.Points[box]
		}
		view.Cards = append(view.Cards,
			cardView{card.Name, card.IsEngine(), points, card.Upper(), now.Rules.UpperBonusFor(card.Upper()), card.Bonuses(), card.Total()})
	}
	if seat, box, found := game.LastEntry(); found {
		view.LastEntry = &entryView{seat, box.String()}
	}
	return view
}

// withDice runs work that needs a game and its solver.
func (s *Service) withDice(c *call, asked diceGame, work func(context.Context, *coach.Game, *yahtzee.Solver) (any, error)) (any, error) {
	game, err := asked.replay()
	if err != nil {
		return nil, err
	}
	solver, err := s.solvers.load(c.ctx, yahtzee.Rules(game.Now().Rules.String()))
	if err != nil {
		return nil, err
	}
	return s.runs.run(c.ctx, func(ctx context.Context) (any, error) { return work(ctx, game, solver) })
}

type hintRequest struct {
	diceGame
	Target int `json:"target"`
}

type searching struct {
	Partial bool    `json:"partial"`
	Done    float64 `json:"done"`
}

func (s *Service) diceHint(c *call, request hintRequest) (any, error) {
	const step = 0.02
	told := 0.0
	return s.withDice(c, request.diceGame, func(ctx context.Context, game *coach.Game, solver *yahtzee.Solver) (any, error) {
		return game.Now().Advise(ctx, solver, request.Target, func(done float64) {
			if c.Progress != nil && done >= told+step {
				c.Progress(searching{true, done})
				told = done
			}
		})
	})
}

type diceReview struct {
	Players []coach.Review `json:"players"`
	*yahtzee.Standings
}

func (s *Service) diceReview(c *call, request diceGame) (any, error) {
	return s.withDice(c, request, func(ctx context.Context, game *coach.Game, solver *yahtzee.Solver) (any, error) {
		reviews, err := game.Review(ctx, solver)
		if err != nil || len(reviews) == 1 {
			return diceReview{Players: reviews}, err
		}
		standings, err := solver.Standings(ctx, game.Now().Players())
		return diceReview{reviews, &standings}, err
	})
}
