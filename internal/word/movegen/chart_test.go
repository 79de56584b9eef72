package movegen

import (
	"testing"

	"example.com/bestmove/internal/word/game"
	"example.com/bestmove/internal/word/gametest"
)

// anyMove is a legal move of a few tiles, or a pass.
func anyMove(t *testing.T, g *gametest.Game, board *game.Board) game.Move {
	t.Helper()
	moves := append(mustList(t, g, board, game.NewRack(g.Tiles(min(g.Rules.RackSize, 4))...)), game.Move{})
	return moves[g.IntN(len(moves))]
}

func TestChartsChangeNoResult(t *testing.T) {
	rich, placed := 0, 0
	eachGame(t, func(t *testing.T, g *gametest.Game) {
		boards := []*game.Board{g.Board()}
		fast := NewBoard(g.Rules, g.Lexicon, boards[0])
		mayChart := func() {
			if g.IntN(3) > 0 {
				chart := fast.chart([]int{0, 2, fewWords}[g.IntN(3)]) // random word lists are short
				rich, placed = rich+len(chart.rich), placed+len(chart.placements.list)
				fast.use(chart)
			}
		}
		newHand := func() *Hand {
			hand, rack := NewHand(g.Rules, g.Lexicon), g.Rack()
			leaves, _ := randomLeaves(g, rack)
			hand.Set(rack, leaves)
			return hand
		}
		var survey Survey
		var surveyedAt int
		resurvey := func() {
			fast.Survey(&survey, newHand())
			surveyedAt = len(boards)
		}
		mayChart()
		resurvey()
		mayChart()

		for range 10 {
			fresh, hand := NewBoard(g.Rules, g.Lexicon, boards[len(boards)-1]), newHand()
			want, wantEquity := fresh.Best(hand)
			if got, equity := fast.Best(hand); got != want || equity != wantEquity {
				t.Fatalf("best is %v with equity %d, want %v with %d", got, equity, want, wantEquity)
			}
			want, wantEquity = fresh.Best(survey.hand)
			if got, equity := fast.Reply(&survey); got != want || equity != wantEquity {
				t.Fatalf("reply is %v with equity %d, want %v with %d", got, equity, want, wantEquity)
			}
			if len(boards) > 1 && g.IntN(2) == 0 {
				fast.Undo()
				if boards = boards[:len(boards)-1]; len(boards) < surveyedAt {
					resurvey()
				}
				continue
			}
			move := anyMove(t, g, boards[len(boards)-1])
			fast.Play(&move)
			if boards = append(boards, boards[len(boards)-1].After(move)); g.IntN(2) == 0 {
				mayChart()
				if g.IntN(2) == 0 || survey.since == sinceLine { // a new line's chart ends a survey of the last
					resurvey()
				}
			}
		}
	})
	if rich < int(*games) || placed < int(*games) {
		t.Errorf("the charts had only %d rows of rich slots and %d placements", rich, placed)
	}
}
