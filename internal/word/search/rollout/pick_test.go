package rollout

import (
	"slices"
	"testing"

	"example.com/bestmove/internal/word/eval/leave"
	"example.com/bestmove/internal/word/match/selfplay"
)

func (j *Judge) seenFrom(view selfplay.View) Position {
	unseen, _ := j.Rules.Unseen(view.Board, view.Rack)
	return Position{Board: view.Board, Rack: view.Rack, Unseen: unseen, Spread: view.Score - view.OpponentScore, Scoreless: view.Scoreless}
}

func TestPickPlaysAWholeGameAndRepeats(t *testing.T) {
	j := englishJudge(t, standardRules)
	table, unlikeStatic := selfplay.New(j.Rules, j.Lexicon), 0
	for table.Deal(selfplay.Random(1)); !table.Over(); {
		p := j.seenFrom(table.View())
		turn, err := j.Pick(t.Context(), p, 7)
		candidates := candidatesOf(t, j, p)
		if err != nil || !slices.Contains(candidates, turn) {
			t.Fatalf("turn %d: picked %+v, %v", table.Turns()+1, turn, err)
		}
		if turn != candidates[0] {
			unlikeStatic++
			if again, _ := j.Pick(t.Context(), p, 7); again != turn {
				t.Fatalf("turn %d: picked %+v, and then %+v", table.Turns()+1, turn, again)
			}
		}
		table.Take(turn)
	}
	if unlikeStatic == 0 {
		t.Error("every pick was the turn of highest equity")
	}
}

// BenchmarkPlayout plays the five turns of highest equity two plies on, in each position of a game up to its last two racks' worth.
func BenchmarkPlayout(b *testing.B) {
	j := englishJudge(b, standardRules)
	var positions []Position
	var candidates [][]leave.Turn
	table := selfplay.New(j.Rules, j.Lexicon)
	for table.Deal(selfplay.Random(1)); table.View().Bag > 2*j.Rules.RackSize; {
		p := j.seenFrom(table.View())
		best := candidatesOf(b, j, p)[:5]
		p.Board = p.Board.Clone()
		positions, candidates = append(positions, p), append(candidates, best)
		table.Take(best[0])
	}
	playouts := int64(0)
	for b.Loop() {
		for i, p := range positions {
			playouts += rank(b, j, p, candidates[i], Options{Solutions: 5, Iterations: 200, Plies: 2, Threads: 1}).Playouts
		}
	}
	b.ReportMetric(float64(b.Elapsed().Microseconds())/float64(playouts), "µs/playout")
}
