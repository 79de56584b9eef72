package movegen

import (
	"example.com/bestmove/internal/word/game"
	"example.com/bestmove/internal/word/lexicon"
)

// A hookCache has the index's answers for recent runs, and gaps between two. Lines of play
// make the same few again and again, and the index takes three loads in a row for each.
type hookCache [1 << hookCacheBits]hookEntry

type hookEntry struct {
	spelling uint64
	hooks    lexicon.Hooks // of a gap, only Back
}

const (
	hookCacheBits = 10
	// So many letters fit a spelling, at six bits each.
	longestSpelling = 10
)

// at is the place for the hooks of some letters, among which a gap is game.NoTile.
// Unless they are known, the caller puts them there.
func (c *hookCache) at(letters []game.Tile) (hooks *lexicon.Hooks, known bool) {
	spelling := uint64(0)
	if len(letters) <= longestSpelling {
		for _, letter := range letters {
			spelling = spelling<<6 | uint64(letter)
		}
	}
	entry := &c[mix(0, spelling)>>(32-hookCacheBits)%uint64(len(c))]
	known, entry.spelling = entry.spelling == spelling && spelling != 0, spelling
	return &entry.hooks, known
}

// hooksOf is lexicon.Lexicon.HooksOf.
func (b *Board) hooksOf(run []game.Tile, hash lexicon.Hash) lexicon.Hooks {
	hooks, known := b.hookCache.at(run)
	if !known {
		*hooks = b.lex.HooksOf(run, hash)
	}
	return *hooks
}

// joining is the letters that make a word of the runs on both sides of the empty square x.
func (b *Board) joining(l *lane, start, x, end int) lexicon.Letters {
	l.letters[x&63] = game.NoTile // it may be left from a move that was undone
	hooks, known := b.hookCache.at(l.letters[start:end])
	if here := &l.cells[x&63]; !known {
		hooks.Back = b.lex.Between(l.letters[start:x], l.letters[x+1:end], here.runHash+l.cells[end&63].runHash, here.byBefore&here.byAfter)
	}
	return hooks.Back
}
