package finder

import (
	"strings"

	"example.com/bestmove/internal/base/fault"
	"example.com/bestmove/internal/base/textfile"
	"example.com/bestmove/internal/word/format/spelling"
	"example.com/bestmove/internal/word/game"
)

// A Pattern is letters and wildcards. The letters are given, as if they lay on the board.
type Pattern []game.Tile

const (
	anyTile = game.Blank
	anyRun  = game.NoTile
)

// ParsePattern reads a dot, ? or _ as any one tile, and * as any number of them.
func ParsePattern(speller *spelling.Speller, text string) (Pattern, error) {
	var pattern Pattern
	for rest := strings.Join(strings.Fields(text), ""); rest != ""; {
		end := strings.IndexAny(rest+"*", ".?_*")
		switch {
		case end > 0:
			letters, err := speller.Word(rest[:end])
			if err != nil {
				return nil, fault.Input("pattern %s: %w; a dot stands for one tile, and * for any number", textfile.Quote(text), err)
			}
			pattern = append(pattern, letters...)
		case rest[0] != '*':
			pattern = append(pattern, anyTile)
		case len(pattern) == 0 || pattern[len(pattern)-1] != anyRun:
			pattern = append(pattern, anyRun)
		}
		rest = rest[max(end, 1):]
	}
	return pattern, nil
}

// match gives a bit for each of the word's letters that the pattern gives. After a
// mismatch only the last * need take more, so it costs at most the product of the lengths.
func (p Pattern) match(word []game.Tile) (given uint64, ok bool) {
	at, afterRun, runEnd := 0, 0, 0
	for i := 0; i < len(word); {
		switch {
		case at < len(p) && p[at] == anyRun:
			at++
			afterRun, runEnd = at, i
		case at < len(p) && (p[at] == anyTile || p[at] == word[i]):
			if p[at] != anyTile {
				given |= 1 << i
			}
			at, i = at+1, i+1
		case afterRun > 0:
			given &= 1<<runEnd - 1
			runEnd++
			at, i = afterRun, runEnd
		default:
			return 0, false
		}
	}
	return given, at == len(p) || at == len(p)-1 && p[at] == anyRun
}
