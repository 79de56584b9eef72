package endgame

import (
	"math"
	"slices"

	"example.com/bestmove/internal/word/game"
	"example.com/bestmove/internal/word/lexicon"
)

// longestSequel is how many tiles a tally can find the best plays for.
const longestSequel = 2

// sequel is the most that one or two tiles score after a play that is not yet laid, each in its halo or next to one
// that is, or else a floor that they do not beat. It may be too high for two tiles, or if letters share their bits.
func (t *tally) sequel(p *play, tiles *partFacts, floor int64) int64 {
	if p.setting == 0 {
		p.narrowSetting, p.setting = t.settings(p)
	}
	if tiles.count() == 1 {
		return max(floor, t.hookAfter(p, tiles.first))
	}
	return max(floor, t.pairAfter(p, tiles, int32(min(max(floor, math.MinInt32), math.MaxInt32))))
}

func (t *tally) hookAfter(p *play, tile game.Tile) int64 {
	score, known := t.hooks.Claim(p.narrowSetting + uint64(tile))
	if !known {
		halo := t.playWithHalo(p)
		*score = t.bestHook(halo, tile)
		t.undo(p)
	}
	return *score
}

// A pairBound is the most that two tiles score, or a floor that spared looking at most words.
type pairBound struct {
	most    int32
	isFloor bool
}

func (t *tally) pairAfter(p *play, tiles *partFacts, floor int32) int64 {
	bound, known := t.pairs.Claim(p.setting + tiles.key)
	if !known || bound.isFloor && bound.most > floor {
		apart := t.hookAfter(p, tiles.first) + t.hookAfter(p, tiles.last)
		halo := t.playWithHalo(p)
		most := int32(t.bestLink(halo, tiles.first, tiles.last, max(apart, int64(floor))))
		*bound = pairBound{most, most == floor}
		t.undo(p)
	}
	return int64(bound.most)
}

// playWithHalo lays a play, and gives the squares of its halo that are no walls.
func (t *tally) playWithHalo(p *play) []int32 {
	halo := slices.DeleteFunc(t.drawHalo(p), t.isWall)
	t.play(p)
	return halo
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
	if t.isWall(y) {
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
