package endgame

import (
	"testing"

	"example.com/bestmove/internal/word/game"
)

func TestNoPlayGainsMoreThanItsCeiling(t *testing.T) {
	passes, lastTiles := 0, 0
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
		team, err := newTeam(p.lexicon, p.View, new(Options))
		if err != nil {
			t.Fatal(err)
		}
		w, root := team.workers[0], team.workers[0].root
		w.rank(root, 0)
		for _, line := range lines {
			first := &root.mine[w.indexOf(&line)]
			if ceiling := w.ceiling(root, first, line.Spread); ceiling < line.Spread {
				t.Fatalf("seed %d: %+v has a ceiling of %d", seed, line, ceiling)
			}
			switch _, ends := w.ending(root, first); {
			case ends || w.outs.despite(first, &w.empty) != nil || w.ceiling(root, first, infinity) == infinity:
			case first.IsPass():
				passes++
			default:
				lastTiles++
			}
		}
	}
	if passes == 0 || lastTiles == 0 {
		t.Errorf("%d passes and %d plays that keep one tile had a ceiling of their own", passes, lastTiles)
	}
}

func TestBestHookAgreesWithTheMovesListed(t *testing.T) {
	found := 0
	for seed := range uint64(100) {
		p := randomProblem(seed, []int{8, 15, game.MaxSide}[seed%3], 3)
		if p.Rules.RackSize == 1 { // a bingo, but then no play keeps a tile
			continue
		}
		pos := newPosition(p.lexicon, p.Rules)
		pos.set(p.View)
		for i := range min(len(pos.root.mine)-1, 20) {
			laid, want := &pos.root.mine[1+i], map[game.Tile]int64{}
			next := pos.after(pos.root, laid)
			pos.enter(next)
			for _, hook := range next.mine {
				if tiles := hook.Tiles(); len(tiles) == 1 && next.halo.meets(&hook) {
					want[tiles[0].InRack()] = max(want[tiles[0].InRack()], hook.Score)
				}
			}
			pos.leave(next)
			found += len(want)
			for _, tile := range next.me.parts[next.myRack].rack.Tiles() {
				if _, fits := want[tile]; !fits {
					want[tile] = -infinity
				}
				if exact, rough := pos.tally.bestHook(laid, tile, 0), pos.tally.bestHook(laid, tile, infinity); exact != want[tile] || rough < exact {
					t.Fatalf("seed %d: tile %d after %+v scores %d, or roughly %d; want %d", seed, tile, laid.Move, exact, rough, want[tile])
				}
			}
		}
	}
	if found == 0 {
		t.Error("no tile could be laid in a halo")
	}
}
