package endgame

import (
	"fmt"
	"slices"
	"testing"

	"example.com/bestmove/internal/word/game"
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

func TestOnlyEqualPositionsShareASoloCeiling(t *testing.T) {
	transposed := 0
	for seed := range uint64(300) {
		p := randomProblem(seed, 7, 6)
		w, earlier := firstWorker(t, p), map[string][]int64{}
		var walk func(n *node, board *game.Board, depth int)
		walk = func(n *node, board *game.Board, depth int) {
			n.mostKept = largestCluster
			for i := range min(len(n.mine), 8) {
				next, after := &n.mine[i], board.After(n.mine[i].Move)
				if w.hasLeaveCeiling(n, next) {
					position := fmt.Sprint(*after, n.me.parts[n.myRack-next.tiles].rack, n.them.parts[n.theirRack].rack)
					if len(earlier[position]) > 0 && n.me.parts[n.myRack-next.tiles].count() > longestSequel {
						transposed++
					}
					earlier[position] = append(earlier[position], w.soloCeiling(n, next, infinity))
					if got := w.leaveCeiling(n, next, infinity) - next.Score; !slices.Contains(earlier[position], got) {
						t.Fatalf("seed %d: the leave of %+v has a ceiling of %d, want one of %v", seed, next.Move, got, earlier[position])
					}
				}
				if _, ends := w.ending(n, next); !ends && depth < 2 {
					child := w.after(n, next)
					w.enter(child)
					w.listTheirs(child)
					walk(child, after, depth+1)
					w.leave(child)
				}
			}
		}
		walk(w.root, p.Board, 0)
	}
	if transposed < 100 {
		t.Errorf("only %d positions came up again", transposed)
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
