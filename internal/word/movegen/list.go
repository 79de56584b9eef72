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
		b.search.queue(lane, anchors&b.masks[lane].anchors())
	}
	b.search.scanQueued()
	return b.search.list(moves)
}

func (s *search) list(moves []game.Move) []game.Move {
	s.listing, s.moves = true, moves
	s.follow(nil, sinceFirst)
	moves, s.moves = s.moves, nil
	return moves
}

// All lists every legal move, in the order of game.CompareMoves. It fails if
// there are more than MaxMoves, or if the context is cancelled during a long listing. A short one
// ends in spite of that, so that a search which is out of time still has moves to offer.
func All(ctx context.Context, rules *game.Rules, lex *lexicon.Lexicon, board *game.Board, rack game.Rack) ([]game.Move, error) {
	s, hand := newListing(ctx, rules, lex, board, rack)
	moves := s.board.AppendMoves(nil, hand)
	if s.stopped != nil {
		return nil, s.stopped
	}
	if len(moves) > MaxMoves {
		return nil, fault.Input("the rack %s has %w; try it with fewer blanks", rules.Alphabet.Spell(rack.Tiles()...), errTooMany)
	}
	return sorted(ctx, moves)
}

// Top is the first n moves of All. It lists only the slots that can reach some score,
// and lowers that from the best score until enough moves have it.
func Top(ctx context.Context, rules *game.Rules, lex *lexicon.Lexicon, board *game.Board, rack game.Rack, n int) ([]game.Move, error) {
	s, hand := newListing(ctx, rules, lex, board, rack)
	best, _ := s.board.Best(hand)
	var moves []game.Move
	for least := best.Score * 3 / 4; least > 0 && s.stopped == nil; least = least * 2 / 3 {
		s.begin(hand)
		s.floor = newLead(least, lastSlot) - 1
		s.scanAll()
		if moves = s.list(moves[:0]); len(moves) > MaxMoves || s.stopped != nil {
			break
		}
		if moves = slices.DeleteFunc(moves, func(move game.Move) bool { return move.Score < least }); len(moves) >= n {
			moves, err := sorted(ctx, moves)
			return moves[:min(n, len(moves))], err
		}
	}
	if s.stopped != nil {
		return nil, s.stopped
	}
	moves, err := All(ctx, rules, lex, board, rack)
	return moves[:min(n, len(moves))], err
}

// A listing is short while it keeps within all of these, as any of the standard game does.
const shortSlots, shortBlanks, shortMoves = 4096, 2, 200_000

func newListing(ctx context.Context, rules *game.Rules, lex *lexicon.Lexicon, board *game.Board, rack game.Rack) (*search, *Hand) {
	s, hand, slots := &NewBoard(rules, lex, board).search, NewHand(rules, lex), 0
	hand.Set(rack, nil)
	s.poll = func() {
		if slots++; slots > shortSlots || hand.blanksIn(hand.allTiles()) > shortBlanks || len(s.moves) > shortMoves {
			s.stopped = ctx.Err()
		}
	}
	return s, hand
}

// sorted takes seconds over the longest lists. Once cancelled, it calls all moves equal, which ends a sort at once.
func sorted(ctx context.Context, moves []game.Move) ([]game.Move, error) {
	const pollEvery = 1 << 16
	var err error
	compared := 0
	slices.SortFunc(moves, func(a, b game.Move) int {
		if err != nil {
			return 0
		}
		if compared++; compared%pollEvery == 0 && len(moves) > shortMoves {
			err = ctx.Err()
		}
		return game.CompareMoves(a, b)
	})
	if err != nil {
		return nil, err
	}
	return moves, nil
}
