package rollout

import (
	"context"

	"example.com/bestmove/internal/word/eval/leave"
	"example.com/bestmove/internal/word/match/selfplay"
)

const (
	// paceTurns is enough to know the deviation of a turn to within some 3%.
	paceTurns = 2000
	// driftTurns is how many turns in a row it takes to show how one bears on the next.
	driftTurns = 8
)

// measure finds the pace of the rules, from the same games every time.
func (j *Judge) measure(ctx context.Context) Model {
	var games []history
	var turns, score, tiles, stranded float64
	for play := j.newSelfPlay(0); turns < paceTurns && ctx.Err() == nil; {
		h := play.game(ctx)
		games = append(games, h)
		turns, score, tiles, stranded = turns+float64(len(h.moments)), score+float64(h.score), tiles+float64(h.tiles), stranded+float64(h.stranded)
	}
	turns = max(turns, 1)
	m := Model{Score: max(score/turns, 1), Variance: 1, Tiles: max(tiles, 1) / turns, Stranded: stranded / float64(max(len(games), 1))}

	// The variance of a turn is how far the forecast of the final spread drifts in it.
	var squares, spans float64
	for _, h := range games {
		for from := range h.moments {
			to := min(from+driftTurns, len(h.moments))
			drift := h.forecast(m, to) - h.forecast(m, from)
			squares, spans = squares+float64(drift*drift), spans+float64(to-from)
		}
	}
	m.Variance = max(squares/max(spans, 1), 1)
	return m
}

// A history is a game of self-play.
type history struct {
	moments                []moment // before each turn
	final                  int64    // the first player's spread
	score, tiles, stranded int64
}

// A moment is what the model is told of a position.
type moment struct {
	lead   float64
	unseen int
}

// forecast is the first player's final spread, as expected before a turn or known after the last.
func (h *history) forecast(m Model, turn int) float64 {
	if turn == len(h.moments) {
		return float64(h.final)
	}
	outlook := m.Forecast(h.moments[turn].lead, h.moments[turn].unseen)
	if turn%2 == 1 {
		outlook = outlook.Reversed()
	}
	return outlook.Spread
}

// A selfPlay is game after game between two players by score plus leave.
type selfPlay struct {
	*Judge
	table  *selfplay.Game
	static *leave.Player
	seed   uint64
	games  int
}

func (j *Judge) newSelfPlay(seed uint64) *selfPlay {
	return &selfPlay{Judge: j, table: selfplay.New(j.Rules, j.Lexicon), static: j.newStatic(), seed: seed}
}

func (p *selfPlay) game(ctx context.Context) (h history) {
	p.games++
	p.table.Deal(selfplay.Random(p.seed, p.games))
	var worths [2]int64 // of the last leaves, the side on turn first
	for !p.table.Over() && ctx.Err() == nil {
		view := p.table.View()
		unseen := view.Bag + p.Rules.RackSize
		if view.Bag == 0 {
			unseen = view.Opponent.Len()
		}
		h.moments = append(h.moments, moment{lead(view.Score-view.OpponentScore, worths), unseen})
		p.static.Hold(view.Rack, view.Bag, view.Opponent)
		turn := p.static.Best(view.Search)
		p.table.Take(turn)
		worths = [2]int64{worths[1], worthOf(&turn)}
		h.score, h.tiles = h.score+turn.Move.Score, h.tiles+int64(len(turn.Move.Tiles()))
	}
	scores := p.table.Scores()
	h.final, h.stranded = scores[0]-scores[1], int64(p.table.View().Bag)
	return h
}
