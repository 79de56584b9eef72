package movegen

import (
	"example.com/bestmove/internal/base/memo"
	"example.com/bestmove/internal/word/game"
	"example.com/bestmove/internal/word/lexicon"
)

// A hookCache has the index's answers for recent runs, and in Back for gaps between two. Lines of
// play make the same few again and again, and the index takes three loads in a row for each.
type hookCache memo.Table[lexicon.Hooks]

func newHookCache() hookCache { return make(hookCache, 1<<10) }

// So many letters fit a key, at six bits each.
const longestSpelling = 10

// at is memo.Table.Claim for some letters, among which a gap is game.NoTile. Too many are never known.
func (c hookCache) at(letters []game.Tile) (hooks *lexicon.Hooks, known bool) {
	spelling := uint64(0)
	if len(letters) <= longestSpelling {
		for _, letter := range letters {
			spelling = spelling<<6 | uint64(letter)
		}
	}
	hooks, known = memo.Table[lexicon.Hooks](c).Claim(mix(0, spelling)) // which no two spellings share
	return hooks, known && spelling != 0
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
