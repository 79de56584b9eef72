package movegen

import (
	"context"
	"fmt"
	"slices"

	"example.com/bestmove/internal/base/fault"
	"example.com/bestmove/internal/word/game"
	"example.com/bestmove/internal/word/lexicon"
)

// MaxMoves is the most moves that a listing holds. Only racks with many blanks have more.
const MaxMoves = 3_000_000

var errTooMany = fmt.Errorf("more than %d million legal moves, which is the limit", MaxMoves/1_000_000)

// AppendMoves appends every legal move, in no particular order. It stops soon
// after the slice holds more than MaxMoves.
func (b *Board) AppendMoves(moves []game.Move, hand *Hand) []game.Move {
	b.search.begin(hand)
	b.search.scanAll()
	return b.search.list(moves)
}

// AppendMovesOver is AppendMoves for the moves that cover one of some squares, each of which
// is empty and touches a tile. They come as a bit per square for each lane: rows, then columns.
func (b *Board) AppendMovesOver(moves []game.Move, hand *Hand, squares []uint64) []game.Move {
	b.search.begin(hand)
	for lane, anchors := range squares {
		b.search.scan(lane, anchors)
	}
	return b.search.list(moves)
}

func (s *search) list(moves []game.Move) []game.Move {
	s.listing, s.moves = true, moves
	s.follow(nil, nil)
	moves, s.moves = s.moves, nil
	return moves
}

// All is AllUntil with no way to cancel it.
func All(rules *game.Rules, lex *lexicon.Lexicon, board *game.Board, rack game.Rack) ([]game.Move, error) {
	return AllUntil(context.Background(), rules, lex, board, rack)
}

// Top is TopUntil with no way to cancel it.
func Top(rules *game.Rules, lex *lexicon.Lexicon, board *game.Board, rack game.Rack, n int) ([]game.Move, error) {
	return TopUntil(context.Background(), rules, lex, board, rack, n)
}

// AllUntil lists every legal move, in the order of game.CompareMoves. It fails if
// there are more than MaxMoves, or if the context is cancelled.
func AllUntil(ctx context.Context, rules *game.Rules, lex *lexicon.Lexicon, board *game.Board, rack game.Rack) ([]game.Move, error) {
	hand, ready := NewHand(rules, lex), NewBoard(rules, lex, board)
	hand.Set(rack, nil)
	ready.search.cancelled = ctx.Err
	moves := ready.AppendMoves(nil, hand)
	if len(moves) > MaxMoves {
		return nil, fault.Input("the rack %s has %w; try it with fewer blanks", rules.Alphabet.Spell(rack.Tiles()...), errTooMany)
	}
	return sorted(ctx, moves)
}

// TopUntil is the first n moves of AllUntil. It lists only the slots that can reach some score,
// and lowers that from the best score until enough moves have it.
func TopUntil(ctx context.Context, rules *game.Rules, lex *lexicon.Lexicon, board *game.Board, rack game.Rack, n int) ([]game.Move, error) {
	hand, ready := NewHand(rules, lex), NewBoard(rules, lex, board)
	hand.Set(rack, nil)
	s := &ready.search
	s.cancelled = ctx.Err
	best, _ := ready.Best(hand)
	var moves []game.Move
	for least := best.Score * 3 / 4; least > 0 && ctx.Err() == nil; least = least * 2 / 3 {
		s.begin(hand)
		s.floor = newLead(least, lastSlot) - 1
		s.scanAll()
		if moves = s.list(moves[:0]); len(moves) > MaxMoves {
			break
		}
		if moves = slices.DeleteFunc(moves, func(move game.Move) bool { return move.Score < least }); len(moves) >= n {
			moves, err := sorted(ctx, moves)
			return moves[:min(n, len(moves))], err
		}
	}
	moves, err := AllUntil(ctx, rules, lex, board, rack)
	return moves[:min(n, len(moves))], err
}

// sorted takes seconds over the longest lists. Once cancelled, it calls all moves equal, which ends a sort at once.
func sorted(ctx context.Context, moves []game.Move) ([]game.Move, error) {
	const pollEvery = 1 << 16
	err, compared := ctx.Err(), 0
	slices.SortFunc(moves, func(a, b game.Move) int {
		if err != nil {
			return 0
		}
		if compared++; compared%pollEvery == 0 {
			err = ctx.Err()
		}
		return game.CompareMoves(a, b)
	})
	if err != nil {
		return nil, err
	}
	return moves, nil
}
