package wordlist

import (
	"slices"
	"strings"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/runes"
	"golang.org/x/text/transform"

	"example.com/bestmove/internal/word/game"
)

// codePageFor reads a byte as the letter of the alphabet that it is in any common code page.
// As Latin-1, a Polish ę would pass for ê, and so for a plain E.
func codePageFor(alphabet game.Alphabet) transform.Transformer {
	letters := strings.Join(alphabet.Names(), "")
	letters += strings.ToLower(letters)
	pages := []*charmap.Charmap{
		charmap.Windows1252, charmap.Windows1250, charmap.ISO8859_2, charmap.Windows1254,
		charmap.Windows1257, charmap.Windows1251, charmap.Windows1253,
	}
	var meaning [256]rune
	for b := range meaning {
		at := slices.IndexFunc(pages, func(page *charmap.Charmap) bool { return strings.ContainsRune(letters, page.DecodeByte(byte(b))) })
		meaning[b] = pages[max(at, 0)].DecodeByte(byte(b))
	}
	return transform.Chain(charmap.ISO8859_1.NewDecoder(), runes.Map(func(b rune) rune { return meaning[byte(b)] }))
}
