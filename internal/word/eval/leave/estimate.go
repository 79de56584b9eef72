package leave

import (
	"example.com/bestmove/internal/word/game"
	"example.com/bestmove/internal/word/lexicon"
)

// The scales of the estimate, fitted to trained English leaves.
const (
	letterScale = 10 * Point // a letter that words hold far more of than the bag does
	pointScale  = Point / 3  // each point of a tile's value above the average
	pairScale   = 10 * Point // two letters that only come together
	twinLetters = -4 * Point
	blankWorth  = 24 * Point
	twinBlanks  = -12 * Point
	usualBingo  = 50
)

// mostSampled words tell enough, and keep the estimate quick for any list.
const mostSampled = 30_000

// Estimate values leaves in a few milliseconds, without playing, from the words that use a whole
// rack. A letter is good if those hold more of it than the bag does, and a pair if they hold it more
// often than chance would. So duplicates, vowel balance and QU come out in any language.
func Estimate(rules *game.Rules, lex *lexicon.Lexicon) *Table {
	origin := OriginOf(rules, lex)
	letters, numbering := game.Tile(len(origin.Letters)), NewNumbering(len(origin.Letters))
	use, tiles, points := countUse(lex, rules.RackSize), int64(0), int64(0)
	for letter := game.Tile(1); letter <= letters; letter++ {
		tiles, points = tiles+int64(rules.Counts[letter]), points+int64(rules.Counts[letter])*int64(rules.Values[letter])
	}

	var terms []Term
	add := func(weight int64, tiles ...game.Tile) {
		if group := game.NewRack(tiles...); origin.holds(group) {
			// About half of what a leave is worth comes from bingos.
			terms = append(terms, Term{numbering.Number(group), int32(weight * int64(usualBingo+rules.Bingo) / (2 * usualBingo))})
		}
	}
	for a := game.Tile(1); a <= letters; a++ {
		dearness := pointScale * (int64(rules.Values[a])*tiles - points) / max(tiles, 1)
		add(dearness+lean(letterScale, use.letters[a]*tiles, int64(rules.Counts[a])*use.allLetters), a)
	}
	add(blankWorth, game.Blank)
	for b := game.Tile(1); b <= letters; b++ {
		for a := game.Tile(1); a < b; a++ {
			add(use.affinity(a, b), a, b)
		}
		add(use.affinity(b, b)+twinLetters, b, b)
	}
	add(twinBlanks, game.Blank, game.Blank)
	return NewTable(origin, terms)
}

// lean runs from -scale to scale as seen goes from far below expected to far above.
func lean(scale, seen, expected int64) int64 {
	return scale * (seen - expected) / max(seen+expected, 1)
}

// A use counts the letters of some words, and the pairs of letters that share a word.
type use struct {
	letters              [game.Blank]int64
	pairs                [game.Blank][game.Blank]int64 // the lower letter first
	allLetters, allPairs int64
}

func countUse(lex *lexicon.Lexicon, length int) *use {
	u, words := new(use), 0
	for range lex.Words(length) {
		words++
	}
	stride, seen := words/mostSampled+1, 0
	for word := range lex.Words(length) {
		if seen++; seen%stride != 0 {
			continue
		}
		for i, a := range word {
			u.letters[a]++
			for _, b := range word[:i] {
				u.pairs[min(a, b)][max(a, b)]++
			}
		}
		u.allLetters += int64(length)
		u.allPairs += int64(length * (length - 1) / 2)
	}
	return u
}

// affinity is what two letters gain from each other.
func (u *use) affinity(a, b game.Tile) int64 {
	orders := int64(2)
	if a == b {
		orders = 1
	}
	expected := orders * u.letters[a] * u.letters[b] * u.allPairs / max(u.allLetters*u.allLetters, 1)
	return lean(pairScale, u.pairs[a][b]+1, expected+1)
}
