package movegen

import (
	"math/bits"

	"example.com/bestmove/internal/game"
	"example.com/bestmove/internal/lexicon"
)

// With this many blanks, reading every word of a slot's length beats looking up anagrams.
const manyBlanks = 5

// A slot being tried.
type slot struct {
	id         slotID
	lane       *lane
	start, end int    // of the whole word
	empty      uint64 // the squares to fill
	factor     int64  // the word multiplier
}

// try finds the slot's moves that may beat the best so far.
func (s *search) try(l lead) {
	id, hand := l.slot(), s.hand
	lane, masks := &s.board.lanes[id.lane()], &s.board.masks[id.lane()]
	size, first := id.tiles(), id.first()

	c := &lane.cells[first&63]
	hash, factor := c.runHash, int64(1)
	rest := masks.empty >> uint(first&63) << uint(first&63)
	empty := rest
	for range size {
		factor *= int64(c.wordFactor)
		rest &= rest - 1
		c = &lane.cells[bits.TrailingZeros64(rest)&63]
		hash += c.runHash
	}
	s.slot = slot{id, lane, masks.runStart(first), bits.TrailingZeros64(rest), empty &^ rest, factor}
	length := s.slot.end - s.slot.start
	kind := min(length-size, throughMany)
	if kind == throughMany && !s.slot.runsFit() || s.listedAcross() || len(s.moves) > MaxMoves {
		return
	}
	if hand.blanksIn(hand.allTiles()) >= manyBlanks {
		s.tryEveryWord()
		return
	}

	// A part must make up for all that it has less than the best part.
	need := int64(-1)
	if bound := l.bound(); bound < unbounded && s.best.equity >= 0 {
		others := bound - factor*int64(hand.summary.points[size][kind]) - int64(hand.summary.extra[size][kind]) + hand.bingo(size)
		need = s.target() - others*EquityScale
	}
	parts := hand.useful[size][kind]
	filter := s.slot.filter(size, kind)
	profiles, lex := s.board.lex.Profiles(), s.board.lex
	for i := range parts {
		p := &parts[i]
		if factor*int64(p.points)*EquityScale+int64(p.leave) < need {
			continue
		}
		if kind != throughMany && size <= lexicon.MaxProfile && !filter.passes(&profiles[p.profile]) {
			continue
		}
		blanks := hand.blanksIn(p.tiles)
		h := hash + p.hash - lexicon.Hash(blanks)*lexicon.TileHash(game.Blank)
		if blanks == 0 && !lex.MayHave(h) {
			continue
		}
		s.room = lex.AppendAnagrams(s.room[:0], h, blanks, length)
		for _, class := range s.room {
			s.tryClass(class, p)
		}
	}
}

// target is the least equity with which a move in this slot may be the best.
func (s *search) target() int64 {
	if s.slot.id > s.best.slot {
		return s.best.equity + 1
	}
	return s.best.equity
}

// listedAcross reports whether the slot's moves are one-tile moves that belong to a row.
func (s *search) listedAcross() bool {
	id := s.slot.id
	return id.tiles() == 1 && id.lane() >= s.board.rules.Layout.Rows && s.slot.lane.cells[id.first()].crossFactor != 0
}

// runsFit reports whether each run of tiles occurs in some word where the slot would put it.
func (t *slot) runsFit() bool {
	start := t.start
	for rest := t.empty | 1<<uint(t.end&63); rest != 0; rest &= rest - 1 {
		end := bits.TrailingZeros64(rest)
		if end-start > 1 && !t.lane.cells[end&63].runShapes.Has(start-t.start, t.end-end) {
			return false
		}
		start = end + 1
	}
	return true
}

type partFilter struct {
	through bool
	place   int
	letter  lexicon.Letters
	cells   []cell
}

func (t *slot) filter(size, kind int) partFilter {
	if kind == throughOne {
		place := bits.TrailingZeros64(^(t.empty >> uint(t.start&63)))
		return partFilter{through: true, place: place, letter: t.lane.cells[(t.start+place)&63].allowed}
	}
	return partFilter{cells: t.lane.cells[t.start : t.start+size]}
}

func (f *partFilter) passes(p *lexicon.Profile) bool {
	if f.through {
		return p.Through[f.place&7]&f.letter != 0
	}
	for i := range f.cells {
		if p.Alone[i]&f.cells[i].allowed == 0 {
			return false
		}
	}
	return true
}

func (t *slot) allows(word []game.Tile) bool {
	cells := t.lane.cells[t.start:][:len(word)]
	all := lexicon.Letters(1)
	for i, letter := range word {
		all &= cells[i].allowed >> (letter % 32)
	}
	return all != 0
}

func (s *search) tryClass(class lexicon.Class, p *part) {
	length := s.slot.end - s.slot.start
	for words := class.Words(); len(words) >= length; words = words[length:] {
		if s.slot.allows(words[:length]) {
			s.tryWord(words[:length], p.tiles, p)
		}
	}
}

func (s *search) tryEveryWord() {
	for word := range s.board.lex.Words(s.slot.end - s.slot.start) {
		if s.slot.allows(word) {
			s.tryWord(word, s.hand.allTiles(), nil)
		}
	}
}
