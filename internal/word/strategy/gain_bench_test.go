package strategy

import (
	"math"
	"slices"
	"testing"

	"example.com/bestmove/internal/word/eval"
	"example.com/bestmove/internal/word/game"
	"example.com/bestmove/internal/word/search/deals"
	"example.com/bestmove/internal/word/search/preendgame"
	"example.com/bestmove/internal/word/search/rollout"
)

// A trial holds two ways to choose against each other. A match would drown a small gain in luck, so it
// looks only at the turns of self-play on which they differ, and judges both choices on the same deals.
type trial struct {
	rival         Strategy // plays the games
	least, most   int      // tiles in the bag
	with, without func(*game.View) game.Action
	judge         judge
}

// A judge gives the chance of winning after each action in a view.
type judge func(*game.View) func(game.Action) float64

// keptBy samples the leaves with which this rival would have made the last play: what perfect inference would know.
func keptBy(b *testing.B, rival Strategy) func(*game.View) []deals.Holding {
	choose := rival.NewPlayer()
	return func(v *game.View) (kept []deals.Holding) {
		played, pool, luck := v.Last.Move.Tiles(), slices.Clone(v.Unseen), game.Luck(3)
		size := v.Rules.RackSize - len(played)
		for try := 0; try < 8000 && len(kept) < 400 && size > 0 && len(played) > 0; try++ {
			luck.Shuffle(len(pool), func(i, j int) { pool[i], pool[j] = pool[j], pool[i] })
			before := game.View{Rules: v.Rules, Board: v.Last.Board, Standing: v.Last.Before, Rack: game.NewRack(slices.Concat(played, pool[:size])...)}
			if action, err := choose(b.Context(), &before, 0); err == nil && action.Move == v.Last.Move {
				kept = append(kept, deals.Holding{Tiles: game.NewRack(pool[:size]...), Weight: 1})
			}
		}
		return kept
	}
}

// BenchmarkGain gives the percentage points of winning chance that each part adds to a turn of an open game.
// An iteration is one turn: give -benchtime as a count.
func BenchmarkGain(b *testing.B) {
	e, ctx := calibrated(b), b.Context()
	pick := func(infer bool) func(*game.View) game.Action {
		return func(v *game.View) game.Action {
			action, err := Pick(ctx, e, v, 1, infer)
			if err != nil {
				b.Fatal(err)
			}
			return action
		}
	}
	static := func(v *game.View) game.Action { return candidatesOf(b, e, v)[0].Action }
	rollOut := func(count, iterations, plies int) func(*game.View) game.Action {
		return func(v *game.View) game.Action {
			o := rollout.Options{Solutions: 1, Iterations: iterations, Plies: plies, Threads: 1, Seed: 1, Hasty: true}
			return rollout.Run(ctx, e, v, eval.Shortlist(candidatesOf(b, e, v), count, count), o).Best[0].Action
		}
	}
	rolledOn := func(iterations, plies int, racks func(*game.View) []deals.Holding) judge {
		return func(v *game.View) func(game.Action) float64 {
			o := rollout.Options{Solutions: 1, Iterations: iterations, Plies: plies, Threads: 1, Seed: 2, Kept: racks(v)}
			return func(a game.Action) float64 {
				return rollout.Run(ctx, e, v, []eval.Candidate{e.Holder(v).Weigh(a)}, o).Best[0].Chance
			}
		}
	}
	playedOn := func(v *game.View) func(game.Action) float64 {
		return func(a game.Action) (chance float64) {
			const games = 8
			for number := range games {
				tiles, luck := slices.Clone(v.Unseen), game.Luck(2, number)
				luck.Shuffle(len(tiles), func(i, j int) { tiles[i], tiles[j] = tiles[j], tiles[i] })
				next := v.Deal(game.NewRack(tiles[v.Bag:]...), tiles[:v.Bag], luck).After(a)
				for next.End() == game.NotOver {
					next = next.After(pick(false)(new(next.View())))
				}
				chance += e.Model.Final(next.Scores()[0]-next.Scores()[1]).Chance / games
			}
			return chance
		}
	}

	const late, full = preendgame.MaxBag, math.MaxInt
	byLeave, byScore := ScorePlusLeave(e), HighestScore(e.Rules, e.Lexicon)
	for name, t := range map[string]trial{
		"rollouts":           {byLeave, late + 1, full, pick(false), static, rolledOn(1000, 4, deals.Known)},
		"inference-of-leave": {byLeave, late + 1, full, pick(true), pick(false), rolledOn(2000, 2, keptBy(b, byLeave))},
		"inference-of-score": {byScore, late + 1, full, pick(true), pick(false), rolledOn(2000, 2, keptBy(b, byScore))},
		"four-plies":         {byLeave, late + 1, full, rollOut(6, 8000, deepPlies), rollOut(6, 8000, defaultPlies), rolledOn(4000, 8, deals.Known)},
		"pre-endgame":        {byLeave, 1, late, pick(false), rollOut(pickCandidates, pickIterations, defaultPlies), playedOn},
	} {
		b.Run(name, func(b *testing.B) { t.run(b, e) })
	}
}

func (t trial) run(b *testing.B, e *eval.Evaluator) {
	rival, games, state := t.rival.NewPlayer(), 0, e.Rules.Deal(game.Luck(5, 0))
	nextTurn := func() game.View {
		for {
			action, err := rival(b.Context(), new(state.View()), 0)
			if err != nil {
				b.Fatal(err)
			}
			if state = state.After(action); state.End() != game.NotOver {
				games++
				state = e.Rules.Deal(game.Luck(5, games))
			}
			v := state.View()
			if open := e.Model.Forecast(float64(v.Spread()), len(v.Unseen)).Chance; v.Last != nil && t.least <= v.Bag && v.Bag <= t.most && math.Abs(open-0.5) < 0.4 {
				return v
			}
		}
	}
	var turns, differing, sum, squares float64
	for b.Loop() {
		v := nextTurn()
		if with, without := t.with(&v), t.without(&v); with != without {
			chance := t.judge(&v)
			gain := 100 * (chance(with) - chance(without))
			differing, sum, squares = differing+1, sum+gain, squares+gain*gain
		}
		turns++
	}
	b.ReportMetric(sum/turns, "gain")
	b.ReportMetric(1.96*math.Sqrt(squares-sum*sum/turns)/turns, "±")
	b.ReportMetric(100*differing/turns, "%differ")
}
