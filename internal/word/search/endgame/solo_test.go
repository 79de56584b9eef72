package endgame

import (
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/bestmove/internal/word/game"
)

func TestSoloBoundsAgreeWithPlayingAlone(t *testing.T) {
	var exact [largestCluster + 1]int
	// In the first three, a cluster's first play is as far from the halo as three tiles, two and one can bridge.
	// In the last, the best four tiles fall apart without their first.
	seeds := []uint64{50904, 1911, 2681, 5535}
	for seed := range uint64(1500) {
		seeds = append(seeds, seed)
	}
	for _, seed := range seeds {
		p, random := randomProblem(seed, []int{6, 9, 12}[seed%3], 5), rand.New(rand.NewPCG(seed, 2))
		w := firstWorker(t, p)
		for tries := 0; tries < 3 && w.outEnds && len(w.root.theirs) < 40; tries++ {
			earlier := &w.root.mine[random.IntN(len(w.root.mine))]
			if _, ends := w.ending(w.root, earlier); ends {
				continue
			}
			n, board := w.after(w.root, earlier), p.Board.After(earlier.Move)
			w.enter(n)
			if n.mostKept = largestCluster; len(n.mine) > 30 {
				n.mostKept-- // or the soloist would take too long
			}
			for i := range min(len(n.mine), 12) {
				first := &n.mine[i]
				if !w.hasLeaveCeiling(n, first) {
					continue
				}
				leave := n.myRack - first.tiles
				plain := soloist{problem: p, before: board, theirs: n.them.points(n.theirRack), gain: -infinity, joined: -infinity}
				plain.play(board.After(first.Move), n.me.parts[leave].rack, 0, board.Covered(first.Move))
				gain, joined := w.soloCeiling(n, first, infinity), w.joined(n, first, leave, -infinity)
				if gain < plain.gain || joined < plain.joined {
					t.Fatalf("seed %d: the leave of %+v has bounds of %d and %d, below %d and %d", seed, first.Move, gain, joined, plain.gain, plain.joined)
				}
				if gain == plain.gain && joined == plain.joined && joined > 0 {
					exact[n.me.parts[leave].count()]++
				}
			}
			w.leave(n)
		}
	}
	if slices.Contains(exact[1:], 0) {
		t.Errorf("by the size of the leave, only %v bounds were exact", exact[1:])
	}
}

// A soloist is the plain twin of the solo bounds: it tries every way to lay a leave while the opponent passes.
type soloist struct {
	problem
	before *game.Board // the play that keeps the leave
	theirs int64       // the points on the other rack
	gain   int64       // the most that the leave gains
	joined int64       // the most that it scores, if it is all laid in one piece with the play
}

func (s *soloist) play(board *game.Board, rack game.Rack, score int64, laid []game.Square) {
	end, ours := game.Stalled, int64(0)
	for _, tile := range rack.Tiles() {
		ours += int64(s.Rules.Values[tile])
	}
	if rack.Len() == 0 {
		if end = game.WentOut; score > s.joined && s.inOnePiece(laid) {
			s.joined = score
		}
	}
	s.gain = max(s.gain, score+s.Rules.Swing(end, ours, s.theirs))
	for _, move := range movesOf(s.lexicon, s.Rules, board, rack) {
		leave, _ := rack.Without(move.Tiles())
		s.play(board.After(move), leave, score+move.Score, slices.Concat(laid, board.Covered(move)))
	}
}

// inOnePiece reports whether the squares are all joined, with only older tiles between one and the next.
func (s *soloist) inOnePiece(squares []game.Square) bool {
	piece := []game.Square{squares[0]}
	for i := 0; i < len(piece); i++ {
		for way := range 4 {
			d, step := game.Direction(way/2), way%2*2-1
			next := piece[i].Step(d, step)
			for s.before.At(next) != game.NoTile {
				next = next.Step(d, step)
			}
			if slices.Contains(squares, next) && !slices.Contains(piece, next) {
				piece = append(piece, next)
			}
		}
	}
	return len(piece) == len(squares)
}
