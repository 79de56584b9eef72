package solve

import (
	"cmp"
	"context"
	"time"

	"example.com/bestmove/internal/base/fault"
	"example.com/bestmove/internal/word/game"
	"example.com/bestmove/internal/word/search/endgame"
)

const maxTableMB = 1 << 20

// EndgameOptions steer [Position.Endgame]. A field left at zero takes its default.
type EndgameOptions struct {
	// Solutions is how many first moves to report, each with its line; 1 by default.
	Solutions int `json:"solutions,omitempty"`
	// Only names the first moves to compare, like "8D PApER" or "pass". Each is reported.
	Only []string `json:"only,omitempty"`
	// Threads is how many cores to use; all of them by default.
	Threads int `json:"threads,omitempty"`
	// TableMB is the most memory, in megabytes, for the table of positions; 256 by default.
	TableMB int `json:"table_mb,omitempty"`
	// Time cuts the search off. By default it goes on until the result is proven, which may take hours.
	Time time.Duration `json:"-"`
	// Progress, if set, is given the best lines so far after each round of the search, one call at a time.
	Progress func(EndgameResult) `json:"-"`
}

// A Line is a way to end the game.
type Line struct {
	// Actions is the turns of both players, ours first.
	Actions []Action `json:"actions"`
	// Racks is what the tiles left at the end add to our spread.
	Racks int64 `json:"racks"`
	// Gain is our points less the opponent's in the line, Racks included. Spread adds the scores before it.
	Gain   int64 `json:"gain"`
	Spread int64 `json:"spread"`
}

// An EndgameResult is the answer of [Position.Endgame].
type EndgameResult struct {
	// Lines is best first and never empty. Each begins with another action.
	Lines []Line `json:"lines"`
	// OpponentRack is the tiles that are neither on the board nor on our rack.
	OpponentRack string `json:"opponent_rack"`
	// Proven says that neither player can do better. The lines are then the same for any Threads and TableMB.
	Proven bool `json:"proven"`
	// Partial says that the search is still running, or was cancelled.
	Partial bool `json:"partial"`
	// Positions counts those searched.
	Positions int64   `json:"positions"`
	Seconds   float64 `json:"seconds"`

	WordList WordList `json:"word_list"`
}

// IsEndgame reports whether the bag is empty and both players have tiles.
func (p *Position) IsEndgame() bool {
	return p.view.Bag == 0 && min(p.view.Held[0], p.view.Held[1]) > 0
}

// Endgame finds the line with the best final spread when the bag is empty, so that the opponent's
// rack is known. The game ends as [Rules.Ending] says.
//
// If ctx is cancelled, Endgame returns the best lines so far, marked Partial, and no error.
func (p *Position) Endgame(ctx context.Context, options EndgameOptions) (EndgameResult, error) {
	began := time.Now()
	settings, err := p.endgameSettings(options)
	if err != nil {
		return EndgameResult{}, err
	}
	if bag := p.view.Bag; bag > 0 {
		return EndgameResult{}, fault.Input("this is not an endgame: the bag still holds %d of the %d unseen tiles, so the opponent's rack is not known", bag, len(p.view.Unseen))
	}
	words, release, err := p.game.parts.Lexicon()
	if err != nil {
		return EndgameResult{}, err
	}
	defer release()

	report := func(found endgame.Result, partial bool) EndgameResult {
		result := EndgameResult{OpponentRack: spell(p.rules, p.view.Opponent()), Proven: found.Proven, Partial: partial, Positions: found.Nodes}
		result.WordList = p.game.WordList()
		for _, line := range found.Lines {
			result.Lines = append(result.Lines, Line{p.actions(line.Moves), line.Racks, line.Spread, p.view.Spread() + line.Spread})
		}
		result.Seconds = rounded(time.Since(began).Seconds())
		return result
	}
	if options.Progress != nil {
		settings.Progress = func(found endgame.Result) { options.Progress(report(found, true)) }
	}
	found, err := endgame.Solve(ctx, words, &p.view, settings)
	if err != nil {
		return EndgameResult{}, err
	}
	return report(found, !found.Proven && ctx.Err() != nil), nil
}

func (p *Position) endgameSettings(o EndgameOptions) (endgame.Options, error) {
	shared, err := Options{Solutions: o.Solutions, Threads: o.Threads}.forSim()
	if err = cmp.Or(err, checkTime(o.Time), p.checkContest()); err != nil {
		return endgame.Options{}, err
	}
	if o.TableMB < 0 || o.TableMB > maxTableMB {
		return endgame.Options{}, fault.Input("the table must have from 1 to %d MB, not %d", maxTableMB, o.TableMB)
	}
	settings := endgame.Options{Lines: cmp.Or(len(o.Only), o.Solutions), Threads: shared.Threads, TableBytes: int64(o.TableMB) << 20, Time: o.Time}
	for _, text := range o.Only {
		action, err := p.parseAction(text)
		if err != nil {
			return endgame.Options{}, err
		}
		settings.Only = append(settings.Only, action.Move)
	}
	return settings, nil
}

// actions describes the turns of both players in an endgame, ours first.
func (p *Position) actions(line []game.Move) (actions []Action) {
	if len(line) == 0 {
		return nil
	}
	state := p.view.Deal(p.view.Opponent(), nil, nil)
	for _, move := range line {
		actions = append(actions, describeAction(new(state.View()), game.Action{Move: move}))
		state = state.After(game.Action{Move: move})
	}
	return actions
}
