package lexicon

import (
	"math/bits"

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
	if hooks := l.hooksOfWord(run, h); hooks != nil {
		return *hooks
	}
	return Hooks{
		Front: l.Between(nil, run, h, AnyLetter), Back: l.Between(run, nil, h, AnyLetter),
		Left: AnyLetter, Right: AnyLetter,
	}
}

// Between is those of the candidates that join two runs into a word. The hash is that of both runs.
func (l *Lexicon) Between(before, after []game.Tile, h Hash, candidates Letters) Letters {
	length := len(before) + 1 + len(after)
	if candidates == 0 || length > game.MaxSide {
		return 0
	}
	var word [game.MaxSide]game.Tile
	copy(word[:], before)
	copy(word[len(before)+1:], after)
	joining := Letters(0)
	for rest := (candidates & l.Completions(h)).spread(int(l.letters)); rest != 0; rest &= rest - 1 {
		letter := game.Tile(bits.TrailingZeros64(rest))
		word[len(before)] = letter
		if l.hooksOfWord(word[:length], h+TileHash(letter)) != nil {
			joining |= Only(letter)
		}
	}
	return joining
}

// hooksOfWord is nil if the letters are no word.
func (l *Lexicon) hooksOfWord(word []game.Tile, h Hash) *Hooks {
	if len(word) < 2 || !l.MayHave(h, AnyWord.With(0, word[0]).With(len(word)-1, word[len(word)-1])) {
		return nil
	}
	var room [2]Class
	for _, class := range l.appendClasses(room[:0], h, len(word)) {
		if number, found := class.find(word); found {
			return &l.hooks[number]
		}
	}
	return nil
}

// recordParts notes, in the hooks of each letter and shorter word inside this
// word, how the word extends it.
func (l *Lexicon) recordParts(word []game.Tile) {
	for start, first := range word {
		h := TileHash(first)
		l.letterHooks[first].record(word, start, start+1)
		for end := start + 2; end <= len(word) && end-start < len(word); end++ {
			h += TileHash(word[end-1])
			if hooks := l.hooksOfWord(word[start:end], h); hooks != nil {
				hooks.record(word, start, end)
			}
		}
	}
}

func (h *Hooks) record(word []game.Tile, start, end int) {
	before, after := start, len(word)-end
	if before > 0 {
		h.Left |= Only(word[start-1])
	}
	if after > 0 {
		h.Right |= Only(word[end])
	}
	if before == 1 && after == 0 {
		h.Front |= Only(word[0])
	}
	if before == 0 && after == 1 {
		h.Back |= Only(word[end])
	}
}
