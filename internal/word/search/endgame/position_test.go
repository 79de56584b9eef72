package endgame

import (
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/bestmove/internal/word/game"
	"example.com/bestmove/internal/word/movegen"
)

func TestUpdatedListsAgreeWithFreshOnes(t *testing.T) {
	for seed := range uint64(150) {
		p, random := randomProblem(seed, []int{8, 15, game.MaxSide}[seed%3], 5), rand.New(rand.NewPCG(seed, 1))
		pos := newPosition(&p)
		for n := pos.root; ; {
			for rack, plays := range map[*game.Rack][]play{&p.Ours: n.mine, &p.Theirs: n.theirs} {
				want, err := movegen.All(p.Rules, p.Lexicon, p.Board, *rack)
				if got := sortedMoves(plays[1:]); err != nil || !plays[0].IsPass() || !slices.Equal(got, want) {
					t.Fatalf("seed %d: got %d moves, want %d (%v)", seed, len(got), len(want), err)
				}
			}
			chosen := &n.mine[random.IntN(len(n.mine))]
			var over bool
			if p, _, over = after(p, chosen.Move); over {
				break
			}
			n = pos.after(n, chosen)
			pos.enter(n)
			pos.listTheirs(n)
		}
	}
}

func sortedMoves(plays []play) (moves []game.Move) {
	for i := range plays {
		moves = append(moves, plays[i].Move)
	}
	slices.SortFunc(moves, game.CompareMoves)
	return moves
}
