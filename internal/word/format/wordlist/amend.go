package wordlist

import (
	"context"
	"fmt"
	"slices"

	"example.com/bestmove/internal/base/cache"
	"example.com/bestmove/internal/base/fault"
	"example.com/bestmove/internal/word/game"
	"example.com/bestmove/internal/word/lexicon"
)

// Amend is another list, without the struck words and with the allowed ones. It has to be closed too.
func (l *List) Amend(ctx context.Context, struck, allowed [][]game.Tile) (*List, error) {
	amended := *l
	if len(struck)+len(allowed) > 0 {
		amended.key = cache.KeyOf(l.key[:], fmt.Append(nil, struck, allowed))
	}
	return amended.indexed(func() ([]byte, error) {
		s := &selection{excluded: map[string]bool{}}
		for _, word := range struck {
			s.excluded[string(appendBytes(nil, word))] = true
		}
		var tiles []game.Tile
		for length := 2; length <= game.MaxSide; length++ {
			for word := range l.Words(length) {
				tiles = append(append(tiles, word...), game.NoTile)
			}
		}
		for _, word := range allowed {
			s.piles = append(s.piles, append(slices.Clip(word), game.NoTile))
		}
		if s.piles = append(s.piles, tiles); s.isEmpty() {
			return nil, fault.Input("this strikes every word of the list")
		}
		return lexicon.Build(ctx, s.drain, l.letters)
	})
}
