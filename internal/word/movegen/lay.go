package movegen

import (
	"math/bits"

	"example.com/bestmove/internal/word/game"
)

// A laying is a word on its way to becoming moves.
type laying struct {
	letters []game.Tile // those on empty squares
	earns   [game.MaxRack]int64
	tiles   [game.MaxRack]game.Tile
	offered uint32 // the places in the rack that tiles may come from
}

// tryWord makes the moves that spell a word, which the slot allows, from the
// offered tiles. The part, if there is one, is exactly those tiles.
func (s *search) tryWord(word []game.Tile, offered uint32, p *part) {
	t, values := &s.slot, &s.board.rules.Values
	var letters [game.MaxRack]game.Tile
	l := laying{letters: letters[:t.size], offered: offered}
	score, face := t.fixed, int64(0)
	rest := t.empty
	for i := range l.letters {
		x := bits.TrailingZeros64(rest)
		rest &= rest - 1
		c, letter := &t.lane.cells[x&63], word[x-t.start]
		value := int64(values[letter%game.TileKinds])
		l.letters[i], l.earns[i] = letter, value*t.earns(c)
		score += l.earns[i]
		face += value
	}
	// The blanks give up at least their letters' face value, times the word multiplier.
	if p != nil && (score-(face-int64(p.points))*t.factor)*EquityScale+p.leave() < s.target() {
		return
	}
	if s.board.lex.Exact() || t.fitsExactly(s.board, word) {
		s.lay(&l, 0, offered, score)
	}
}

// lay takes the letters from the i-th on out of the free tiles, in every way.
func (s *search) lay(l *laying, i int, free uint32, score int64) {
	for ; i < len(l.letters); i++ {
		letter := l.letters[i]
		own, blanks := free&s.hand.holders[letter], free&s.hand.holders[game.Blank]
		if blanks != 0 {
			l.tiles[i] = letter | game.Blank
			s.lay(l, i+1, free&^(blanks&-blanks), score-l.earns[i])
		}
		if own == 0 {
			return
		}
		l.tiles[i], free = letter, free&^(own&-own)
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
