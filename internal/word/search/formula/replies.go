package formula

import (
	"context"

	"example.com/bestmove/internal/word/game"
	"example.com/bestmove/internal/word/lexicon"
	"example.com/bestmove/internal/word/movegen"
	"example.com/bestmove/internal/word/search/deals"
)

// Replies gives for each square, row by row, the share of the opponent's replies
// to the move that cover it. If the context is cancelled, it counts the replies so far.
func Replies(ctx context.Context, lex *lexicon.Lexicon, v *game.View, move game.Move, iterations int, seed uint64) []float64 {
	after := v.Board.After(move)
	board, hand, dealer := movegen.NewBoard(v.Rules, lex, after), movegen.NewHand(v.Rules, lex), deals.NewDealer(v, seed)
	shares, played := make([]float64, after.Rows*after.Cols), 0
	for played < iterations && ctx.Err() == nil {
		for _, deal := range dealer.Deals(played, min(played+dealer.BatchSize(), iterations)) {
			hand.Set(deal.Opponent, nil)
			reply, _ := board.Best(hand)
			for _, square := range after.Covered(reply) {
				shares[square.Row*after.Cols+square.Col]++
			}
			played++
		}
	}
	for i := range shares {
		shares[i] /= float64(max(played, 1))
	}
	return shares
}
