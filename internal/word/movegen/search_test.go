package movegen

import (
	"errors"
	"flag"
	"fmt"
	"math/bits"
	"slices"
	"testing"

	"example.com/bestmove/internal/word/game"
	"example.com/bestmove/internal/word/gametest"
)

var games = flag.Uint64("games", 150, "random games per property test")

func eachGame(t *testing.T, property func(*testing.T, *gametest.Game)) {
	t.Helper()
	for seed := range *games {
		maxSide := []int{4, 8, 8, 12, 15, 25}[seed%6]
		if seed%100 == 99 {
			maxSide = game.MaxSide
		}
		t.Run(fmt.Sprint(seed), func(t *testing.T) { property(t, gametest.New(seed, maxSide, game.MaxRack)) })
	}
}

func mustList(t *testing.T, g *gametest.Game, board *game.Board, rack game.Rack) []game.Move {
	t.Helper()
	moves, err := All(t.Context(), g.Rules, g.Lexicon, board, rack)
	if errors.Is(err, errTooMany) {
		t.Skip(err)
	}
	if err != nil {
		t.Fatal(err)
	}
	return moves
}

func TestAllListsWhatPlainDoes(t *testing.T) {
	total := 0
	eachGame(t, func(t *testing.T, g *gametest.Game) {
		board, rack := g.Board(), g.Rack()
		got := mustList(t, g, board, rack)
		if want := Plain(g.Rules, g.Words, board, rack); !slices.Equal(got, want) {
			t.Fatalf("%d moves, want %d; or they differ", len(got), len(want))
		}
		total += len(got)
	})
	if total < 10*int(*games) {
		t.Errorf("the random games had only %d moves in all", total)
	}
}

// randomLeaves depends only on the tiles kept, like a real table.
func randomLeaves(g *gametest.Game, rack game.Rack) (leaves []int32, worth func(game.Rack) int32) {
	if g.IntN(2) == 0 {
		return nil, func(game.Rack) int32 { return 0 }
	}
	known, unit, scale := map[game.Rack]int32{}, []int32{1, EquityScale}[g.IntN(2)], []int32{1, 1, 1, game.MaxPoints}[g.IntN(4)]
	leaves = make([]int32, 1<<rack.Len())
	for kept := range leaves {
		var leave game.Rack
		for rest := uint(kept); rest != 0; rest &= rest - 1 {
			leave.Add(rack.Tiles()[bits.TrailingZeros(rest)])
		}
		if _, ok := known[leave]; !ok {
			known[leave] = (g.Int32N(40*EquityScale) - 20*EquityScale) / unit * unit * scale
		}
		leaves[kept] = known[leave]
	}
	return leaves, func(leave game.Rack) int32 { return known[leave] }
}

func bestOf(moves []game.Move, rack game.Rack, worth func(game.Rack) int32) (best game.Move, equity int64) {
	equity = int64(worth(rack))
	for i, move := range moves {
		leave, _ := rack.Without(move.Tiles())
		e := move.Score*EquityScale + int64(worth(leave))
		if i == 0 || e > equity || e == equity && game.ComparePlaces(move, best) < 0 {
			best, equity = move, e
		}
	}
	return best, equity
}

func TestBestIsThePlainBestThroughPlayAndUndo(t *testing.T) {
	eachGame(t, func(t *testing.T, g *gametest.Game) {
		boards := []*game.Board{g.Board()}
		fast, hand := NewBoard(g.Rules, g.Lexicon, boards[0]), NewHand(g.Rules, g.Lexicon)
		for range 6 {
			board, rack := boards[len(boards)-1], g.Rack()
			leaves, worth := randomLeaves(g, rack)
			hand.Set(rack, leaves)
			if hand.blanksIn(hand.allTiles()) > 6 && board.Rows*board.Cols > 100 {
				continue // too slow for Plain
			}
			moves := append(Plain(g.Rules, g.Words, board, rack), game.Move{})
			want, wantEquity := bestOf(moves[:len(moves)-1], rack, worth)
			if got, equity := fast.Best(hand); got != want || equity != wantEquity {
				t.Fatalf("best is %v with equity %d, want %v with %d", got, equity, want, wantEquity)
			}
			if len(boards) > 1 && g.IntN(3) == 0 {
				fast.Undo()
				boards = boards[:len(boards)-1]
				continue
			}
			move := moves[g.IntN(len(moves))]
			fast.Play(&move)
			boards = append(boards, board.After(move))
		}
	})
}

func TestReplyIsBestOnAFreshBoard(t *testing.T) {
	eachGame(t, func(t *testing.T, g *gametest.Game) {
		board, rack := g.Board(), g.Rack()
		fast, hand := NewBoard(g.Rules, g.Lexicon, board), NewHand(g.Rules, g.Lexicon)
		leaves, _ := randomLeaves(g, rack)
		hand.Set(rack, leaves)
		var survey Survey
		fast.Survey(&survey, hand)
		moves := append(mustList(t, g, board, game.NewRack(g.Tiles(min(g.Rules.RackSize, 5))...)), game.Move{})
		for range 12 {
			move := moves[g.IntN(len(moves))]
			after, second := board.After(move), game.Move{}
			if seconds := mustList(t, g, after, game.NewRack(g.Tiles(2)...)); len(seconds) > 0 && g.IntN(2) == 0 {
				second = seconds[g.IntN(len(seconds))]
			}
			want, wantEquity := NewBoard(g.Rules, g.Lexicon, after.After(second)).Best(hand)
			fast.Play(&move)
			fast.Play(&second)
			if got, equity := fast.Reply(&survey); got != want || equity != wantEquity {
				t.Fatalf("reply to %v is %v with equity %d, want %v with %d", move, got, equity, want, wantEquity)
			}
			fast.Undo()
			fast.Undo()
		}
	})
}

func TestPlayingAndSearchingAllocateNothing(t *testing.T) {
	g := gametest.New(7, 15, 7)
	board, hand, racks := NewBoard(g.Rules, g.Lexicon, g.Board()), NewHand(g.Rules, g.Lexicon), []game.Rack{g.Rack(), g.Rack(), g.Rack()}
	score := int64(0)
	allocations := testing.AllocsPerRun(5, func() {
		for _, rack := range racks {
			hand.Set(rack, nil)
			move, _ := board.Best(hand)
			board.Play(&move)
			score += move.Score
		}
		for range racks {
			board.Undo()
		}
	})
	if allocations != 0 || score == 0 {
		t.Errorf("%v allocations for %d points", allocations, score)
	}
}
