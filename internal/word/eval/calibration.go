package eval

import (
	"cmp"
	"context"
	"encoding/binary"
	"fmt"
	"math/rand/v2"

	"example.com/bestmove/internal/base/cache"
	"example.com/bestmove/internal/word/eval/leave"
	"example.com/bestmove/internal/word/game"
)

const (
	// calibrationTurns is enough to know the deviation of a turn to within some 3%.
	calibrationTurns = 2000
	// driftTurns is how many turns in a row it takes to show how one bears on the next.
	driftTurns = 8
)

// calibrationFormat changes whenever the same rules, words and leaves would give another model.
const calibrationFormat = "calibration 1"

// Calibrate scales the model to the rules. That takes a tenth of a second, so the model is cached. It fails only if it is cancelled.
func (e *Evaluator) Calibrate(ctx context.Context) error {
	key := cache.KeyOf(fmt.Appendln(nil, calibrationFormat, leave.Fingerprint(e.Rules, e.Lexicon), e.Rules.Ending, e.Leaves.Fingerprint()))
	table, err := cache.Load("model", key, func() ([]byte, error) {
		if e.Model = e.measure(ctx); ctx.Err() != nil {
			return nil, ctx.Err()
		}
		return binary.Append(nil, binary.LittleEndian, e.Model)
	})
	if err != nil {
		return err
	}
	defer table.Close()
	_, err = binary.Decode(table.Data, binary.LittleEndian, &e.Model)
	return cmp.Or(err, ctx.Err())
}

// measure fits a model to the same few games of the static player against itself every time.
func (e *Evaluator) measure(ctx context.Context) Model {
	var games []trace
	for turns := 0; turns < calibrationTurns && ctx.Err() == nil; {
		games = append(games, e.playSelf(ctx, game.Luck(0, len(games)+1)))
		turns += max(len(games[len(games)-1].moments), 1)
	}
	model := averageTurn(games)
	model.Variance = model.drift(games)
	return model
}

// averageTurn is a model with all but its variance.
func averageTurn(games []trace) Model {
	var turns, score, tiles, stranded float64
	for _, g := range games {
		turns += float64(len(g.moments))
		score += float64(g.score)
		tiles += float64(g.tiles)
		stranded += float64(g.stranded)
	}
	turns = max(turns, 1)
	return Model{Score: max(score/turns, 1), Variance: 1, Tiles: max(tiles, 1) / turns, Stranded: stranded / float64(max(len(games), 1))}
}

// drift is the variance of a turn: how far the forecast of the final spread moves in one.
func (m Model) drift(games []trace) float64 {
	var squares, turns float64
	for _, g := range games {
		for from := range g.moments {
			to := min(from+driftTurns, len(g.moments))
			moved := g.forecast(m, to) - g.forecast(m, from)
			squares += float64(moved * moved)
			turns += float64(to - from)
		}
	}
	return max(squares/max(turns, 1), 1)
}

// A trace is what calibration keeps of a game.
type trace struct {
	moments      []moment // before each turn
	final        int64    // the first player's spread
	score, tiles int64    // of both players' plays
	stranded     int      // tiles left in the bag
}

// A moment is what Forecast is told of a position.
type moment struct {
	lead   float64
	unseen int
}

// forecast is the first player's final spread, as expected before a turn or known after the last.
func (t *trace) forecast(m Model, turn int) float64 {
	if turn == len(t.moments) {
		return float64(t.final)
	}
	outlook := m.Forecast(t.moments[turn].lead, t.moments[turn].unseen)
	if turn%2 == 1 {
		outlook = outlook.Reversed()
	}
	return outlook.Spread
}

// playSelf plays one game between two static players.
func (e *Evaluator) playSelf(ctx context.Context, luck *rand.Rand) (t trace) {
	state := e.Rules.Deal(luck)
	player, board := e.NewPlayer(), e.NewBoard(state.Board)
	var worths [2]int64 // of the last leaves, the side on turn first
	for state.End() == game.NotOver && ctx.Err() == nil {
		view := state.View()
		t.moments = append(t.moments, moment{Lead(view.Spread(), worths), len(view.Unseen)})
		player.Hold(view.Rack, view.Bag, view.Opponent())
		best := player.Best(board, &view.Standing)
		board.Play(&best.Move)
		state, worths = state.After(best.Action), [2]int64{worths[1], best.Worth()}
		t.score += best.Move.Score
		t.tiles += int64(len(best.Move.Tiles()))
	}
	scores := state.Scores()
	t.final, t.stranded = scores[0]-scores[1], state.Bag
	return t
}
