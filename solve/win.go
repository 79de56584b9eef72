package solve

import (
	"cmp"
	"context"
	"slices"
	"time"

	"example.com/bestmove/internal/base/fault"
	"example.com/bestmove/internal/word/eval/leave"
	"example.com/bestmove/internal/word/game"
	"example.com/bestmove/internal/word/search/rollout"
)

const (
	defaultPlies   = 2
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
	// Plies is how many turns are played out after ours; 2 by default, and at most 100.
	Plies int `json:"plies,omitempty"`
	// Only names the actions to compare, like "8D PApER", "exchange QUV" (also "-QUV") or "pass".
	Only []string `json:"only,omitempty"`
	// Time cuts off the search of an endgame; 10 seconds by default.
	Time time.Duration `json:"-"`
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
	// Value ranks the actions. It is Win, plus 0.01 for each average turn's score in Spread. Error is its standard error.
	Value float64 `json:"value"`
	Error float64 `json:"error"`
	// Opponent is the mean score of the reply.
	Opponent float64 `json:"opponent"`
	// Iterations is 0 in an endgame. Line is then both players' actions to the end, this one first.
	Iterations int      `json:"iterations"`
	Line       []Action `json:"line,omitempty"`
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
	// Notes tells how the leave values fall short, if they do.
	Notes []Note `json:"notes"`
}

// Win ranks plays, exchanges and the pass by the chance of winning from the position's scores. Each is
// played out with both sides choosing by score plus leave; of over 1000, only the likeliest are, unless
// Exhaustive is set. With an empty bag the endgame is solved instead.
//
// If ctx is cancelled, Win returns the standings so far, marked Partial, and no error.
func (p *Position) Win(ctx context.Context, options WinOptions) (WinResult, error) {
	began := time.Now()
	settings, err := options.forJudge()
	if err != nil {
		return WinResult{}, err
	}
	if err := p.checkScores(); err != nil {
		return WinResult{}, err
	}
	judge, notes, release, err := p.game.judge(ctx, p.rules)
	if err != nil {
		return WinResult{}, err
	}
	defer release()
	candidates, err := judge.Candidates(p.forJudge())
	if err != nil {
		return WinResult{}, err
	}
	fixed := p.listPlays(candidates, settings.Solutions)
	fixed.Notes = notes
	if len(options.Only) > 0 {
		if candidates, err = p.parseTurns(judge, options.Only); err != nil {
			return WinResult{}, err
		}
		settings.Solutions, settings.Exhaustive = len(candidates), true
	} else if !options.Exhaustive {
		candidates = judge.Shortlist(p.forJudge(), candidates, max(mostRaced, settings.Solutions), max(mostPerLeave, settings.Solutions))
	}

	report := func(standings rollout.Result) WinResult {
		result := p.withStandings(fixed, standings)
		result.Seconds = rounded(time.Since(began).Seconds())
		return result
	}
	if options.Progress != nil {
		settings.Progress = func(standings rollout.Result) { options.Progress(report(standings)) }
	}
	standings, err := judge.Rank(ctx, p.forJudge(), candidates, settings)
	if err != nil {
		return WinResult{}, err
	}
	return report(standings), nil
}

func (p *Position) checkScores() error {
	if min(p.scores[0], p.scores[1]) < -maxScore || max(p.scores[0], p.scores[1]) > maxScore {
		return fault.Input("the scores %d and %d are too large", p.scores[0], p.scores[1])
	}
	return nil
}

func checkTime(limit time.Duration) error {
	if limit < 0 {
		return fault.Input("the time cannot be %v", limit)
	}
	return nil
}

func (o WinOptions) forJudge() (rollout.Options, error) {
	shared, err := Options{Solutions: o.Solutions, Iterations: o.Iterations, Threads: o.Threads}.forSim()
	switch err = cmp.Or(err, checkTime(o.Time)); {
	case err != nil:
		return rollout.Options{}, err
	case o.Plies < 0 || o.Plies > maxPlies:
		return rollout.Options{}, fault.Input("plies must be from 1 to %d, not %d", maxPlies, o.Plies)
	}
	return rollout.Options{
		Solutions: shared.Solutions, Iterations: shared.Iterations, Threads: shared.Threads, Seed: o.Seed, Exhaustive: o.Exhaustive,
		Plies: cmp.Or(o.Plies, defaultPlies), EndgameTime: cmp.Or(o.Time, defaultWinTime),
	}, nil
}

// judge is ready to weigh turns until release is called.
func (g *Game) judge(ctx context.Context, rules *game.Rules) (judge *rollout.Judge, notes []Note, release func(), err error) {
	words, release, err := g.parts().Lexicon()
	if err != nil {
		return nil, nil, nil, err
	}
	leaves, note, err := g.parts().Leaves(rules, words)
	if err != nil {
		release()
		return nil, nil, nil, err
	}
	notes = []Note{}
	if note != "" {
		notes = appendNotes(notes, false, note)
	}
	judge, _ = rollout.NewJudge(ctx, rules, words, leaves) // once cancelled, the caller's own work stops at once too
	return judge, notes, release, nil
}

func (p *Position) forJudge() rollout.Position {
	unseen, _ := p.rules.Unseen(p.board, p.rack)
	return rollout.Position{Board: p.board, Rack: p.rack, Unseen: unseen, Spread: p.scores[0] - p.scores[1], Scoreless: p.scoreless}
}

// listPlays fills in the part of a result that needs no playouts.
func (p *Position) listPlays(turns []leave.Turn, limit int) WinResult {
	var plays []game.Move
	for i := range turns {
		if !turns[i].Move.IsPass() {
			plays = append(plays, turns[i].Move)
		}
	}
	slices.SortFunc(plays, game.CompareMoves)
	result := WinResult{HighestScore: []Move{}, LegalMoves: len(plays)}
	for _, move := range plays[:min(len(plays), limit)] {
		result.HighestScore = append(result.HighestScore, p.describe(move))
	}
	return result
}

func (p *Position) withStandings(result WinResult, standings rollout.Result) WinResult {
	result.Playouts, result.Partial, result.Done = standings.Playouts, standings.Partial, rounded(standings.Done)
	result.Endgame, result.Proven, result.BestMove = standings.Endgame, standings.Proven, []Prospect{}
	for _, estimate := range standings.Best {
		result.BestMove = append(result.BestMove, p.prospect(estimate))
	}
	return result
}

func (p *Position) prospect(e rollout.Estimate) Prospect {
	return Prospect{
		Action: p.action(e.Turn.Move, e.Turn.Exchanged), Win: rounded(e.Chance), Spread: rounded(e.Spread),
		Value: rounded(e.Value), Error: rounded(e.Error), Opponent: rounded(e.Reply), Iterations: e.Iterations, Line: p.actions(e.Line),
	}
}
