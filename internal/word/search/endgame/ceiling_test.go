package endgame

import (
	"testing"
)

func TestNoPlayGainsMoreThanItsCeiling(t *testing.T) {
	passes, leaves := 0, 0
	for seed := range uint64(200) {
		p := randomProblem(seed, 7, 3)
		if seed%2 == 0 {
			for p.Rules.PassesLeft(p.Standing) > enoughPasses {
				p.Scoreless, p.SinceExchange, p.Passes = p.Scoreless+1, p.SinceExchange+1, p.Passes+1
			}
		}
		plain := minimax{lexicon: p.lexicon, nodesLeft: 300, known: map[minimaxKey][]Line{}}
		lines := plain.lines(p.state())
		if plain.nodesLeft < 0 {
			continue
		}
		w := firstWorker(t, p)
		w.rank(w.root, 0)
		for _, line := range lines {
			first := &w.root.mine[w.indexOf(&line)]
			ceiling, byLeave := w.ceiling(w.root, first), w.leaveCeiling(w.root, first, infinity)
			if min(ceiling, byLeave) < line.Spread {
				t.Fatalf("seed %d: %+v has ceilings of %d and %d", seed, line, ceiling, byLeave)
			}
			switch _, ends := w.ending(w.root, first); {
			case byLeave < infinity:
				leaves++
			case first.IsPass() && !ends && ceiling < infinity && w.outs.despite(first, &w.empty) == nil:
				passes++
			}
		}
	}
	if passes == 0 || leaves == 0 {
		t.Errorf("%d passes and %d plays that keep few tiles had a ceiling of their own", passes, leaves)
	}
}

func firstWorker(t *testing.T, p problem) *worker {
	t.Helper()
	team, err := newTeam(p.lexicon, p.View, new(Options))
	if err != nil {
		t.Fatal(err)
	}
	return team.workers[0]
}
