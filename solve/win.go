package solve

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"example.com/bestmove/internal/base/fault"
	"example.com/bestmove/internal/word/eval"
	"example.com/bestmove/internal/word/game"
	"example.com/bestmove/internal/word/strategy"
)

const (
	maxPlies       = 100
	defaultWinTime = 10 * time.Second
	maxScore       = 1 << 48 // as in a record
	// How many actions are raced, and how many of them may keep the same tiles.
	mostRaced, mostPerLeave = 1000, 50
)

// WinOptions steer [Position.Win]. A field left at zero takes its default, and those that
// [Options] has too mean the same.
type WinOptions struct {
	Solutions  int    `json:"solutions,omitempty"`
	Iterations int    `json:"iterations,omitempty"`
	Seed       uint64 `json:"seed,omitempty"`
	Threads    int    `json:"threads,omitempty"`
	Exhaustive bool   `json:"exhaustive,omitempty"`
	// Plies is how many turns are played out after ours; 2 by default, or 4 for a long Think, and at most 100.
	Plies int `json:"plies,omitempty"`
	// Only names the actions to compare, like "8D PApER", "exchange QUV" (also "-QUV") or "pass".
	Only []string `json:"only,omitempty"`
	// NoInference deals the opponent's unknown tiles evenly, whatever the last turn tells of them.
	NoInference bool `json:"no_inference,omitempty"`
	// Time cuts off the search of an endgame, or of a position with up to six tiles in the bag; 10 seconds by default.
	Time time.Duration `json:"-"`
	// Think, if set, is how long to search at any stage of the game, in place of Iterations and Time.
	// Only a proof ends the search sooner. The result then depends on the machine.
	Think time.Duration `json:"-"`
	// Progress, if set, is given the standings as they change, one call at a time.
	// At the start of a slow run they may have no BestMove yet.
	Progress func(WinResult) `json:"-"`
}

// A Prospect is how the game is expected to end after an action.
type Prospect struct {
	Action
	// Win is the chance of winning, from 0 to 1, with a tie as half a win.
	Win float64 `json:"win"`
	// Spread is our final score less the opponent's, on average.
	Spread float64 `json:"spread"`
	// Value is Win, plus 0.01 for each average turn's score in Spread, and Error its standard error.
	// It ranks the actions, but in a pre-endgame Win alone does.
	Value float64 `json:"value"`
	Error float64 `json:"error"`
	// Opponent is the mean score of the reply.
	Opponent float64 `json:"opponent"`
	// Iterations is 0 in an endgame. Line is then both players' actions to the end, this one first.
	Iterations int      `json:"iterations"`
	Line       []Action `json:"line,omitempty"`
	// Proven says that Win is exact: the bag is empty after the action, and every draw was played out perfectly.
	Proven bool `json:"proven"`
	// Draws is all that a play which empties the bag may draw.
	Draws []Draw `json:"draws,omitempty"`
}

// A Draw is tiles that the bag may hold, with the Chance of that. Win is 1, 0.5 or 0.
type Draw struct {
	Tiles  string  `json:"tiles"`
	Chance float64 `json:"chance"`
	Win    float64 `json:"win"`
}

// A WinResult is the answer of [Position.Win]. The fields that [Result] has too mean the same.
type WinResult struct {
	HighestScore []Move     `json:"highest_score"`
	BestMove     []Prospect `json:"best_move"`
	// LegalMoves counts plays, and not exchanges or the pass.
	LegalMoves int     `json:"legal_moves"`
	Playouts   int64   `json:"playouts"`
	Seconds    float64 `json:"seconds"`
	Partial    bool    `json:"partial"`
	Done       float64 `json:"done"`
	// Endgame says that the bag is empty, so that the figures come from a search; Proven, that they are exact.
	Endgame bool `json:"endgame"`
	Proven  bool `json:"proven"`
	// PreEndgame says that the bag holds so few tiles that Win comes from a search of its draws;
	// Finished, that no other play which empties the bag does better than those listed.
	PreEndgame bool `json:"pre_endgame"`
	Finished   bool `json:"finished"`
	// Inference says in words what the opponent probably kept, if the position has a last turn that tells.
	Inference string `json:"inference,omitempty"`
	// Notes tells how the leave values fall short, if they do.
	Notes []Note `json:"notes"`

	WordList WordList `json:"word_list"`
}

// Win ranks plays, exchanges and the pass by the chance of winning from the position's scores. Each is
// played out with both sides choosing by score plus leave; of over 1000, only the likeliest are, unless
// Exhaustive is set. The opponent holds the tiles that are known, and those that the last turn suggests.
// With up to six tiles in the bag each draw is searched, and with none the endgame is solved.
//
// If ctx is cancelled, Win returns the standings so far, marked Partial, and no error.
func (p *Position) Win(ctx context.Context, options WinOptions) (WinResult, error) {
	began := time.Now()
	settings, err := options.forStrategy()
	if err != nil {
		return WinResult{}, err
	}
	if err := p.checkContest(); err != nil {
		return WinResult{}, err
	}
	e, notes, release, err := p.game.evaluator(ctx, p.rules)
	if err != nil {
		return WinResult{}, err
	}
	defer release()
	candidates, err := e.Candidates(ctx, &p.view)
	if errors.Is(err, ctx.Err()) && err != nil {
		return WinResult{HighestScore: []Move{}, BestMove: []Prospect{}, Partial: true, Notes: notes}, nil
	}
	if err != nil {
		return WinResult{}, err
	}
	fixed := p.listPlays(candidates, settings.Solutions)
	fixed.Notes = notes
	if len(options.Only) > 0 {
		if candidates, err = p.parseCandidates(e, options.Only); err != nil {
			return WinResult{}, err
		}
		settings.Solutions, settings.Exhaustive = len(candidates), true
	} else if !options.Exhaustive {
		candidates = strategy.Shortlist(&p.view, candidates, max(mostRaced, settings.Solutions), max(mostPerLeave, settings.Solutions))
	}

	report := func(standings strategy.Result) WinResult {
		result := p.withStandings(fixed, standings)
		result.Seconds = rounded(time.Since(began).Seconds())
		return result
	}
	if options.Progress != nil {
		settings.Progress = func(standings strategy.Result) { options.Progress(report(standings)) }
	}
	if options.Think > 0 {
		settings.Think = max(options.Think-time.Since(began), 1)
	}
	standings, err := strategy.Rank(ctx, e, &p.view, candidates, settings)
	if err != nil {
		return WinResult{}, err
	}
	return report(standings), nil
}

