package movegen

import (
	"slices"
	"testing"

	"example.com/bestmove/internal/word/game"
	"example.com/bestmove/internal/word/gametest"
	"example.com/bestmove/internal/word/lexicon"
)

func TestPlayKeepsTheMasksOfAFreshBoard(t *testing.T) {
	reopened, farLanes := 0, 0
	for seed := range uint64(60) {
		g := gametest.New(seed, []int{8, game.MaxSide}[seed%2], 4)
		board := g.Board()
		fast := NewBoard(g.Rules, g.Lexicon, board)
		for range 12 {
			move, before := anyMove(t, g, board), slices.Clone(fast.masks)
			if move.IsPass() {
				continue
			}
			fast.Play(&move)
			board.Play(move)
			for lane, want := range NewBoard(g.Rules, g.Lexicon, board).masks {
				got := fast.masks[lane]
				if got.anchors() != want.anchors() || got.blocked != want.blocked {
					t.Fatalf("seed %d: lane %d has %x, want %x", seed, lane, got, want)
				}
				for since, changed := range got.changed {
					if anchors := got.changedAnchors(moment(since)); anchors != want.anchors()&changed {
						t.Fatalf("seed %d: the changed anchors of lane %d are %x, of %x and %x", seed, lane, anchors, want.anchors(), changed)
					}
				}
				reopened += int(bit(before[lane].blocked&got.anchors() != 0))
				farLanes += int(bit(lane >= 64 && got.changedAnchors(sinceFirst) != 0))
			}
			fast.use(new(chart)) // so that the two moments differ
		}
	}
	if reopened == 0 || farLanes == 0 {
		t.Errorf("%d blocked squares opened again, and %d lanes past the 64th changed", reopened, farLanes)
	}
}

func TestLaterMovesLayOnlyUsableLetters(t *testing.T) {
	narrowed := 0
	for seed := range uint64(60) {
		g := gametest.New(seed, 8, 4)
		board := g.Board()
		first := NewBoard(g.Rules, g.Lexicon, board)
		for range 12 {
			move := anyMove(t, g, board)
			for i, square := range board.Covered(move) {
				usable := first.Usable(square)
				if !usable.Has(move.Tiles()[i].Letter()) {
					t.Fatalf("seed %d: %+v lays a letter that %v cannot take", seed, move, square)
				}
				narrowed += int(bit(usable != lexicon.AnyLetter))
			}
			board.Play(move)
		}
	}
	if narrowed == 0 {
		t.Error("every square could take every letter")
	}
}
