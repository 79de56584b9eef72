package movegen

import (
	"math/bits"
	"slices"

	"example.com/bestmove/internal/game"
	"example.com/bestmove/internal/lexicon"
)

// A placement is a word in a slot.
type placement struct {
	score   int64 // without blanks
	id      slotID
	factor  int32
	size    uint8
	letters [game.MaxRack]game.Tile // those on empty squares
}

func newPlacement(rules *game.Rules, t *slot, word []game.Tile) placement {
	p := placement{score: t.fixed + t.bingo, id: t.id, factor: saturated(t.factor)}
	for rest := t.empty; rest != 0; rest &= rest - 1 {
		x := bits.TrailingZeros64(rest)
		letter := word[x-t.start]
		p.score += int64(rules.Values[letter]) * t.earns(&t.lane.cells[x])
		p.letters[p.size] = letter
		p.size++
	}
	return p
}

// needs is a set of tiles: a lexicon.Letters in the low half, and in the high half those that come twice.
type needs uint64

func needsOf(letters []game.Tile) needs {
	n := needs(0)
	for _, letter := range letters {
		once := needs(lexicon.Only(letter))
		n |= once | n&once<<32
	}
	return n
}

const blockWords = 4

// A block has, for each bit of needs, a bit for each of its placements that has it.
// So a few dozen loads tell which of them a rack may make.
type block struct {
	needing [64 + 1][blockWords]uint64
}

const blockSize = 64 * blockWords

// placements is a list in falling order of score, and its blocks.
type placements struct {
	list   []placement
	blocks []block
}

func newPlacements(list []placement) placements {
	order := make([]int64, len(list))
	for i := range list {
		order[i] = -min(list[i].score, 1<<30)<<32 | int64(i)
	}
	slices.Sort(order)
	all := placements{list: make([]placement, len(list)), blocks: make([]block, (len(list)+blockSize-1)/blockSize)}
	for i, key := range order {
		p := &all.list[i]
		*p = list[uint32(key)]
		needs := needsOf(p.letters[:p.size])
		for rest := uint64(needs); rest != 0; rest &= rest - 1 {
			all.blocks[i/blockSize].needing[bits.TrailingZeros64(rest)][i%blockSize/64] |= 1 << (i % 64)
		}
	}
	return all
}

// sift has a bit for each placement that wants no more of the lacking tiles than there are blanks.
func (b *block) sift(lacking []uint8, blanks int) (passed [blockWords]uint64) {
	if blanks == 0 {
		var w, x, y, z uint64
		for _, need := range lacking {
			n := &b.needing[need]
			w, x, y, z = w|n[0], x|n[1], y|n[2], z|n[3]
		}
		return [blockWords]uint64{^w, ^x, ^y, ^z}
	}
	for i := range passed {
		var one, two, three uint64 // those that want at least so many
		for _, need := range lacking {
			n := b.needing[need][i]
			one, two, three = one|n, two|one&n, three|two&n
		}
		passed[i] = ^[...]uint64{one, two, three, 0}[min(blanks, 3)]
	}
	return passed
}

// findLacking lists, for each letter, the first bit of needs that the tiles do not meet.
func findLacking(lacking []uint8, tiles []game.Tile, letters int) []uint8 {
	lacking = lacking[:0]
	for letter := 1; letter <= min(letters, 32); letter++ {
		lacking = append(lacking, uint8(letter%32))
	}
	for _, tile := range tiles {
		lacking[(tile-1)%32] = min(lacking[(tile-1)%32]+32, 64)
	}
	return lacking
}

// tryPlacements tries those that may beat the best so far and are unchanged since their chart was made.
func (s *search) tryPlacements(all *placements, since moment) {
	h := s.hand
	blanks := h.blanksIn(h.allTiles())
	hopeless := func(p *placement) bool { return p.score < 1<<30 && p.score*EquityScale+h.bestLeave < s.best.equity }
	for i := range all.blocks {
		list := all.list[i*blockSize:]
		if hopeless(&list[0]) {
			return
		}
		for word, passed := range all.blocks[i].sift(h.lacking, blanks) {
			for ; passed != 0; passed &= passed - 1 {
				at := 64*word + bits.TrailingZeros64(passed)
				if at >= len(list) || hopeless(&list[at]) {
					return
				}
				if p := &list[at]; unchanged(s.board.masks, p.id, since) && h.ceiling(p) >= s.best.equity {
					s.tryPlacement(p)
				}
			}
		}
	}
}

// ceiling is the most equity that the placement can have, or -1 if the hand cannot make it.
func (h *Hand) ceiling(p *placement) int64 {
	free, blanks, score := h.allTiles(), h.holders[game.Blank], p.score
	for _, letter := range p.letters[:p.size] {
		own := free & h.holders[letter]
		if own == 0 {
			if own = free & blanks; own == 0 {
				return -1
			}
			score -= int64(p.factor) * int64(h.rules.Values[letter])
		}
		free &^= own & -own
	}
	if free&blanks != 0 { // one of them may yet stand in for a tile that is better kept
		return score*EquityScale + h.bestLeave
	}
	return score*EquityScale + int64(h.leaveAfter(h.allTiles()&^free)-h.worstLeave)
}

func (s *search) tryPlacement(p *placement) {
	t := &s.slot
	t.open(s.board, p.id)
	t.price(s.board.rules)
	word := t.lane.letters
	for i, rest := 0, t.empty; rest != 0; i, rest = i+1, rest&(rest-1) {
		word[bits.TrailingZeros64(rest)&63] = p.letters[i]
	}
	s.tryWord(word[t.start:t.end], s.hand.allTiles(), nil)
}