// parseCandidates reads actions, holds them to the rules and leaves out repeats.
func (p *Position) parseCandidates(e *eval.Evaluator, texts []string) (candidates []eval.Candidate, err error) {
	player := e.Holder(&p.view)
	for _, text := range texts {
		action, err := p.parseAction(text)
		if err != nil {
			return nil, err
		}
		if c := player.Weigh(action); !slices.Contains(candidates, c) {
			candidates = append(candidates, c)
		}
	}
	return candidates, nil
}

// checkContest fails unless the position can be played to win.
func (p *Position) checkContest() error {
	if players := len(p.at.Seats); players != 2 {
		return fault.Input("advice to win is for two players, and this game has %d players", players)
	}
	if scores := p.view.Scores; min(scores[0], scores[1]) < -maxScore || max(scores[0], scores[1]) > maxScore {
		return fault.Input("the scores %d and %d are too large", scores[0], scores[1])
	}
	if err := p.view.CheckKnown(); err != nil {
		return fault.Input("%w", err)
	}
	return nil
}

func checkTime(limit time.Duration) error {
	if limit < 0 {
		return fault.Input("the time cannot be %v", limit)
	}
	return nil
}

func (o WinOptions) forStrategy() (strategy.Options, error) {
	shared, err := Options{Solutions: o.Solutions, Iterations: o.Iterations, Threads: o.Threads}.forSim()
	switch err = cmp.Or(err, checkTime(o.Time), checkTime(o.Think)); {
	case err != nil:
		return strategy.Options{}, err
	case o.Plies < 0 || o.Plies > maxPlies:
		return strategy.Options{}, fault.Input("plies must be from 1 to %d, not %d", maxPlies, o.Plies)
	}
	return strategy.Options{
		Solutions: shared.Solutions, Iterations: shared.Iterations, Threads: shared.Threads, Seed: o.Seed, Exhaustive: o.Exhaustive,
		Plies: o.Plies, NoInference: o.NoInference, Time: cmp.Or(o.Time, defaultWinTime),
	}, nil
}

// evaluator is calibrated, and ready until release is called.
func (g *Game) evaluator(ctx context.Context, rules *game.Rules) (e *eval.Evaluator, notes []Note, release func(), err error) {
	e, note, release, err := g.parts.Evaluator(rules)
	if err != nil {
		return nil, nil, nil, err
	}
	notes = []Note{}
	if note != "" {
		notes = appendNotes(notes, false, note)
	}
	_ = e.Calibrate(ctx) // once cancelled, the caller's own work stops at once too
	return e, notes, release, nil
}

// listPlays fills in the part of a result that needs no playouts.
func (p *Position) listPlays(turns []eval.Candidate, limit int) WinResult {
	var plays []game.Move
	for i := range turns {
		if !turns[i].Move.IsPass() {
			plays = append(plays, turns[i].Move)
		}
	}
	slices.SortFunc(plays, game.CompareMoves)
	result := WinResult{HighestScore: []Move{}, LegalMoves: len(plays), WordList: p.game.WordList()}
	for _, move := range plays[:min(len(plays), limit)] {
		result.HighestScore = append(result.HighestScore, p.describe(move))
	}
	return result
}

func (p *Position) withStandings(result WinResult, standings strategy.Result) WinResult {
	result.Playouts, result.Partial, result.Done = standings.Playouts, standings.Partial, rounded(standings.Done)
	result.Endgame, result.Proven, result.BestMove = standings.Endgame, standings.Proven, []Prospect{}
	result.PreEndgame, result.Finished, result.Inference = standings.PreEndgame, standings.Finished, standings.Inference
	for _, estimate := range standings.Best {
		result.BestMove = append(result.BestMove, p.prospect(estimate))
	}
	return result
}

func (p *Position) prospect(e strategy.Estimate) Prospect {
	prospect := Prospect{
		Action: describeAction(&p.view, e.Action), Win: rounded(e.Chance), Spread: rounded(e.Spread),
		Value: rounded(e.Value), Error: rounded(e.Error), Opponent: rounded(e.Reply), Iterations: e.Iterations, Line: p.actions(e.Line), Proven: e.Proven,
	}
	for _, draw := range e.Draws {
		prospect.Draws = append(prospect.Draws, Draw{spell(p.rules, draw.Tiles), rounded(draw.Weight), draw.Result})
	}
	return prospect
}
