package movegen

import (
	"math/bits"

	"example.com/bestmove/internal/word/game"
)

// A laying is a word on its way to becoming moves.
type laying struct {
	word    []game.Tile
	tiles   [game.MaxRack]game.Tile
	offered uint32 // the places in the rack that tiles may come from
}

// tryWord makes the moves that spell a word, which the slot allows, from the offered tiles.
func (s *search) tryWord(word []game.Tile, offered uint32) {
	if t := &s.slot; s.board.lex.Exact() || t.fitsExactly(s.board, word) {
		s.lay(&laying{word: word, offered: offered}, t.empty, 0, offered, t.fixed)
	}
}

// wordCeiling is the most equity that the word can have, if it takes just the part's tiles.
// The blanks give up at least their letters' face value, times the word multiplier.
func (s *search) wordCeiling(word []game.Tile, p *part) int64 {
	t := &s.slot
	score := t.fixed + t.factor*int64(p.points)
	for rest := t.special; rest != 0; rest &= rest - 1 {
		x := bits.TrailingZeros64(rest)
		score += int64(s.board.rules.Values[word[x-t.start]%game.TileKinds]) * (t.earns(&t.lane.cells[x&63]) - t.factor)
	}
	return score*EquityScale + p.leave()
}

// lay fills the squares out of the free tiles, in every way. So many tiles lie already.
func (s *search) lay(l *laying, squares uint64, i int, free uint32, score int64) {
	t, holders := &s.slot, &s.hand.holders
	for ; squares != 0; i++ {
		x := bits.TrailingZeros64(squares)
		squares &= squares - 1
		letter := l.word[x-t.start]
		if blanks := free & holders[game.Blank]; blanks != 0 {
			l.tiles[i] = letter | game.Blank
			s.lay(l, squares, i+1, free&^(blanks&-blanks), score)
		}
		own := free & holders[letter]
		if own == 0 {
			return
		}
		l.tiles[i], free = letter, free&^(own&-own)
		score += int64(s.board.rules.Values[letter%game.TileKinds]) * t.earns(&t.lane.cells[x&63])
	}
	equity := score*EquityScale + int64(s.hand.leaveAfter(l.offered&^free)-s.hand.worstLeave)
	if equity < s.best.equity {
		return
	}
	first, direction := s.board.squareAt(s.slot.id.lane(), s.slot.id.first())
	move := game.NewMove(first, direction, l.tiles[:i], score)
	if !s.listing {
		s.offer(&found{move, equity, s.slot.id})
	} else if len(s.moves) <= MaxMoves {
		s.moves = append(s.moves, move)
	}
}
