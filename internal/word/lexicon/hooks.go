package lexicon

import (
	"math/bits"
	"slices"
	"sync/atomic"

	"example.com/bestmove/internal/word/game"
)

// Hooks tells how a run of tiles can grow.
type Hooks struct {
	Front, Back Letters // one of these before or after it makes a word
	Left, Right Letters // these stand just before or after it in some longer word
}

// HooksOf works for any run of letters, word or not. The hash is the run's.
func (l *Lexicon) HooksOf(run []game.Tile, h Hash) Hooks {
	if len(run) == 1 {
		return l.letterHooks[run[0]]
	}
	if hooks := l.shelves[len(run)].hooksOf(run, h); hooks != nil {
		return *hooks
	}
	return Hooks{
		Front: l.Between(nil, run, h, AnyLetter), Back: l.Between(run, nil, h, AnyLetter),
		Left: AnyLetter, Right: AnyLetter,
	}
}

// Neighbours is the Left and Right of any run's hooks, where HooksOf rules out none for a run that is no word.
// It goes through the whole list.
func (l *Lexicon) Neighbours(run []game.Tile) (left, right Letters) {
	var hooks Hooks
	for length := len(run) + 1; length <= game.MaxSide; length++ {
		for start := 0; start+len(run) <= length && l.words[length] > 0; start++ {
			allowed := slices.Repeat([]Letters{AnyLetter}, length)
			for i, letter := range run {
				allowed[start+i] = Only(letter)
			}
			for word := range l.Fitting(allowed) {
				hooks.record(word, start, start+len(run))
			}
		}
	}
	return hooks.Left, hooks.Right
}

// Between is those of the candidates that join two runs into a word. The hash is that of both runs.
func (l *Lexicon) Between(before, after []game.Tile, h Hash, candidates Letters) Letters {
	length := len(before) + 1 + len(after)
	if candidates == 0 || length > game.MaxSide {
		return 0
	}
	var word [game.MaxSide]game.Tile
	shelf, gap, pattern := &l.shelves[length], len(before), AnyWord
	letters := (candidates & shelf.completing(h)).spread() & l.alphabet
	for place, letter := range before {
		word[place], pattern = letter, pattern.With(place, letter)
	}
	for i, letter := range after {
		word[gap+1+i], pattern = letter, pattern.With(gap+1+i, letter)
	}
	for rest := letters; rest != 0; rest &= rest - 1 { // most make only an anagram of a word
		letter := game.Tile(bits.TrailingZeros64(rest))
		letters &^= rest & -rest & -bit(!shelf.mayHave(h+TileHash(letter), pattern.With(gap, letter)))
	}
	joining := Letters(0)
	for ; letters != 0; letters &= letters - 1 {
		word[gap] = game.Tile(bits.TrailingZeros64(letters))
		if shelf.hooksOf(word[:length], h+TileHash(word[gap])) != nil {
			joining |= Only(word[gap])
		}
	}
	return joining
}

// recordParts notes, in the hooks of each letter and shorter word inside this
// word, how the word extends it. Many threads may do that at once.
// It leaves to each shorter word the parts whose neighbours lie within that too.
func (l *Lexicon) recordParts(word []game.Tile) {
	lastStart := len(word) - 1
	for end := len(word); end > 0 && lastStart > 0; end-- {
		h := HashOf(word[:end])
		for start := range min(lastStart+1, end) {
			if part := word[start:end]; len(part) < len(word) {
				if hooks := l.hooksOfPart(part, h); hooks != nil {
					hooks.record(word, start, end)
					lastStart = min(lastStart, start)
					if end == len(word) { // shorter suffixes have no neighbour outside this one
						break
					}
				}
			}
			h -= TileHash(word[start])
		}
	}
}

// hooksOfPart is for runs that are seldom words. It is nil if the run has no hooks of its own.
func (l *Lexicon) hooksOfPart(run []game.Tile, h Hash) *Hooks {
	shelf, last := &l.shelves[len(run)], len(run)-1
	switch {
	case last == 0:
		return &l.letterHooks[run[0]]
	case shelf.mayHave(h, AnyWord.With(0, run[0]).With(last, run[last])):
		return shelf.hooksOf(run, h)
	}
	return nil
}

func (h *Hooks) record(word []game.Tile, start, end int) {
	before, after := start, len(word)-end
	if before > 0 {
		h.Left.addShared(word[start-1])
	}
	if after > 0 {
		h.Right.addShared(word[end])
	}
	if before == 1 && after == 0 {
		h.Front.addShared(word[0])
	}
	if before == 0 && after == 1 {
		h.Back.addShared(word[end])
	}
}

// addShared looks first, as the letter is mostly there already and a write would slow the other threads.
func (s *Letters) addShared(letter game.Tile) {
	if !Letters(atomic.LoadUint32((*uint32)(s))).Has(letter) {
		atomic.OrUint32((*uint32)(s), uint32(Only(letter)))
	}
}
