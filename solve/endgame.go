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
}

// IsEndgame reports whether the bag is empty and both players have tiles.
func (p *Position) IsEndgame() bool {
	unseen, _ := p.rules.Unseen(p.board, p.rack)
	return p.rack.Len() > 0 && len(unseen) > 0 && len(unseen) <= p.rules.RackSize
}

// Endgame finds the line with the best final spread when the bag is empty, so that the opponent's
// rack is known. Going out earns twice the other rack. Six passes in a row end the game too, and
// each player then loses the value of their own rack.
//
// If ctx is cancelled, Endgame returns the best lines so far, marked Partial, and no error.
func (p *Position) Endgame(ctx context.Context, options EndgameOptions) (EndgameResult, error) {
	began := time.Now()
	settings, err := p.endgameSettings(options)
	if err != nil {
		return EndgameResult{}, err
	}
	theirs, err := p.lastRack()
	if err != nil {
		return EndgameResult{}, err
	}
	words, release, err := p.game.parts().Lexicon()
	if err != nil {
		return EndgameResult{}, err
	}
	defer release()

	report := func(found endgame.Result, partial bool) EndgameResult {
		result := EndgameResult{OpponentRack: p.spell(theirs), Proven: found.Proven, Partial: partial, Positions: found.Nodes}
		for _, line := range found.Lines {
			result.Lines = append(result.Lines, Line{p.actions(line.Moves), line.Racks, line.Spread, p.scores[0] - p.scores[1] + line.Spread})
		}
		result.Seconds = rounded(time.Since(began).Seconds())
		return result
	}
	if options.Progress != nil {
		settings.Progress = func(found endgame.Result) { options.Progress(report(found, true)) }
	}
	problem := endgame.Problem{Rules: p.rules, Lexicon: words, Board: p.board, Ours: p.rack, Theirs: theirs, Scoreless: p.scoreless}
	found, err := endgame.Solve(ctx, problem, settings)
	if err != nil {
		return EndgameResult{}, err
	}
	return report(found, !found.Proven && ctx.Err() != nil), nil
}

func (p *Position) endgameSettings(o EndgameOptions) (endgame.Options, error) {
	shared, err := Options{Solutions: o.Solutions, Threads: o.Threads}.forSim()
	if err = cmp.Or(err, checkTime(o.Time), p.checkScores()); err != nil {
		return endgame.Options{}, err
	}
	if o.TableMB < 0 || o.TableMB > maxTableMB {
		return endgame.Options{}, fault.Input("the table must have from 1 to %d MB, not %d", maxTableMB, o.TableMB)
	}
	settings := endgame.Options{Lines: cmp.Or(len(o.Only), o.Solutions), Threads: shared.Threads, TableBytes: int64(o.TableMB) << 20, Time: o.Time}
	for _, text := range o.Only {
		var move game.Move
		switch kind, _ := cutAction(text); kind {
		case kindExchange:
			err = fault.Input("%q is not legal in an endgame: an exchange needs tiles in the bag", text)
		case kindPlay:
			move, err = p.parseMove(text)
		}
		if err != nil {
			return endgame.Options{}, err
		}
		settings.Only = append(settings.Only, move)
	}
	return settings, nil
}

// lastRack is the opponent's, if the bag is empty.
func (p *Position) lastRack() (game.Rack, error) {
	unseen, _ := p.rules.Unseen(p.board, p.rack)
	if bag := len(unseen) - p.rules.RackSize; bag > 0 {
		return game.Rack{}, fault.Input("this is not an endgame: the bag still holds %d of the %d unseen tiles, so the opponent's rack is not known", bag, len(unseen))
	}
	theirs := game.NewRack(unseen...)
	if _, held := theirs.Without(p.opponentRack.Tiles()); !held {
		return game.Rack{}, fault.Input("the opponent's rack is given as %s, but the tiles that the set has left are %q", p.spell(p.opponentRack), p.spell(theirs))
	}
	return theirs, nil
}

// actions describes the turns of both players in an endgame, ours first.
func (p *Position) actions(line []game.Move) (actions []Action) {
	at := *p
	for _, move := range line {
		actions = append(actions, at.action(move, game.Rack{}))
		unseen, _ := at.rules.Unseen(at.board, at.rack)
		at.board, at.rack = at.board.After(move), game.NewRack(unseen...)
	}
	return actions
}
