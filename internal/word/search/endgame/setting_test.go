package endgame

import (
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/bestmove/internal/word/game"
)

func TestSettingsChangeWithAllThatIsWithinReach(t *testing.T) {
	p := englishProblem(t, usualEndgame)
	w, same := firstWorker(t, p), 0
	settings := func(p *play) [largestCluster]uint64 {
		narrow, setting := w.tally.settings(p)
		return [...]uint64{narrow, setting, w.tally.wideSetting(p, 3), w.tally.wideSetting(p, 4)}
	}
	for i := 1; i < len(w.root.theirs); i++ {
		later, before := &w.root.theirs[i], settings(&w.root.theirs[i])
		var within [largestCluster]grid
		within[0].drawHalo(later, &w.empty)
		for reach := range largestCluster - 1 {
			within[reach+1].spread(&within[reach], &w.empty, &w.walls)
		}
		for j := 1; j < len(w.root.mine); j++ {
			earlier := node{last: &w.root.mine[j]}
			if within[0].meets(earlier.last) {
				continue
			}
			w.lay(&earlier)
			for reach, key := range settings(later) {
				if key != before[reach] {
					continue
				}
				same++
				for lane, squares := range earlier.halo.lanes {
					if squares&within[reach].lanes[lane]&^w.walls.lanes[lane] != 0 {
						t.Fatalf("%+v leaves setting %d of %+v as it was", earlier.last.Move, reach, later.Move)
					}
				}
			}
			w.leave(&earlier)
		}
	}
	if same == 0 {
		t.Error("every move changed every setting")
	}
}

// A prover goes back and forth between boards that differ little, with other racks each time.
func TestSequelsOweNothingToWallsFloorsOrEarlierRoots(t *testing.T) {
	walls, aboveFloor := 0, 0
	for seed := range uint64(150) {
		p, random := randomProblem(seed, 7, 5), rand.New(rand.NewPCG(seed, 3))
		pos, plain, view := newPosition(p.lexicon, p.Rules), newTally(p.Rules, p.lexicon), *p.View
		moves, tiles := append(legalMoves(p.lexicon, p.state()), game.Move{}), slices.Concat(p.Rack.Tiles(), p.Unseen)
		for root := range 30 {
			if root%2 == 0 {
				view.Board = p.Board.After(moves[random.IntN(len(moves))])
			}
			random.Shuffle(len(tiles), func(i, j int) { tiles[i], tiles[j] = tiles[j], tiles[i] })
			view.Rack, view.Unseen = game.NewRack(tiles[:min(len(tiles), 3)]...), tiles[:1]
			pos.set(&view)
			none := squaresOf(view.Board, func(game.Square) bool { return false })
			if plain.reset(view.Board, &none); !slices.Equal(pos.walls.lanes, none.lanes) {
				walls++
			}
			for i, n := 1, pos.root; i < min(len(n.mine), 40); i++ {
				for _, kept := range n.me.within(n.myRack - n.mine[i].tiles) {
					first, facts := &n.mine[i], &n.me.parts[kept]
					most := plainSequel(&plain, first, facts)
					for _, floor := range []int64{1 << 40, random.Int64N(max(most, 0) + 1), -1} {
						if got := pos.tally.sequel(first, facts, floor); got != max(floor, most) {
							t.Fatalf("seed %d: %v after %+v gives %d over a floor of %d, want %d", seed, facts.rack, first.Move, got, floor, most)
						} else if got > floor {
							aboveFloor++
						}
					}
				}
			}
		}
	}
	if walls == 0 || aboveFloor == 0 {
		t.Errorf("%d roots had walls, and %d sequels beat their floors", walls, aboveFloor)
	}
}

// plainSequel goes by no setting and no floor.
func plainSequel(t *tally, p *play, tiles *partFacts) int64 {
	halo := t.playWithHalo(p)
	defer t.undo(p)
	if tiles.count() == 1 {
		return t.bestHook(halo, tiles.first)
	}
	return t.bestLink(halo, tiles.first, tiles.last, t.bestHook(halo, tiles.first)+t.bestHook(halo, tiles.last))
}
