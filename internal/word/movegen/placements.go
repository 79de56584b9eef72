package movegen

import (
	"cmp"
	"math/bits"
	"slices"

	"example.com/bestmove/internal/base/prefetch"
	"example.com/bestmove/internal/word/game"
)

// A placement is a word in a slot.
type placement struct {
	score   int64 // without blanks
	id      slotID
	factor  int16 // no more than the word multiplier
	size    uint8
	letters [game.MaxRack]game.Tile // those on empty squares
}

func newPlacement(rules *game.Rules, t *slot, word []game.Tile) placement {
	p := placement{score: t.fixed, id: t.id, factor: saturated(t.factor)}
	for rest := t.empty; rest != 0; rest &= rest - 1 {
		x := bits.TrailingZeros64(rest)
		letter := word[x-t.start]
		p.score += int64(rules.Values[letter]) * t.earns(&t.lane.cells[x])
		p.letters[p.size] = letter
		p.size++
	}
	return p
}

// byScore is a copy in falling order of score. Nearly all scores are low, and those are counted and not compared.
func byScore(list []placement) []placement {
	const high = 255
	var next [high + 2]int // for each score from that one down
	for i := range list {
		next[max(high-list[i].score, 0)+1]++
	}
	for rank := range high {
		next[rank+1] += next[rank]
	}
	sorted := make([]placement, len(list))
	for i := range list {
		place := &next[max(high-list[i].score, 0)]
		sorted[*place] = list[i]
		*place++
	}
	slices.SortFunc(sorted[:next[0]], func(a, b placement) int { return cmp.Compare(b.score, a.score) })
	return sorted
}

// placements is a list in falling order of score, and its blocks.
type placements struct {
	list   []*placement // charts share most of them
	blocks []block
	tops   []int64 // each block's highest score
}

func newPlacements(list []*placement) placements {
	blocks := make([]block, (len(list)+blockSize-1)/blockSize)
	for i := range list {
		blocks[i/blockSize].add(i%blockSize, list[i].letters[:list[i].size])
	}
	tops := make([]int64, len(blocks))
	for i := range tops {
		tops[i] = list[i*blockSize].score
	}
	return placements{list, blocks, tops}
}

// A sieve is a hand on its way through a chart's placements. A survey keeps one from search to search.
type sieve struct {
	chart  *chart       // may be nil
	passed []*placement // those that the hand may make
	next   int          // the first block that is not sifted yet
	spared bool         // blanks were left out, which a search with a worse best move may need
}

func (v *sieve) begin(c *chart) *sieve {
	*v = sieve{chart: c, passed: v.passed[:0]}
	return v
}

// tryPlacements tries those that may beat the best so far and are unchanged since their chart was made.
func (s *search) tryPlacements(v *sieve, since moment) {
	if v.spared {
		v.begin(v.chart)
	}
	for i := 0; i < len(v.passed) || s.siftMore(v); i++ {
		p := v.passed[i]
		if s.hopeless(p.score, 0) {
			return
		}
		if unchanged(s.board.masks, p.id, since) && s.hand.ceiling(p) >= s.best.equity {
			s.tryPlacement(p)
		}
	}
}

// hopeless reports whether no leave makes up for so low a score, if so many blanks are played.
func (s *search) hopeless(score int64, blanks int) bool {
	return score*EquityScale+int64(s.hand.bestLeaves[blanks]) < s.best.equity
}

// fewSifted placements are fetched together. With more, a search would sift many blocks that its next move makes hopeless.
const fewSifted = 8

// siftMore passes a few more placements, unless none is left that may beat the best so far.
func (s *search) siftMore(v *sieve) bool {
	h, all, had := s.hand, &v.chart.placements, len(v.passed)
	blanks := h.blanksIn(h.allTiles())
	for ; v.next < len(all.tops) && len(v.passed) < had+fewSifted && !s.hopeless(all.tops[v.next], 0); v.next++ {
		for s.hopeless(all.tops[v.next], blanks) { // as scores fall, they no longer pay for a blank
			blanks, v.spared = blanks-1, true
		}
		var passed [blockWords]uint64
		siftBlock(&all.blocks[v.next], h.unmet, blanks, &passed)
		for word, rest := range &passed {
			for ; rest != 0; rest &= rest - 1 {
				place := v.next*blockSize + 64*word + bits.TrailingZeros64(rest)
				if place >= len(all.list) {
					break
				}
				prefetch.At(all.list[place])
				v.passed = append(v.passed, all.list[place])
			}
		}
	}
	return len(v.passed) > had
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
	leave := h.leaveAfter(h.allTiles()&^free) - h.worstLeave
	if free&blanks != 0 { // one more of them may yet stand in for a tile that is better kept
		leave = max(leave, h.bestLeaves[h.blanksIn(^free)+1])
	}
	return score*EquityScale + int64(leave)
}

func (s *search) tryPlacement(p *placement) {
	t := &s.slot
	t.open(s.board, p.id)
	t.price(s.board.rules)
	word := t.lane.letters
	for i, rest := 0, t.empty; rest != 0; i, rest = i+1, rest&(rest-1) {
		word[bits.TrailingZeros64(rest)&63] = p.letters[i]
	}
	s.tryWord(word[t.start:t.end], s.hand.allTiles())
}
