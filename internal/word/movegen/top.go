package movegen

import (
	"slices"

	"example.com/bestmove/internal/word/game"
	"example.com/bestmove/internal/word/lexicon"
)

// Top is the first n moves of All. It lists only the slots that can reach some score,
// and lowers that from the best score until enough moves have it.
func Top(rules *game.Rules, lex *lexicon.Lexicon, board *game.Board, rack game.Rack, n int) ([]game.Move, error) {
	hand, ready := NewHand(rules, lex), NewBoard(rules, lex, board)
	hand.Set(rack, nil)
	best, _ := ready.Best(hand)
	s := &ready.search
	var moves []game.Move
	for least := best.Score * 3 / 4; least > 0; least = least * 2 / 3 {
		s.begin(hand)
		s.floor = newLead(least, lastSlot) - 1
		s.scanAll()
		if moves = s.list(moves[:0]); len(moves) > MaxMoves {
			break
		}
		moves = slices.DeleteFunc(moves, func(move game.Move) bool { return move.Score < least })
		slices.SortFunc(moves, game.CompareMoves)
		if moves = slices.Compact(moves); len(moves) >= n {
			return moves[:n], nil
		}
	}
	moves, err := All(rules, lex, board, rack)
	return moves[:min(n, len(moves))], err
}
