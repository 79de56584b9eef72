package endgame

import (
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/bestmove/internal/word/game"
)

func TestUpdatedListsAgreeWithFreshOnes(t *testing.T) {
	for seed := range uint64(150) {
		p, random := randomProblem(seed, []int{8, 15, game.MaxSide}[seed%3], 5), rand.New(rand.NewPCG(seed, 1))
		pos, state := newPosition(p.lexicon, p.Rules), p.state()
		pos.set(p.View)
		for n := pos.root; ; {
			lists := map[int][]play{state.Player: n.mine}
			if len(n.theirs) > 0 {
				lists[state.Next()] = n.theirs
			}
			for player, plays := range lists {
				holder := state
				holder.Player = player
				if got, want := sortedMoves(plays[1:]), legalMoves(p.lexicon, holder); !plays[0].IsPass() || !slices.Equal(got, want) {
					t.Fatalf("seed %d: got %d moves, want %d", seed, len(got), len(want))
				}
			}
			chosen := &n.mine[random.IntN(len(n.mine))]
			var over bool
			if state, _, over = after(state, chosen.Move); over {
				break
			}
			n = pos.after(n, chosen)
			pos.enter(n)
			if random.IntN(2) == 0 {
				pos.listTheirs(n)
			}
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
