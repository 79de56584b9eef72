package endgame

import (
	"slices"

	"example.com/bestmove/internal/word/game"
	"example.com/bestmove/internal/word/lexicon"
)

// longestSequel is how many tiles a tally can find the best plays for.
const longestSequel = 2

// sequel is the most that one or two tiles score after a play that is not yet laid, each in its halo or next to one
// that is: -infinity if they fit nowhere. It may be too high for two tiles, or if letters share their bits.
func (t *tally) sequel(p *play, tiles *partFacts) int64 {
	if p.setting == 0 {
		p.setting = t.setting(p)
	}
	score, known := t.sequels.Claim(p.setting + tiles.key)
	if !known {
		halo := slices.DeleteFunc(t.drawHalo(p), t.isBorder)
		t.play(p)
		if *score = t.bestHook(halo, tiles.last); tiles.count() > 1 {
			apart := max(*score+t.bestHook(halo, tiles.first), -infinity)
			*score = t.bestLink(halo, tiles.first, tiles.last, apart)
		}
		t.undo(p)
	}
	return *score
}

// setting is a key for a play and all that two more tiles could meet from its halo.
// Few other plays come so near, so the same setting turns up all over the tree.
func (t *tally) setting(p *play) uint64 {
	key := mix(p.key)
	for _, at := range t.drawHalo(p) {
		key += t.nearby(at)
	}
	return key
}

// wideSetting is the same for three tiles.
func (t *tally) wideSetting(p *play) uint64 {
	key := mix(p.key)
	for _, at := range t.drawHalo(p) {
		for _, runs := range &t.squares[at].runs {
			key += t.nearby(runs[0].end) + t.nearby(runs[1].end)
		}
	}
	return key
}

// nearby is a key for the runs around an empty square, and around the next one on each side.
func (t *tally) nearby(at int32) uint64 {
	runs := &t.squares[at].runs
	return t.keys[at] + t.keys[runs[0][0].end] + t.keys[runs[0][1].end] + t.keys[runs[1][0].end] + t.keys[runs[1][1].end]
}

func lettersOf(tile game.Tile) lexicon.Letters {
	if tile == game.Blank {
		return lexicon.AnyLetter
	}
	return lexicon.Only(tile)
}

func (t *tally) bestHook(halo []int32, tile game.Tile) int64 {
	best, value := int64(-infinity), t.value(tile)
	for _, at := range halo {
		score := t.squares[at].wordScore(game.Across, value) + t.squares[at].wordScore(game.Down, value)
		if score > best && lettersOf(tile)&t.fitting(at, game.Across)&t.fitting(at, game.Down) != 0 {
			best = score
		}
	}
	return best
}

// bestLink raises the best score to that of two tiles in one word.
func (t *tally) bestLink(halo []int32, a, b game.Tile, best int64) int64 {
	for _, at := range halo {
		for d := range game.Direction(2) {
			letters := t.fitting(at, d^1)
			if letters&lettersOf(a) != 0 {
				best = t.link(at, d, 0, a, b, t.link(at, d, 1, a, b, best))
			}
			if letters&lettersOf(b) != 0 && a != b {
				best = t.link(at, d, 0, b, a, t.link(at, d, 1, b, a, best))
			}
		}
	}
	return best
}

// link is bestLink for a on the square x and b on the next empty one to one side, in one turn or two.
func (t *tally) link(x int32, d game.Direction, side int, a, b game.Tile, best int64) int64 {
	onX := &t.squares[x]
	y := onX.runs[d&1][side].end
	if t.isBorder(y) {
		return best
	}

	// Step 1. Score each order of laying them, which mostly spares looking at words.
	onY, valueA, valueB := &t.squares[y], t.value(a), t.value(b)
	word := int64(onX.runs[d&1][0].points+onX.runs[d&1][1].points+onY.runs[d&1][side].points) + valueA + valueB
	extraA, extraB := int64(onX.letter-1)*valueA, int64(onY.letter-1)*valueB
	cross := onX.wordScore(d^1, valueA) + onY.wordScore(d^1, valueB)
	score := cross + int64(onX.word)*int64(onY.word)*(word+extraA+extraB)
	aFirst := cross + onX.wordScore(d, valueA) + int64(onY.word)*(word+extraB)
	bFirst := cross + onY.wordScore(d, valueB) + int64(onX.word)*(word+extraA)
	if max(score, aFirst, bFirst) <= best || t.fitting(y, d^1)&lettersOf(b) == 0 {
		return best
	}

	// Step 2. A tile that goes first must make a word by itself, and both must make one together.
	if aFirst > score && t.fitting(x, d)&lettersOf(a) != 0 {
		score = aFirst
	}
	if bFirst > score && t.fitting(y, d)&lettersOf(b) != 0 {
		score = bFirst
	}
	if score > best && t.spell(x, y, d, a, b) {
		return score
	}
	return best
}

// spell reports whether a on x and b on y may make a word along their lane. Two blanks are taken to.
func (t *tally) spell(x, y int32, d game.Direction, a, b game.Tile) bool {
	if a == game.Blank {
		return b == game.Blank || t.spell(y, x, d, b, a)
	}
	t.lay(x, a)
	letters := t.fitting(y, d) & t.fitting(y, d^1)
	t.lift(x)
	return letters&lettersOf(b) != 0
}
